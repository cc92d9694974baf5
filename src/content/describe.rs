//! Generated text for whole definitions. It is built from the same fields that the rules read.

use super::{Content, FloorChanges, Glyph, Source};
use crate::base::{ItemId, MutatorId, Percent, PickupId, SlotId, text};
use crate::skills::{Effect, Wording};

impl Content {
    pub fn slot_name(&self, slot: SlotId) -> &str {
        self[slot].name.as_deref().unwrap_or(self.id(slot))
    }

    pub fn item_glyph(&self, item: ItemId) -> Glyph {
        self[item].glyph.unwrap_or(self[self[item].slot].glyph)
    }

    /// A line for each modifier and skill, with chances as they stand at `luck`, and the uses
    /// `spent` by each skill in order.
    pub fn skill_lines(&self, source: Source, luck: i32, spent: &[u16]) -> Vec<String> {
        let skills = self.traits(source).skills;
        let modifiers = skills.modifiers.iter().map(|modifier| modifier.describe(self));
        let spent = spent.iter().copied().chain(std::iter::repeat(0));
        let triggered = skills.skills.iter().zip(spent);
        let triggered = triggered.map(|(skill, spent)| {
            skill.describe(self.rules().odds(skill.chance, luck), spent, self)
        });
        modifiers.chain(triggered).map(|line| text::capitalised(&line)).collect()
    }

    /// What a source adds to attributes, then its skills before any Luck.
    pub fn trait_lines(&self, source: Source) -> Vec<String> {
        let attributes = self.traits(source).attributes.scores().describe();
        attributes.into_iter().chain(self.skill_lines(source, 0, &[])).collect()
    }

    pub fn pickup_line(&self, pickup: PickupId) -> String {
        text::capitalised(&Effect::describe_all(
            &self[pickup].effects,
            &Wording { lexicon: self, events: &[] },
        ))
    }

    pub fn mutator_lines(&self, mutator: MutatorId) -> Vec<String> {
        let given = |who: &'static str, source| {
            self.trait_lines(source).into_iter().map(move |line| format!("{who}: {line}"))
        };
        let FloorChanges { monsters, pickups, treasures, chests, items, prices, size, place: _ } =
            self[mutator].floors;
        let changes = [
            (monsters, "monsters"),
            (pickups, "pickups"),
            (treasures, "treasures"),
            (chests, "chests"),
            (items, "items"),
            (prices, "shop prices"),
            (size, "width and height"),
        ];
        let changes = changes.into_iter().filter(|&(change, _)| change != Percent::whole(0));
        given("You", Source::HeroMutator(mutator))
            .chain(given("Monsters", Source::MonsterMutator(mutator)))
            .chain(changes.map(|(change, what)| format!("Floors: {change:+} {what}")))
            .collect()
    }
}
