use super::Act;
use crate::base::{StatusId, text};
use crate::skills::{Amount, Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, Node, Reader, element};

element! {
    /// Gives a status, or more stacks of it, and makes it last its turns anew, unless it has more left.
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
        let name = wording.lexicon.status_name(self.status);
        let status = if self.stacks == Amount::ONE {
            name.to_owned()
        } else {
            self.stacks.describe_conversion(name, wording)
        };
        let turns = self.turns.map(|turns| turns.0).or(wording.lexicon.status_turns(self.status));
        let lasting =
            turns.map(|turns| format!(" for {}", text::counted(turns, "turn"))).unwrap_or_default();
        match wording.target(self.target) {
            Some(whom) => format!("give {whom} {status}{lasting}"),
            None => format!("get {status}{lasting}"),
        }
    }

    fn needs(&self) -> Needs {
        self.stacks.needs_as_quantity().aimed_at(self.target)
    }
}
