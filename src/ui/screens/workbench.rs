//! The sandbox's tools: give, spawn, jump, reroll, and the event trace.

use super::menu::Shape;
use super::prompt::Prompt;
use super::reader::Reader;
use super::{Entry, Go, Menu, Screen, Sheet, play, popups};
use crate::base::kind;
use crate::content::{Content, Source};
use crate::engine::{Cheat, Command};
use crate::ui::draw::{Ink, Page, Row, Subject};
use crate::ui::{Action, Context, words};

fn cheat(context: &mut Context, cheat: Cheat) -> Go {
    if let Some(session) = &mut context.session {
        session.perform(Command::Cheat(cheat));
    }
    Go::HomeThen(Box::new(Go::Push(play::play())))
}

pub fn workbench() -> Box<dyn Screen> {
    Menu::open("Workbench", Shape::List, |context| {
        let jump = |context: &mut Context, typed: &str| {
            cheat(context, Cheat::Jump(typed.parse().unwrap_or(0)))
        };
        let problems = context
            .session
            .as_ref()
            .and_then(|session| session.sandbox.as_ref())
            .map_or(0, |sandbox| sandbox.problems.len());
        Sheet::new(vec![
            Entry::opens("Give an item", || picker("Give an item", items)),
            Entry::opens("Spawn a monster", || picker("Spawn a monster", monsters)),
            Entry::opens("Jump to a floor", move || {
                Prompt::open("Jump to floor", "Its number.", 4, jump)
            }),
            Entry::new("Reroll this floor", |context| cheat(context, Cheat::Reroll)),
            Entry::new("Restore health and uses", |context| cheat(context, Cheat::Restore)),
            Entry::opens("Event trace", trace),
            Entry::opens("Problems in the files", list_problems).value(problems.to_string()),
        ])
    })
}

type Choice = (Source, Cheat);

fn items(content: &Content) -> Vec<(usize, Choice)> {
    content
        .all::<kind::Item>()
        .map(|(id, item)| (content.layer_of(item.place), (Source::Item(id), Cheat::Give(id))))
        .chain(content.all::<kind::Consumable>().map(|(id, consumable)| {
            (content.layer_of(consumable.place), (Source::Consumable(id), Cheat::Stow(id)))
        }))
        .collect()
}

fn monsters(content: &Content) -> Vec<(usize, Choice)> {
    content
        .all::<kind::Monster>()
        .map(|(id, monster)| {
            (content.layer_of(monster.place), (Source::Monster(id), Cheat::Spawn(id)))
        })
        .collect()
}

/// A mod's own definitions come first, since they are what is being worked on.
fn picker(title: &'static str, list: fn(&Content) -> Vec<(usize, Choice)>) -> Box<dyn Screen> {
    Menu::open(title, Shape::Search, move |context| {
        let Some(content) = context.session.as_ref().map(|session| session.game().content()) else {
            return Sheet::new(Vec::new());
        };
        let mut choices = list(content);
        choices.sort_by_key(|&(layer, _)| std::cmp::Reverse(layer));
        let entry = |(_, (source, chosen)): (usize, Choice)| {
            let describe = move |context: &Context, page: &mut Page| {
                let Some(content) =
                    context.session.as_ref().map(|session| session.game().content())
                else {
                    return;
                };
                page.text(content.source_name(source), Ink::Bright);
                page.bullets(content.lines(source), Ink::Skill);
                words::glossary(page, content, [source]);
            };
            let row = Row::new(content.source_id(source), Ink::Text)
                .and(format!("  {}", content.source_name(source)), Ink::Faint);
            Entry::of_row(row.icon(Subject::of_source(source)))
                .when(Action::Choose, move |context| cheat(context, chosen))
                .detailed(describe)
        };
        Sheet::new(choices.into_iter().map(entry).collect())
    })
}

pub fn trace() -> Box<dyn Screen> {
    let write = |context: &Context, page: &mut Page| {
        for line in context.session.iter().flat_map(|session| &session.trace) {
            page.hanging(&"  ".repeat(line.indent.min(16)), &line.text, line.tone.into());
        }
    };
    Box::new(Reader::new("Event trace", write).at_the_end())
}

fn list_problems() -> Box<dyn Screen> {
    Box::new(Reader::new("Problems", |context, page| {
        popups::problems(
            page,
            context
                .session
                .iter()
                .flat_map(|session| &session.sandbox)
                .flat_map(|sandbox| &sandbox.problems),
        );
    }))
}
