//! Monsters.

use crate::base::SpriteId;
use crate::content::{Color, Glyph, Grammar, Lore, Name};
use crate::skills::{Attributes, Skills, Tag};
use crate::xml::{Chance, Int, Node, Reader, Set, element, keywords};

keywords! {
    pub enum Mind as "mind" {
        Best = "best",
        Top = "top",
        Lottery = "lottery",
        Any = "any",
        Worst = "worst",
        Still = "still",
    }
}

keywords! {
    pub enum Role as "role" {
        Attacker = "attacker",
        Support = "support",
    }
}

keywords! {
    pub enum Habit as "habit" {
        Sleep = "sleep",
        Patrol = "patrol",
    }
}

element! {
    /// A creature that floors can place. Each turn it scores all that it could do, and its mind picks.
    pub struct Monster {
        /// What the player calls it.
        attribute name: Name,
        /// How its name behaves in a sentence, where the spelling misleads. A new `name` does not inherit it.
        attribute grammar: Option<Grammar>,
        /// What several are called, where that is irregular. A new `name` does not inherit it.
        attribute plural: Option<Name>,
        /// It picks the `best` choice, one of the `top` fifth, by a `lottery` with tickets in proportion to
        /// score (and sometimes hesitates), `any`, or one of the `worst` fifth. `still` never acts, though its turns pass.
        attribute mind: Mind = Mind::Best,
        /// An `attacker` prizes harm to its enemies; a `support` prizes aid, and goes to wounded allies.
        attribute role: Role = Role::Attacker,
        /// Until it notices the hero, it will `sleep` or `patrol`.
        attribute habit: Habit = Habit::Sleep,
        /// It notices the hero when it can see the hero within this many steps. At 0 only harm alerts it.
        attribute notice: Int<0> = Int(5),
        /// With no ability worth using, it backs away from enemies that are nearer than this many steps.
        attribute keeps: Int<0, 20> = Int(0),
        /// It runs away while its health is below this share.
        attribute flees: Option<Chance>,
        /// It wakes with, and stays near, allies that have this tag.
        attribute follows: Option<Tag>,
        /// It fights monsters that have any of these tags, and they fight back.
        attribute hates: Set<Tag> = Set::<Tag>::default(),
        /// A floor places it on the hero's side.
        attribute ally: bool = false,
        /// It is against the hero even when the hero summons it.
        attribute hostile: bool = false,
        /// It picks up one item, gains its attributes and skills, and drops it when killed.
        attribute loots: bool = false,
        /// Terrain lends it nothing, though it still keeps off what is harmful or solid.
        attribute flies: bool = false,
        /// It never walks, and nothing moves it.
        attribute fixed: bool = false,
        /// Above 0 it cannot be charmed or changed, and any control lasts one turn. Once controlled, crippled
        /// or moved against its will, it shrugs off all three for this many turns. Its own skills are exempt.
        /// A floor's boss always has some.
        attribute resolve: Int<0> = Int(0),
        /// Words that skills can ask about, such as `undead`.
        attribute tags: Set<Tag> = Set::<Tag>::default(),
        /// Its character on the map; the first letter of its name if absent.
        attribute glyph: Option<Glyph>,
        /// Its colour on the map.
        attribute color: Color = Color::hex(0xd7af87),
        /// Its picture, instead of the sprite of its own id.
        attribute sprite: Option<SpriteId>,
        /// A line of story.
        entry lore as "Lore": Option<Lore>,
        /// Its attributes, of which Vitality must be given.
        child attributes: Attributes = Attributes::NONE,
        /// Its skills, written as an item's are.
        child skills: Skills = Skills::NONE,
    }
    check Monster::check;
}

impl Monster {
    fn check(&self, node: &Node, reader: &mut Reader) {
        require_vitality(node, reader);
    }

    pub fn glyph(&self) -> Glyph {
        self.glyph.unwrap_or_else(|| Glyph::initial(&self.name))
    }
}

pub(super) fn require_vitality(creature: &Node, reader: &mut Reader) {
    if creature.child("Attributes").is_some_and(|given| given.child("Vitality").is_some()) {
        return;
    }
    // A misspelt or misplaced entry has been reported as that.
    let is_near = |node: &Node, name| crate::base::text::nearest(node.name, [name]).is_some();
    let mentions = |parent: &Node| parent.children.iter().any(|child| is_near(child, "Vitality"));
    let is_given = mentions(creature)
        || creature.children.iter().any(|child| is_near(child, "Attributes") && mentions(child));
    if !is_given && !reader.partial {
        let example = "`<Attributes><Vitality>10</Vitality></Attributes>`";
        reader.error(creature.place, format!("`<{}>` needs a Vitality: {example}", creature.name));
    }
}
