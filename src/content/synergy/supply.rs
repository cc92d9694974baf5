//! What an item brings about that another could use.

use super::demand::{is_on_friends, is_welcome, rewards_ambush};
use super::{Link, Links, Setting};
use crate::base::{ItemId, Percent, StatusId};
use crate::content::{Content, Source, Traits};
use crate::skills::{Attribute, BuiltIn, Deed, Event, Party, Shape, Skill, Target};

/// Luck that lifts chances by less than this many hundredths goes unnoticed.
const TELLING_LUCK: i32 = 9;

/// Nearly every item has some of these, so only one that is all about them counts as a supplier.
const COMMON: [Attribute; 3] = [Attribute::Attack, Attribute::Defense, Attribute::Vitality];
/// And not one that gives less than this.
const TELLING_SCORE: i32 = 3;

/// Raised between fights, when there is nobody to use anything on.
const AT_REST: [BuiltIn; 4] =
    [BuiltIn::RunStarted, BuiltIn::NextDungeonReached, BuiltIn::Descending, BuiltIn::Won];

struct Supply<'c> {
    content: &'c Content,
    links: Links,
    /// The statuses that the wearer gets, whose skills are then as good as the item's.
    borne: Vec<StatusId>,
}

pub(super) fn of(content: &Content, item: ItemId) -> Links {
    let mut supply = Supply { content, links: Vec::new(), borne: Vec::new() };
    content[item].tags.iter().for_each(|tag| supply.always(Link::Tag(tag.clone())));
    supply.worn_attributes(item);
    supply.skills(content.traits(Source::Item(item)));
    for status in std::mem::take(&mut supply.borne) {
        let traits = content.traits(Source::Status(status));
        let raised = traits.attributes.scores().iter().filter(|&(_, score)| score > 0);
        raised.for_each(|(attribute, _)| supply.raises(attribute));
        supply.skills(traits);
    }
    supply.links
}

impl Supply<'_> {
    fn always(&mut self, link: Link) {
        self.links.push((link, Setting::ALL));
    }

    fn raises(&mut self, attribute: Attribute) {
        self.always(Link::Final(attribute));
        if attribute == Attribute::Luck {
            self.always(Link::Odds);
        }
    }

    fn worn_attributes(&mut self, item: ItemId) {
        let scores = self.content[item].attributes.scores();
        let raised: Vec<_> = scores.iter().filter(|&(_, score)| score > 0).collect();
        for &(attribute, score) in &raised {
            if (raised.len() == 1 && score >= TELLING_SCORE) || !COMMON.contains(&attribute) {
                self.always(Link::Worn(attribute));
                self.always(Link::Final(attribute));
            }
        }
        if scores[Attribute::Luck] * self.content.rules().luck_step.0 >= TELLING_LUCK {
            self.always(Link::Odds);
        }
    }

    fn skills(&mut self, Traits { skills, .. }: Traits) {
        for modifier in skills.modifiers.iter().filter(|modifier| !modifier.bonus.is_negative()) {
            self.raises(modifier.attribute);
        }
        for skill in &skills.skills {
            if skill.is_ability() {
                self.event(BuiltIn::AbilityUsed, true);
            }
            if rewards_ambush(self.content, skill) {
                self.always(Link::Ambush);
            }
            for (target, deed) in skill.sketch() {
                self.deed(skill, target, deed);
            }
        }
    }

    fn event(&mut self, event: BuiltIn, in_fight: bool) {
        let with_other = event.outline().other.is_some();
        self.links.push((Link::Event(event.into()), Setting { in_fight, with_other }));
    }

    fn deed(&mut self, skill: &Skill, target: Target, deed: Deed) {
        let in_fight = !skill.on.iter().all(|&event| AT_REST.map(Event::from).contains(&event));
        match (target, deed) {
            (_, Deed::Raise(event)) => {
                let has_other =
                    |event: &Event| event.outline().is_none_or(|one| one.other.is_some());
                let setting = Setting { in_fight, with_other: skill.on.iter().any(has_other) };
                self.links.push((Link::Event(Event::Declared(event)), setting));
            }
            (_, Deed::Summon { monster, .. }) => {
                self.event(BuiltIn::Summoned, in_fight);
                if !self.content[monster].hostile {
                    self.event(BuiltIn::AllyDied, true);
                    self.always(Link::Allies);
                }
            }
            (_, Deed::ChangeTerrain { to: Some(to), .. }) => self.always(Link::Terrain(to)),
            (Target::Owner, _) => self.own_deed(skill, deed, in_fight),
            (Target::Allies, _) => {}
            _ if is_on_friends(skill) => {}
            _ => self.deed_on_enemies(skill, target, deed),
        }
    }

    fn own_deed(&mut self, skill: &Skill, deed: Deed, in_fight: bool) {
        match deed {
            // Harm from oneself has no source, and a bare drawback is nothing to build on.
            Deed::Damage { .. } if is_welcome(self.content, skill) => self
                .links
                .push((Link::Event(BuiltIn::Hurt.into()), Setting { in_fight, with_other: false })),
            Deed::Heal { .. } => self.event(BuiltIn::Healed, in_fight),
            Deed::Cancel if skill.hears(BuiltIn::Attacked.into()) => {
                self.event(BuiltIn::Evaded, true)
            }
            Deed::Gold(1..) => {
                self.always(Link::Gold);
                self.event(BuiltIn::GoldGained, in_fight);
            }
            Deed::Prime(Attribute::Luck, bonus) if !bonus.is_negative() => self.always(Link::Odds),
            Deed::Grow(attribute, 1..) => {
                self.always(Link::Worn(attribute));
                self.raises(attribute);
            }
            Deed::Afflict { status, .. } => {
                self.links.push((Link::Status(Party::Owner, status), Setting::ALL));
                self.borne.extend((!self.content[status].harmful).then_some(status));
            }
            _ => {}
        }
    }

    fn deed_on_enemies(&mut self, skill: &Skill, target: Target, deed: Deed) {
        let aim = &skill.aim;
        let reach = aim.range.0 + if aim.shape == Shape::Burst { aim.radius.0 } else { 0 };
        let is_from_afar = skill.is_ability() && target == Target::Other && reach > 1;
        match deed {
            Deed::Damage { element, .. } => {
                element.into_iter().for_each(|element| self.always(Link::Element(element)));
                if is_from_afar {
                    self.always(Link::HarmFromAfar);
                }
            }
            Deed::Strike => {
                if is_from_afar {
                    self.always(Link::BlowFromAfar);
                    self.always(Link::HarmFromAfar);
                }
                if !skill.is_ability()
                    || target.is_plural()
                    || aim.is_sweeping()
                    || aim.volley() > 1
                {
                    self.always(Link::ExtraBlow);
                }
            }
            Deed::Push(_) => self.event(BuiltIn::Slammed, true),
            Deed::Afflict { status, .. } => {
                self.always(Link::Status(Party::Other, status));
                let status = &self.content[status];
                if status.harmful {
                    self.event(BuiltIn::Inflicted, true);
                }
                for weakness in
                    status.skills.resists.iter().filter(|one| one.share < Percent::whole(0))
                {
                    self.always(Link::Weakness(weakness.element));
                }
            }
            _ => {}
        }
    }
}
