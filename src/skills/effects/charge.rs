use super::Act;
use crate::base::text;
use crate::skills::{Amount, Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, Node, Reader, element};

element! {
    /// Adds charges to whatever the skill belongs to; a dropped item keeps them. `per charge` and `<Charges>` read them.
    pub struct Charge {
        /// How many.
        attribute bonus: Amount = Amount::ONE,
        /// It holds no more than this.
        attribute most: Int<1> = Int(99),
    }
    check Charge::check;
}

impl Charge {
    fn check(&self, node: &Node, reader: &mut Reader) {
        self.bonus.forbid_negative("bonus", node, reader);
    }
}

impl Act for Charge {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(
            Target::Owner,
            Deed::Charge { change: verbs.quantity(&self.bonus), most: self.most.0 },
        );
    }

    fn describe(&self, wording: &Wording) -> String {
        let limit =
            if self.most.0 == 99 { String::new() } else { format!(", up to {}", self.most) };
        format!("gain {}{limit}", self.bonus.describe_count(wording.charge(), wording))
    }

    fn needs(&self) -> Needs {
        self.bonus.needs_as_quantity()
    }
}

element! {
    /// Takes charges away. A status whose last stack is spent ends.
    pub struct Spend {
        /// How many; all of them if absent.
        attribute charges: Option<Int<1>>,
    }
}

impl Act for Spend {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(
            Target::Owner,
            Deed::Charge {
                change: -self.charges.map_or(i32::MAX, |charges| charges.0),
                most: i32::MAX,
            },
        );
    }

    fn describe(&self, wording: &Wording) -> String {
        self.charges.map_or_else(
            || format!("spend all {}s", wording.charge()),
            |charges| format!("spend {}", text::counted(charges.0, wording.charge())),
        )
    }
}
