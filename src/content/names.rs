//! The names of definitions, as nouns that sentences can be built round.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Content, Source};
use crate::base::ChestId;
use crate::base::english::{Class, Noun};
use crate::xml::{Form, Invalid, Reader, Value, keywords};

keywords! {
    pub enum ClassWord as "grammar" {
        Singular = "singular",
        A = "a",
        An = "an",
        Plural = "plural",
        Mass = "mass",
        Proper = "proper",
        Adjective = "adjective",
    }
}

/// What an author says of a name's article and number. As wording, it is left out of the play hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grammar(ClassWord);

impl Grammar {
    fn class(self) -> Class {
        match self.0 {
            ClassWord::Singular => Class::Singular,
            ClassWord::A => Class::A,
            ClassWord::An => Class::An,
            ClassWord::Plural => Class::Plural,
            ClassWord::Mass => Class::Mass,
            ClassWord::Proper => Class::Proper,
            ClassWord::Adjective => Class::Adjective,
        }
    }
}

impl Value for Grammar {
    const LOOK: bool = true;

    fn form() -> Form {
        ClassWord::form()
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        ClassWord::parse(written, reader).map(Self)
    }
}

impl fmt::Display for Grammar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Content {
    pub fn noun(&self, source: Source) -> Noun<'_> {
        let name = self.source_name(source);
        let thing = || Noun::thing(name, Class::Singular);
        let (noun, grammar, plural) = match source {
            // Resolve marks a boss in each of its shapes.
            Source::Monster(id) => (
                thing().unique(self[id].resolve.0 > 0),
                self[id].grammar,
                self[id].plural.as_deref(),
            ),
            Source::Item(id) => (thing(), self[id].grammar, None),
            Source::Consumable(id) => (thing(), self[id].grammar, None),
            Source::Pickup(id) => (thing(), self[id].grammar, None),
            Source::Character(_) => (thing(), None, None),
            Source::Terrain(id) => (Noun::thing(name, Class::Mass), self[id].grammar, None),
            Source::Status(id) => (Noun::notion(name), self[id].grammar, None),
            // A mutator's name is a title, which is singular whatever it ends in.
            Source::HeroMutator(id) | Source::MonsterMutator(id) => {
                (Noun::new(name, Class::Proper), self[id].grammar, None)
            }
        };
        noun.declared(grammar.map(Grammar::class), plural)
    }

    /// Each kind once: "an Elixir", "2 Small Potions".
    pub fn things(&self, things: impl IntoIterator<Item = Source>) -> Vec<String> {
        let mut things = Vec::from_iter(things);
        things.sort();
        let counted =
            |alike: &[Source]| self.noun(alike[0]).counted(alike.len() as i32).to_string();
        things.chunk_by(Source::eq).map(counted).collect()
    }

    pub fn chest_noun(&self, chest: ChestId) -> Noun<'_> {
        let chest = &self[chest];
        Noun::thing(&chest.name, Class::Singular).declared(chest.grammar.map(Grammar::class), None)
    }
}
