//! Items that are meant to drop, and cannot.

use std::collections::HashMap;

use crate::base::kind;
use crate::content::{Content, Profile, Rarity};
use crate::xml::Problems;

pub(super) fn lint(content: &Content, problems: &mut Problems) {
    let last = content.last_floor();
    let floors_by_rarity = Rarity::DROPPING.map(|rarity| {
        let dealing =
            (1..=last).filter(|&floor| deals(content, &content[content.floor(floor)], rarity));
        dealing.collect::<Vec<_>>()
    });
    let starters: HashMap<_, _> = (content.all::<kind::Character>())
        .flat_map(|(id, character)| character.items.iter().map(move |&item| (item, id)))
        .collect();
    for (id, item) in content.all::<kind::Item>() {
        let Some(dealing) = floors_by_rarity.get(item.rarity as usize) else { continue };
        let (first, rarity) = (item.floors.low, item.rarity);
        let first_dealt = dealing.get(dealing.partition_point(|&floor| floor < first));
        let cause = if let Some(&character) = starters.get(&id) {
            format!("`{}` starts with it", content.id(character))
        } else if first > last {
            format!("its floors start at {first}, and the last floor is {last}")
        } else if first_dealt.is_none_or(|&floor| floor > item.floors.high) {
            format!("none of its floors deals {rarity} items while others are left")
        } else {
            continue;
        };
        let advice = "if that is meant, write `rarity=\"never\"`";
        let message = format!("`{}` can never drop: {cause}; {advice}", content.id(id));
        problems.warning(item.place, message);
    }
}

fn deals(content: &Content, profile: &Profile, rarity: Rarity) -> bool {
    let loose = profile.items.iter().filter(|group| group.count.high > 0).map(|group| group.rarity);
    let chests = profile.chests.iter().filter(|group| group.count.high > 0);
    let loot = (chests.flat_map(|group| &group.spawns).filter(|spawn| spawn.weight.0 > 0))
        .flat_map(|spawn| &content[spawn.id].loot)
        .filter(|loot| loot.item && loot.weight.0 > 0);
    let sold = profile.shop.iter().map(|_| None);
    let mut asked = loose.chain(loot.map(|loot| loot.rarity)).chain(sold);
    asked.any(|asked| asked.map_or(profile.rarities.weight(rarity) > 0, |asked| asked == rarity))
}
