//! Choosing a run: its character, its mode and any mutators of the player's own.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::menu::Shape;
use super::{Entry, Go, Menu, Screen, Sheet, about_progress, attempt, legacies};
use crate::base::{MutatorId, Seed, kind, text};
use crate::content::{Content, Reward, Source};
use crate::engine::Setup;
use crate::skills::Wear;
use crate::store::Progress;
use crate::ui::draw::{Ink, Page, Row, Subject};
use crate::ui::runs::{self, Plan};
use crate::ui::words;
use crate::ui::{Action, Context};

type Draft = Rc<RefCell<Setup>>;

/// It opens on the character and mode of the last run.
pub fn open(context: &mut Context, seed: Option<Seed>) -> Go {
    attempt(context, |context| {
        let content = context.content().cloned();
        let content =
            content.map_err(|_| "the content has errors; `overladen check` lists them")?;
        let mut setup = Setup::new(&content, seed.unwrap_or_else(runs::fresh_seed));
        setup.legacies = seed.is_none().then(Vec::new);
        let progress = context.progress().map_err(|error| error.to_string())?;
        if let Some(last) = &progress.last_run {
            let character = content.find(&last.header.character).map(Reward::Character);
            let mode = content.find(&last.header.mode).map(Reward::Mode);
            let open = character.into_iter().chain(mode);
            open.filter(|&one| !progress.is_locked(&content, one))
                .for_each(|reward| choose(&mut setup, reward));
        }
        let draft = Rc::new(RefCell::new(setup));
        Ok(Go::Push(Menu::dialog("New run", move |context| {
            about_progress(context, |content, progress| overview(content, progress, &draft))
        })))
    })
}

fn choose(setup: &mut Setup, reward: Reward) {
    match reward {
        Reward::Character(character) => setup.character = character,
        Reward::Mode(mode) => setup.mode = mode,
        Reward::Legacy(_) => {}
    }
}

fn overview(content: &Content, progress: &Progress, draft: &Draft) -> Sheet {
    let setup = draft.borrow().clone();
    let opens = |label: &str, screen: fn(Draft) -> Box<dyn Screen>| {
        let draft = Rc::clone(draft);
        Entry::opens(label, move || screen(draft))
    };
    let count = |count: usize| if count == 0 { "none".into() } else { count.to_string() };
    let lore = |lore: Option<&str>| lore.unwrap_or_default().to_owned();
    let (character, mode) = (&content[setup.character], &content[setup.mode]);
    let mut entries = vec![
        opens("Character", characters)
            .value(&*character.name)
            .explained(lore(character.lore.as_deref())),
        opens("Mode", modes).value(&*mode.name).explained(lore(mode.lore.as_deref())),
        opens("Custom mutators", mutators)
            .value(count(setup.mutators.len()))
            .explained("Any twists that you like, in an unranked run."),
    ];
    let mut intro = format!("Seed {}. A chosen seed neither uses nor earns legacies.", setup.seed);
    if setup.legacies.is_some() {
        let in_force = progress.legacies(content);
        let names = in_force.iter().map(|&legacy| content.reward_name(Reward::Legacy(legacy)));
        intro = match text::series(names, "and") {
            names if names.is_empty() => names,
            names => format!("Your last run left you {names}."),
        };
        entries.push(
            Entry::opens("Legacies", legacies::legacies)
                .value(count(in_force.len()))
                .explained("What you do in one run changes the next."),
        );
    }
    let begin =
        move |context: &mut Context| attempt(context, |it| runs::start(it, Plan::Run(setup)));
    entries.insert(0, Entry::new("Begin", begin));
    Sheet::new(entries).with_intro(intro)
}

fn characters(draft: Draft) -> Box<dyn Screen> {
    picker("Character", draft, |reward| matches!(reward, Reward::Character(_)))
}

fn modes(draft: Draft) -> Box<dyn Screen> {
    picker("Mode", draft, |reward| matches!(reward, Reward::Mode(_)))
}

/// The usual one comes first, and then the others in the order that persistence unlocks them.
fn picker(title: &'static str, draft: Draft, is_listed: fn(&Reward) -> bool) -> Box<dyn Screen> {
    Menu::open(title, Shape::Browser, move |context| {
        about_progress(context, |content, progress| {
            let rules = content.rules();
            let usual = [Reward::Character(rules.character), Reward::Mode(rules.mode)];
            let mut rewards: Vec<Reward> = content.rewards().filter(is_listed).collect();
            rewards.sort_by_key(|&reward| {
                (!usual.contains(&reward), content.unlock(reward).map(|unlock| unlock.floors))
            });
            let entry = |reward| choice(content, progress, &draft, reward);
            Sheet::new(rewards.into_iter().map(entry).collect())
        })
    })
}

fn choice(content: &Arc<Content>, progress: &Progress, draft: &Draft, reward: Reward) -> Entry {
    let Setup { character, mode, .. } = *draft.borrow();
    let is_locked = progress.is_locked(content, reward);
    let ways =
        if is_locked { words::ways_to_unlock(content, progress, reward) } else { Vec::new() };
    let mut row =
        Row::new(content.reward_name(reward), if is_locked { Ink::Dim } else { Ink::Text });
    if let Reward::Character(character) = reward {
        row = row.icon(Subject::Character(character));
    }
    let (content, draft) = (Arc::clone(content), Rc::clone(draft));
    let entry = Entry::of_row(row).detailed(move |_, page| {
        for (index, way) in ways.iter().enumerate() {
            page.text(if index == 0 { "To unlock:" } else { "or" }, Ink::Gold);
            page.bullet(way, Ink::Text);
        }
        page.gap();
        card(page, &content, reward);
    });
    if is_locked {
        return entry.value("locked");
    }
    let is_chosen = [Reward::Character(character), Reward::Mode(mode)].contains(&reward);
    entry.value(if is_chosen { "chosen" } else { "" }).when(Action::Choose, move |_| {
        choose(&mut draft.borrow_mut(), reward);
        Go::Pop
    })
}

fn card(page: &mut Page, content: &Content, reward: Reward) {
    let lore = match reward {
        Reward::Character(id) => {
            let (character, own) = (&content[id], Source::Character(id));
            page.bullets(content.trait_lines(own), Ink::Skill);
            for &item in character.items.iter() {
                page.gap();
                words::item_card(page, content, item, &Wear::NONE, 0);
            }
            page.gap();
            words::glossary(
                page,
                content,
                character.items.iter().copied().map(Source::Item).chain([own]),
            );
            &character.lore
        }
        Reward::Mode(id) => {
            for &mutator in content[id].mutators.iter() {
                mutator_card(page, content, mutator);
            }
            &content[id].lore
        }
        Reward::Legacy(_) => return,
    };
    page.gap();
    page.lore(lore.as_deref());
}

pub(super) fn mutator_card(page: &mut Page, content: &Content, mutator: MutatorId) {
    page.text(&*content[mutator].name, Ink::Bright);
    page.bullets(content.mutator_lines(mutator), Ink::Skill);
    words::glossary(page, content, Source::of_mutator(mutator));
}

fn mutators(draft: Draft) -> Box<dyn Screen> {
    Menu::open("Custom mutators", Shape::Browser, move |context| {
        about_progress(context, |content, _| {
            let offered = content.all::<kind::Mutator>().filter(|&(id, _)| !content.is_gift(id));
            Sheet::new(offered.map(|(id, _)| switch(content, &draft, id)).collect())
                .with_hints(&[(Action::Choose, "switch on or off"), (Action::Back, "done")])
        })
    })
}

fn switch(content: &Arc<Content>, draft: &Draft, mutator: MutatorId) -> Entry {
    let is_on = draft.borrow().mutators.contains(&mutator);
    let is_in_mode = content[draft.borrow().mode].mutators.contains(&mutator);
    let row = Row::new(&*content[mutator].name, Ink::Text);
    let (content, draft) = (Arc::clone(content), Rc::clone(draft));
    let entry = Entry::of_row(row).detailed(move |_, page| {
        mutator_card(page, &content, mutator);
        page.gap();
        page.lore(content[mutator].lore.as_deref());
    });
    if is_in_mode && !is_on {
        return entry.value("in the mode");
    }
    entry.value(if is_on { "on" } else { "" }).when(Action::Choose, move |_| {
        let mutators = &mut draft.borrow_mut().mutators;
        match mutators.binary_search(&mutator) {
            Ok(index) => _ = mutators.remove(index),
            Err(index) => mutators.insert(index, mutator),
        }
        Go::Stay
    })
}
