//! Generated text for whole definitions. It is built from the same fields that the rules read.

use super::{Content, Glyph, Monster, Source, Status, Terrain, Traits};
use crate::base::english::Noun;
use crate::base::{
    ElementId, EventId, ItemId, MonsterId, Percent, SlotId, StatusId, TerrainId, kind, text,
};
use crate::skills::{
    Amount, Deed, Effect, Holder, Lexicon, Modifier, Skill, Tag, Term, Wear, Wording,
};

impl Content {
    pub fn slot_name(&self, slot: SlotId) -> &str {
        self[slot].name.as_deref().unwrap_or(self.id(slot))
    }

    pub fn item_glyph(&self, item: ItemId) -> Glyph {
        self[item].glyph.unwrap_or(self[self[item].slot].glyph)
    }

    /// "Rare, weapon slot; tags: blade, blood".
    pub fn item_heading(&self, item: ItemId) -> String {
        let item = &self[item];
        let kind = format!("{}, {} slot", item.rarity.adjective(), self.slot_name(item.slot));
        text::capitalised(
            &Vec::from_iter([kind].into_iter().chain(tag_line(&item.tags))).join("; "),
        )
    }

    pub fn wording(&self, source: Source) -> Wording<'_> {
        let holder = match source {
            Source::Item(_) => Holder::Item,
            Source::Monster(_) => Holder::Monster,
            Source::MonsterMutator(_) => Holder::EveryMonster,
            Source::Status(status) => Holder::Status(status),
            Source::Terrain(_) => Holder::Terrain,
            _ => Holder::Hero,
        };
        let deeds = self.traits(source).skills.skills.iter().flat_map(Skill::sketch);
        let limits = deeds.filter_map(|(_, deed)| match deed {
            Deed::Charge { change: 1.., most } => Some(most),
            _ => None,
        });
        let mut wording = Wording::new(self, holder);
        wording.most_charges = match source {
            Source::Status(status) => self[status].stacks.0,
            _ => limits.max().unwrap_or(i32::MAX),
        };
        wording
    }

    /// A line for each modifier, resistance and skill, with chances as they stand at `luck`.
    pub fn skill_lines(&self, source: Source, luck: i32, wear: &Wear) -> Vec<String> {
        self.skill_lines_in(self.wording(source), source, luck, wear)
    }

    /// What a source adds to attributes, then its skills before any Luck.
    pub fn trait_lines(&self, source: Source) -> Vec<String> {
        self.trait_lines_in(self.wording(source), source)
    }

    /// One condition of one of a source's skills, in words that can follow "if".
    pub fn condition_text(&self, source: Source, skill: usize, condition: usize) -> String {
        let skill = &self.traits(source).skills.skills[skill];
        skill.conditions.all[condition].describe(&self.wording(source).answering(&skill.on))
    }

    /// How a monster behaves, where that is not simply to pursue and attack.
    pub fn habit_lines(&self, monster: MonsterId) -> Vec<String> {
        habits(&self[monster], &self.wording(Source::Monster(monster)))
    }

    /// All that a source is and does.
    pub fn lines(&self, source: Source) -> Vec<String> {
        self.lines_in(self.wording(source), source)
    }

    /// As [`Self::skill_lines`], in a wording of the caller's own.
    pub fn skill_lines_in(
        &self,
        wording: Wording,
        source: Source,
        luck: i32,
        wear: &Wear,
    ) -> Vec<String> {
        let mut lines = modifier_lines(Vec::new(), &self.traits(source).skills.modifiers, &wording);
        lines.extend(self.power_lines(wording, source, luck, wear));
        lines
    }

    /// All that a source does besides changing attributes.
    fn power_lines(&self, wording: Wording, source: Source, luck: i32, wear: &Wear) -> Vec<String> {
        let skills = self.traits(source).skills;
        let control = source.status().and_then(|status| self[status].control);
        let wild = source.item().filter(|&item| self[item].wild).map(|_| {
            wording.mention(Term::Tag);
            "counts as an item of every tag".to_owned()
        });
        let mut lines = Vec::from_iter(control.map(|control| control.describe().into()));
        lines.extend(wild);
        lines.extend(skills.resists.iter().map(|resist| resist.describe(&wording)));
        lines.extend(skills.skills.iter().enumerate().map(|(index, skill)| {
            skill.describe(self.rules().odds(skill.chance, luck), wear.of(index), wording)
        }));
        if wear.charges > 0 && source.status().is_none() {
            lines.push(format!("{} stored", text::counted(wear.charges, &wording.charge())));
        }
        lines.iter().map(|line| text::capitalised(line)).collect()
    }

    fn trait_lines_in(&self, wording: Wording, source: Source) -> Vec<String> {
        let Traits { attributes, skills } = self.traits(source);
        let scores = attributes.scores();
        let (own, lent) = match source {
            Source::Item(_) => (scores.describe(), Vec::new()),
            // A creature has its attributes; it does not add them.
            Source::Monster(_) | Source::Character(_) => {
                let parts = scores.given().map(|(name, score)| format!("{score} {name}"));
                (has(&wording, parts), Vec::new())
            }
            _ => (None, scores.given().map(|(name, score)| format!("{score:+} {name}")).collect()),
        };
        (own.into_iter())
            .chain(modifier_lines(lent, &skills.modifiers, &wording))
            .chain(self.power_lines(wording, source, 0, &Wear::NONE))
            .collect()
    }

    /// What matters of a source where another's text names it: all but how it came or may change.
    pub(super) fn gist_in(&self, wording: Wording, source: Source) -> Vec<String> {
        let mut lines = self.trait_lines_in(wording, source);
        match source {
            Source::Monster(monster) => lines.extend(habits(&self[monster], &wording)),
            Source::Terrain(terrain) => lines.extend(nature(&self[terrain], &wording)),
            Source::Status(status) => lines.extend(doses(&self[status])),
            Source::Pickup(pickup) => {
                let pickup = &self[pickup];
                let when = match (pickup.offer, pickup.price.0) {
                    (false, _) => "When you step on it".into(),
                    (true, 0) => "If you accept".into(),
                    (true, price) => format!("If you pay {price} gold"),
                };
                lines.push(format!("{when}: {}", Effect::describe_all(&pickup.effects, &wording)));
            }
            _ => {}
        }
        lines
    }

    pub(super) fn lines_in(&self, wording: Wording, source: Source) -> Vec<String> {
        let mut lines = self.gist_in(wording, source);
        match source {
            Source::Terrain(terrain) => lines.extend(reactions(&self[terrain], &wording)),
            Source::Status(status) => lines.extend(course(&self[status], &wording)),
            _ => {}
        }
        lines
    }
}

/// "tags: beastly, winged"; `None` if there are none.
pub fn tag_line(tags: &[Tag]) -> Option<String> {
    let label = if tags.len() == 1 { "tag" } else { "tags" };
    (!tags.is_empty())
        .then(|| format!("{label}: {}", Vec::from_iter(tags.iter().map(Tag::word)).join(", ")))
}

/// An item's are bare, as its attributes are. Any others say who has them, and the plain ones share
/// a line with the attributes `lent`.
fn modifier_lines(lent: Vec<String>, modifiers: &[Modifier], wording: &Wording) -> Vec<String> {
    let describe = |modifier: &Modifier| modifier.describe(wording);
    if wording.holder == Holder::Item {
        return modifiers.iter().map(|modifier| text::capitalised(&describe(modifier))).collect();
    }
    let (plain, others): (Vec<_>, Vec<_>) = modifiers.iter().partition(|modifier| {
        modifier.conditions.all.is_empty() && matches!(modifier.bonus, Amount::Plain(_))
    });
    let plain = has(wording, lent.into_iter().chain(plain.into_iter().map(describe)));
    let others = others.into_iter().filter_map(|one| has(wording, [describe(one)].into_iter()));
    plain.into_iter().chain(others).collect()
}

/// "The bearer has +2 Attack and -1 Speed"; `None` if there are no parts.
fn has(wording: &Wording, parts: impl Iterator<Item = String>) -> Option<String> {
    let parts = Some(text::series(parts, "and")).filter(|parts| !parts.is_empty())?;
    Some(text::capitalised(&format!("{} {parts}", wording.owner().does("have"))))
}

fn habits(monster: &Monster, wording: &Wording) -> Vec<String> {
    let habits = [
        (monster.keeps.0 > 0)
            .then(|| format!("It tries to keep {} away", text::counted(monster.keeps.0, "step"))),
        monster.flees.map(|share| match share.0 {
            Percent::ALL => "It flees once it is wounded".into(),
            share => format!("It flees below {share} health"),
        }),
        monster
            .follows
            .as_ref()
            .map(|tag| format!("It follows any ally {}", wording.tagged([tag]))),
        (!monster.hates.is_empty())
            .then(|| format!("It fights monsters {}", wording.tagged(monster.hates.iter()))),
        monster.hostile.then(|| "It is against you, even if you summon it".into()),
        monster.loots.then(|| "It may pick up an item and use it until it is killed".into()),
        monster.fixed.then(|| "It cannot walk or be moved".into()),
        monster.flies.then(|| "It flies, so terrain does nothing to it".into()),
        (monster.resolve.0 > 0).then(|| {
            [Term::Crippled, Term::Steeled].into_iter().for_each(|term| wording.mention(term));
            let turns = text::counted(monster.resolve.0, "turn");
            format!("Once crippled, moved or controlled, it is Steeled for {turns}")
        }),
    ];
    habits.into_iter().flatten().collect()
}

/// What a terrain is, besides what it lends to whoever stands on it.
fn nature(terrain: &Terrain, wording: &Wording) -> Vec<String> {
    let can_be_entered = !terrain.solid && !terrain.locked;
    let facts = [
        terrain.solid.then(|| "It cannot be crossed".into()),
        (terrain.opaque && !can_be_entered).then(|| "It blocks sight".into()),
        (terrain.opaque && can_be_entered)
            .then(|| "It blocks sight, and hides whoever stands in it".into()),
        terrain.locked.then(|| "It opens to a key from this floor".into()),
        terrain.lasts.map(|turns| {
            let turns = text::counted(turns.0, "turn");
            format!("It turns into {} after {turns}", wording.terrain(terrain.then))
        }),
        terrain.spreads.filter(|_| terrain.lasts.is_some()).map(|element| {
            format!("It spreads {} to the terrain beside it", wording.damage(Some(element)))
        }),
    ];
    facts.into_iter().flatten().collect()
}

fn reactions(terrain: &Terrain, wording: &Wording) -> Vec<String> {
    let each = terrain.reactions.iter().map(|reaction| {
        let cause = text::capitalised(&wording.damage(Some(reaction.element)));
        format!("{cause} turns it into {}", wording.terrain(reaction.becomes))
    });
    each.collect()
}

/// What getting a status again does, besides making it last anew.
fn doses(status: &Status) -> impl Iterator<Item = String> {
    let stacks = (status.stacks.0 > 1)
        .then(|| format!("Getting it again adds stacks, up to {}", status.stacks));
    let countdown =
        status.is_countdown().then(|| "Getting it again does not put off its end".into());
    stacks.into_iter().chain(countdown)
}

/// How a status comes and goes.
fn course(status: &Status, wording: &Wording) -> Vec<String> {
    let lasting = match status.turns {
        Some(turns) => format!("It usually lasts {}", text::counted(turns.0, "turn")),
        None => "It usually lasts for the rest of the floor".into(),
    };
    let immunity = (status.element)
        .map(|element| format!("Immunity to {} keeps it off", wording.damage(Some(element))));
    let harm = status.harmful.then(|| "It counts as harmful".into());
    [Some(lasting), immunity, harm].into_iter().flatten().collect()
}

impl Lexicon for Content {
    fn event_name(&self, event: EventId) -> &str {
        self[event].name.as_deref().unwrap_or(self.id(event))
    }

    fn element_name(&self, element: ElementId) -> &str {
        self[element].name.as_deref().unwrap_or(self.id(element))
    }

    fn status_noun(&self, status: StatusId) -> Noun<'_> {
        self.noun(Source::Status(status))
    }

    fn monster_noun(&self, monster: MonsterId) -> Noun<'_> {
        self.noun(Source::Monster(monster))
    }

    fn terrain_noun(&self, terrain: TerrainId) -> Noun<'_> {
        self.noun(Source::Terrain(terrain))
    }

    fn status_turns(&self, status: StatusId) -> Option<i32> {
        self[status].turns.map(|turns| turns.0)
    }

    fn statuses_of(&self, element: ElementId) -> Vec<StatusId> {
        let statuses = self.all::<kind::Status>();
        statuses.filter(|(_, status)| status.element == Some(element)).map(|(id, _)| id).collect()
    }

    fn most_stacks(&self, status: StatusId) -> i32 {
        self[status].stacks.0
    }
}
