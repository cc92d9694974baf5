//! Mistakes in prefabs and passes that show only once their terrain is known.

use super::table::Tables;
use super::{Drawing, Footing, Prefab, Profile};
use crate::base::{Distances, Pos, TerrainId};
use crate::skills::Effect;
use crate::xml::Reader;

pub(super) fn check(tables: &Tables, reader: &mut Reader) {
    for prefab in &tables.prefabs {
        check_prefab(prefab, tables, reader);
    }
    for profile in &tables.profiles {
        check_passes(profile, tables, reader);
    }
}

fn check_passes(profile: &Profile, tables: &Tables, reader: &mut Reader) {
    let footing = |terrain: Option<TerrainId>| Footing::of(terrain, &tables.terrains);
    if profile.layout.pillars.is_some() && footing(profile.layout.pillars) != Footing::Solid {
        reader.error(profile.layout.place, "`pillars` must be a solid terrain");
    }
    for pass in &profile.passes {
        let (door, shore) = match pass {
            super::Pass::Doors(doors) => (Some(doors.terrain), None),
            super::Pass::Patches(patches) => (None, patches.shore),
            super::Pass::River(river) => (None, river.shore),
            _ => (None, None),
        };
        if footing(pass.terrain()) == Footing::Locked {
            reader.error(pass.place(), "a lock needs a key, so only a `<Prefab>` can place one");
        } else if [door, shore, pass.bridge()].map(footing) != [Footing::Safe; 3] {
            reader.error(pass.place(), "a door, shore or bridge must be safe to walk on");
        }
    }
}

fn check_prefab(prefab: &Prefab, tables: &Tables, reader: &mut Reader) {
    let footing_of = |terrain| Footing::of(terrain, &tables.terrains);
    for mark in &prefab.marks {
        let footing = footing_of(mark.terrain);
        if mark.holds_something() && footing != Footing::Safe {
            let message =
                format!("`{}` puts a thing on ground that is not safe to stand on", mark.at);
            return reader.error(mark.place, message);
        } else if footing == Footing::Locked && prefab.piece {
            return reader.error(mark.place, "a `piece` cannot hold a lock");
        } else if footing == Footing::Locked && prefab.key.is_none() {
            let advice = "give the prefab `key=\"...\"`, the id of a pickup with `<Key/>`";
            return reader.error(mark.place, format!("this lock has no key; {advice}"));
        }
    }
    let is_key = |effect: &Effect| matches!(effect, Effect::Key(_));
    if prefab.key.is_some_and(|key| !tables.pickups[key.index()].effects.iter().any(is_key)) {
        return reader.error(prefab.place, "its `key` must be a pickup with the `<Key/>` effect");
    }
    let symbols = &prefab.map.symbols;
    let footings = symbols.map(|&symbol| match symbol {
        Drawing::WALL => Footing::Solid,
        _ => footing_of(prefab.mark(symbol).and_then(|mark| mark.terrain)),
    });
    let chests = symbols.map(|&symbol| prefab.mark(symbol).is_some_and(|mark| mark.holds_chest()));
    let is_clear = |pos| footings[pos] == Footing::Safe && !chests[pos];
    let edge = || symbols.positions().filter(|&pos| !symbols.is_interior(pos));
    let Some(door) = edge().find(|&pos| is_clear(pos)) else {
        return reader.error(prefab.place, "there is no way in: no tile of its edge is safe floor");
    };
    let keyless = Distances::flood(symbols, door, is_clear);
    let safely = Distances::flood(symbols, door, |pos| footings[pos].is_way() && !chests[pos]);
    let anyhow = Distances::flood(symbols, door, |pos| footings[pos] != Footing::Solid);
    let is_reached = |pos: Pos| match footings[pos] {
        _ if chests[pos] => pos.neighbours().iter().any(|&next| safely.to(next).is_some()),
        Footing::Solid => true,
        Footing::Harmful => anyhow.to(pos).is_some(),
        Footing::Safe | Footing::Locked => safely.to(pos).is_some(),
    };
    let unguarded =
        edge().find(|&pos| footings[pos].is_way() && !chests[pos] && keyless.to(pos).is_none());
    let (pos, fault) = match (symbols.positions().find(|&pos| !is_reached(pos)), unguarded) {
        (Some(pos), _) => {
            (pos, "cannot be reached from the rest without crossing walls, harm or chests")
        }
        (_, Some(pos)) => (pos, "is on the edge, where neither a lock nor what it guards may be"),
        _ => return,
    };
    let (symbol, row, column) = (symbols[pos], pos.y + 1, pos.x + 1);
    reader.error(prefab.place, format!("the `{symbol}` in row {row}, column {column} {fault}"));
}
