//! Monsters.

use crate::base::SpriteId;
use crate::content::{Color, Glyph, Lore, Name};
use crate::skills::{Attributes, Skills, Tag};
use crate::xml::{Int, Node, Reader, Set, element, keywords};

keywords! {
    pub enum Mind as "mind" {
        /// Pursues the hero, and always attacks an adjacent enemy.
        Best = "best",
        /// Takes no turns.
        Still = "still",
    }
}

element! {
    /// A creature that floors can place. It sleeps until it notices the hero or is harmed.
    pub struct Monster {
        /// What the player calls it, after "the".
        attribute name: Name,
        /// How it chooses what to do: `best` pursues and attacks, and `still` takes no turns.
        attribute mind: Mind = Mind::Best,
        /// It wakes when it can see the hero within this many steps. At 0 only harm wakes it.
        attribute notice: Int<0> = Int(5),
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
