//! Statuses, and the elements that damage can have.

use crate::base::{ElementId, SpriteId};
use crate::content::{Color, Grammar, Lore, Name};
use crate::skills::{Attributes, BuiltIn, Skill, Skills};
use crate::xml::{Int, element, keywords};

keywords! {
    pub enum Control as "control" {
        Stun = "stun",
        Root = "root",
        Fear = "fear",
        Charm = "charm",
    }
}

impl Control {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Stun => "the bearer loses its turns, and any attack that it has announced",
            Self::Root => "the bearer cannot walk",
            Self::Fear => "the bearer cannot attack, and flees if it is a monster",
            Self::Charm => {
                "a monster that has it changes sides, and you cannot attack while you have it"
            }
        }
    }
}

element! {
    /// A passing state that lends its bearer attributes and skills. It ends with its turns or the floor.
    pub struct Status {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// Whether `<Cure/>` ends it, and giving it raises `Inflicted` and `Afflicted`.
        attribute harmful: bool = true,
        /// How many of its bearer's turns it lasts; the whole floor if absent. Giving it again renews them,
        /// unless it is a countdown: it hears `Expired`, and is harmful or lends nothing else.
        attribute turns: Option<Int<1>>,
        /// The most stacks that it can have. Its skills read them with `per stack`.
        attribute stacks: Int<1> = Int(1),
        /// `stun` loses turns, `root` cannot walk, `fear` flees and cannot attack, `charm` changes sides.
        /// A hero under fear or charm can neither attack an enemy nor aim at one.
        attribute control: Option<Control>,
        /// A creature that is immune to this element cannot get it.
        attribute element: Option<ElementId>,
        /// The colour of its name.
        attribute color: Color = Color::hex(0xd7afff),
        /// Its badge in the window, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// Added to its bearer's attributes once, however many stacks it has.
        child attributes: Attributes = Attributes::NONE,
        /// They belong to its bearer, so damage to `self` has no source.
        child skills: Skills = Skills::NONE,
    }
}

impl Status {
    /// Whether its point is what happens when it runs out, which a second dose must not put off.
    pub fn is_countdown(&self) -> bool {
        let Skills { skills, modifiers, resists, .. } = &self.skills;
        let awaits_end = |skill: &Skill| skill.hears(BuiltIn::Expired.into());
        let lends_nothing = || {
            skills.iter().all(awaits_end)
                && modifiers.is_empty()
                && resists.is_empty()
                && self.attributes.scores() == Default::default()
        };
        skills.iter().any(awaits_end) && (self.harmful || lends_nothing())
    }
}

element! {
    /// A kind of damage, which creatures can resist and terrain can react to.
    pub struct DamageElement as "Element" {
        /// What skill text calls it; its id if absent.
        attribute name: Option<Name>,
        /// The colour of its damage in the window.
        attribute color: Color = Color::hex(0xffffff),
    }
}
