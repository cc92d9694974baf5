use super::Act;
use crate::base::{MonsterId, text};
use crate::skills::{Deed, Needs, Target, Term, Verbs, Wording};
use crate::xml::{Int, element};

element! {
    /// Calls monsters to the owner's side. They vanish when their summoner dies, unless it called them as it died.
    pub struct Summon {
        /// What comes.
        attribute monster: MonsterId,
        /// How many come.
        attribute count: Int<1, 8> = Int(1),
        /// No more come while the owner has this many of them.
        attribute most: Int<1, 20> = Int(Summon::USUAL_MOST),
        /// They vanish after this many of their turns.
        attribute turns: Option<Int<1>>,
        /// Around whom they appear.
        attribute target: Target = Target::Owner,
    }
}

impl Summon {
    const USUAL_MOST: i32 = 4;
}

impl Act for Summon {
    fn apply(&self, verbs: &mut dyn Verbs) {
        let (monster, count, most, turns) =
            (self.monster, self.count.0, self.most.0, self.turns.map(|turns| turns.0));
        verbs.act(self.target, Deed::Summon { monster, count, most, turns });
    }

    fn describe(&self, wording: &Wording) -> String {
        wording.mention(Term::Summoned);
        let summoned = wording.monster(self.monster).counted(self.count.0);
        let place = match wording.target(self.target) {
            _ if wording.is_area(self.target) => Some(" at the chosen spot".into()),
            whom => whom.map(|whom| format!(" beside {whom}")),
        };
        let lasting = self.turns.map(|turns| format!(" for {}", text::counted(turns.0, "turn")));
        let limit = (self.most.0 != Self::USUAL_MOST)
            .then(|| format!(" (at most {} at a time)", self.most));
        let details: String = [place, lasting, limit].into_iter().flatten().collect();
        format!("{} {summoned}{details}", wording.verb("summon"))
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
