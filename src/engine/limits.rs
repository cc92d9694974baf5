//! Where the uses, cooldowns and charges of each source are kept, so that every limit holds.

use specs::Entity;

use super::Piece;
use super::tables::{Access, Stage, Tables};
use crate::base::{ConsumableId, CreatureId, Pos, StatusId};
use crate::content::Source;
use crate::skills::Wear;

/// A source whose wear outlasts its time in any creature's kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Apart {
    /// A tile's terrain, whoever stands on it.
    Tile(Pos),
    /// All of one kind on the belt.
    Consumable(ConsumableId),
    /// A status that has ended, and may be given again.
    Ended(CreatureId, StatusId),
}

static UNWORN: Wear = Wear::NONE;

impl<A: Access> Tables<'_, A> {
    fn apart(&self, who: Entity, source: Source) -> Option<Apart> {
        match source {
            Source::Consumable(consumable) => Some(Apart::Consumable(consumable)),
            Source::Terrain(_) => {
                self.kit(who).piece(source).map(|_| Apart::Tile(self.position(who)))
            }
            _ => None,
        }
    }

    pub fn wear_of(&self, who: Entity, source: Source) -> &Wear {
        match self.apart(who, source) {
            Some(apart) => self.wear_apart(apart),
            None => self.kit(who).piece(source).map_or(&UNWORN, |piece| &piece.wear),
        }
    }

    pub fn wear_apart(&self, apart: Apart) -> &Wear {
        self.run.wear.get(&apart).unwrap_or(&UNWORN)
    }
}

fn cool(wear: &mut Wear) {
    for skill in &mut wear.skills {
        skill.cooling = skill.cooling.saturating_sub(1);
    }
}

impl Stage<'_> {
    /// `None` if the creature no longer has the source.
    pub fn wear_mut(&mut self, who: Entity, source: Source) -> Option<&mut Wear> {
        match self.apart(who, source) {
            Some(apart) => Some(self.run.wear.entry(apart).or_default()),
            None => self.kit_mut(who).piece_mut(source).map(|piece| &mut piece.wear),
        }
    }

    /// As a creature's turn begins. A tile that nobody stands on cools with the hero's turns.
    pub fn cool_down(&mut self, who: Entity) {
        self.kit_mut(who).0.iter_mut().for_each(|piece| cool(&mut piece.wear));
        let (id, is_hero, floor) = (self.creature(who).id, who == self.hero, &*self.floor);
        for (&apart, wear) in &mut self.run.wear {
            let is_its_own = match apart {
                Apart::Tile(pos) => floor.occupant(pos).map_or(is_hero, |there| there == who),
                Apart::Consumable(_) => is_hero,
                Apart::Ended(bearer, _) => bearer == id,
            };
            if is_its_own {
                cool(wear);
            }
        }
    }

    /// `uses` start afresh each time that a status is given, but a cooldown or a floor's limit does not.
    pub fn keep_limits_of_ended(&mut self, who: Entity, mut ended: Piece) {
        let is_bound =
            ended.wear.skills.iter().any(|skill| skill.spent_here > 0 || skill.cooling > 0);
        if let Some(status) = ended.source.status().filter(|_| is_bound) {
            ended.wear.charges = 0;
            ended.wear.skills.iter_mut().for_each(|skill| (skill.spent, skill.heard) = (0, 0));
            let apart = Apart::Ended(self.creature(who).id, status);
            self.run.wear.insert(apart, ended.wear);
        }
    }

    /// On a new floor.
    pub fn renew_limits(&mut self) {
        self.run.wear.retain(|apart, _| matches!(apart, Apart::Consumable(_)));
        let worn = self.kits.get_mut(self.hero).into_iter().flat_map(|kit| &mut kit.0);
        for wear in worn.map(|piece| &mut piece.wear).chain(self.run.wear.values_mut()) {
            wear.skills.iter_mut().for_each(|skill| (skill.spent_here, skill.cooling) = (0, 0));
        }
    }
}
