use super::Act;
use crate::base::Bonus;
use crate::skills::{Amount, Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, Node, Reader, element};

element! {
    /// Adds charges to whatever the skill belongs to; a dropped item keeps them. `per charge` and `<Charges>` read them.
    pub struct Charge {
        /// How many.
        attribute bonus: Amount = Amount::ONE,
        /// It holds no more than this.
        attribute most: Int<1> = Int(Charge::USUAL_MOST),
    }
    check Charge::check;
}

impl Charge {
    const USUAL_MOST: i32 = 99;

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
        let charges = self.bonus.describe_count(&wording.charge(), wording);
        match (self.most.0, &self.bonus) {
            (Self::USUAL_MOST, _) => format!("{} {charges}", wording.verb("gain")),
            (most, &Amount::Plain(Bonus::Flat(gain))) if gain == most => {
                format!("{} to {charges}", wording.verb("refill"))
            }
            (most, _) => format!("{} {charges} (up to {most} in all)", wording.verb("gain")),
        }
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
        let spent = match self.charges {
            Some(count) => {
                Amount::Plain(Bonus::Flat(count.0)).describe_count(&wording.charge(), wording)
            }
            None => format!("every {}", wording.charge()),
        };
        format!("{} {spent}", wording.verb("spend"))
    }
}
