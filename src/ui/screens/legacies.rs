//! Every legacy with its deed and its gift, so that it can be aimed for.

use std::sync::Arc;

use super::menu::Shape;
use super::new_run::mutator_card;
use super::{Entry, Menu, Screen, Sheet, about_progress};
use crate::base::{LegacyId, kind};
use crate::content::{Content, Reward};
use crate::engine::View;
use crate::ui::Action;
use crate::ui::draw::{Ink, Page, Row};

/// Over a run it shows how that run stands with each; otherwise, what the next run will have.
pub fn legacies() -> Box<dyn Screen> {
    Menu::open("Legacies", Shape::Browser, |context| {
        let in_run: Option<Vec<String>> = context.session.as_ref().map(|session| {
            let view = session.game().view();
            view.content().all::<kind::Legacy>().map(|(id, _)| standing(&view, id)).collect()
        });
        about_progress(context, |content, progress| {
            let bequest = progress.legacies(content);
            let entry = |legacy: LegacyId| {
                let standing = match &in_run {
                    Some(standings) => &standings[legacy.index()],
                    None if bequest.contains(&legacy) => "next run",
                    None if progress.has_achieved(content, Reward::Legacy(legacy)) => "had before",
                    None => "",
                };
                let row = Row::new(content.reward_name(Reward::Legacy(legacy)), Ink::Text);
                let content = Arc::clone(content);
                Entry::of_row(row)
                    .value(standing)
                    .detailed(move |_, page| card(page, &content, legacy))
            };
            let mut all: Vec<_> = content.all::<kind::Legacy>().map(|(id, _)| id).collect();
            all.sort_by_key(|legacy| !bequest.contains(legacy));
            Sheet::new(all.into_iter().map(entry).collect())
                .with_intro("A deed in one run leaves a gift to the next run alone.")
                .with_hints(&[(Action::Back, "back")])
        })
    })
}

fn standing(view: &View, legacy: LegacyId) -> String {
    let (reward, feat) = (Reward::Legacy(legacy), &view.content()[legacy].feat);
    let attempt = view.attempt(reward);
    if feat.is_done(attempt) {
        "earned".into()
    } else if view.legacies().is_some_and(|in_force| in_force.contains(&legacy)) {
        "in force".into()
    } else if !view.can_earn(reward) || attempt.is_spoiled {
        "not now".into()
    } else {
        format!("{}/{}", attempt.count, feat.count)
    }
}

fn card(page: &mut Page, content: &Content, id: LegacyId) {
    let (legacy, name) = (&content[id], |id| content.reward_name(Reward::Legacy(id)));
    let after = legacy.after.map(|after| format!(", in a run that has {}", name(after)));
    page.heading("The deed");
    page.text(format!("{}{}.", legacy.feat.text, after.unwrap_or_default()), Ink::Text);
    page.heading("In the next run");
    mutator_card(page, content, legacy.gift);
    page.gap();
    page.lore(content[legacy.gift].lore.as_deref());
    for (next, _) in content.all::<kind::Legacy>().filter(|(_, next)| next.after == Some(id)) {
        page.gap();
        page.text(format!("It opens the way to {}.", name(next)), Ink::Dim);
    }
}
