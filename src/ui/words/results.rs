//! How a run is told once it is over: on the last screen, in its summary file, and to a chat.

use std::time::Duration;

use super::cards::{item_card, tally};
use super::naming::culprit;
use crate::base::text;
use crate::content::Source;
use crate::engine::{Outcome, Tenure, View};
use crate::skills::Attribute;
use crate::store::{Glance, Header, LiveRun};
use crate::ui::draw::{Ink, Page, Row, Subject};

pub fn clock(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

pub fn floor_name<'c>(view: &View<'c>) -> &'c str {
    view.profile().name.as_deref().unwrap_or_default()
}

/// "Tinker on floor 7".
pub fn glance(saved: &Glance) -> String {
    let daily =
        saved.header.daily.map(|daily| format!(", daily of {}", daily.date)).unwrap_or_default();
    format!("{} on floor {}{daily}", saved.character_name, saved.floor)
}

fn fate(view: &View) -> String {
    let content = view.content();
    match view.outcome() {
        Some(Outcome::Won) => "Won".into(),
        Some(Outcome::Died(Source::Character(_))) => "Killed by your own knack".into(),
        Some(Outcome::Died(source)) => format!("Killed by {}", culprit(content, source)),
        Some(Outcome::Abandoned) | None => "Gave up".into(),
    }
}

/// The cause, the score with its parts, and the build with what each item did.
pub fn ending(page: &mut Page, view: &View, header: Option<&Header>, played: Duration) {
    let (content, score) = (view.content(), view.score());
    let place = view.profile().name.as_ref().map(|name| format!(", {name},")).unwrap_or_default();
    let when = format!("{} ({})", text::counted(view.turn(), "turn"), clock(played));
    page.text(
        format!("{} on floor {}{place} after {when}.", fate(view), view.floor()),
        Ink::Bright,
    );
    let mut run = vec![
        Subject::of_creature(view.hero().kind(), view).name(content).to_owned(),
        content[view.mode()].name.to_string(),
    ];
    run.extend(header.and_then(|header| header.daily).map(|daily| {
        format!("{} daily of {}", if daily.ranked { "ranked" } else { "practice" }, daily.date)
    }));
    run.extend(
        view.mutators()
            .iter()
            .filter(|mutator| !content[view.mode()].mutators.contains(mutator))
            .map(|&mutator| content[mutator].name.to_string()),
    );
    run.extend(view.is_merciful().then(|| "unranked".into()));
    run.extend(header.filter(|header| header.is_modded()).map(|_| "with mods".into()));
    page.text(format!("{}, seed {}", run.join(", "), view.seed()), Ink::Dim);

    page.heading(format!("Score {}", score.total()));
    page.row(Row::new(format!("depth {}", score.depth), Ink::Text));
    let parts = [
        ("bosses", score.bosses),
        ("treasure", score.treasure),
        ("health kept", score.health),
        ("victory", score.victory),
    ];
    for (part, points) in &parts {
        page.flow(" + ", &format!("{part} {points}"), Ink::Text);
    }

    page.heading("Build");
    let attributes = view
        .hero()
        .attributes_for(Tenure::Lasting)
        .iter()
        .map(|(attribute, value)| format!("{attribute} {value}"));
    page.text(attributes.collect::<Vec<_>>().join("  "), Ink::Text);
    for item in view.hero().items() {
        let done = Some(view.tally(Source::Item(item)))
            .filter(|done| done.fired > 0)
            .map(tally)
            .unwrap_or_default();
        page.row(
            Row::new(&*content[item].name, Ink::Rarity(content[item].rarity))
                .icon(Subject::Item(item))
                .right(done, Ink::Dim),
        );
    }
}

/// The text file that a finished run leaves beside its replay.
pub fn summary(run: &LiveRun) -> String {
    const LAST_MESSAGES: usize = 30;
    let (view, mut page) = (run.game().view(), Page::new(78));
    let content = view.content();
    page.text(format!("Overladen: a run by {}", run.header().name), Ink::Text);
    page.gap();
    ending(&mut page, &view, Some(run.header()), Duration::from_millis(run.notes.played_millis));
    for piece in view.hero().pieces() {
        page.gap();
        if let Some(item) = piece.source.item() {
            item_card(
                &mut page,
                content,
                item,
                &piece.wear,
                view.hero().attribute(Attribute::Luck),
            );
        }
    }
    let mut others = view
        .tallies()
        .filter(|(source, _)| {
            source.item().is_none_or(|item| view.hero().items().all(|worn| worn != item))
        })
        .peekable();
    if others.peek().is_some() {
        page.heading("Also of use");
        others.for_each(|(source, done)| {
            page.row(Row::new(content.source_name(source), Ink::Text).right(tally(done), Ink::Dim))
        });
    }
    let mut kills: Vec<_> = view.kills().collect();
    kills.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    page.heading(format!(
        "Kills: {}",
        kills.iter().map(|&(_, count)| u64::from(count)).sum::<u64>()
    ));
    for &(monster, count) in &kills {
        page.text(format!("{count:>5} {}", content[monster].name), Ink::Text);
    }
    page.heading("Last messages");
    let log = &run.notes.log;
    for line in &log[log.len().saturating_sub(LAST_MESSAGES)..] {
        page.hanging(&format!("{:>5} ", line.turn), line.to_string(), Ink::Text);
    }
    if let Some(lines) = share_lines(run) {
        page.heading("To share");
        for line in &lines {
            page.row(Row::new(line, Ink::Text));
        }
    }
    page.to_text()
}

/// A daily's result in three lines, which name nothing that is in the dungeon.
pub fn share_lines(run: &LiveRun) -> Option<Vec<String>> {
    let (daily, view) = (run.header().daily?, run.game().view());
    let (last, won) = (view.content().last_floor(), view.outcome()? == Outcome::Won);
    let step = |floor: i32| {
        let mark = match floor.cmp(&view.floor()) {
            std::cmp::Ordering::Equal if !won => 'x',
            std::cmp::Ordering::Greater => '.',
            _ => '#',
        };
        std::iter::once(mark).chain((floor % 5 == 0 && floor < last).then_some(' '))
    };
    Some(vec![
        format!(
            "Overladen daily {}, edition {}{}",
            daily.date,
            run.header().edition(),
            if daily.ranked { "" } else { " (practice)" }
        ),
        format!(
            "[{}] {}",
            (1..=last).flat_map(step).collect::<String>(),
            if won { "won".into() } else { format!("floor {}", view.floor()) }
        ),
        format!("{} points in {}", view.score().total(), text::counted(view.turn(), "turn")),
    ])
}
