//! What reading needs at hand: the ids that are defined, the problems so far, and the work done.

use std::cell::Cell;
use std::collections::HashSet;

use super::{Invalid, Place, Problems, Symbols, Value};
use crate::base::{Id, Kind, text};

/// Elements in all the content, counting each that is inherited once more.
pub const MAX_ELEMENTS: usize = 2_000_000;
/// Looking for a near name among more than this many takes time, and so is rationed.
const FEW_CHOICES: usize = 100;
/// The ration, in pairs of letters compared.
const SUGGESTION_WORK: usize = 40_000_000;

pub struct Reader<'a> {
    pub problems: &'a mut Problems,
    symbols: &'a Symbols,
    /// Folded ids whose absence is explained by a problem that has been reported.
    pub excused: HashSet<String>,
    /// A file could not be read to its end, so any id might be defined there.
    pub excuse_all: bool,
    /// The element is one part of a definition, and required fields may be in another part.
    pub partial: bool,
    /// The element may have been patched over, so what it names may since have been removed.
    pub superseded: bool,
    suggestion_work: Cell<usize>,
    /// How many elements are being read, one inside the other.
    pub(super) depth: usize,
    elements: usize,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a Symbols, problems: &'a mut Problems) -> Self {
        let excused = HashSet::new();
        Self {
            problems,
            symbols,
            excused,
            excuse_all: false,
            partial: false,
            superseded: false,
            suggestion_work: Cell::new(0),
            depth: 0,
            elements: 0,
        }
    }

    pub fn symbols(&self) -> &'a Symbols {
        self.symbols
    }

    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.problems.error(place, message);
    }

    pub fn resolve<K: Kind>(&self, name: &str) -> Result<Id<K>, Invalid> {
        self.symbols.find(name).ok_or_else(|| self.undefined(K::ELEMENT, name, &[]))
    }

    pub fn is_excused(&self, id: &str) -> bool {
        self.excuse_all || self.excused.contains(&*text::fold(id))
    }

    /// The complaint about an id that no definition has, and that is none of `built_in`.
    pub fn undefined(&self, element: &str, name: &str, built_in: &[&str]) -> Invalid {
        let removal = self.symbols.removal(element, name);
        if self.is_excused(name) || self.superseded && removal.is_some() {
            return Invalid::default();
        }
        if let Some(removal) = removal {
            let (kind, advice) = (text::fold(element), "keep it, or patch or remove what needs it");
            return format!(
                "the {kind} `{name}` is needed here, but was removed at {removal}; {advice}"
            )
            .into();
        }
        let defined = self.symbols.names(element).iter().map(String::as_str);
        self.unknown(&element.to_lowercase(), name, built_in.iter().copied().chain(defined)).into()
    }

    /// "unknown slot `wepon`; did you mean `weapon`?"
    pub fn unknown<'c>(
        &self,
        what: &str,
        given: &str,
        choices: impl Iterator<Item = &'c str> + Clone,
    ) -> String {
        text::unknown(what, given, self.rationed(given, choices))
    }

    pub fn suggest<'c>(
        &self,
        given: &str,
        choices: impl Iterator<Item = &'c str>,
    ) -> Option<&'c str> {
        text::nearest(given, self.rationed(given, choices))
    }

    /// All the choices, or none if comparing with them is not worth the time.
    fn rationed<I: Iterator>(&self, given: &str, choices: I) -> std::iter::Take<I> {
        let count = choices.size_hint().1.unwrap_or(0);
        let is_few = count <= FEW_CHOICES;
        let is_affordable = is_few || {
            let work = count.saturating_mul(given.len().max(10).saturating_pow(2));
            self.suggestion_work.update(|done| done.saturating_add(work));
            self.suggestion_work.get() <= SUGGESTION_WORK
        };
        let is_wanted = !self.problems.is_full() && given.len() <= 4 * super::Word::MAX;
        choices.take(if is_affordable && is_wanted { usize::MAX } else { 0 })
    }

    /// Reads a value, and reports it at `place` if it is not valid. One that is known to be wrong,
    /// for its XML or from the definition that it is inherited from, is not reported again.
    pub fn parse<T: Value>(&mut self, written: &str, place: Place) -> Option<T> {
        if self.problems.has_error_in(place)
            || !self.spend(written.len() / T::BYTES_AN_ELEMENT, place)
        {
            return None;
        }
        T::parse(written, self)
            .map_err(|Invalid(complaints)| {
                complaints.into_iter().for_each(|one| self.error(place, one))
            })
            .ok()
    }

    /// Counts work done on elements, and says whether it is still within the limit.
    pub fn spend(&mut self, elements: usize, place: Place) -> bool {
        let was_within = self.elements <= MAX_ELEMENTS;
        self.elements += elements;
        if was_within && self.elements > MAX_ELEMENTS {
            self.error(
                place,
                format!("content holds at most {MAX_ELEMENTS} elements, inherited ones included"),
            );
        }
        self.elements <= MAX_ELEMENTS
    }
}
