//! Final attributes, computed each time that they are needed.

use specs::Entity;

use super::events::Context;
use super::tables::{Access, Stage, Tables};
use crate::base::{Bonus, BonusSum, ItemId};
use crate::content::Source;
use crate::skills::{Attribute, Facts, Tag};

/// One of the things that a final attribute is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contribution {
    /// `None` for what the creature has gained for good.
    pub source: Option<Source>,
    pub bonus: Bonus,
    /// It is spent by the attribute's next trial.
    pub is_waiting: bool,
}

/// A creature, as its attributes and its skills see it.
pub struct Bearer<'t, 'w, A: Access> {
    tables: &'t Tables<'w, A>,
    who: Entity,
    /// An item that counts as worn, in place of the one in its slot.
    trying_on: Option<ItemId>,
    /// The event that a skill is answering. A modifier answers none.
    context: Option<Context>,
}

impl<'w, A: Access> Tables<'w, A> {
    pub fn bearer(&self, who: Entity) -> Bearer<'_, 'w, A> {
        Bearer { tables: self, who, trying_on: None, context: None }
    }

    pub fn attribute(&self, who: Entity, attribute: Attribute) -> i32 {
        self.bearer(who).final_value(attribute)
    }
}

impl Stage<'_> {
    /// The final value, after which every bonus that waited for it is spent.
    pub fn trial(&mut self, who: Entity, attribute: Attribute) -> i32 {
        let value = self.attribute(who, attribute);
        if let Some(trials) = self.trials.get_mut(who) {
            trials.0.retain(|trial| trial.attribute != attribute);
        }
        value
    }

    /// Health drops to a Vitality that has fallen, with no event.
    pub fn cap_health(&mut self, who: Entity) {
        self.set_health(who, self.health(who).min(self.attribute(who, Attribute::Vitality)));
    }
}

impl<A: Access> Bearer<'_, '_, A> {
    pub fn trying_on(self, item: ItemId) -> Self {
        Self { trying_on: Some(item), ..self }
    }

    pub fn answering(self, context: Context) -> Self {
        Self { context: Some(context), ..self }
    }

    pub fn final_value(&self, attribute: Attribute) -> i32 {
        let mut sum = BonusSum::default();
        self.contributions(attribute, |contribution| sum.add(contribution.bonus));
        self.tables.content.rules().held(attribute, sum.total())
    }

    pub fn contributions(&self, attribute: Attribute, mut each: impl FnMut(Contribution)) {
        let mut standing = |source, bonus| each(Contribution { source, bonus, is_waiting: false });
        standing(None, Bonus::Flat(self.growth(attribute)));
        let for_modifiers = Self { context: None, ..*self };
        for source in self.sources() {
            let traits = self.tables.content.traits(source);
            standing(Some(source), Bonus::Flat(traits.attributes.get(attribute)));
            let modifiers =
                traits.skills.modifiers.iter().filter(|modifier| modifier.attribute == attribute);
            modifiers
                .filter_map(|modifier| modifier.in_force(&for_modifiers))
                .for_each(|bonus| standing(Some(source), bonus));
        }
        for trial in
            self.tables.waiting_trials(self.who).iter().filter(|trial| trial.attribute == attribute)
        {
            if !self.is_replaced(trial.origin.source) {
                each(Contribution {
                    source: Some(trial.origin.source),
                    bonus: trial.bonus,
                    is_waiting: true,
                });
            }
        }
    }

    fn growth(&self, attribute: Attribute) -> i32 {
        self.tables.growths.get(self.who).map_or(0, |growth| growth.0[attribute])
    }

    fn sources(&self) -> impl Iterator<Item = Source> {
        let own = self.tables.kit(self.who).0.iter().map(|piece| piece.source);
        own.filter(|&source| !self.is_replaced(source)).chain(self.trying_on.map(Source::Item))
    }

    fn is_replaced(&self, source: Source) -> bool {
        let slot = |item: ItemId| self.tables.content[item].slot;
        self.trying_on.zip(source.item()).is_some_and(|(new, old)| slot(new) == slot(old))
    }
}

impl<A: Access> Facts for Bearer<'_, '_, A> {
    fn health(&self) -> i32 {
        let health = self.tables.health(self.who);
        if self.trying_on.is_some() { health.min(self.maximum_health()) } else { health }
    }

    fn maximum_health(&self) -> i32 {
        self.final_value(Attribute::Vitality)
    }

    fn attribute(&self, attribute: Attribute) -> i32 {
        if self.context.is_some() {
            return self.final_value(attribute);
        }
        let lent = self
            .sources()
            .map(|source| self.tables.content.traits(source).attributes.get(attribute));
        lent.fold(self.growth(attribute), i32::saturating_add)
    }

    fn gold(&self) -> i32 {
        if self.who == self.tables.hero { self.tables.run.gold } else { 0 }
    }

    fn adjacent_enemies(&self) -> i32 {
        self.tables.adjacent_enemies(self.who).iter().flatten().count() as i32
    }

    fn worn_with(&self, tag: &Tag) -> i32 {
        let worn = self.sources().filter_map(Source::item);
        worn.filter(|&item| self.tables.content[item].tags.contains(tag)).count() as i32
    }

    fn event_amount(&self) -> Option<i32> {
        self.context?.amount
    }

    fn other_has(&self, tag: &Tag) -> bool {
        let other =
            self.context.and_then(|context| self.tables.creature(context.other?).kind.monster());
        other.is_some_and(|monster| self.tables.content[monster].tags.contains(tag))
    }
}
