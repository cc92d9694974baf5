//! The events that skills listen for, and what each offers them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Lexicon;
use crate::base::{EventId, Kind, kind};
use crate::xml::{Form, Invalid, Key, Reader, Value, keywords};

/// What is known of a built-in event before it happens.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// When it is raised, and on whom.
    pub doc: &'static str,
    /// How a skill's text begins.
    pub phrase: &'static str,
    /// What a skill's text calls the other creature, if there is one.
    pub other: Option<&'static str>,
    /// What a skill's text calls the amount, if there is one.
    pub amount: Option<&'static str>,
    pub cancellable: bool,
    /// Its amount is damage that has not landed yet.
    pub changeable: bool,
}

macro_rules! built_in {
    ($($name:ident $word:literal, $phrase:literal $(, $part:ident: $value:expr)*; $doc:literal)*) => {
        keywords! { pub enum BuiltIn as "event" { $($name = $word,)* } }

        impl BuiltIn {
            pub fn outline(self) -> Outline {
                let plain = |phrase, doc| Outline { doc, phrase, other: None, amount: None, cancellable: false, changeable: false };
                match self { $(Self::$name => Outline { $($part: $value.into(),)* ..plain($phrase, $doc) },)* }
            }
        }
    };
}

built_in! {
    RunStarted "RunStarted", "at the start of the run";
        "On the hero, on the first floor."
    NextDungeonReached "NextDungeonReached", "on each new floor";
        "On the hero, on each floor after the first."
    OpenChest "OpenChest", "on opening a chest";
        "On whoever opened it."
    Pickup "Pickup", "on taking a pickup";
        "On whoever picked it up, after the pickup's own effects."
    TurnStarted "TurnStarted", "each turn";
        "On a creature that falls due, before its command is read."
    Moved "Moved", "on moving";
        "On a creature that took a step, before any pickup there."
    Waited "Waited", "on waiting";
        "On a creature that let its turn pass."
    Attacking "Attacking", "when attacking", other: "the target";
        "On the attacker, before a blow."
    Attacked "Attacked", "when attacked", other: "the attacker", cancellable: true;
        "On the target, before a blow."
    Hit "Hit", "on hit", other: "the target", amount: "the damage dealt";
        "On the attacker, after a blow."
    Hurt "Hurt", "when hurt", other: "the attacker", amount: "the damage taken";
        "On a creature that lost health and lives."
    Healed "Healed", "when healed", amount: "the health gained";
        "On a creature whose health rose."
    Dying "Dying", "when dying", other: "the killer", cancellable: true;
        "On a creature brought to 0 health. Cancelling it leaves 1."
    Died "Died", "on death", other: "the killer";
        "On the dead creature."
    Killed "Killed", "on a kill", other: "the victim";
        "On the source of a death, or the hero who gave the status, made the ground or moved the victim onto it; never for one's own summons."
    Used "Used", "when used", other: "the target";
        "On the user of an ability or a consumable, and heard only by the skill that is used."
    AbilityUsed "AbilityUsed", "after using an ability";
        "On a creature that has used an ability or a consumable."
    Entered "Entered", "on entering a tile";
        "On a creature that came to a tile by any means, after `Moved` and before any pickup there."
    DealingDamage "DealingDamage", "when dealing damage", other: "the target", amount: "the damage", changeable: true;
        "On the source of any damage, before it lands. It can be changed."
    TakingDamage "TakingDamage", "when taking damage", other: "the attacker", amount: "the damage", changeable: true;
        "On the target of any damage, after resistances and before it lands. It can be changed."
    Evaded "Evaded", "on evading", other: "the attacker";
        "On a creature that cancelled `Attacked`."
    Inflicted "Inflicted", "on inflicting a harmful status", other: "the target";
        "On a creature that gave another a harmful status."
    Afflicted "Afflicted", "on getting a harmful status", other: "the attacker";
        "On a creature that got a harmful status."
    Expired "Expired", "when it runs out";
        "On the bearer of a status whose turns are over, and heard only by that status."
    Slammed "Slammed", "when a push is blocked", other: "the target";
        "On a creature whose push was stopped short by a wall or a creature."
    Summoned "Summoned", "on summoning", other: "the summoned creature";
        "On the summoner, for each creature that came."
    GoldGained "GoldGained", "on gaining gold", amount: "the gold gained";
        "On the hero, whose purse grew."
    Woke "Woke", "on noticing you";
        "On a monster that woke, or noticed the hero."
    AllyDied "AllyDied", "when an ally dies", other: "the fallen ally";
        "On each creature that saw one of its side die."
    Bought "Bought", "on buying an item", amount: "the price";
        "On the hero, who has paid for a shop's item and put it on."
    Descending "Descending", "on leaving a floor";
        "On the hero, on the stairs, while the old floor is still there."
    Won "Won", "on winning";
        "On the hero, once the run is won and its score is fixed."
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Event {
    BuiltIn(BuiltIn),
    Declared(EventId),
}

impl Event {
    pub fn name(self, lexicon: &dyn Lexicon) -> &str {
        match self {
            Self::BuiltIn(event) => event.word(),
            Self::Declared(event) => lexicon.event_name(event),
        }
    }

    pub fn outline(self) -> Option<Outline> {
        match self {
            Self::BuiltIn(event) => Some(event.outline()),
            Self::Declared(_) => None,
        }
    }
}

impl From<BuiltIn> for Event {
    fn from(event: BuiltIn) -> Self {
        Self::BuiltIn(event)
    }
}

impl Value for Event {
    fn form() -> Form {
        Form::Reference { element: kind::Event::ELEMENT, built_in: BuiltIn::WORDS }
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        let built_in = BuiltIn::from_word(written).map(Self::BuiltIn);
        let event = built_in.or_else(|| reader.symbols().find(written).map(Self::Declared));
        event.ok_or_else(|| reader.undefined(kind::Event::ELEMENT, written, BuiltIn::WORDS))
    }

    fn refers_to(&self) -> Option<Key> {
        if let Self::Declared(event) = self { event.refers_to() } else { None }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(event) => event.fmt(f),
            Self::Declared(event) => event.fmt(f),
        }
    }
}
