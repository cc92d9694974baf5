//! A line for each term that some text uses, and for each that those lines use in turn.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use super::{Content, Source};
use crate::base::english::Phrase;
use crate::base::{ElementId, EventId, kind, text};
use crate::skills::{Deed, Event, Lexicon, Mentions, Tag, Term};

/// A mod's terms may lead on to thousands of others, which no card could hold.
const MOST_GLOSSES: usize = 60;

/// "Poison: a harmful status. Each turn, ..."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gloss {
    pub word: String,
    pub meaning: String,
}

impl fmt::Display for Gloss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}.", self.word, self.meaning)
    }
}

/// Who has each tag, and who triggers and answers each declared event.
#[derive(Debug, Default)]
pub(super) struct Usage {
    givers: BTreeMap<Term, BTreeSet<Source>>,
    hearers: BTreeMap<EventId, BTreeSet<Source>>,
}

impl Content {
    /// The terms that a source's text uses.
    pub fn mentions(&self, source: Source) -> Vec<Term> {
        let mentions = Mentions::default();
        self.lines_in(self.wording(source).noting(&mentions), source);
        mentions.take()
    }

    /// Explains what the text of the sources `shown` uses, after any `terms` besides.
    pub fn glossary(&self, shown: &[Source], terms: impl IntoIterator<Item = Term>) -> Vec<Gloss> {
        let mut waiting = VecDeque::from_iter(terms);
        waiting.extend(shown.iter().flat_map(|&source| self.mentions(source)));
        let (mut met, mut glosses, mentions) = (BTreeSet::new(), Vec::new(), Mentions::default());
        while let Some(term) = waiting.pop_front() {
            let is_shown = defined_by(&term).is_some_and(|source| shown.contains(&source));
            if !is_shown && met.insert(term.clone()) {
                if glosses.len() == MOST_GLOSSES {
                    let meaning = "the rest are left out; `overladen show` explains each".into();
                    glosses.push(Gloss { word: "More keywords".into(), meaning });
                    break;
                }
                glosses.push(self.gloss(&term, &mentions));
                waiting.extend(mentions.take());
            }
        }
        glosses
    }

    fn gloss(&self, term: &Term, mentions: &Mentions) -> Gloss {
        let fixed = |word: &str, meaning: &str| (word.to_owned(), meaning.to_owned());
        let (word, meaning) = match *term {
            Term::Status(status) => {
                let kind = if self[status].harmful { "a harmful status" } else { "a status" };
                self.definition(Source::Status(status), kind, mentions)
            }
            Term::Monster(id) => self.definition(Source::Monster(id), "a creature", mentions),
            Term::Terrain(id) => self.definition(Source::Terrain(id), "terrain", mentions),
            Term::Element(element) => {
                (format!("{} damage", self.element_name(element)), self.element_meaning(element))
            }
            Term::Event(event) => (self.event_name(event).into(), self.event_meaning(event)),
            Term::ItemTag(ref tag) => (format!("{tag} item"), self.item_tag_meaning(tag, term)),
            Term::MonsterTag(ref tag) => (
                tag.to_string(),
                format!(
                    "a tag on the card of {}",
                    self.some(self.usage().givers.get(term), "monster")
                ),
            ),
            Term::Tag => {
                fixed("tag", "a word at the top of an item's card, which some skills count")
            }
            Term::Crippled => fixed("crippled", "a crippled creature loses its next attack"),
            Term::Steeled => {
                mentions.note(Term::Crippled);
                fixed(
                    "steeled",
                    "it cannot be crippled, moved or controlled (made to lose turns, stand still or \
                     flee). A monster with the resolve to be Steeled is controlled for only 1 turn at a \
                     time, and never changes sides or shape against its will",
                )
            }
            Term::Charge => {
                fixed("charge", "a count that is stored, even between floors, until spent")
            }
            Term::Pickup => fixed(
                "pickup",
                "anything that is used up where it lies, such as a potion, a treasure or a shrine",
            ),
            Term::Summoned => fixed(
                "summoned creature",
                "it takes its summoner's side, and vanishes if its summoner then dies",
            ),
        };
        Gloss { word: text::capitalised(&word), meaning }
    }

    fn definition(&self, source: Source, kind: &str, mentions: &Mentions) -> (String, String) {
        let lines = self.gist_in(self.wording(source).noting(mentions), source);
        let meaning = if lines.is_empty() {
            format!("{kind} that does nothing by itself")
        } else {
            format!("{kind}. {}", lines.join(". "))
        };
        (self.source_name(source).into(), meaning)
    }

    fn element_meaning(&self, element: ElementId) -> String {
        let changes_terrain = (self.all::<kind::Terrain>())
            .any(|(_, terrain)| terrain.reactions.iter().any(|one| one.element == element));
        let terrain = if changes_terrain { ", and that changes some terrain" } else { "" };
        format!("a kind of damage that some creatures resist or are weak to{terrain}")
    }

    fn event_meaning(&self, event: EventId) -> String {
        let signal = match &self[event].means {
            Some(means) => format!("a signal that {}", means.trim_end_matches('.')),
            None => "a signal between skills".into(),
        };
        let usage = self.usage();
        let [givers, hearers] = [usage.givers.get(&Term::Event(event)), usage.hearers.get(&event)]
            .map(|users| {
                let are_items = users.into_iter().flatten().all(|user| user.item().is_some());
                self.some(users, if are_items { "item" } else { "thing" })
            });
        format!(
            "{signal}, with no effect of its own. It is triggered by {givers}, and answered by {hearers}"
        )
    }

    fn item_tag_meaning(&self, tag: &Tag, term: &Term) -> String {
        let items = self.some(self.usage().givers.get(term), "item");
        format!("an item whose card shows the tag {tag}, which is on {items}")
    }

    /// "no item", "the Rat and the Bat", "12 items (such as the Icicle)".
    fn some(&self, sources: Option<&BTreeSet<Source>>, noun: &str) -> String {
        const NAMED: usize = 2;
        let named: Vec<Phrase> =
            sources.into_iter().flatten().take(NAMED).map(|&one| self.noun(one).the()).collect();
        match (sources.map_or(0, BTreeSet::len), named.first()) {
            (_, None) => format!("no {noun}"),
            (..=NAMED, _) => text::series(named, "and"),
            (count, Some(one)) => format!("{} (such as {one})", text::counted(count as i64, noun)),
        }
    }

    fn usage(&self) -> &Usage {
        self.usage.get_or_init(|| {
            let mut usage = Usage::default();
            for source in self.all_sources() {
                let skills = &self.traits(source).skills.skills;
                let mut given: Vec<_> = match source {
                    Source::Item(id) => self[id].tags.iter().cloned().map(Term::ItemTag).collect(),
                    Source::Monster(id) => {
                        self[id].tags.iter().cloned().map(Term::MonsterTag).collect()
                    }
                    _ => Vec::new(),
                };
                let own = if let Source::Pickup(id) = source { &self[id].effects[..] } else { &[] };
                let effects = skills.iter().flat_map(|skill| &skill.effects).chain(own);
                for (_, deed) in effects.flat_map(|effect| effect.sketch()) {
                    if let Deed::Raise(event) = deed {
                        given.push(Term::Event(event));
                    }
                }
                for term in given {
                    usage.givers.entry(term).or_default().insert(source);
                }
                for event in skills.iter().flat_map(|skill| skill.on.iter()) {
                    if let Event::Declared(event) = *event {
                        usage.hearers.entry(event).or_default().insert(source);
                    }
                }
            }
            usage
        })
    }

    /// Every definition that can have skills or effects.
    pub fn all_sources(&self) -> impl Iterator<Item = Source> {
        (self.all::<kind::Item>().map(|(id, _)| Source::Item(id)))
            .chain(self.all::<kind::Monster>().map(|(id, _)| Source::Monster(id)))
            .chain(self.all::<kind::Consumable>().map(|(id, _)| Source::Consumable(id)))
            .chain(self.all::<kind::Pickup>().map(|(id, _)| Source::Pickup(id)))
            .chain(self.all::<kind::Status>().map(|(id, _)| Source::Status(id)))
            .chain(self.all::<kind::Terrain>().map(|(id, _)| Source::Terrain(id)))
            .chain(self.all::<kind::Character>().map(|(id, _)| Source::Character(id)))
            .chain(self.all::<kind::Mutator>().flat_map(|(id, _)| Source::of_mutator(id)))
    }
}

fn defined_by(term: &Term) -> Option<Source> {
    match *term {
        Term::Status(status) => Some(Source::Status(status)),
        Term::Monster(monster) => Some(Source::Monster(monster)),
        Term::Terrain(terrain) => Some(Source::Terrain(terrain)),
        _ => None,
    }
}
