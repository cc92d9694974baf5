//! Generated text for whole definitions. It is built from the same fields that the rules read.

use super::{Content, FloorChanges, Glyph, Source};
use crate::base::{
    ElementId, EventId, ItemId, MonsterId, MutatorId, Percent, PickupId, SlotId, StatusId,
    TerrainId, text,
};
use crate::skills::{Effect, Holder, Lexicon, Tag, Wear, Wording};
use crate::xml::{Key, Walk};

impl Content {
    pub fn slot_name(&self, slot: SlotId) -> &str {
        self[slot].name.as_deref().unwrap_or(self.id(slot))
    }

    pub fn item_glyph(&self, item: ItemId) -> Glyph {
        self[item].glyph.unwrap_or(self[self[item].slot].glyph)
    }

    pub fn wording(&self, source: Source) -> Wording<'_> {
        Wording::new(self, if source.status().is_some() { Holder::Status } else { Holder::Item })
    }

    /// A line for each modifier, resistance and skill, with chances as they stand at `luck`.
    pub fn skill_lines(&self, source: Source, luck: i32, wear: &Wear) -> Vec<String> {
        let (skills, wording) = (self.traits(source).skills, self.wording(source));
        let control = source
            .status()
            .and_then(|status| self[status].control)
            .map(|control| control.describe().to_owned());
        let wild = source
            .item()
            .filter(|&item| self[item].wild)
            .map(|_| "counts as an item of every tag".to_owned());
        let standing = skills
            .modifiers
            .iter()
            .map(|modifier| modifier.describe(&wording))
            .chain(skills.resists.iter().map(|resist| resist.describe(&wording)));
        let triggered = skills.skills.iter().enumerate().map(|(index, skill)| {
            skill.describe(self.rules().odds(skill.chance, luck), wear.of(index), wording)
        });
        let charges = (wear.charges > 0 && source.status().is_none())
            .then(|| format!("holds {}", text::counted(wear.charges, "charge")));
        control
            .into_iter()
            .chain(wild)
            .chain(standing)
            .chain(triggered)
            .chain(charges)
            .map(|line| text::capitalised(&line))
            .collect()
    }

    /// The statuses, terrains and summoned monsters that a source's text names, for explaining beside it.
    pub fn mentions(&self, source: Source) -> Vec<Source> {
        let mut named = Vec::new();
        let mut note = |piece: crate::xml::Piece| {
            let of_key = |key: Key| {
                key.id()
                    .map(Source::Status)
                    .or(key.id().map(Source::Terrain))
                    .or(key.id().map(Source::Monster))
            };
            named.extend(
                piece
                    .refers_to
                    .and_then(of_key)
                    .filter(|other| *other != source && !named.contains(other)),
            );
        };
        match source {
            Source::Pickup(pickup) => self[pickup].walk(&mut note),
            _ => self.traits(source).skills.walk(&mut note),
        }
        named
    }

    /// All that a status, a terrain or a monster does, in one line.
    pub fn gloss(&self, source: Source) -> String {
        let mut lines = self.trait_lines(source);
        match source {
            Source::Terrain(terrain) => lines.extend(self.terrain_lines(terrain)),
            Source::Status(status) => lines.extend(
                (self[status].stacks.0 > 1)
                    .then(|| format!("Stacks up to {}", self[status].stacks)),
            ),
            _ => {}
        }
        format!(
            "{}: {}.",
            text::capitalised(self.source_name(source)),
            if lines.is_empty() { "does nothing by itself".into() } else { lines.join(". ") }
        )
    }

    /// What a terrain is, besides what it lends to whoever stands on it.
    pub fn terrain_lines(&self, terrain: TerrainId) -> Vec<String> {
        let (terrain, name) = (&self[terrain], |terrain: Option<TerrainId>| {
            terrain.map_or("bare floor", |terrain| &self[terrain].name)
        });
        let facts = [
            terrain.solid.then(|| "Cannot be crossed".into()),
            terrain.opaque.then(|| {
                if terrain.solid || terrain.locked {
                    "Blocks sight"
                } else {
                    "Blocks sight, and hides whoever stands in it"
                }
                .into()
            }),
            terrain.locked.then(|| "Opens to a key from this floor".into()),
            terrain.lasts.map(|turns| {
                format!("Turns to {} after {}", name(terrain.then), text::counted(turns.0, "turn"))
            }),
            terrain
                .spreads
                .filter(|_| terrain.lasts.is_some())
                .map(|element| format!("Spreads {}", self.element_name(element))),
        ];
        let reactions = terrain.reactions.iter().map(|reaction| {
            text::capitalised(&format!(
                "{} turns it to {}",
                self.element_name(reaction.element),
                name(reaction.becomes)
            ))
        });
        facts.into_iter().flatten().chain(reactions).collect()
    }

    /// How a monster behaves, where that is not simply to pursue and attack.
    pub fn habit_lines(&self, monster: MonsterId) -> Vec<String> {
        let monster = &self[monster];
        let habits = [
            (monster.keeps.0 > 0)
                .then(|| format!("Keeps {} away", text::counted(monster.keeps.0, "step"))),
            monster.flees.map(|share| format!("Flees below {share} health")),
            monster.follows.as_ref().map(|leader| format!("Rallies to any ally that is {leader}")),
            (!monster.hates.is_empty()).then(|| {
                format!(
                    "Fights monsters that are {}",
                    text::series(monster.hates.iter().map(Tag::word), "or")
                )
            }),
            monster.loots.then(|| "Picks up an item and uses it, until it is killed".into()),
            monster.fixed.then(|| "Cannot move, or be moved".into()),
            monster.flies.then(|| "Flies, so terrain does nothing to it".into()),
            (monster.resolve.0 > 0).then(|| {
                format!(
                    "Once crippled, controlled or moved, shrugs that off for {}",
                    text::counted(monster.resolve.0, "turn")
                )
            }),
        ];
        habits.into_iter().flatten().collect()
    }

    /// What a source adds to attributes, then its skills before any Luck.
    pub fn trait_lines(&self, source: Source) -> Vec<String> {
        let attributes = self.traits(source).attributes.scores().describe();
        // A creature has its attributes; it does not add them.
        let is_creature = matches!(source, Source::Monster(_) | Source::Character(_));
        let attributes =
            attributes.map(|line| if is_creature { line.replace('+', "") } else { line });
        attributes.into_iter().chain(self.skill_lines(source, 0, &Wear::NONE)).collect()
    }

    pub fn pickup_line(&self, pickup: PickupId) -> String {
        text::capitalised(&Effect::describe_all(
            &self[pickup].effects,
            &self.wording(Source::Pickup(pickup)),
        ))
    }

    pub fn mutator_lines(&self, mutator: MutatorId) -> Vec<String> {
        let given = |who: &str, source| {
            let lines = self.trait_lines(source);
            (!lines.is_empty()).then(|| format!("{who} get: {}", lines.join("; ")))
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
            .into_iter()
            .chain(given("Monsters", Source::MonsterMutator(mutator)))
            .chain(
                changes
                    .map(|(change, what)| format!("{change:+} {what}"))
                    .reduce(|all, next| format!("{all}, {next}"))
                    .map(|all| format!("Floors have {all}")),
            )
            .chain(self.mercy_lines(mutator))
            .collect()
    }

    fn mercy_lines(&self, mutator: MutatorId) -> impl Iterator<Item = String> {
        let (mutator, returns) =
            (&self[mutator], "returns to the start of the floor at full health");
        let lives = match mutator.lives.0 {
            0 => None,
            1 => Some(format!("An extra life; losing it {returns}")),
            lives => Some(format!("{lives} extra lives; losing one {returns}")),
        };
        let restart = "With no life left, all your gold buys a return to the start of the zone";
        let quicksave = mutator.quicksave.then(|| "You may keep a quicksave".into());
        [lives, quicksave, mutator.zone_restart.then(|| restart.into())].into_iter().flatten()
    }
}

impl Lexicon for Content {
    fn event_name(&self, event: EventId) -> &str {
        self[event].name.as_deref().unwrap_or(self.id(event))
    }

    fn status_name(&self, status: StatusId) -> &str {
        &self[status].name
    }

    fn status_turns(&self, status: StatusId) -> Option<i32> {
        self[status].turns.map(|turns| turns.0)
    }

    fn element_name(&self, element: ElementId) -> &str {
        self[element].name.as_deref().unwrap_or(self.id(element))
    }

    fn monster_name(&self, monster: MonsterId) -> &str {
        &self[monster].name
    }

    fn terrain_name(&self, terrain: TerrainId) -> &str {
        &self[terrain].name
    }
}
