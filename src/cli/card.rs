//! All that `show` says of one definition.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::Serialize;

use super::text_of;
use crate::base::{ItemId, kind, text};
use crate::content::{Content, Entry, Origin, Rarity, Reward, Written};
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
        let gift =
            entry.key.id().map(|legacy| self.content.reward_name(Reward::Legacy(legacy)).into());
        let name =
            self.written[index].fields().remove("name").or(gift).unwrap_or_else(|| entry.id.into());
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
        let glosses = text_of::glossary(self.content, entry.key);
        let text = [self.lines(index), glosses].concat().join("\n");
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
        let mut lines = text_of::lines(self.content, self.entries[index].key);
        if lines.is_empty() {
            let fields =
                self.written[index].fields().into_iter().filter(|&(field, _)| field != "name");
            lines.extend(fields.map(|(field, value)| format!("{field}: {value}")));
        }
        lines
    }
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
