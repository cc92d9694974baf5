use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use super::options::{Options, existing_floor, parse_seed};
use super::output::{Outcome, Output};
use crate::base::{ConsumableId, Grid, Pos, Seed, kind};
use crate::content::Content;
use crate::dungeon::{Built, Dungeon, FloorPlan, Thing, ThingKind, Tile};
use crate::engine::Setup;

/// Print the floors of some seeds, as they are generated
#[derive(Debug, Args)]
pub struct Catalog {
    /// The first seed: a number or any text
    #[arg(long, value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Seed,
    /// How many seeds, counting up from the first
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Only this floor
    #[arg(long, value_name = "N")]
    floor: Option<i32>,
}

#[derive(Serialize)]
struct Page<'c> {
    seed: Seed,
    floor: i32,
    profile: &'c str,
    tileset: Option<&'c str>,
    map: Vec<String>,
    start: Pos,
    stairs: Option<Pos>,
    things: Vec<Entry<'c>>,
    /// The terrain that each symbol of the map stands for, besides `#` and `.`.
    legend: BTreeMap<char, &'c str>,
    prefabs: Vec<Plot<'c>>,
    /// The tiles as the game draws them.
    #[serde(skip)]
    glyphs: Grid<char>,
}

#[derive(Serialize)]
struct Plot<'c> {
    id: &'c str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

#[derive(Serialize)]
struct Entry<'c> {
    kind: &'static str,
    id: &'c str,
    x: i32,
    y: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gold: Option<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pickups: Vec<&'c str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    boss: bool,
    #[serde(skip)]
    glyph: char,
}

impl Catalog {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let content = options.content()?;
        let only = self.floor.map(|floor| existing_floor(&content, floor)).transpose()?;
        let floors = only.map_or(1..=content.last_floor(), |floor| floor..=floor);
        let mutators = Setup::new(&content, self.seed).all_mutators(&content);
        let symbols = symbols(&content);
        for seed in (0..self.count).map(|offset| self.seed.plus(offset)) {
            let mut dungeon = Dungeon::new(&content, seed, &mutators);
            for floor in floors.clone() {
                out.record(&Page::of(&content, &symbols, seed, &dungeon.floor(floor)), Page::text)?;
                out.stop_if_unread()?;
            }
        }
        Ok(())
    }
}

/// By terrain, an ASCII symbol of its own: its glyph if that is free. Past the last symbol, plain `.`.
fn symbols(content: &Content) -> Vec<char> {
    let spare =
        ('a'..='z').chain('A'..='Z').chain('0'..='9').chain("~+'-^%=:;,_!$&*/|?()[]{}".chars());
    let mut spare: Vec<char> = spare.collect();
    let symbols = content.all::<kind::Terrain>().map(|(_, terrain)| match terrain.solid {
        true => '#',
        false if spare.is_empty() => '.',
        false => spare.remove(spare.iter().position(|&one| one == terrain.glyph.0).unwrap_or(0)),
    });
    symbols.collect()
}

impl<'c> Page<'c> {
    fn of(content: &'c Content, symbols: &[char], seed: Seed, plan: &FloorPlan) -> Self {
        let profile = content.floor(plan.floor);
        let symbol = |tile: &Tile| tile.terrain().map_or(tile.symbol(), |one| symbols[one.index()]);
        let mut legend = BTreeMap::new();
        for terrain in plan.tiles.cells().iter().filter_map(|tile| tile.terrain()) {
            legend.entry(symbols[terrain.index()]).or_insert_with(|| content.id(terrain));
        }
        legend.retain(|symbol, _| !matches!(symbol, '#' | '.'));
        let plot = |&Built { id, corner: Pos { x, y }, size: [width, height] }| Plot {
            id: content.id(id),
            x,
            y,
            width,
            height,
        };
        Self {
            legend,
            prefabs: plan.prefabs.iter().map(plot).collect(),
            glyphs: plan
                .tiles
                .map(|tile| tile.terrain().map_or(tile.symbol(), |one| content[one].glyph.0)),
            seed,
            floor: plan.floor,
            profile: content.id(profile),
            tileset: content[profile].tileset.map(|tileset| content.id(tileset)),
            map: plan.tiles.rows().map(|row| row.iter().map(symbol).collect()).collect(),
            start: plan.start,
            stairs: plan.stairs,
            things: plan.things.iter().flat_map(|thing| entries(content, thing)).collect(),
        }
    }

    fn text(&self) -> String {
        let mut rows: Vec<Vec<char>> = self.glyphs.rows().map(<[char]>::to_vec).collect();
        let things =
            self.things.iter().rev().map(|thing| (Pos::new(thing.x, thing.y), thing.glyph));
        for (pos, glyph) in
            things.chain([(self.start, '@')]).chain(self.stairs.map(|stairs| (stairs, '>')))
        {
            rows[pos.y as usize][pos.x as usize] = glyph;
        }
        let mut lines =
            vec![format!("Seed {}, floor {} ({})", self.seed, self.floor, self.profile)];
        lines.extend(rows.into_iter().map(String::from_iter));
        lines.extend(self.things.iter().map(
            |Entry { kind, id, x, y, price, gold, pickups, boss, glyph }| {
                let notes = (price.map(|price| format!(", for {price} gold")).into_iter())
                    .chain(gold.map(|gold| format!(", holding {gold} gold")))
                    .chain(pickups.iter().map(|pickup| format!(", holding {pickup}")))
                    .chain(boss.then(|| ", the boss".to_owned()));
                format!("  {glyph} {kind:<8} {id} at {x},{y}{}", String::from_iter(notes))
            },
        ));
        lines.extend(
            self.prefabs
                .iter()
                .map(|Plot { id, x, y, .. }| format!("    prefab   {id} at {x},{y}")),
        );
        lines.join("\n") + "\n"
    }
}

/// A chest's item and consumable are listed too, at the chest's place.
fn entries<'c>(content: &'c Content, thing: &Thing) -> impl Iterator<Item = Entry<'c>> + use<'c> {
    let Pos { x, y } = thing.pos;
    let entry = |kind, id, glyph| Entry {
        kind,
        id,
        x,
        y,
        glyph,
        price: None,
        gold: None,
        pickups: Vec::new(),
        boss: false,
    };
    let item = |id| entry("item", content.id(id), content.item_glyph(id).0);
    let consumable = |id: ConsumableId| entry("consumable", content.id(id), content[id].glyph.0);
    let mut pouch = None;
    let (first, inside) = match thing.kind {
        ThingKind::Monster { id, is_boss, .. } => (
            Entry { boss: is_boss, ..entry("monster", content.id(id), content[id].glyph().0) },
            None,
        ),
        ThingKind::Item { id, price } => (Entry { price, ..item(id) }, None),
        ThingKind::Consumable(id) => (consumable(id), None),
        ThingKind::Pickup(id) => (entry("pickup", content.id(id), content[id].glyph.0), None),
        ThingKind::Treasure(id) => (entry("treasure", content.id(id), content[id].glyph.0), None),
        ThingKind::Chest(id, ref haul) => {
            pouch = haul.consumable.map(consumable);
            let (gold, pickups) = (
                (haul.gold > 0).then_some(haul.gold),
                haul.pickups.iter().map(|&pickup| content.id(pickup)).collect(),
            );
            (
                Entry { gold, pickups, ..entry("chest", content.id(id), content[id].glyph.0) },
                haul.item.map(item),
            )
        }
    };
    std::iter::once(first).chain(inside).chain(pouch)
}
