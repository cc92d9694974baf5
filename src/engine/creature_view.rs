//! What the player can know of one creature.

use specs::Entity;

use super::View;
use super::{Contribution, CreatureKind, Piece, Tenure, Trial, Who, Worth};
use crate::base::{Bonus, CreatureId, ItemId, Pos, SlotId, StatusId};
use crate::content::Source;
use crate::skills::{Attribute, Scores, Wear};

#[derive(Clone, Copy)]
pub struct CreatureView<'v, 'g> {
    pub(super) view: &'v View<'g>,
    pub(super) entity: Entity,
}

impl<'v> CreatureView<'v, '_> {
    pub fn who(self) -> Who {
        self.view.tables.who(self.entity)
    }

    pub fn id(self) -> CreatureId {
        self.view.tables.creature(self.entity).id
    }

    pub fn kind(self) -> CreatureKind {
        self.view.tables.creature(self.entity).kind
    }

    pub fn pos(self) -> Pos {
        self.view.tables.position(self.entity)
    }

    pub fn health(self) -> i32 {
        self.view.tables.health(self.entity)
    }

    pub fn is_boss(self) -> bool {
        self.view.tables.creature(self.entity).is_boss
    }

    pub fn is_asleep(self) -> bool {
        self.view.tables.asleep.contains(self.entity)
    }

    pub fn is_enemy(self) -> bool {
        self.view.tables.are_enemies(self.entity, self.view.tables.hero)
    }

    pub fn is_unaware(self) -> bool {
        self.view.tables.unaware.contains(self.entity)
    }

    /// Whether it has announced an ability.
    pub fn is_winding_up(self) -> bool {
        self.view.tables.windups.contains(self.entity)
    }

    /// For how many more turns it shrugs off being crippled or controlled.
    pub fn steeled(self) -> u16 {
        self.view.tables.conduct(self.entity).steeled
    }

    pub fn statuses(self) -> impl Iterator<Item = (StatusId, &'v Piece)> {
        self.view.tables.kit(self.entity).statuses()
    }

    pub fn worth_of_blow_at(self, enemy: Self) -> Worth {
        self.view.tables.worth_of_blow(self.entity, enemy.entity)
    }

    /// The damage of a blow as the attributes stand, before any skill answers it.
    pub fn plain_blow_at(self, enemy: CreatureView) -> i32 {
        let (attack, defense) =
            (self.attribute(Attribute::Attack), enemy.attribute(Attribute::Defense));
        self.view.content().rules().blow_damage(attack, defense)
    }

    pub fn is_crippled(self) -> bool {
        self.view.tables.crippled.contains(self.entity)
    }

    pub fn attribute(self, attribute: Attribute) -> i32 {
        self.view.tables.attribute(self.entity, attribute)
    }

    pub fn attributes(self) -> Scores {
        Scores::each(|attribute| self.attribute(attribute))
    }

    /// Made only of what counts for at least that long.
    pub fn attributes_for(self, tenure: Tenure) -> Scores {
        Scores::each(|attribute| self.view.tables.bearer(self.entity).value(attribute, tenure))
    }

    pub fn wear_of(self, source: Source) -> &'v Wear {
        self.view.tables.wear_of(self.entity, source)
    }

    /// Whether it would change places with the hero, if it is an ally.
    pub fn can_walk(self) -> bool {
        self.view.tables.can_walk(self.entity)
    }

    /// All that a final attribute is made of.
    pub fn contributions(self, attribute: Attribute) -> Vec<Contribution> {
        let mut all = Vec::new();
        self.view.tables.bearer(self.entity).contributions(attribute, |one| all.push(one));
        all.retain(|one| one.bonus != Bonus::Flat(0));
        all
    }

    pub fn waiting_bonuses(self) -> &'v [Trial] {
        self.view.tables.waiting_trials(self.entity)
    }

    /// Its own traits, then its items, in the order that they hear events.
    pub fn pieces(self) -> &'v [Piece] {
        &self.view.tables.kit(self.entity).0
    }

    pub fn items(self) -> impl Iterator<Item = ItemId> + 'v {
        self.view.tables.kit(self.entity).items()
    }

    pub fn worn_in(self, slot: SlotId) -> Option<&'v Piece> {
        self.view.tables.kit(self.entity).in_slot(slot, self.view.content())
    }
}
