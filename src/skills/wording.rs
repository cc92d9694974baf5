//! The parts that a skill's text is built from: who acts, on whom, and what the content calls things.

use super::event::Outline;
use super::{Aim, Event, Mentions, Party, Shape, Tag, Target, Term};
use crate::base::english::{Noun, Phrase};
use crate::base::{ElementId, EventId, MonsterId, StatusId, TerrainId, text};

/// What only the loaded content knows.
pub trait Lexicon {
    fn event_name(&self, event: EventId) -> &str;
    fn element_name(&self, element: ElementId) -> &str;
    fn status_noun(&self, status: StatusId) -> Noun<'_>;
    fn monster_noun(&self, monster: MonsterId) -> Noun<'_>;
    fn terrain_noun(&self, terrain: TerrainId) -> Noun<'_>;
    /// How long it lasts unless an effect says otherwise.
    fn status_turns(&self, status: StatusId) -> Option<i32>;
    fn most_stacks(&self, status: StatusId) -> i32;
    /// Those that immunity to the element keeps off.
    fn statuses_of(&self, element: ElementId) -> Vec<StatusId>;
}

/// What a skill belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holder {
    #[default]
    Item,
    /// An item that a monster wears.
    Loot,
    /// A character, a consumable, a pickup, or what a mutator gives the hero.
    Hero,
    Monster,
    /// What a mutator gives every monster.
    EveryMonster,
    Status(StatusId),
    Terrain,
}

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    lexicon: &'a dyn Lexicon,
    mentions: Option<&'a Mentions>,
    /// The events that the skill answers; none for a pickup or a modifier.
    pub events: &'a [Event],
    pub holder: Holder,
    /// No skill of the holder's stores more charges than this.
    pub most_charges: i32,
    /// Where the skill strikes, if it is an ability.
    aim: Option<&'a Aim>,
    /// Whoever has just been named, and so is "it" or "them".
    named: Option<Target>,
    /// The subject of the last condition, which the next one need not repeat.
    subject: Option<Party>,
}

impl<'a> Wording<'a> {
    pub fn new(lexicon: &'a dyn Lexicon, holder: Holder) -> Self {
        let (mentions, aim, named, subject) = (None, None, None, None);
        Self { lexicon, mentions, events: &[], holder, most_charges: i32::MAX, aim, named, subject }
    }

    /// Notes each term that it hands out.
    pub fn noting(self, mentions: &'a Mentions) -> Self {
        Self { mentions: Some(mentions), ..self }
    }

    pub fn answering(self, events: &'a [Event]) -> Self {
        Self { events, ..self }
    }

    pub(super) fn aimed(self, aim: &'a Aim) -> Self {
        Self { aim: Some(aim), ..self }
    }

    /// For the words that follow the naming of a target.
    pub(super) fn after(self, named: impl Into<Option<Target>>) -> Self {
        // Each effect picks its own random enemy.
        Self { named: named.into().filter(|&named| named != Target::Random), ..self }
    }

    pub(super) fn after_subject(self, subject: Option<Party>) -> Self {
        Self { subject, ..self }
    }

    /// Whether the text speaks to the player, as "you".
    pub fn is_to_player(&self) -> bool {
        matches!(self.holder, Holder::Item | Holder::Hero)
    }

    /// Whoever has the skill.
    pub fn owner(&self) -> Phrase {
        match self.holder {
            Holder::Item | Holder::Hero => Phrase::you(),
            Holder::Monster | Holder::Loot => Phrase::singular("it"),
            Holder::EveryMonster => Phrase::singular("each monster"),
            Holder::Status(_) => Phrase::singular("the bearer"),
            Holder::Terrain => Phrase::singular("a creature on it"),
        }
    }

    /// A verb that agrees with the owner.
    pub fn verb(&self, verb: &str) -> String {
        self.owner().verb(verb)
    }

    /// `None` for the owner, whom an effect's words leave unsaid.
    pub fn target(&self, target: Target) -> Option<String> {
        Some(match target {
            Target::Owner => return None,
            // A pickup's only creature is the one that picks it up.
            Target::Other if self.events.is_empty() => return None,
            Target::Other => self.other().into(),
            _ if self.named == Some(target) => "them".into(),
            Target::Adjacent => "adjacent enemies".into(),
            Target::BesideOther if self.events.is_empty() => "adjacent enemies".into(),
            Target::BesideOther => format!("enemies beside {}", self.other()),
            Target::Enemies => "all enemies in sight".into(),
            Target::Random => "a random enemy in sight".into(),
            Target::Allies => "allies in sight".into(),
        })
    }

    /// Whether the target stands for the tiles that an ability strikes, whoever is on them.
    pub(super) fn is_area(&self, target: Target) -> bool {
        let is_of_tiles = |aim: &Aim| aim.is_sweeping() || aim.shape == Shape::Burst;
        target == Target::Other && self.aim.is_some_and(is_of_tiles)
    }

    /// "you carry", "the target is", or only the verb where that subject has just been said.
    pub fn about(&self, party: Party, verb: &str) -> String {
        let subject = match party {
            Party::Owner => self.owner().pronoun(),
            Party::Other => Phrase::singular(self.other()),
        };
        if self.subject == Some(party) { subject.verb(verb) } else { subject.does(verb) }
    }

    pub fn other(&self) -> &'static str {
        if self.named == Some(Target::Other) {
            "it"
        } else if self.aim.is_some_and(Aim::is_sweeping) {
            "each target"
        } else {
            self.shared(|outline| outline.other).unwrap_or("the foe")
        }
    }

    pub fn amount(&self) -> &'static str {
        self.shared(|outline| outline.amount).unwrap_or("the amount")
    }

    fn shared(&self, noun: fn(Outline) -> Option<&'static str>) -> Option<&'static str> {
        let mut nouns = self.events.iter().map(|event| event.outline().and_then(noun));
        let first = nouns.next()?;
        first.filter(|_| nouns.all(|noun| noun == first))
    }
}

/// The terms. Whatever is asked for here gets a line on the card.
impl<'a> Wording<'a> {
    pub fn mention(&self, term: Term) {
        if let Some(mentions) = self.mentions {
            mentions.note(term);
        }
    }

    pub fn status(&self, status: StatusId) -> Noun<'a> {
        self.mention(Term::Status(status));
        self.lexicon.status_noun(status)
    }

    pub fn statuses_of(&self, element: ElementId) -> impl Iterator<Item = Noun<'a>> {
        self.lexicon.statuses_of(element).into_iter().map(|status| self.status(status))
    }

    pub fn monster(&self, monster: MonsterId) -> Noun<'a> {
        self.mention(Term::Monster(monster));
        self.lexicon.monster_noun(monster)
    }

    /// "lava", "a web", or "bare floor" for none.
    pub fn terrain(&self, terrain: Option<TerrainId>) -> Phrase {
        terrain.map_or_else(
            || Phrase::singular("bare floor"),
            |terrain| self.terrain_noun(terrain).a(),
        )
    }

    pub fn terrain_noun(&self, terrain: TerrainId) -> Noun<'a> {
        self.mention(Term::Terrain(terrain));
        self.lexicon.terrain_noun(terrain)
    }

    /// "fire damage", or "damage" for no element.
    pub fn damage(&self, element: Option<ElementId>) -> String {
        let Some(element) = element else { return "damage".into() };
        self.mention(Term::Element(element));
        format!("{} damage", self.lexicon.element_name(element))
    }

    pub fn event(&self, event: EventId) -> &'a str {
        self.mention(Term::Event(event));
        self.lexicon.event_name(event)
    }

    /// "blade item".
    pub fn item_tagged(&self, tag: &Tag) -> String {
        self.mention(Term::ItemTag(tag.clone()));
        format!("{tag} item")
    }

    /// "tagged undead", of a monster; "tagged undead or frozen" for several.
    pub fn tagged<'t>(&self, tags: impl IntoIterator<Item = &'t Tag>) -> String {
        let noted = tags.into_iter().inspect(|&tag| self.mention(Term::MonsterTag(tag.clone())));
        format!("tagged {}", text::series(noted.map(Tag::word), "or"))
    }

    /// "stack of Poison".
    pub fn stack(&self, status: StatusId) -> String {
        format!("stack of {}", self.status(status).name())
    }

    /// "charge", or in a status a stack of it.
    pub fn charge(&self) -> String {
        if let Holder::Status(status) = self.holder {
            return self.stack(status);
        }
        self.mention(Term::Charge);
        "charge".into()
    }

    pub(super) fn status_turns(&self, status: StatusId) -> Option<i32> {
        self.lexicon.status_turns(status)
    }

    pub(super) fn most_stacks(&self, status: StatusId) -> i32 {
        self.lexicon.most_stacks(status)
    }
}
