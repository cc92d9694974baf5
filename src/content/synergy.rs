//! Which items feed each other, worked out from their skills.

use super::{Content, Item};
use crate::base::{Bonus, EventId, ItemId};
use crate::skills::{Amount, Attribute, BuiltIn, Event, Manner, Measure, Tag, Target, Verbs};
use crate::xml::Chance;

/// Something that one item can supply and another can use.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Link {
    Event(Event),
    Tag(Tag),
    Attribute(Attribute),
    Gold,
}

impl Content {
    /// Whether either supplies something that the other uses.
    pub fn work_together(&self, one: ItemId, other: ItemId) -> bool {
        let feeds = |giver: ItemId, taker: ItemId| {
            let wanted = wants(&self[taker]);
            gives(&self[giver]).iter().any(|link| wanted.contains(link))
        };
        one != other && (feeds(one, other) || feeds(other, one))
    }
}

fn gives(item: &Item) -> Vec<Link> {
    let mut supply = Supply(item.tags.iter().cloned().map(Link::Tag).collect());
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
    supply.0.extend(raised.chain(modified).map(Link::Attribute));
    item.skills
        .skills
        .iter()
        .flat_map(|skill| &skill.effects)
        .for_each(|effect| effect.apply(&mut supply));
    supply.0
}

fn wants(item: &Item) -> Vec<Link> {
    let (skills, modifiers) = (&item.skills.skills, &item.skills.modifiers);
    let amounts = skills
        .iter()
        .flat_map(|skill| &skill.effects)
        .filter_map(|effect| effect.amount())
        .chain(modifiers.iter().map(|modifier| &modifier.bonus));
    let scales = amounts.filter(|amount| !amount.is_negative()).filter_map(|amount| match amount {
        Amount::Per(_, tag) => Some(Link::Tag(tag.clone())),
        Amount::Of(_, Measure::Gold) => Some(Link::Gold),
        Amount::Of(_, measure) => measure.attribute().map(Link::Attribute),
        Amount::Plain(_) => None,
    });
    let conditions = skills
        .iter()
        .map(|skill| &skill.conditions)
        .chain(modifiers.iter().map(|modifier| &modifier.conditions));
    let sets = conditions
        .flat_map(|conditions| &conditions.all)
        .filter_map(|condition| condition.worn_tag().cloned())
        .map(Link::Tag);
    let events = skills.iter().flat_map(|skill| skill.on.iter().copied()).map(Link::Event);
    let luck = skills
        .iter()
        .any(|skill| skill.chance != Chance::CERTAIN)
        .then_some(Link::Attribute(Attribute::Luck));
    scales.chain(sets).chain(events).chain(luck).collect()
}

/// Notes what effects would supply to their owner, and does nothing.
struct Supply(Vec<Link>);

impl Supply {
    fn note(&mut self, holds: bool, link: Link) {
        self.0.extend(holds.then_some(link));
    }
}

impl Verbs for Supply {
    fn quantity(&self, amount: &Amount) -> i32 {
        if amount.is_negative() { -1 } else { 1 }
    }

    fn bonus(&self, amount: &Amount) -> Bonus {
        amount.written()
    }

    fn damage(&mut self, target: Target, _: i32, _: Manner) {
        self.note(target == Target::Owner, Link::Event(BuiltIn::Hurt.into()));
    }

    fn heal(&mut self, target: Target, _: i32, _: Manner) {
        self.note(target == Target::Owner, Link::Event(BuiltIn::Healed.into()));
    }

    fn cripple(&mut self, _: Target) {}

    fn prime(&mut self, target: Target, attribute: Attribute, bonus: Bonus) {
        self.note(target == Target::Owner && !bonus.is_negative(), Link::Attribute(attribute));
    }

    fn add_gold(&mut self, amount: i32) {
        self.note(amount > 0, Link::Gold);
    }

    fn cancel(&mut self) {}

    fn raise(&mut self, event: EventId) {
        self.0.push(Link::Event(Event::Declared(event)));
    }
}
