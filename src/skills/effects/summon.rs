use super::Act;
use crate::base::{MonsterId, text};
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
use crate::xml::{Int, element};

element! {
    /// Calls monsters to the owner's side. They vanish when their summoner dies, unless it called them as it died.
    pub struct Summon {
        /// What comes.
        attribute monster: MonsterId,
        /// How many come.
        attribute count: Int<1, 8> = Int(1),
        /// No more come while the owner has this many of them.
        attribute most: Int<1, 20> = Int(4),
        /// They vanish after this many of their turns.
        attribute turns: Option<Int<1>>,
        /// Around whom they appear.
        attribute target: Target = Target::Owner,
    }
}

impl Act for Summon {
    fn apply(&self, verbs: &mut dyn Verbs) {
        let (monster, count, most, turns) =
            (self.monster, self.count.0, self.most.0, self.turns.map(|turns| turns.0));
        verbs.act(self.target, Deed::Summon { monster, count, most, turns });
    }

    fn describe(&self, wording: &Wording) -> String {
        let name = wording.lexicon.monster_name(self.monster);
        let summoned =
            if self.count.0 == 1 { text::with_a(name) } else { text::counted(self.count.0, name) };
        let beside = match wording.target(self.target) {
            Some(_) if wording.is_sweeping && self.target == Target::Other => {
                " where it is aimed".into()
            }
            whom => whom.map(|whom| format!(" beside {whom}")).unwrap_or_default(),
        };
        let lasting = self
            .turns
            .map(|turns| format!(" for {}", text::counted(turns.0, "turn")))
            .unwrap_or_default();
        format!("summon {summoned}{beside}{lasting}")
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
