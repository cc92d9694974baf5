//! Mistakes that no single definition shows.

use super::gather::{Definition, Family};
use super::table::Tables;
use super::{DeclaredEvent, Pickup, Profile, Rules, Terrain, floor_check};
use crate::skills::BuiltIn;
use crate::xml::{Place, Reader};

pub(super) fn check(tables: &Tables, families: &[Family], reader: &mut Reader) {
    // Ids lead astray in a table that lacks a definition.
    let is_whole = |name, read| {
        families
            .iter()
            .any(|family| family.declaration.name == name && family.members.len() == read)
    };
    if is_whole(Terrain::DECLARATION.name, tables.terrains.len())
        && is_whole(Pickup::DECLARATION.name, tables.pickups.len())
    {
        floor_check::check(tables, reader);
    }
    for family in families {
        match family.declaration.name {
            name if name == Rules::DECLARATION.name => check_one_rules(family, reader),
            name if name == DeclaredEvent::DECLARATION.name => check_event_names(family, reader),
            // A profile that could not be read would look like a gap.
            name if name == Profile::DECLARATION.name
                && family.members.len() == tables.profiles.len() =>
            {
                check_floors(&tables.profiles, family, reader);
            }
            _ => {}
        }
    }
}

/// Where to report that there is none of a kind.
fn last_removal(family: &Family) -> Place {
    family.removed.iter().filter_map(|member| member.removed_at).max().unwrap_or(Place::NOWHERE)
}

fn check_one_rules(family: &Family, reader: &mut Reader) {
    let mut members: Vec<_> = family.members.iter().collect();
    members.sort_by_key(|member| member.node.place);
    match members.split_first() {
        None => reader.error(last_removal(family), "the game needs a `<Rules>` definition"),
        Some((first, others)) => others.iter().for_each(|other| {
            let message = format!(
                "there is only one `<Rules>`; to change it, use its id, `{}`",
                first.spelling
            );
            reader.error(other.node.place, message);
        }),
    }
}

fn check_event_names(family: &Family, reader: &mut Reader) {
    for member in &family.members {
        if let Some(event) = BuiltIn::from_word(&member.spelling) {
            reader.error(
                member.node.place,
                format!("`{event}` is a built-in event, and needs no declaring"),
            );
        }
    }
}

fn check_floors(profiles: &[Profile], family: &Family, reader: &mut Reader) {
    let mut floors: Vec<_> = profiles.iter().zip(&family.members).collect();
    floors.sort_by_key(|(profile, member)| (profile.floor, member.node.place_of("floor")));
    let mut above: Option<(i32, &str)> = None;
    for &(profile, member) in &floors {
        let (floor, place) = (profile.floor.0, member.node.place_of("floor"));
        match above {
            Some((same, other)) if same == floor => {
                return reader.error(
                    place,
                    format!(
                        "floor {floor} already has the profile `{other}`; to change it, use that id"
                    ),
                );
            }
            _ if floor > above.map_or(0, |(floor, _)| floor) + 1 => {
                let missing = above.map_or(0, |(floor, _)| floor) + 1;
                let had_it = |member: &&Definition| {
                    let floor = member.node.attribute("floor");
                    floor.is_some_and(|floor| floor.value.parse() == Ok(missing))
                };
                let removal = family.removed.iter().find(had_it).and_then(|one| one.removed_at);
                return reader.error(
                    removal.unwrap_or(place),
                    format!("floors run from 1 with no gap, but floor {missing} has no profile"),
                );
            }
            _ => above = Some((floor, &member.spelling)),
        }
    }
    match floors.last() {
        None => reader.error(last_removal(family), "the game needs a `<Profile>` for floor 1"),
        Some((last, member)) if member.node.child("Boss").is_none() => {
            let message = format!(
                "floor {} is the last, so it needs a boss: `<Boss id=\"...\"/>`",
                last.floor
            );
            reader.error(last.place, message);
        }
        Some(_) => {}
    }
}
