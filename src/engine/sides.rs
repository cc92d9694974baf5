//! Who is whose enemy, and so whom an effect acts on.

use specs::Entity;

use super::tables::{Access, Tables};
use crate::content::{Control, Mind, Monster};
use crate::skills::{BuiltIn, Tag, Target};

/// Whether it is on the hero's side, and its nature unless it is the hero.
type Allegiance<'c> = (bool, Option<&'c Monster>);

#[inline]
fn are_opposed(one: Allegiance, other: Allegiance) -> bool {
    let hates =
        |one: &Monster, other: &Monster| one.hates.iter().any(|tag| other.tags.contains(tag));
    match (one, other) {
        ((false, Some(one)), (false, Some(other))) => hates(one, other) || hates(other, one),
        ((own, _), (others, _)) => own != others,
    }
}

impl<'w, A: Access> Tables<'w, A> {
    pub fn monster(&self, who: Entity) -> Option<&'w Monster> {
        self.creature(who).kind.monster().map(|monster| &self.content[monster])
    }

    pub fn is_fixed(&self, who: Entity) -> bool {
        self.monster(who).is_some_and(|monster| monster.fixed)
    }

    /// Its turns pass, but it does nothing with them.
    pub fn is_still(&self, who: Entity) -> bool {
        self.monster(who).is_some_and(|monster| monster.mind == Mind::Still)
    }

    pub fn can_walk(&self, who: Entity) -> bool {
        !self.is_fixed(who) && !self.is_under(who, Control::Root)
    }

    pub fn is_on_heros_side(&self, who: Entity) -> bool {
        who == self.hero || self.creature(who).is_ally != self.is_under(who, Control::Charm)
    }

    pub fn are_enemies(&self, one: Entity, other: Entity) -> bool {
        let side = |who| (self.is_on_heros_side(who), self.monster(who));
        one != other && are_opposed(side(one), side(other))
    }

    /// On the whole floor; with a tag, only those that have it.
    pub fn enemies_left(&self, who: Entity, tag: Option<&Tag>) -> usize {
        let side = |who| (self.is_on_heros_side(who), self.monster(who));
        let present = self.roster().into_iter().filter(|&other| other != who).map(side);
        let absent = self.floor.absentees.iter();
        let absent = absent.map(|one| (one.is_on_heros_side, Some(&self.content[one.monster])));
        let has_tag = |nature: Option<&Monster>| {
            tag.is_none_or(|tag| nature.is_some_and(|nature| nature.tags.contains(tag)))
        };
        present
            .chain(absent)
            .filter(|&other| are_opposed(side(who), other) && has_tag(other.1))
            .count()
    }

    pub fn are_allies(&self, one: Entity, other: Entity) -> bool {
        !self.are_enemies(one, other)
    }

    pub fn follows(&self, follower: Entity, leader: Entity) -> bool {
        self.has_tag_among(
            leader,
            self.monster(follower).map_or(&[], |monster| monster.follows.as_slice()),
        ) && self.are_allies(follower, leader)
    }

    pub fn has_tag_among(&self, who: Entity, tags: &[Tag]) -> bool {
        !tags.is_empty()
            && self
                .monster(who)
                .is_some_and(|monster| tags.iter().any(|tag| monster.tags.contains(tag)))
    }

    /// In the order of the four directions.
    pub fn neighbours_of(&self, who: Entity) -> impl Iterator<Item = Entity> {
        self.position(who).neighbours().into_iter().filter_map(|pos| self.floor.occupant(pos))
    }

    pub fn hears(&self, who: Entity, event: BuiltIn) -> bool {
        self.kit(who).0.iter().any(|piece| piece.concerns.may_hear(event.into()))
    }

    /// Oldest first. For [`Target::Random`], all that it could be.
    pub fn targets(&self, owner: Entity, target: Target, other: Option<Entity>) -> Vec<Entity> {
        let enemies_beside = |centre: Entity| {
            let mut enemies: Vec<Entity> = self
                .neighbours_of(centre)
                .filter(|&other| self.are_enemies(owner, other))
                .collect();
            enemies.sort_by_key(|&enemy| self.creature(enemy).id);
            enemies
        };
        match target {
            Target::Owner => vec![owner],
            Target::Other => Vec::from_iter(other),
            Target::Adjacent => enemies_beside(owner),
            Target::BesideOther => other.map(enemies_beside).unwrap_or_default(),
            Target::Enemies | Target::Random => {
                self.seen_by(owner, |other| self.are_enemies(owner, other))
            }
            Target::Allies => self.seen_by(owner, |other| self.are_allies(owner, other)),
        }
    }
}
