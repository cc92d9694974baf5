//! Changes to a whole run, and the modes that are made of them.

use crate::base::{MutatorId, Percent};
use crate::content::{Grammar, Lore, Name, Unlock};
use crate::skills::{Attributes, Skills};
use crate::xml::{Int, Place, Set, element};

element! {
    /// A change to a whole run. Each daily challenge has two.
    pub struct Mutator {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// Whether daily challenges may draw it.
        attribute daily: bool = true,
        /// Extra lives. Losing one returns to the start of the floor, at full health.
        attribute lives: Int<0, 99> = Int(0),
        /// Whether the player may keep a quicksave, and go back to it.
        attribute quicksave: bool = false,
        /// Whether a hero with no life left may give up all gold to go back to the floor after the last boss.
        attribute zone_restart as "zone-restart": bool = false,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// What the hero is given.
        child hero: HeroGift = HeroGift::NONE,
        /// What every monster is given.
        child monsters: MonsterGift = MonsterGift::NONE,
        /// How every floor's profile is changed.
        child floors: FloorChanges = FloorChanges::default(),
    }
}

macro_rules! gift {
    ($(#[doc = $doc:literal])* $name:ident as $tag:literal) => {
        element! {
            $(#[doc = $doc])*
            pub struct $name as $tag {
                /// Added to their attributes.
                child attributes: Attributes = Attributes::NONE,
                /// Heard after their own skills, and before those of items.
                child skills: Skills = Skills::NONE,
            }
        }

        impl $name {
            const NONE: Self = Self { attributes: Attributes::NONE, skills: Skills::NONE, place: Place::NOWHERE };
        }
    };
}

gift! {
    /// Attributes and skills that a mutator gives the hero.
    HeroGift as "Hero"
}

gift! {
    /// Attributes and skills that a mutator gives every monster.
    MonsterGift as "Monsters"
}

element! {
    /// Relative changes to every floor's profile, such as `+50%`. Those of several mutators add up.
    #[derive(Copy, Default)]
    pub struct FloorChanges as "Floors" {
        /// To the number of monsters.
        attribute monsters: Percent = Percent::whole(0),
        /// To the number of pickups.
        attribute pickups: Percent = Percent::whole(0),
        /// To the number of treasures.
        attribute treasures: Percent = Percent::whole(0),
        /// To the number of chests.
        attribute chests: Percent = Percent::whole(0),
        /// To the number of items that lie on the floor.
        attribute items: Percent = Percent::whole(0),
        /// To what shops charge.
        attribute prices: Percent = Percent::whole(0),
        /// To the width and the height.
        attribute size: Percent = Percent::whole(0),
    }
}

element! {
    /// A way to play: a named set of mutators.
    pub struct Mode {
        /// What the player calls it.
        attribute name: Name,
        /// In force for the whole run.
        attribute mutators: Set<MutatorId> = Set::<MutatorId>::default(),
        /// A line that says what it is.
        entry lore as "Lore": Option<Lore>,
        /// How it is unlocked; it is open from the start if absent.
        child unlock: Option<Unlock>,
    }
}
