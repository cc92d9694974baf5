//! Final attributes, computed each time that they are needed.

use specs::Entity;

use super::events::Context;
use super::tables::{Access, Stage, Tables};
use crate::base::{Bonus, BonusSum, ItemId};
use crate::content::Source;
use crate::skills::{Attribute, Facts, Party, Query};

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
    /// What the skill or modifier that is asking belongs to.
    source: Option<Source>,
    /// Stands in for that source's charges.
    charges: Option<i32>,
    /// The event that a skill is answering.
    context: Context,
    /// Whether attributes are read as their permanent and worn part only.
    is_unmodified: bool,
}

impl<'w, A: Access> Tables<'w, A> {
    pub fn bearer(&self, who: Entity) -> Bearer<'_, 'w, A> {
        Bearer {
            tables: self,
            who,
            trying_on: None,
            source: None,
            charges: None,
            context: Context::EMPTY,
            is_unmodified: false,
        }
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

    pub fn answering(self, source: impl Into<Option<Source>>, context: Context) -> Self {
        Self { source: source.into(), context, ..self }
    }

    pub fn with_charges(self, charges: Option<i32>) -> Self {
        Self { charges, ..self }
    }

    pub fn unmodified(self) -> Self {
        Self { is_unmodified: true, ..self }
    }

    pub fn final_value(&self, attribute: Attribute) -> i32 {
        let mut sum = BonusSum::default();
        self.contributions(attribute, |contribution| sum.add(contribution.bonus));
        self.tables.content.rules().held(attribute, sum.total())
    }

    pub fn contributions(&self, attribute: Attribute, mut each: impl FnMut(Contribution)) {
        let mut standing = |source, bonus| each(Contribution { source, bonus, is_waiting: false });
        standing(None, Bonus::Flat(self.growth(attribute)));
        let mut lend = |source| {
            let for_modifiers = Self {
                source: Some(source),
                charges: None,
                context: Context::EMPTY,
                is_unmodified: true,
                ..*self
            };
            let traits = self.tables.content.traits(source);
            standing(Some(source), Bonus::Flat(traits.attributes.get(attribute)));
            let modifiers =
                traits.skills.modifiers.iter().filter(|modifier| modifier.attribute == attribute);
            modifiers
                .filter_map(|modifier| modifier.in_force(&for_modifiers))
                .for_each(|bonus| standing(Some(source), bonus));
        };
        for piece in &self.tables.kit(self.who).0 {
            if piece.concerns.may_change(attribute) && !self.is_replaced(piece.source) {
                lend(piece.source);
            }
        }
        if let Some(item) = self.trying_on {
            lend(Source::Item(item));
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

    #[inline]
    fn is_replaced(&self, source: Source) -> bool {
        let slot = |item: ItemId| self.tables.content[item].slot;
        self.trying_on.zip(source.item()).is_some_and(|(new, old)| slot(new) == slot(old))
    }
}

impl<A: Access> Facts for Bearer<'_, '_, A> {
    fn ask(&self, query: Query) -> i32 {
        let (tables, me) = (self.tables, self.who);
        let of = |party, answer: &dyn Fn(Entity) -> i32| {
            if party == Party::Owner { Some(me) } else { self.context.other }.map_or(0, answer)
        };
        match query {
            Query::Health(Party::Owner) if self.trying_on.is_some() => {
                tables.health(me).min(self.final_value(Attribute::Vitality))
            }
            Query::Health(party) => of(party, &|who| tables.health(who)),
            Query::MaximumHealth(Party::Owner) => self.final_value(Attribute::Vitality),
            Query::MaximumHealth(party) => {
                of(party, &|who| tables.attribute(who, Attribute::Vitality))
            }
            Query::Attribute(attribute) if self.is_unmodified => {
                let lasting = self
                    .sources()
                    .filter(|source| !matches!(source, Source::Status(_) | Source::Terrain(_)));
                lasting
                    .map(|source| tables.content.traits(source).attributes.get(attribute))
                    .fold(self.growth(attribute), i32::saturating_add)
            }
            Query::Attribute(attribute) => self.final_value(attribute),
            Query::Gold => {
                if me == tables.hero {
                    tables.run.gold
                } else {
                    0
                }
            }
            Query::AdjacentEnemies => {
                tables.neighbours_of(me).filter(|&other| tables.are_enemies(me, other)).count()
                    as i32
            }
            Query::EnemiesInSight => tables
                .seen_by(me, |other| {
                    !tables.asleep.contains(other) && tables.are_enemies(me, other)
                })
                .len() as i32,
            Query::EnemiesLeft(tag) => {
                let counts = |&other: &Entity| {
                    tables.are_enemies(me, other)
                        && tag.is_none_or(|tag| {
                            tables.has_tag_among(other, std::slice::from_ref(tag))
                        })
                };
                tables.roster().into_iter().filter(counts).count() as i32
            }
            Query::Worn(tag) => {
                let worn =
                    self.sources().filter_map(Source::item).map(|item| &tables.content[item]);
                worn.filter(|item| item.wild || item.tags.contains(tag)).count() as i32
            }
            Query::Charges => self
                .charges
                .or_else(|| Some(tables.kit(me).piece(self.source?)?.wear.charges.into()))
                .unwrap_or(0),
            Query::Stacks(party, status) => of(party, &|who| tables.stacks(who, status)),
            Query::StandsOn(party, terrain) => {
                of(party, &|who| tables.kit(who).piece(Source::Terrain(terrain)).is_some().into())
            }
            Query::OtherHas(tag) => {
                of(Party::Other, &|who| tables.has_tag_among(who, std::slice::from_ref(tag)).into())
            }
            Query::OtherIsUnaware => of(Party::Other, &|who| tables.unaware.contains(who).into()),
            Query::ElementIs(element) => (self.context.element == Some(element)).into(),
            Query::Floor => tables.floor.depth,
        }
    }

    fn event_amount(&self) -> Option<i32> {
        self.context.amount
    }
}
