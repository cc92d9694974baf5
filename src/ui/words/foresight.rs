//! What is foretold of a monster: what it will do next, and how a fight with it would go.

use std::ops::RangeInclusive;

use super::abilities::ability_phrase;
use super::naming::culprit;
use crate::base::english::Phrase;
use crate::base::text;
use crate::content::Content;
use crate::engine::{CreatureView, Danger, Ending, Forecast, Intent, Intention, Stance, View};
use crate::ui::draw::{Ink, Page, Row};

const INDENT: &str = "  ";

/// "8", or "8-12".
pub(super) fn span(range: &RangeInclusive<i32>) -> String {
    let (low, high) = (range.start(), range.end());
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

fn blows(range: &RangeInclusive<i32>) -> String {
    format!("{} {}", span(range), if *range == (1..=1) { "blow" } else { "blows" })
}

/// What can follow "will".
fn deed(content: &Content, intent: Intent) -> String {
    let name = |ability| ability_phrase(content, &Phrase::singular("it"), ability);
    match intent {
        Intent::Use(ability)
            if content.traits(ability.source).skills.skills[ability.skill].aim.windup.0 > 0 =>
        {
            format!("prepare {}", name(ability))
        }
        Intent::Use(ability) => format!("use {}", name(ability)),
        Intent::Release { ability, .. } => {
            format!("bring {} down on the marked tiles", name(ability))
        }
        Intent::Attack => "attack you".into(),
        Intent::LoseAttack => "lose its attack".into(),
        Intent::LoseTurn => "lose its turn".into(),
        Intent::Pursue => "come for you".into(),
        Intent::FightAnother => "go for somebody else".into(),
        Intent::KeepAway => "back away".into(),
        Intent::Join => "go to an ally".into(),
        Intent::Loot => "go for an item".into(),
        Intent::Patrol => "keep to its patrol".into(),
        Intent::FindNoWay => "look for a way, though you know of none".into(),
        Intent::Perish => "be gone before it can act".into(),
        Intent::Hold | Intent::StandStill | Intent::Sleep { .. } => "hold its ground".into(),
    }
}

pub fn intention(view: &View, monster: CreatureView) -> String {
    let (content, Intention { intents, after }) = (view.content(), monster.intention());
    let within = |notice: i32| match notice {
        0 => "it is harmed".to_owned(),
        _ => format!("it sees you within {}", text::counted(notice, "step")),
    };
    let notice = monster.kind().monster().map_or(0, |id| content[id].notice.0);
    match intents[..] {
        [Intent::Sleep { notice }] => return format!("Asleep, until {}.", within(notice)),
        [Intent::Patrol, ..] => return format!("On patrol, until {}.", within(notice)),
        [Intent::StandStill] => return "It never acts.".into(),
        _ => {}
    }
    let deeds = intents.chunk_by(|one, next| one == next).map(|same| {
        let times = match (same[0], same.len()) {
            (Intent::Attack | Intent::Use(_), times @ 2..) => {
                format!(" {}", text::times(times as i64))
            }
            _ => String::new(),
        };
        deed(content, same[0]) + &times
    });
    let wait = if after == 1 { String::new() } else { format!(" {after} turns") };
    let will = if monster.is_sure() { "will" } else { "is likely to" };
    let mut sentence = format!("If you wait{wait}, it {will} {}.", text::series(deeds, "and then"));
    if let Some(ability) = monster.may_use().filter(|&one| !intents.contains(&Intent::Use(one))) {
        sentence += &format!(" It may {}.", deed(content, Intent::Use(ability)));
    }
    sentence
}

/// The fight of one who stands, and if it has announced attacks, that of one who steps off them.
fn forecasts(monster: CreatureView) -> (Forecast, Option<Forecast>) {
    let standing = monster.forecast(Stance::Stand);
    let dodging = standing.has_warnings().then(|| monster.forecast(Stance::Dodge));
    let dodging = dodging.filter(|dodging| *dodging != standing);
    (standing, dodging)
}

fn ink(forecast: &Forecast, health: i32) -> Ink {
    match forecast.range(|fight| fight.cost) {
        _ if forecast.may_be(Ending::Lost) => Ink::Bad,
        Some(cost) if cost.end().saturating_mul(3) <= health => Ink::Dim,
        _ => Ink::Gold,
    }
}

/// "costs 8-12", or "heals 3".
fn price(cost: &RangeInclusive<i32>) -> String {
    match (*cost.start(), *cost.end()) {
        (most, least @ ..0) => format!("heals {}", span(&(-least..=-most))),
        (least, most) => format!("costs {}", span(&(least.max(0)..=most))),
    }
}

/// For a panel of this width: "4 blows; costs 8-12".
pub fn odds_in_brief(view: &View, monster: CreatureView, width: u16) -> Vec<Row> {
    let verdict = |forecast: &Forecast| match forecast.range(|fight| fight.cost) {
        Some(_) if forecast.may_be(Ending::Lost) => "it may win".into(),
        Some(cost) => price(&cost),
        None if forecast.may_be(Ending::Lost) => "it wins".into(),
        None if forecast.may_be(Ending::OutOfReach) => "out of reach".into(),
        None => "no end in sight".to_owned(),
    };
    let ((standing, dodging), health) = (forecasts(monster), view.hero().health());
    let count = standing.range(|fight| fight.blows).map(|count| format!("{};", blows(&count)));
    let lines =
        [(count, standing)].into_iter().chain(dodging.map(|one| (Some("dodging,".into()), one)));
    let rows = lines.flat_map(|(lead, forecast)| {
        let mut parts = Vec::from_iter(lead.into_iter().chain([verdict(&forecast)]));
        if parts.join(" ").len() + INDENT.len() <= width.into() {
            parts = vec![parts.join(" ")];
        }
        let ink = ink(&forecast, health);
        parts.into_iter().map(move |part| Row::new(format!("{INDENT}{part}"), ink))
    });
    rows.collect()
}

/// What follows "One on one,".
fn outcome(forecast: &Forecast) -> String {
    let likely = &forecast.likely;
    let Some((count, cost)) =
        forecast.range(|fight| fight.blows).zip(forecast.range(|fight| fight.cost))
    else {
        let chase = match likely.cost {
            ..=0 => String::new(),
            cost => format!(", and trying costs {cost} health"),
        };
        return match likely.ending {
            Ending::Lost if likely.foes_health == 0 => "you kill it, and die of it.".into(),
            Ending::Lost => format!("it kills you, and has {} health left.", likely.foes_health),
            Ending::OutOfReach => format!("you cannot get at it{chase}."),
            Ending::Endless | Ending::Won => "there is no end in sight.".into(),
        };
    };
    let mut sentence = format!("killing it takes {} and {} health", blows(&count), price(&cost));
    if cost.start() != cost.end() && likely.ending == Ending::Won && likely.cost >= 0 {
        sentence += &format!(" (about {})", likely.cost);
    }
    if let Some(lingering) =
        forecast.range(|fight| fight.lingering).filter(|range| *range.end() > 0)
    {
        sentence += &format!(", {} of it afterward", span(&lingering));
    }
    let caveat = match likely.ending {
        Ending::Lost => ", but it is likelier to kill you",
        _ if forecast.may_be(Ending::Lost) => ", but with bad luck it kills you",
        _ if forecast.may_be(Ending::OutOfReach) => ", unless it gets away",
        _ => "",
    };
    format!("{sentence}{caveat}.")
}

/// For a card.
pub fn odds_in_full(page: &mut Page, view: &View, monster: CreatureView) {
    let ((standing, dodging), health) = (forecasts(monster), view.hero().health());
    let first_blows = [
        standing.likely.first_dealt.map(|damage| format!("You hit for {damage}.")),
        standing.likely.first_taken.map(|damage| format!("It hits for {damage}.")),
    ];
    if first_blows.iter().any(Option::is_some) {
        page.text(Vec::from_iter(first_blows.into_iter().flatten()).join(" "), Ink::Text);
    }
    let leads = [
        ("If you trade blows one on one", Some(standing)),
        ("If you step off marked tiles", dodging),
    ];
    for (lead, forecast) in leads.into_iter().filter_map(|(lead, one)| Some((lead, one?))) {
        let ink = Some(ink(&forecast, health)).filter(|&ink| ink != Ink::Dim).unwrap_or(Ink::Good);
        page.text(format!("{lead}, {}", outcome(&forecast)), ink);
    }
}

/// A sentence with no full stop.
pub fn danger(content: &Content, danger: Danger) -> String {
    text::capitalised(&match danger {
        Danger::Death(killer) => format!("{} could kill you", culprit(content, killer)),
        Danger::Brink(saviour) => {
            format!("that could kill you, but for {}", culprit(content, saviour))
        }
        Danger::TooClose => "so much could happen that it could kill you".into(),
    })
}
