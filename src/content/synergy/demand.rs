//! What an item gains by having more of.

use std::cell::{Cell, RefCell};

use super::{Link, Links, Setting};
use crate::base::ItemId;
use crate::content::Content;
use crate::skills::{
    Amount, Attribute, BuiltIn, Deed, Effect, Facts, If, Lull, Query, Skill, Target,
};
use crate::xml::{Chance, Walk};

pub(super) fn of(content: &Content, item: ItemId) -> Links {
    let skills = &content[item].skills;
    let mut links = Vec::new();
    for modifier in skills.modifiers.iter().filter(|modifier| !modifier.bonus.is_negative()) {
        links.extend(read_by(&modifier.bonus, true));
        links.extend(asked_by(&modifier.conditions));
    }
    let mut links: Links = links.into_iter().map(|link| (link, Setting::NONE)).collect();
    for skill in skills.skills.iter().filter(|skill| is_welcome(content, skill)) {
        let wanted = of_skill(content, skill).into_iter().map(|link| (link, Setting::NONE));
        let is_own = |(target, _): (Target, Deed)| target == Target::Owner;
        let needed = Setting {
            in_fight: !Lull::allows(skill) || !skill.sketch().any(is_own),
            with_other: skill.effects.iter().any(|effect| effect.needs().other)
                || skill.conditions.all.iter().any(|condition| condition.needs().other),
        };
        links.extend(skill.on.iter().map(|&event| (Link::Event(event), needed)).chain(wanted));
    }
    links
}

/// All that a skill wants besides its events.
fn of_skill(content: &Content, skill: &Skill) -> Vec<Link> {
    let mut links = asked_by(&skill.conditions);
    for effect in &skill.effects {
        if effect.sketch().into_iter().any(|(target, deed)| is_gain(content, skill, target, deed)) {
            let is_bonus = matches!(effect, Effect::Attribute(_));
            effect.walk(&mut |piece| {
                links.extend(
                    piece.get::<Amount>().into_iter().flat_map(|one| read_by(one, is_bonus)),
                )
            });
        }
    }
    for (target, deed) in skill.sketch() {
        match (target, deed) {
            (Target::Allies, _) => links.push(Link::Allies),
            (Target::Owner, _) => {}
            (_, Deed::Damage { element: Some(element), .. }) => links.push(Link::Weakness(element)),
            _ => {}
        }
    }
    let hears = |event: BuiltIn| skill.hears(event.into());
    let is_of_blows = hears(BuiltIn::Attacking) || hears(BuiltIn::Hit);
    // Damage of an element that the wearer takes is nothing that an item should supply.
    links.retain(|link| !matches!(link, Link::Element(_)) || hears(BuiltIn::DealingDamage));
    if rewards_ambush(content, skill) {
        links.push(if is_of_blows { Link::BlowFromAfar } else { Link::HarmFromAfar });
        links.push(Link::Ambush);
    } else if is_of_blows && !skill.is_limited() {
        links.push(Link::ExtraBlow);
    }
    links.extend((skill.chance != Chance::CERTAIN).then_some(Link::Odds));
    links
}

pub(super) fn rewards_ambush(content: &Content, skill: &Skill) -> bool {
    is_welcome(content, skill) && asked(&skill.conditions).is_of_unaware.get()
}

/// Whether the other creature of a skill's events is on the wearer's side.
pub(super) fn is_on_friends(skill: &Skill) -> bool {
    skill.on.iter().all(|&event| event == BuiltIn::Summoned.into())
}

/// Whether the wearer wants it to fire, as it does not a curse's drawback.
pub(super) fn is_welcome(content: &Content, skill: &Skill) -> bool {
    skill.sketch().any(|(target, deed)| is_gain(content, skill, target, deed))
}

fn is_gain(content: &Content, skill: &Skill, target: Target, deed: Deed) -> bool {
    let is_on_friend = matches!(target, Target::Owner | Target::Allies) || is_on_friends(skill);
    match deed {
        Deed::Damage { .. } | Deed::Cripple => !is_on_friend,
        Deed::Heal { .. } | Deed::Cure(_) => is_on_friend,
        Deed::Afflict { status, .. } => content[status].harmful != is_on_friend,
        Deed::Prime(_, bonus) => bonus.is_negative() != is_on_friend,
        Deed::Grow(_, change) => (change < 0) != is_on_friend,
        Deed::Adjust(change) => (change < 0) == skill.hears(BuiltIn::TakingDamage.into()),
        Deed::Gold(change) | Deed::Charge { change, .. } => change > 0,
        Deed::Alarm | Deed::Destroy => false,
        _ => true,
    }
}

/// What an amount grows with. Damage by Attack and healing by Vitality are how all things scale.
fn read_by(amount: &Amount, is_bonus: bool) -> Vec<Link> {
    let probe = Probe::default();
    amount.bonus(&probe);
    let links = probe.links.take().into_iter().filter_map(|link| match link {
        Link::Final(attribute) if is_bonus => Some(Link::Worn(attribute)),
        Link::Final(Attribute::Attack | Attribute::Vitality) => None,
        link => Some(link),
    });
    links.collect()
}

fn asked_by(conditions: &If) -> Vec<Link> {
    asked(conditions).links.take()
}

fn asked(conditions: &If) -> Probe {
    let probe = Probe::default();
    // One that holds for a wearer who has nothing is not fed by having more.
    for condition in conditions.all.iter().filter(|one| !one.holds(&Probe::default())) {
        condition.holds(&probe);
    }
    probe
}

/// Notes what it is asked about, and answers 0.
#[derive(Default)]
struct Probe {
    links: RefCell<Vec<Link>>,
    is_of_unaware: Cell<bool>,
}

impl Facts for Probe {
    fn ask(&self, query: Query) -> i32 {
        self.is_of_unaware.update(|was| was || query == Query::OtherIsUnaware);
        self.links.borrow_mut().extend(match query {
            Query::Attribute(attribute) => Some(Link::Final(attribute)),
            Query::Gold => Some(Link::Gold),
            Query::Worn(tag) => Some(Link::Tag(tag.clone())),
            Query::Stacks(party, status) => Some(Link::Status(party, status)),
            Query::StandsOn(_, terrain) => Some(Link::Terrain(terrain)),
            Query::ElementIs(element) => Some(Link::Element(element)),
            _ => None,
        });
        0
    }

    fn event_amount(&self) -> Option<i32> {
        None
    }
}
