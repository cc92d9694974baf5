use super::Act;
use crate::base::{Bonus, StatusId, text};
use crate::skills::{Amount, Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, Node, Reader, element};

element! {
    /// Gives a status, or more stacks of it, and makes it last its turns anew, unless it has more left
    /// or is a countdown.
    pub struct Afflict {
        /// The status.
        attribute status: StatusId,
        /// How many stacks it adds.
        attribute stacks: Amount = Amount::ONE,
        /// How many of the target's turns it lasts, instead of the status's own number.
        attribute turns: Option<Int<1>>,
        /// Who gets it.
        attribute target: Target = Target::Other,
    }
    check Afflict::check;
}

impl Afflict {
    fn check(&self, node: &Node, reader: &mut Reader) {
        self.stacks.forbid_negative("stacks", node, reader);
    }
}

impl Act for Afflict {
    fn apply(&self, verbs: &mut dyn Verbs) {
        let (status, stacks, turns) =
            (self.status, verbs.quantity(&self.stacks), self.turns.map(|turns| turns.0));
        verbs.act(self.target, Deed::Afflict { status, stacks, turns });
    }

    fn describe(&self, wording: &Wording) -> String {
        let status = wording.status(self.status);
        let is_once = self.stacks == Amount::ONE;
        let given = if is_once {
            status.a().to_string()
        } else {
            self.stacks.describe_count(&wording.stack(self.status), &wording.after(self.target))
        };
        let turns = self.turns.map(|turns| turns.0).or(wording.status_turns(self.status));
        let time =
            turns.map_or("the rest of the floor".into(), |turns| text::counted(turns, "turn"));
        // After "per ..." or "equal to ...", a bare "for 4 turns" would seem to be scaled too.
        let lasting = match self.stacks {
            Amount::Plain(Bonus::Flat(_)) => format!("for {time}"),
            _ => format!("(lasting {time})"),
        };
        let [own, others] =
            if is_once && status.is_adjective() { ["become", "make"] } else { ["get", "give"] };
        match wording.target(self.target) {
            Some(whom) => format!("{} {whom} {given} {lasting}", wording.verb(others)),
            None => format!("{} {given} {lasting}", wording.verb(own)),
        }
    }

    fn needs(&self) -> Needs {
        self.stacks.needs_as_quantity().aimed_at(self.target)
    }
}
