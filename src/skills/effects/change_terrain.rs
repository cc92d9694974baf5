use super::Act;
use crate::base::{TerrainId, text};
use crate::skills::{Deed, Needs, Target, Verbs, Wording};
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
        let [from, to] =
            [(self.from, "the ground"), (self.to, "bare floor")].map(|(terrain, plain)| {
                terrain.map_or(plain, |terrain| wording.lexicon.terrain_name(terrain))
            });
        let place = match (wording.target(self.target), self.radius.0) {
            (None, 0) => "underfoot".into(),
            (_, 0) if wording.is_sweeping && self.target == Target::Other => {
                "that it strikes".into()
            }
            (None, radius) => format!("within {}", text::counted(radius, "step")),
            (Some(whom), 0) => format!("under {whom}"),
            (Some(whom), radius) => format!("within {} of {whom}", text::counted(radius, "step")),
        };
        format!("turn {from} {place} to {to}")
    }

    fn needs(&self) -> Needs {
        Needs::NOTHING.aimed_at(self.target)
    }
}
