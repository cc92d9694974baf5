//! Which items make each other better, and why, worked out from their skills.

mod demand;
mod reasons;
mod supply;

use super::Content;
use crate::base::{ElementId, ItemId, StatusId, TerrainId};
use crate::skills::{Attribute, Event, Party, Tag};

/// Something that one item can supply and another can use.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Link {
    Event(Event),
    Tag(Tag),
    /// A status on the wearer, or on its enemies.
    Status(Party, StatusId),
    Terrain(TerrainId),
    /// Damage of an element, dealt to enemies.
    Element(ElementId),
    /// Enemies that take more damage of an element.
    Weakness(ElementId),
    /// The permanent and worn part of an attribute, which is all that a bonus reads.
    Worn(Attribute),
    /// The final value of an attribute.
    Final(Attribute),
    /// Enough Luck to tell on a chance.
    Odds,
    Gold,
    Allies,
    /// Blows besides the one that a turn is spent on.
    ExtraBlow,
    /// A blow at a foe that is too far off to have noticed.
    BlowFromAfar,
    /// Any damage to such a foe.
    HarmFromAfar,
    /// A bonus against foes that have not noticed, which adds to any other.
    Ambush,
}

/// What holds when a link is supplied, or what must for it to be of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Setting {
    /// Enemies are about, as they are not on the stairs.
    in_fight: bool,
    /// The event has an `other` creature.
    with_other: bool,
}

impl Setting {
    const ALL: Self = Self { in_fight: true, with_other: true };
    const NONE: Self = Self { in_fight: false, with_other: false };

    fn meets(self, needed: Self) -> bool {
        (self.in_fight || !needed.in_fight) && (self.with_other || !needed.with_other)
    }
}

type Links = Vec<(Link, Setting)>;

impl Content {
    /// Why `partner` works with `item`, as words that can follow "which": "triggers Stagger". `None`
    /// unless they can be worn together and one supplies something that the other gains by.
    pub fn works_with(&self, item: ItemId, partner: ItemId) -> Option<String> {
        if self[item].slot == self[partner].slot {
            return None;
        }
        reasons::describe(self, partner, &self.feeds(partner, item), &self.feeds(item, partner))
    }

    fn feeds(&self, giver: ItemId, taker: ItemId) -> Vec<Link> {
        let supplied = supply::of(self, giver);
        let is_supplied = |(link, needed): &(Link, Setting)| {
            (self[giver].wild && matches!(link, Link::Tag(_)))
                || supplied.iter().any(|(own, setting)| own == link && setting.meets(*needed))
        };
        demand::of(self, taker).into_iter().filter(is_supplied).map(|(link, _)| link).collect()
    }
}
