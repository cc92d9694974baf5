//! Final attributes, computed each time that they are needed.

use specs::Entity;

use super::Report;
use super::events::Context;
use super::tables::{Access, Stage, Tables};
use crate::base::{Bonus, BonusSum};
use crate::content::Source;
use crate::skills::{Attribute, Facts, Party, Query};

/// One of the things that a final attribute is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contribution {
    /// `None` for what the creature has gained for good.
    pub source: Option<Source>,
    pub bonus: Bonus,
    pub tenure: Tenure,
}

/// How long a contribution counts, from the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tenure {
    /// For as long as the same things are worn.
    Lasting,
    /// It comes from a status or the ground, or depends on how things stand.
    Passing,
    /// It is spent by the attribute's next trial.
    Waiting,
}

/// A creature, as its attributes and its skills see it.
pub struct Bearer<'t, 'w, A: Access> {
    tables: &'t Tables<'w, A>,
    who: Entity,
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
            source: None,
            charges: None,
            context: Context::EMPTY,
            is_unmodified: false,
        }
    }

    pub fn attribute(&self, who: Entity, attribute: Attribute) -> i32 {
        self.bearer(who).value(attribute, Tenure::Waiting)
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
        let lost = self.health(who) - self.attribute(who, Attribute::Vitality);
        if lost > 0 {
            self.set_health(who, self.health(who) - lost);
            self.report(Report::Capped { who: self.who(who), lost });
        }
    }
}

impl<A: Access> Bearer<'_, '_, A> {
    pub fn answering(self, source: impl Into<Option<Source>>, context: Context) -> Self {
        Self { source: source.into(), context, ..self }
    }

    pub fn with_charges(self, charges: Option<i32>) -> Self {
        Self { charges, ..self }
    }

    pub fn unmodified(self) -> Self {
        Self { is_unmodified: true, ..self }
    }

    /// Made of all that counts for at least as long as `tenure`.
    pub fn value(&self, attribute: Attribute, tenure: Tenure) -> i32 {
        let mut sum = BonusSum::default();
        self.contributions(attribute, |one| {
            if one.tenure <= tenure {
                sum.add(one.bonus);
            }
        });
        self.tables.content.rules().held(attribute, sum.total())
    }

    pub fn contributions(&self, attribute: Attribute, mut each: impl FnMut(Contribution)) {
        let mut add = |source, bonus, tenure| each(Contribution { source, bonus, tenure });
        let tenure = |is_passing| if is_passing { Tenure::Passing } else { Tenure::Lasting };
        add(None, Bonus::Flat(self.growth(attribute)), Tenure::Lasting);
        let pieces = self.tables.kit(self.who).0.iter();
        for piece in pieces.filter(|piece| piece.concerns.may_change(attribute)) {
            let (source, traits) = (Some(piece.source), self.tables.content.traits(piece.source));
            let is_passing = piece.source.is_passing();
            add(source, Bonus::Flat(traits.attributes.get(attribute)), tenure(is_passing));
            for modifier in traits.skills.modifiers.iter().filter(|one| one.attribute == attribute)
            {
                let facts = self.tables.bearer(self.who).answering(source, Context::EMPTY);
                if let Some(bonus) = modifier.in_force(&facts.unmodified()) {
                    add(source, bonus, tenure(is_passing || !modifier.is_steady()));
                }
            }
        }
        for trial in
            self.tables.waiting_trials(self.who).iter().filter(|trial| trial.attribute == attribute)
        {
            add(Some(trial.origin.source), trial.bonus, Tenure::Waiting);
        }
    }

    fn growth(&self, attribute: Attribute) -> i32 {
        self.tables.growths.get(self.who).map_or(0, |growth| growth.0[attribute])
    }

    fn sources(&self) -> impl Iterator<Item = Source> {
        self.tables.kit(self.who).0.iter().map(|piece| piece.source)
    }
}

impl<A: Access> Facts for Bearer<'_, '_, A> {
    fn ask(&self, query: Query) -> i32 {
        let (tables, me) = (self.tables, self.who);
        let of = |party, answer: &dyn Fn(Entity) -> i32| {
            if party == Party::Owner { Some(me) } else { self.context.other }.map_or(0, answer)
        };
        match query {
            Query::Health(party) => of(party, &|who| tables.health(who)),
            Query::MaximumHealth(party) => {
                of(party, &|who| tables.attribute(who, Attribute::Vitality))
            }
            Query::Attribute(attribute) if self.is_unmodified => {
                let lasting = self.sources().filter(|source| !source.is_passing());
                lasting
                    .map(|source| tables.content.traits(source).attributes.get(attribute))
                    .fold(self.growth(attribute), i32::saturating_add)
            }
            // A waiting bonus is for its trial alone.
            Query::Attribute(attribute) => self.value(attribute, Tenure::Passing),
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
            Query::EnemiesLeft(tag) => tables.enemies_left(me, tag) as i32,
            Query::Worn(tag) => {
                let worn =
                    self.sources().filter_map(Source::item).map(|item| &tables.content[item]);
                worn.filter(|item| item.wild || item.tags.contains(tag)).count() as i32
            }
            Query::Charges => self
                .charges
                .or_else(|| Some(tables.wear_of(me, self.source?).charges.into()))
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
