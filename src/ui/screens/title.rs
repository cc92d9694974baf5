//! The title screen: continue, a new run, today's daily, the slots and the settings.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::menu::Shape;
use super::prompt::Prompt;
use super::{
    Entry, Event, Go, Menu, Screen, Sheet, attempt, help, mods, new_run, records, settings,
};
use crate::base::{Seed, text};
use crate::content::Color;
use crate::store::{Daily, DailyClaim, RunKind, SlotNumber, today};
use crate::ui::draw::{Canvas, Ink};
use crate::ui::runs;
use crate::ui::{Action, Context, Group, words};

const BANNER: [(&str, u32); 3] = [
    ("▄▀▀▀▄ █   █ █▀▀▀▀ █▀▀▀▄ █     ▄▀▀▀▄ █▀▀▀▄ █▀▀▀▀ █▄  █", 0xffd75f),
    ("█   █ ▀▄ ▄▀ █▀▀▀  █▄▄▄▀ █     █▄▄▄█ █   █ █▀▀▀  █ ▀▄█", 0xffaf00),
    ("▀▄▄▄▀  ▀▄▀  █▄▄▄▄ █  ▀▄ █▄▄▄▄ █   █ █▄▄▄▀ █▄▄▄▄ █   █", 0xd78700),
];
const DAY: i64 = 24 * 60 * 60;

struct Title {
    menu: Menu,
    /// The saved runs when it was last drawn. When they change, the selection goes back to the top.
    saved: Vec<RunKind>,
}

pub fn title() -> Box<dyn Screen> {
    Box::new(Title { menu: Menu::new("Title", Shape::List, entries), saved: Vec::new() })
}

fn entries(context: &mut Context) -> Sheet {
    let mut entries: Vec<Entry> = context
        .saves
        .saved_runs(context.slot_number)
        .into_iter()
        .map(|kind| continuation(context, kind))
        .collect();
    entries.extend([
        Entry::new("New run", |context| new_run::open(context, None))
            .explained("Down to the last floor, with nothing but what you wear."),
        Entry::opens("New run from a seed", || {
            Prompt::open(
                "Seed",
                "A number or any text. The same seed always gives the same dungeon.",
                200,
                |context, typed| new_run::open(context, Some(Seed::from_text(typed))),
            )
        })
        .explained("Race a friend through the same dungeon."),
        daily(context),
        Entry::opens("Records", records::records)
            .explained("The codex, past runs, bests, legacies and the daily calendar."),
        Entry::opens("Save slots", || Menu::open("Save slots", Shape::List, slots))
            .value(format!("slot {}", context.slot_number))
            .explained("Each slot has its own run, history and progress."),
        settings::name_entry(context),
        mods::entry(context),
        Entry::opens("Settings", settings::settings).explained("Colours, motion, mouse and keys."),
        Entry::opens("Help", || help::help(Group::Play))
            .explained("The rules in a page, and the keys."),
        Entry::new("Quit", |_| Go::Quit),
    ]);
    Sheet::new(entries)
}

fn continuation(context: &mut Context, kind: RunKind) -> Entry {
    let label = if kind == RunKind::Daily { "Continue the daily" } else { "Continue" };
    let entry =
        Entry::new(label, move |context| attempt(context, |context| runs::resume(context, kind)));
    match context.saves.glance(context.slot_number, kind) {
        Ok(Some(saved)) if context.progress().is_ok_and(|past| past.has_filed(&saved.header)) => {
            entry
                .value("already finished")
                .explained("This is a copy of a run that has its result.")
        }
        Ok(Some(saved)) => entry.value(format!("floor {}", saved.floor)).explained(format!(
            "{}, seed {}.",
            words::glance(&saved),
            saved.header.seed
        )),
        Ok(None) => entry,
        Err(error) => entry.value("cannot be read").explained(error.to_string()),
    }
}

fn daily(context: &mut Context) -> Entry {
    let date = today((context.clock)());
    let is_here = |context: &Context| {
        let saved = context.saves.glance(context.slot_number, RunKind::Daily).ok().flatten();
        saved.and_then(|saved| saved.header.daily) == Some(DailyClaim { date, ranked: true })
    };
    let days = context.ranked_days().unwrap_or_default();
    let standing = match days.result(date) {
        Some(result) => format!("scored {}; practice", result.score),
        None if !days.is_spent(date) => "one ranked try".into(),
        None if is_here(context) => "under way".into(),
        None => "try spent; practice".into(),
    };
    Entry::new("Daily challenge", |context| attempt(context, |context| runs::daily(context, None)))
        .value(standing)
        .detailed(move |context, page| {
            let Some(content) = context.built_in() else { return };
            for mutator in Daily::of(date, content).setup.mutators {
                page.bullet(
                    format!(
                        "{}. {}.",
                        content[mutator].name,
                        content.mutator_lines(mutator).join(". ")
                    ),
                    Ink::Skill,
                );
            }
        })
}

/// "Daily 2027-01-02: Tinker, Glass Bones and Gold Rush", and the streak and the time to the next.
fn daily_lines(context: &mut Context) -> [String; 2] {
    let now = (context.clock)();
    let streak = match context.ranked_days() {
        Ok(days) => {
            format!("Streak: {}.", text::counted(days.streak(today(now)) as u32, "day"))
        }
        Err(error) => format!("Slot {} {}.", context.slot_number, error.fault),
    };
    let challenge = context.built_in().map(|content| {
        let Daily { date, setup } = Daily::of(today(now), content);
        format!(
            "Daily {date}: {}, with {}",
            content[setup.character].name,
            text::series(setup.mutators.iter().map(|&one| &*content[one].name), "and")
        )
    });
    let minutes = (DAY - now.as_second().rem_euclid(DAY) + 59) / 60;
    [
        challenge.unwrap_or_default(),
        format!("{streak} Next in {}h {:02}m.", minutes / 60, minutes % 60),
    ]
}

fn slots(context: &mut Context) -> Sheet {
    let entry = |number: SlotNumber| {
        let describe = |kind| {
            context.saves.glance(number, kind).map_or_else(
                |_| Some("cannot be read".into()),
                |saved| saved.as_ref().map(words::glance),
            )
        };
        let saved: Vec<String> = RunKind::ALL.into_iter().filter_map(describe).collect();
        let choose = move |context: &mut Context| {
            context.choose_slot(number);
            Go::Pop
        };
        let label = format!(
            "Slot {number}{}",
            if number == context.slot_number { " (in use)" } else { "" }
        );
        Entry::new(label, choose)
            .value(saved.first().map_or("no run saved", String::as_str))
            .explained(saved.join("\n"))
    };
    Sheet::new(SlotNumber::ALL.map(entry).into())
}

impl Screen for Title {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        // Whatever game was on screen has been left.
        runs::put_away(context);
        let saved = context.saves.saved_runs(context.slot_number);
        if std::mem::replace(&mut self.saved, saved) != self.saved {
            self.menu.select_first();
        }
        let (sheet, selected) = self.menu.sheet(context);
        let block = canvas.middle(76, sheet.len() + 12);
        let line = |offset: u16| Rect { y: block.y + offset, height: 1, ..block };
        for (offset, (letters, color)) in (0..).zip(BANNER) {
            let letters = if !context.settings.ascii {
                letters
            } else {
                ["", "O V E R L A D E N", ""][usize::from(offset)]
            };
            canvas.centred(line(offset), letters, Ink::Own(Color::hex(color)));
        }
        canvas.centred(line(3), "Overladen: you are what you wear", Ink::Dim);
        let list = Rect::new(block.x + 15, block.y + 5, 44, sheet.len());
        self.menu.draw_entries(canvas, list, &sheet, selected);
        let detail = sheet.detail(context, selected, block.width);
        match &detail.rows[..] {
            [only] => canvas.row(
                Rect {
                    x: block.x + (block.width - only.width() as u16) / 2,
                    width: only.width() as u16,
                    ..line(sheet.len() + 6)
                },
                only,
            ),
            _ => canvas.page(Rect { height: 4, ..line(sheet.len() + 6) }, &detail),
        }
        for (offset, words) in (sheet.len() + 10..).zip(daily_lines(context)) {
            canvas.centred(line(offset), &words, Ink::Dim);
        }
        let corner = Position::new(1, canvas.area().bottom() - 1);
        canvas.print(corner, 12, concat!("v", env!("CARGO_PKG_VERSION")), Ink::Faint);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        match event {
            Event::Action(Action::Back)
            | Event::Pointer(crate::ui::Pointer::RightClick, _)
            | Event::Tick => Go::Stay,
            _ => self.menu.handle(context, event),
        }
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn is_home(&self) -> bool {
        true
    }

    /// The time to the next daily is shown in minutes.
    fn wake_after(&self, context: &Context) -> Option<Duration> {
        Some(Duration::from_secs(60 - (context.clock)().as_second().rem_euclid(60) as u64))
    }
}
