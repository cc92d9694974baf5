//! All that `show` says of one definition.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::Serialize;

use crate::base::{ItemId, kind, text};
use crate::content::{Chest, Content, Entry, Loot, Origin, Profile, Rarity, Source, Written};
use crate::lab::Drops;
use crate::xml::Key;

#[derive(Serialize)]
pub struct Card<'c> {
    kind: String,
    id: &'c str,
    name: String,
    text: String,
    fields: BTreeMap<&'static str, String>,
    /// The floors that dealt it, or whose profiles name it.
    floors: Vec<i32>,
    /// For an item that can drop.
    drops: Option<Odds>,
    used_by: Vec<String>,
    xml: String,
    origins: Vec<Origin>,
}

#[derive(Serialize)]
struct Odds {
    seeds: usize,
    /// The share of those seeds that dealt it at all, from 0 to 1.
    run: f64,
    /// The share that dealt it on each floor.
    by_floor: BTreeMap<i32, f64>,
}

pub struct Library<'c> {
    content: &'c Content,
    pub entries: Vec<Entry<'c>>,
    written: Vec<Written<'c>>,
    /// For each definition, the entries that name it.
    users: HashMap<Key, Vec<Entry<'c>>>,
    drops: OnceCell<Drops>,
}

impl<'c> Library<'c> {
    pub fn of(content: &'c Content) -> Self {
        let (entries, mut users) = (content.entries(), HashMap::<_, Vec<_>>::new());
        for entry in &entries {
            for key in entry.references() {
                users.entry(key).or_default().push(*entry);
            }
        }
        Self { content, entries, written: content.written(), users, drops: OnceCell::new() }
    }

    /// Its kind, id, name and text, each on one line.
    pub fn row(&self, index: usize) -> [String; 4] {
        let entry = &self.entries[index];
        let name = self.written[index].fields().remove("name").unwrap_or_else(|| entry.id.into());
        [entry.key.element.to_lowercase(), entry.id.into(), name, self.lines(index).join("; ")]
    }

    pub fn card(&self, index: usize) -> Card<'c> {
        let (entry, written) = (&self.entries[index], &self.written[index]);
        let [kind, _, name, _] = self.row(index);
        let drops = entry.key.id().and_then(|item| self.odds(item));
        let (mut floors, mut used_by) = (Vec::new(), Vec::new());
        for user in self.users.get(&entry.key).into_iter().flatten() {
            match user.key.id::<kind::Profile>() {
                Some(profile) => floors.push(self.content[profile].floor.0),
                None => used_by.push(format!("{} {}", user.key.element.to_lowercase(), user.id)),
            }
        }
        floors.extend(drops.iter().flat_map(|odds| odds.by_floor.keys()));
        floors.sort_unstable();
        floors.dedup();
        let (fields, xml, origins) = (written.fields(), written.xml(), written.origins());
        let text = self.lines(index).join("\n");
        Card { kind, id: entry.id, name, text, fields, floors, drops, used_by, xml, origins }
    }

    fn odds(&self, item: ItemId) -> Option<Odds> {
        (self.content[item].rarity != Rarity::Never).then(|| {
            let drops = self.drops.get_or_init(|| Drops::measure(self.content));
            let share = |count: usize| count as f64 / drops.seeds as f64;
            let by_floor = drops.of(item).map(|(floor, count)| (floor, share(count))).collect();
            let run = share(drops.of(item).map(|(_, count)| count).sum());
            Odds { seeds: drops.seeds, run, by_floor }
        })
    }

    /// The generated text, or else the values that it has.
    fn lines(&self, index: usize) -> Vec<String> {
        let mut lines = self.generated(&self.entries[index]);
        if lines.is_empty() {
            let fields =
                self.written[index].fields().into_iter().filter(|&(field, _)| field != "name");
            lines.extend(fields.map(|(field, value)| format!("{field}: {value}")));
        }
        lines
    }

    fn generated(&self, entry: &Entry) -> Vec<String> {
        let (content, key) = (self.content, entry.key);
        if let Some(id) = key.id::<kind::Item>() {
            let (item, slot) = (&content[id], content.slot_name(content[id].slot));
            let (first, last) = (item.floors.low, item.floors.high.min(content.last_floor()));
            let heading = match item.rarity {
                Rarity::Never => format!("{slot} item that never drops"),
                rarity if first >= last => format!("{rarity} {slot} for floor {first}"),
                rarity => format!("{rarity} {slot} for floors {first}-{last}"),
            };
            [vec![text::capitalised(&heading)], content.trait_lines(Source::Item(id))].concat()
        } else if let Some(id) = key.id::<kind::Pickup>() {
            vec![content.pickup_line(id)]
        } else if let Some(id) = key.id::<kind::Mutator>() {
            content.mutator_lines(id)
        } else if let Some(id) = key.id::<kind::Profile>() {
            profile_lines(content, &content[id])
        } else if let Some(id) = key.id::<kind::Prefab>() {
            content[id].map.rows().collect()
        } else if let Some(id) = key.id::<kind::Chest>() {
            chest_lines(content, &content[id])
        } else if let Some(id) = key.id::<kind::Scenario>() {
            vec![text::counted(content[id].steps.len() as u32, "step")]
        } else {
            self.trait_lines(key)
        }
    }

    /// For any other kind that has attributes or skills.
    fn trait_lines(&self, key: Key) -> Vec<String> {
        let content = self.content;
        let source = (key.id().map(Source::Monster))
            .or(key.id().map(Source::Character))
            .or(key.id().map(Source::Status))
            .or(key.id().map(Source::Terrain))
            .or(key.id().map(Source::Consumable));
        let traits = source.into_iter().flat_map(|source| content.trait_lines(source));
        let habits = key.id().into_iter().flat_map(|monster| content.habit_lines(monster));
        traits
            .chain(habits)
            .chain(key.id().into_iter().flat_map(|terrain| content.terrain_lines(terrain)))
            .collect()
    }
}

fn chest_lines(content: &Content, chest: &Chest) -> Vec<String> {
    let total: i32 = chest.loot.iter().map(|loot| loot.weight.0).sum();
    let line = |loot: &Loot| {
        let gold = (loot.gold.high > 0).then(|| format!("{} gold", loot.gold));
        let item = loot.rarity.map_or("an item".into(), |rarity| format!("one {rarity} item"));
        let pickups = loot.pickups.iter().map(|&pickup| content[pickup].name.to_string());
        let held = text::series(
            gold.into_iter()
                .chain(loot.item.then_some(item))
                .chain(loot.consumable.then(|| "a consumable".into()))
                .chain(pickups),
            "and",
        );
        let percent = 100.0 * f64::from(loot.weight.0) / f64::from(total);
        format!("{percent:.0}%: {}", if held.is_empty() { "nothing" } else { &held })
    };
    if total == 0 { vec!["Empty".into()] } else { chest.loot.iter().map(line).collect() }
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

impl fmt::Display for Card<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const USERS_NAMED: usize = 20;
        writeln!(f, "{} ({} {})", self.name, self.kind, self.id)?;
        self.text.lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        if let Some(odds) = &self.drops {
            write!(f, "\n{odds}")?;
        } else if !self.floors.is_empty() {
            let runs = self.floors.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
                [first, .., last] => format!("{first}-{last}"),
                _ => run[0].to_string(),
            });
            writeln!(f, "\nFloors: {}", text::series(runs, "and"))?;
        }
        if !self.used_by.is_empty() {
            let more = self.used_by.len().checked_sub(USERS_NAMED).filter(|&more| more > 0);
            let named = self.used_by.iter().take(USERS_NAMED).cloned();
            let users = named.chain(more.map(|more| format!("{more} more")));
            writeln!(f, "\nUsed by {}", text::series(users, "and"))?;
        }
        write!(f, "\n{}\n\nWritten at", self.xml)?;
        let width = self.origins.iter().map(|one| one.at.chars().count()).max().unwrap_or(0);
        let mut origins = self.origins.iter();
        origins
            .try_for_each(|Origin { at, parts }| write!(f, "\n  {at:width$}  {}", parts.join(" ")))
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const FLOORS_A_LINE: usize = 4;
        let (percent, seeds) = (self.run * 100.0, self.seeds);
        if self.by_floor.is_empty() {
            return writeln!(
                f,
                "Not dealt in any of seeds 1 to {seeds}, so it is too rare to measure"
            );
        }
        writeln!(f, "Dealt in {percent:.1}% of runs, as measured by dealing seeds 1 to {seeds}")?;
        let cell =
            |(floor, share): (&i32, &f64)| format!("  floor {floor:>2} {:>5.1}%", share * 100.0);
        let cells: Vec<_> = self.by_floor.iter().map(cell).collect();
        cells.chunks(FLOORS_A_LINE).try_for_each(|line| writeln!(f, "{}", line.join("  ")))
    }
}
