use super::Act;
use crate::base::{TerrainId, text};
use crate::skills::{Deed, Holder, Needs, Target, Verbs, Wording};
use crate::xml::{Int, element};

element! {
    /// Changes the ground under a creature, or with `other` in an ability, all the ground that it strikes.
    /// Walls, solid terrain, locks and the stairs never change, and nothing becomes solid or locked.
    pub struct ChangeTerrain {
        /// What it becomes; plain floor if absent.
        attribute to: Option<TerrainId>,
        /// Only ground of this terrain is changed.
        attribute from: Option<TerrainId>,
        /// How many steps the change spreads.
        attribute radius: Int<0, 10> = Int(0),
        /// Under whom.
        attribute target: Target = Target::Owner,
    }
}

impl Act for ChangeTerrain {
    fn apply(&self, verbs: &mut dyn Verbs) {
        verbs.act(
            self.target,
            Deed::ChangeTerrain { from: self.from, to: self.to, radius: self.radius.0 },
        );
    }

    fn describe(&self, wording: &Wording) -> String {
        let steps = text::counted(self.radius.0, "step");
        let place = match (wording.target(self.target), self.radius.0) {
            (_, 0) if wording.is_area(self.target) => "struck".into(),
            _ if wording.is_area(self.target) => format!("within {steps} of the tiles struck"),
            (None, 0) => "underfoot".into(),
            (None, _) => format!("within {steps}"),
            (Some(whom), 0) => format!("under {whom}"),
            (Some(whom), _) => format!("within {steps} of {whom}"),
        };
        let is_own_tile =
            (wording.holder, self.target, self.radius.0) == (Holder::Terrain, Target::Owner, 0);
        let ground = match self.from {
            Some(from) => format!("any {} {place}", wording.terrain_noun(from).name()),
            None if is_own_tile => "this tile".into(),
            None => format!("the ground {place}"),
        };
        format!("{} {ground} into {}", wording.verb("turn"), wording.terrain(self.to))
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
