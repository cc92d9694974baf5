//! Which items feed each other, worked out from their skills.

use super::{Content, Item};
use crate::base::{Bonus, ElementId, ItemId, StatusId, TerrainId};
use crate::skills::{
    Amount, Attribute, BuiltIn, Condition, Deed, Event, Facts, Query, Tag, Target, Verbs,
};
use crate::xml::Chance;

/// Something that one item can supply and another can use.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Link {
    Event(Event),
    Tag(Tag),
    /// A wild item counts for every tag.
    AnyTag,
    Attribute(Attribute),
    Gold,
    Status(StatusId),
    Element(ElementId),
    Terrain(TerrainId),
}

impl Content {
    /// Whether either supplies something that the other uses.
    pub fn work_together(&self, one: ItemId, other: ItemId) -> bool {
        let feeds = |giver: ItemId, taker: ItemId| {
            let wanted = wants(&self[taker]);
            self.gives(&self[giver]).iter().any(|link| wanted.contains(link))
        };
        one != other && (feeds(one, other) || feeds(other, one))
    }

    fn gives(&self, item: &Item) -> Vec<Link> {
        let mut supply =
            Supply { content: self, links: item.tags.iter().cloned().map(Link::Tag).collect() };
        let raised = item
            .attributes
            .scores()
            .iter()
            .filter(|&(_, score)| score > 0)
            .map(|(attribute, _)| attribute);
        let modified = item
            .skills
            .modifiers
            .iter()
            .filter(|modifier| !modifier.bonus.is_negative())
            .map(|modifier| modifier.attribute);
        supply.links.extend(
            raised.chain(modified).map(Link::Attribute).chain(item.wild.then_some(Link::AnyTag)),
        );
        for skill in &item.skills.skills {
            supply
                .links
                .extend(skill.is_ability().then_some(Link::Event(BuiltIn::AbilityUsed.into())));
            if skill.hears(BuiltIn::Attacked.into())
                && skill.effects.iter().any(|effect| effect.needs().cancel)
            {
                supply.links.push(Link::Event(BuiltIn::Evaded.into()));
            }
            for effect in &skill.effects {
                effect.apply(&mut supply);
            }
        }
        supply.links
    }
}

fn wants(item: &Item) -> Vec<Link> {
    let (skills, demand) = (&item.skills.skills, Demand::default());
    crate::xml::Walk::walk(&item.skills, &mut |piece| match piece.get::<Amount>() {
        Some(amount @ (Amount::Of(..) | Amount::Per(..))) if !amount.is_negative() => {
            _ = amount.bonus(&demand)
        }
        _ => {}
    });
    let conditions = skills
        .iter()
        .map(|skill| &skill.conditions)
        .chain(item.skills.modifiers.iter().map(|modifier| &modifier.conditions));
    // One that holds for an owner who has nothing is not fed by having more.
    conditions
        .flat_map(|conditions| &conditions.all)
        .filter(|condition: &&Condition| !condition.holds(&Demand::default()))
        .for_each(|condition| _ = condition.holds(&demand));
    let events = skills.iter().flat_map(|skill| skill.on.iter().copied()).map(Link::Event);
    let luck = skills
        .iter()
        .any(|skill| skill.chance != Chance::CERTAIN)
        .then_some(Link::Attribute(Attribute::Luck));
    demand.0.into_inner().into_iter().chain(events).chain(luck).collect()
}

/// Notes what it is asked about, and answers 0.
#[derive(Default)]
struct Demand(std::cell::RefCell<Vec<Link>>);

impl Facts for Demand {
    fn ask(&self, query: Query) -> i32 {
        let mut links = self.0.borrow_mut();
        match query {
            Query::Attribute(attribute) => links.push(Link::Attribute(attribute)),
            Query::Gold => links.push(Link::Gold),
            Query::Worn(tag) => links.extend([Link::Tag(tag.clone()), Link::AnyTag]),
            Query::Stacks(_, status) => links.push(Link::Status(status)),
            Query::StandsOn(_, terrain) => links.push(Link::Terrain(terrain)),
            Query::ElementIs(element) => links.push(Link::Element(element)),
            _ => {}
        }
        0
    }

    fn event_amount(&self) -> Option<i32> {
        None
    }
}

/// Notes what effects would supply to their owner, and does nothing.
struct Supply<'c> {
    content: &'c Content,
    links: Vec<Link>,
}

impl Verbs for Supply<'_> {
    fn quantity(&self, amount: &Amount) -> i32 {
        if amount.is_negative() { -1 } else { 1 }
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        amount.written()
    }

    fn act(&mut self, target: Target, deed: Deed) {
        let (is_own, raises) =
            (target == Target::Owner, |event: BuiltIn| Some(Link::Event(event.into())));
        self.links.extend(
            match deed {
                Deed::Damage { element, .. } => {
                    [element.map(Link::Element), raises(BuiltIn::Hurt).filter(|_| is_own)]
                }
                Deed::Heal { .. } if is_own => [raises(BuiltIn::Healed), None],
                Deed::Prime(attribute, bonus) if is_own && !bonus.is_negative() => {
                    [Some(Link::Attribute(attribute)), None]
                }
                Deed::Grow(attribute, 1..) if is_own => [Some(Link::Attribute(attribute)), None],
                Deed::Afflict { status, .. } => {
                    let event =
                        raises(if is_own { BuiltIn::Afflicted } else { BuiltIn::Inflicted });
                    [Some(Link::Status(status)), event.filter(|_| self.content[status].harmful)]
                }
                Deed::Strike => [raises(BuiltIn::Hit), None],
                Deed::Push(_) => [raises(BuiltIn::Slammed), None],
                Deed::Summon { .. } => [raises(BuiltIn::Summoned), raises(BuiltIn::AllyDied)],
                Deed::ChangeTerrain { to, .. } => [to.map(Link::Terrain), None],
                Deed::Gold(1..) => [Some(Link::Gold), raises(BuiltIn::GoldGained)],
                Deed::Raise(event) => [Some(Link::Event(Event::Declared(event))), None],
                _ => [None, None],
            }
            .into_iter()
            .flatten(),
        );
    }
}
