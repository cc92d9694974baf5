//! What a step onto a tile would cost the hero, by what is known of it.

use super::{Prop, View};
use crate::base::{ChestId, PickupId, Pos, TerrainId};
use crate::dungeon::Tile;
use crate::skills::{Deed, Skill, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toll {
    /// An announced attack will strike there.
    Attack,
    Harm(TerrainId),
    /// Ground that is not called harmful, but would hold or hurt the hero, as a web does.
    Snag(TerrainId),
    Lock(TerrainId),
    /// It would be used up.
    Pickup(PickupId),
    Chest(ChestId),
}

impl View<'_> {
    pub fn toll(&self, pos: Pos) -> Option<Toll> {
        let of_prop = |prop: &Prop| match *prop {
            Prop::Pickup(pickup) => Some(Toll::Pickup(pickup)),
            Prop::Chest(chest, _) => Some(Toll::Chest(chest)),
            _ => None,
        };
        (self.toll_of_ground(pos).or_else(|| self.props_at(pos).find_map(of_prop)))
            .or_else(|| self.threatened_tiles().contains(&pos).then_some(Toll::Attack))
    }

    pub(super) fn toll_of_ground(&self, pos: Pos) -> Option<Toll> {
        let (content, Tile::Ground(id)) = (self.content(), self.tile(pos)?) else { return None };
        let snags = |(target, deed)| match (target, deed) {
            (Target::Owner, Deed::Damage { element, .. }) => {
                self.tables.immunity(self.tables.hero, element).is_none()
            }
            (Target::Owner, Deed::Afflict { status, .. }) => content[status].control.is_some(),
            _ => false,
        };
        let skills = content[id].skills.skills.iter().filter(|skill| !skill.is_ability());
        match &content[id] {
            lock if lock.locked => Some(Toll::Lock(id)),
            ground if ground.harmful => self.would_harm(pos).then_some(Toll::Harm(id)),
            _ => skills.flat_map(Skill::sketch).any(snags).then_some(Toll::Snag(id)),
        }
    }
}
