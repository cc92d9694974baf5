//! The generated text that `show` gives for a definition of any kind.

use crate::base::{CharacterId, ItemId, LegacyId, Odds, Percent, kind, text};
use crate::content::{Chest, Content, Gloss, Loot, Profile, Rarity, Reward, Source, tag_line};
use crate::skills::Term;
use crate::xml::Key;

/// What it is and does; nothing for a kind that has only values to show.
pub fn lines(content: &Content, key: Key) -> Vec<String> {
    if let Some(term) = key.id().map(Term::Event).or(key.id().map(Term::Element)) {
        let own = content.glossary(&[], [term]).into_iter().take(1);
        own.map(|gloss| text::capitalised(&gloss.meaning)).collect()
    } else if let Some(id) = key.id::<kind::Item>() {
        [vec![item_heading(content, id)], content.lines(Source::Item(id))].concat()
    } else if let Some(id) = key.id::<kind::Monster>() {
        let tags = tag_line(&content[id].tags).map(|tags| text::capitalised(&tags));
        tags.into_iter().chain(content.lines(Source::Monster(id))).collect()
    } else if let Some(id) = key.id::<kind::Character>() {
        character_lines(content, id)
    } else if let Some(id) = key.id::<kind::Mutator>() {
        content.mutator_lines(id)
    } else if let Some(id) = key.id::<kind::Mode>() {
        let lore = content[id].lore.iter().map(ToString::to_string);
        let mutators = content[id].mutators.iter();
        lore.chain(mutators.flat_map(|&one| content.mutator_lines(one))).collect()
    } else if let Some(id) = key.id::<kind::Legacy>() {
        legacy_lines(content, id)
    } else if let Some(id) = key.id::<kind::Profile>() {
        profile_lines(content, &content[id])
    } else if let Some(id) = key.id::<kind::Prefab>() {
        content[id].map.rows().collect()
    } else if let Some(id) = key.id::<kind::Chest>() {
        chest_lines(content, &content[id])
    } else if let Some(id) = key.id::<kind::Scenario>() {
        vec![text::counted(content[id].steps.len() as u32, "step")]
    } else {
        let sources = sources(content, key);
        match Vec::from_iter(sources.iter().flat_map(|&source| content.lines(source))) {
            lines if lines.is_empty() && !sources.is_empty() => vec!["It does nothing".into()],
            lines => lines,
        }
    }
}

/// A line for each term that [`lines`] uses.
pub fn glossary(content: &Content, key: Key) -> Vec<String> {
    content.glossary(&sources(content, key), []).iter().map(Gloss::to_string).collect()
}

/// Those whose text is part of the definition's.
fn sources(content: &Content, key: Key) -> Vec<Source> {
    let own = (key.id().map(Source::Item))
        .or(key.id().map(Source::Monster))
        .or(key.id().map(Source::Character))
        .or(key.id().map(Source::Status))
        .or(key.id().map(Source::Terrain))
        .or(key.id().map(Source::Consumable))
        .or(key.id().map(Source::Pickup));
    let of_mode = key.id::<kind::Mode>().into_iter().flat_map(|mode| content[mode].mutators.iter());
    let gift = key.id::<kind::Legacy>().map(|legacy| content[legacy].gift);
    let mutators = of_mode.copied().chain(gift).chain(key.id());
    own.into_iter().chain(mutators.flat_map(Source::of_mutator)).collect()
}

fn item_heading(content: &Content, id: ItemId) -> String {
    let item = &content[id];
    let (first, last) = (item.floors.low, item.floors.high.min(content.last_floor()));
    let found = match item.rarity {
        Rarity::Never => "never found as loot".into(),
        _ if first >= last => format!("found on floor {first}"),
        _ => format!("found on floors {first}-{last}"),
    };
    format!("{}; {found}", content.item_heading(id))
}

fn character_lines(content: &Content, id: CharacterId) -> Vec<String> {
    let character = &content[id];
    let worn = character.items.iter().map(|&item| content.noun(Source::Item(item)).the());
    let gold = (character.gold.0 > 0).then(|| format!("{} gold", character.gold));
    let belt = content.things(character.belt.iter().copied().map(Source::Consumable));
    let kit = text::series(worn.map(|item| item.to_string()).chain(belt).chain(gold), "and");
    let kit = (!kit.is_empty()).then(|| format!("You start with {kit}"));
    content.lines(Source::Character(id)).into_iter().chain(kit).collect()
}

fn legacy_lines(content: &Content, id: LegacyId) -> Vec<String> {
    let legacy = &content[id];
    let after = legacy.after.map(|earlier| {
        format!(
            "It can be earned only in a run that has {}",
            content.reward_name(Reward::Legacy(earlier))
        )
    });
    let deed = format!("To earn it for your next run: {}", legacy.feat.text);
    content.mutator_lines(legacy.gift).into_iter().chain([deed]).chain(after).collect()
}

fn chest_lines(content: &Content, chest: &Chest) -> Vec<String> {
    let total: i64 = chest.loot.iter().map(|loot| i64::from(loot.weight.0)).sum();
    let line = |loot: &Loot| {
        let gold = (loot.gold.high > 0).then(|| format!("{} gold", loot.gold));
        let item =
            loot.rarity.map_or("item".into(), |rarity| format!("{} item", rarity.adjective()));
        let held = (gold.into_iter())
            .chain(loot.item.then(|| text::with_a(&item)))
            .chain(loot.consumable.then(|| "a consumable".into()))
            .chain(content.things(loot.pickups.iter().copied().map(Source::Pickup)));
        let held = text::series(held, "and");
        let share = Percent::ALL.millionths() * i64::from(loot.weight.0) / total;
        let chance = Odds::from(Percent::from_millionths(share as i32)).rounded();
        format!("{chance} chance of {}", if held.is_empty() { "nothing" } else { &held })
    };
    if total == 0 { vec!["It is empty".into()] } else { chest.loot.iter().map(line).collect() }
}

fn profile_lines(content: &Content, profile: &Profile) -> Vec<String> {
    let Profile { floor, width, height, layout, .. } = profile;
    let mut lines = vec![format!("Floor {floor}, {width}x{height} {}", layout.style)];
    macro_rules! groups {
        ($($field:ident $label:literal),*) => {$(
            lines.extend(profile.$field.iter().map(|group| {
                let spawns = group.spawns.iter().map(|spawn| content.id(spawn.id));
                format!("{}: {} of {}", $label, group.count, text::series(spawns, "or"))
            }));
        )*};
    }
    groups!(monsters "Monsters", pickups "Pickups", treasures "Treasures", chests "Chests");
    lines.extend(profile.items.iter().map(|group| format!("Items: {}", group.count)));
    lines.extend(profile.consumables.iter().map(|group| format!("Consumables: {}", group.count)));
    lines.extend(profile.prefabs.iter().map(|group| {
        let named = group.spawns.iter().map(|spawn| content.id(spawn.id).to_owned());
        let pool = named.chain(group.tag.iter().map(|tag| format!("those tagged {tag}")));
        format!("Prefabs: {} of {}", group.count, text::series(pool, "or"))
    }));
    let terrain = profile.passes.iter().filter_map(|pass| pass.terrain());
    let terrain = text::series(terrain.map(|terrain| content[terrain].name.to_string()), "and");
    lines.extend((!terrain.is_empty()).then(|| format!("Terrain: {terrain}")));
    lines.extend(profile.shop.iter().map(|shop| format!("Shop: {} on offer", shop.stock)));
    lines.extend(profile.boss.iter().map(|boss| format!("Boss: {}", content.id(boss.id))));
    lines
}
