//! A name, with the article and the number that it takes.

use std::ops::Range;

use super::Phrase;
use super::spelling::{is_among, looks_plural, plural, with_a};

/// What follows one of these does not decide a name's number: "Bundle of Darts".
const PREPOSITIONS: &str = "against among at by for from in of on to under with without";
const TITLES: &str = "dame dr dr. madam miss mister mr mr. mrs mrs. saint sir st st.";
const SUBSTANCES: &str = "acid ale armor armour ash beer blood brandy bread change dust fog \
    gold granite grass honey ice ink juice lava litter mail meat milk mist moss mud oil powder \
    rubble rum salt sand smoke snow soup sweat tar tea venom water wine";

/// How a name behaves in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// "a Rat hits", with "a" or "an" as its spelling suggests.
    Singular,
    /// "a Usurper", whatever the spelling.
    A,
    /// "an MC", whatever the spelling.
    An,
    /// "the Woolly Socks hold".
    Plural,
    /// "the lava deals", and never "a lava".
    Mass,
    /// "Gorm the Bold hits", with no article.
    Proper,
    /// "you are Soaked".
    Adjective,
}

#[derive(Clone, Copy, Debug)]
pub struct Noun<'n> {
    name: &'n str,
    class: Class,
    plural: Option<&'n str>,
    is_unique: bool,
}

impl<'n> Noun<'n> {
    pub fn new(name: &'n str, class: Class) -> Self {
        Self { name, class, plural: None, is_unique: false }
    }

    /// The name of a creature or a thing, classed by its spelling; as `usual` where that tells nothing.
    pub fn thing(name: &'n str, usual: Class) -> Self {
        let head = head(name);
        let (first, before) = (name.split(' ').next().unwrap_or(name), &name[..head.start]);
        let has_epithet = before.split(' ').skip(1).any(|word| word.eq_ignore_ascii_case("the"));
        let class = if has_epithet || (name != first && is_among(first, TITLES)) {
            Class::Proper
        } else if looks_plural(&name[head.clone()]) {
            Class::Plural
        } else if is_among(&name[head], SUBSTANCES) {
            Class::Mass
        } else {
            usual
        };
        Self::new(name, class)
    }

    /// The name of something abstract, such as a status, which takes no article.
    pub fn notion(name: &'n str) -> Self {
        let word = &name[head(name)];
        let is_participle = word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed");
        let class = if is_participle {
            Class::Adjective
        } else if looks_plural(word) {
            Class::Plural
        } else {
            Class::Proper
        };
        Self::new(name, class)
    }

    /// With whatever its author has said of it in place of what its spelling suggests.
    pub fn declared(self, class: Option<Class>, plural: Option<&'n str>) -> Self {
        Self { class: class.unwrap_or(self.class), plural, ..self }
    }

    /// There is only one of it, so it is "the" even when it is first named.
    pub fn unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    pub fn name(self) -> &'n str {
        self.name
    }

    pub fn is_adjective(self) -> bool {
        self.class == Class::Adjective
    }

    /// With no article, as on a label.
    pub fn bare(self) -> Phrase {
        self.phrase(self.name.into())
    }

    /// "the Rat", "the Woolly Socks", "Gorm the Bold".
    pub fn the(self) -> Phrase {
        match (self.own_article(), self.class) {
            (None, Class::Proper | Class::Adjective) => self.bare(),
            _ => self.phrase(format!("the {}", self.without_article())),
        }
    }

    /// "a Rat", "an Imp", "Woolly Socks", "lava".
    pub fn a(self) -> Phrase {
        let name = self.name;
        match (self.own_article(), self.class) {
            _ if self.is_unique => self.the(),
            (Some((article, rest)), _) => self.phrase(format!("{} {rest}", article.to_lowercase())),
            (None, Class::Singular) => self.phrase(with_a(name)),
            (None, Class::A) => self.phrase(format!("a {name}")),
            (None, Class::An) => self.phrase(format!("an {name}")),
            (None, _) => self.bare(),
        }
    }

    /// "another Rat", "the other Old Bones".
    pub fn another(self) -> Phrase {
        let is_counted = matches!(self.class, Class::Singular | Class::A | Class::An);
        let other = if is_counted { "another" } else { "the other" };
        self.phrase(format!("{other} {}", self.without_article()))
    }

    /// As [`Self::the`], but an adjective is "being Soaked".
    pub fn as_subject(self) -> Phrase {
        if self.is_adjective() { self.phrase(format!("being {}", self.name)) } else { self.the() }
    }

    /// "your Woolly Socks", "the Rat's Rage".
    pub fn owned_by(self, owner: &Phrase) -> Phrase {
        self.phrase(format!("{} {}", owner.possessive(), self.without_article()))
    }

    /// "a Rat", "2 Wolves", "3 Jars of Bees".
    pub fn counted(self, count: i32) -> Phrase {
        if count == 1 { self.a() } else { Phrase::plural(format!("{count} {}", self.several())) }
    }

    /// "Wolves", "Jars of Bees".
    pub fn several(self) -> String {
        let name = self.without_article();
        let head = head(name);
        match (self.plural, self.class) {
            (Some(several), _) => several.into(),
            (None, Class::Plural | Class::Adjective) => name.into(),
            (None, _) => {
                let (before, after) = (&name[..head.start], &name[head.end..]);
                format!("{before}{}{after}", plural(&name[head]))
            }
        }
    }

    fn own_article(self) -> Option<(&'n str, &'n str)> {
        self.name.split_once(' ').filter(|(first, _)| is_among(first, "a an the"))
    }

    fn without_article(self) -> &'n str {
        self.own_article().map_or(self.name, |(_, rest)| rest)
    }

    fn phrase(self, words: String) -> Phrase {
        if self.class == Class::Plural { Phrase::plural(words) } else { Phrase::singular(words) }
    }
}

/// Where the word that decides a name's number is: "Jar" in "Big Jar of Bees", "Boots" in "Boots +1".
fn head(name: &str) -> Range<usize> {
    let (mut head, mut start) = (0..name.len(), 0);
    for word in name.split(' ') {
        if start > 0 && (is_among(word, PREPOSITIONS) || word.starts_with('(')) {
            break;
        }
        let letters = word.trim_end_matches(|last: char| !last.is_alphabetic());
        if !letters.is_empty() && !letters.chars().all(|letter| "IVX".contains(letter)) {
            head = start..start + letters.len();
        }
        if word.ends_with([',', ':']) {
            break;
        }
        start += word.len() + 1;
    }
    head
}
