//! The values that attributes and text hold: words, lists, references and switches.

use std::any::Any;
use std::fmt::{self, Display};
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Key, Reader};
use crate::base::{Id, Kind, Seed, text};

/// Values in one list.
pub const MAX_LIST: usize = 200;

/// A value that is written in a file. Its `Display` is the one spelling that stands for its meaning.
pub trait Value: Sized + PartialEq + Display + 'static {
    /// Whether it only changes how the game looks, and so is left out of the play hash.
    const LOOK: bool = false;
    /// How many of its written bytes take the memory of one element, once it is read.
    const BYTES_AN_ELEMENT: usize = super::tree::BYTES_AN_ELEMENT;

    fn form() -> Form;
    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid>;

    /// The definition that it names.
    fn refers_to(&self) -> Option<Key> {
        None
    }

    /// Visits the value, or each value of a list, with the definition that it names.
    fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any, Option<Key>)) {
        visit(self, self.refers_to());
    }
}

/// What a value may be, for messages, the schema and the reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// Any text; this says what kind.
    Text(&'static str),
    /// Text that matches an XML Schema pattern, in which a space stands for any white space or none, and
    /// `±` for any sign or none.
    Pattern {
        pattern: &'static str,
        means: String,
    },
    Keyword(&'static [&'static str]),
    /// The id of a definition, or one of some built-in names.
    Reference {
        element: &'static str,
        built_in: &'static [&'static str],
    },
    List(Box<Form>),
}

impl Form {
    /// The form of each value of a list, or else this one.
    pub fn each(&self) -> &Self {
        if let Self::List(each) = self { each } else { self }
    }

    /// The words that are valid whatever content is loaded.
    pub fn known_words(&self) -> &'static [&'static str] {
        match self.each() {
            Self::Keyword(words) | Self::Reference { built_in: words, .. } => words,
            _ => &[],
        }
    }
}

impl Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(means) => f.write_str(means),
            Self::Pattern { means, .. } => f.write_str(means),
            Self::Keyword(words) => {
                f.write_str(&text::series(words.iter().map(|word| format!("`{word}`")), "or"))
            }
            Self::Reference { element, built_in: [] } => write!(f, "the id of some `<{element}>`"),
            Self::Reference { element, .. } => write!(f, "a built-in or declared `<{element}>`"),
            Self::List(each) => write!(f, "a list, each {each}"),
        }
    }
}

/// What is wrong with a value. It is empty when the cause was reported elsewhere.
#[derive(Debug, Default)]
pub struct Invalid(pub Vec<String>);

impl Invalid {
    pub fn expected<T: Value>(written: &str) -> Self {
        match written {
            "" => format!("this is empty; expected {}", T::form()).into(),
            _ => format!("expected {}, not `{}`", T::form(), text::shortened(written)).into(),
        }
    }
}

impl From<String> for Invalid {
    fn from(complaint: String) -> Self {
        Self(vec![complaint])
    }
}

impl<K: Kind> Value for Id<K> {
    const LOOK: bool = K::LOOK;

    fn form() -> Form {
        Form::Reference { element: K::ELEMENT, built_in: &[] }
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        if written.is_empty() {
            Err(Invalid::expected::<Self>(""))
        } else {
            reader.resolve(written)
        }
    }

    fn refers_to(&self) -> Option<Key> {
        Some(Key::from(*self))
    }
}

impl Value for bool {
    fn form() -> Form {
        Form::Keyword(&["true", "false"])
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        text::fold(written).parse().map_err(|_| Invalid::expected::<Self>(written))
    }
}

impl Value for Seed {
    fn form() -> Form {
        Form::Text("a number or any text")
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        Ok(Self::from_text(written))
    }
}

/// Words for the player, in any script, of at most `MAX` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prose<const MAX: usize>(Box<str>);

impl<const MAX: usize> Prose<MAX> {
    pub const LONGEST: usize = MAX;
}

impl<const MAX: usize> Value for Prose<MAX> {
    const LOOK: bool = true;

    fn form() -> Form {
        Form::Text("some text")
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        match written.chars().count() {
            0 => Err(Invalid::expected::<Self>("")),
            length if length > MAX => {
                Err(format!("this is {length} characters long; at most {MAX} fit").into())
            }
            _ => Ok(Self(written.into())),
        }
    }
}

/// An id or a tag, folded to lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Word(Box<str>);

impl Word {
    pub const MAX: usize = 200;
}

impl Value for Word {
    fn form() -> Form {
        Form::Pattern { pattern: r"[^\s,]+", means: "one word, with no space or comma".into() }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        if written.is_empty() || written.contains([' ', ',']) {
            Err(Invalid::expected::<Self>(written))
        } else if written.chars().count() > Self::MAX {
            Err(format!("a word is at most {} characters long", Self::MAX).into())
        } else {
            Ok(Self(text::fold(written).into()))
        }
    }
}

macro_rules! reads_as_str {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        impl<$($generics)*> Deref for $type {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl<$($generics)*> Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

reads_as_str!([const MAX: usize] Prose<MAX>, [] Word);

/// Values set apart by spaces or commas. With `SORTED`, their order and repeats mean nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List<T, const SORTED: bool = false>(Vec<T>);

pub type Set<T> = List<T, true>;

impl<T: Value + Ord, const SORTED: bool> Value for List<T, SORTED> {
    const LOOK: bool = T::LOOK;
    const BYTES_AN_ELEMENT: usize = 6;

    fn form() -> Form {
        Form::List(Box::new(T::form()))
    }

    fn parse(written: &str, reader: &Reader) -> Result<Self, Invalid> {
        let (mut values, mut invalid) = (Vec::new(), None::<Invalid>);
        for (index, word) in Self::words(written).enumerate() {
            if index == MAX_LIST {
                return Err(format!("a list holds at most {MAX_LIST} values").into());
            }
            match T::parse(word, reader) {
                Ok(value) => values.push(value),
                Err(Invalid(complaints)) => invalid.get_or_insert_default().0.extend(complaints),
            }
        }
        if SORTED {
            values.sort();
            values.dedup();
        }
        invalid.map_or(Ok(Self(values)), Err)
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a dyn Any, Option<Key>)) {
        for value in &self.0 {
            value.each(visit);
        }
    }
}

impl<T, const SORTED: bool> List<T, SORTED> {
    pub fn words(written: &str) -> impl Iterator<Item = &str> {
        written.split([' ', ',']).filter(|word| !word.is_empty())
    }
}

impl<T, const SORTED: bool> Default for List<T, SORTED> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const SORTED: bool> Deref for List<T, SORTED> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Display, const SORTED: bool> Display for List<T, SORTED> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut gaps = std::iter::once("").chain(std::iter::repeat(" "));
        self.0.iter().try_for_each(|value| write!(f, "{}{value}", gaps.next().unwrap_or_default()))
    }
}
