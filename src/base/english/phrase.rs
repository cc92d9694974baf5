//! Words for somebody or something, that know which form of a verb follows them.

use std::fmt;

use super::spelling::third_person;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Person {
    You,
    It,
    They,
}

/// "you", "the Rat", "your Woolly Socks".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    words: String,
    person: Person,
}

impl Phrase {
    pub fn you() -> Self {
        Self { words: "you".into(), person: Person::You }
    }

    pub fn singular(words: impl Into<String>) -> Self {
        Self { words: words.into(), person: Person::It }
    }

    pub fn plural(words: impl Into<String>) -> Self {
        Self { words: words.into(), person: Person::They }
    }

    /// With more words after it that leave its number alone: "the Rat" and "B" are "the Rat B".
    pub fn followed_by(self, words: impl fmt::Display) -> Self {
        Self { words: format!("{} {words}", self.words), ..self }
    }

    /// The present tense of `verb`, which is given as a dictionary has it: "be", "have", "hit".
    pub fn verb(&self, verb: &str) -> String {
        match (self.person, verb) {
            (Person::It, _) => third_person(verb),
            (_, "be") => "are".into(),
            _ => verb.into(),
        }
    }

    /// "you hit", "the Rat hits", "the Old Bones are".
    pub fn does(&self, verb: &str) -> String {
        format!("{} {}", self.words, self.verb(verb))
    }

    /// "your", "the Rat's", "the Old Bones'".
    pub fn possessive(&self) -> String {
        match self.person {
            Person::You => "your".into(),
            Person::They if self.words.ends_with(['s', 'S']) => format!("{}'", self.words),
            _ => format!("{}'s", self.words),
        }
    }

    /// "you", "it" or "they".
    pub fn pronoun(&self) -> Self {
        Self { words: self.by_person(["you", "it", "they"]).into(), person: self.person }
    }

    /// "you", "it" or "them".
    pub fn them(&self) -> &'static str {
        self.by_person(["you", "it", "them"])
    }

    /// "your", "its" or "their".
    pub fn their(&self) -> &'static str {
        self.by_person(["your", "its", "their"])
    }

    /// "yourself", "itself" or "themselves".
    pub fn themselves(&self) -> &'static str {
        self.by_person(["yourself", "itself", "themselves"])
    }

    fn by_person(&self, words: [&'static str; 3]) -> &'static str {
        words[self.person as usize]
    }
}

impl AsRef<str> for Phrase {
    fn as_ref(&self) -> &str {
        &self.words
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.words.fmt(f)
    }
}
