use clap::Args;
use serde::Serialize;

use super::options::Options;
use super::output::{Failure, Outcome, Output};
use crate::base::{ItemId, MonsterId, ProfileId, kind, text};
use crate::content::{Content, Rarity, Source};

/// Print an item, monster or profile as loaded, with its generated text and where it is found
#[derive(Debug, Args)]
pub struct Show {
    /// The definition's id
    #[arg(required_unless_present = "sheet")]
    id: Option<String>,
    /// Write the art as a PNG contact sheet instead: all of it, or that of the id
    #[arg(long, value_name = "FILE")]
    sheet: Option<std::path::PathBuf>,
}

#[derive(Serialize)]
struct Card<'c> {
    kind: &'static str,
    id: &'c str,
    name: &'c str,
    text: String,
}

impl Show {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let content = &*options.content()?;
        if let Some(path) = &self.sheet {
            return super::sheet::write(content, self.id.as_deref(), path, out);
        }
        let wanted = &self.id.unwrap_or_default();
        let cards = [
            content.find(wanted).map(|id| item(content, id)),
            content.find(wanted).map(|id| monster(content, id)),
            content.find(wanted).map(|id| profile(content, id)),
        ];
        if cards.iter().all(Option::is_none) {
            let ids = (content.all::<kind::Item>().map(|(id, _)| content.id(id)))
                .chain(content.all::<kind::Monster>().map(|(id, _)| content.id(id)))
                .chain(content.all::<kind::Profile>().map(|(id, _)| content.id(id)));
            return Err(Failure::Input(text::unknown("item, monster or profile", wanted, ids)));
        }
        cards.iter().flatten().try_for_each(|card| {
            out.record(card, |Card { kind, id, name, text }| {
                format!("{name} ({kind} {id})\n{text}")
            })
        })
    }
}

fn item(content: &Content, id: ItemId) -> Card<'_> {
    let item = &content[id];
    let mut lines = vec![format!("{} {}", item.rarity, content.slot_name(item.slot))];
    lines.extend(content.trait_lines(Source::Item(id)));
    lines.push(match item.rarity {
        Rarity::Never => "Never drops".into(),
        _ => format!(
            "Drops on floors {}-{}",
            item.floors.low,
            item.floors.high.min(content.last_floor())
        ),
    });
    Card { kind: "item", id: content.id(id), name: &item.name, text: lines.join("\n") }
}

fn monster(content: &Content, id: MonsterId) -> Card<'_> {
    let places = |floor: &i32| {
        let profile = &content[content.floor(*floor)];
        let spawns = profile.monsters.iter().flat_map(|group| &group.spawns).map(|spawn| spawn.id);
        spawns.chain(profile.boss.as_ref().map(|boss| boss.id)).any(|placed| placed == id)
    };
    let floors: Vec<String> =
        (1..=content.last_floor()).filter(places).map(|floor| floor.to_string()).collect();
    let mut lines = content.trait_lines(Source::Monster(id));
    lines.push(if floors.is_empty() {
        "No floor places it".into()
    } else {
        format!("Found on floors {}", floors.join(", "))
    });
    Card { kind: "monster", id: content.id(id), name: &content[id].name, text: lines.join("\n") }
}

fn profile(content: &Content, id: ProfileId) -> Card<'_> {
    let profile = &content[id];
    let mut lines = vec![format!(
        "Floor {}, {}x{} {}",
        profile.floor, profile.width, profile.height, profile.layout.style
    )];
    for group in &profile.monsters {
        let spawns = group.spawns.iter().map(|spawn| content.id(spawn.id));
        lines.push(format!("{} monsters: {}", group.count, text::series(spawns, "or")));
    }
    lines.extend(profile.items.iter().map(|group| format!("{} items", group.count)));
    lines.extend(profile.shop.iter().map(|shop| format!("A shop with {} items", shop.stock)));
    lines.extend(profile.boss.iter().map(|boss| format!("Boss: {}", content.id(boss.id))));
    Card {
        kind: "profile",
        id: content.id(id),
        name: profile.name.as_deref().unwrap_or(content.id(id)),
        text: lines.join("\n"),
    }
}
