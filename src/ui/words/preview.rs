//! What an ability would do where it is aimed, and why it would fail.

use std::ops::RangeInclusive;

use super::abilities::ability_name;
use super::foresight::span;
use super::naming::the;
use crate::base::{Pos, text};
use crate::content::{Content, Source};
use crate::engine::{Ability, Command, Hindrance, Prospect, Report, Sequel, View, Who};
use crate::skills::Lexicon;
use crate::ui::draw::{Ink, Row};

/// "the Imp is immune to fire".
pub(super) fn hindered(content: &Content, who: Who, why: Hindrance) -> String {
    let who = the(content, who);
    match why {
        Hindrance::Immune(element) => {
            format!("{} immune to {}", who.does("be"), content.element_name(element))
        }
        Hindrance::Resolve => format!("{} it off with {} resolve", who.does("shrug"), who.their()),
        Hindrance::Counting(status) => {
            let status = content.noun(Source::Status(status));
            format!(
                "{} {} already",
                who.does(if status.is_adjective() { "be" } else { "have" }),
                status.bare()
            )
        }
        Hindrance::Fixed => format!("{who} cannot be moved"),
        Hindrance::NoWay => format!("there is no way through to {who}"),
        Hindrance::Needless => format!("{} unchanged", who.does("be")),
    }
}

/// All that could befall one creature.
struct Fate {
    damage: RangeInclusive<i32>,
    /// In how many of the sequels it dies.
    deaths: usize,
    hindrance: Option<Hindrance>,
    is_touched: bool,
}

impl Fate {
    fn of(who: Who, prospect: &Prospect) -> Self {
        let damage = |sequel: &Sequel| {
            let amounts = sequel.reports.iter().map(|report| match *report {
                Report::Damaged { target, amount, .. } if target.id == who.id => amount,
                _ => 0,
            });
            amounts.fold(0, i32::saturating_add)
        };
        let damages = || prospect.sequels.iter().map(damage);
        let reports = || prospect.sequels.iter().flat_map(|sequel| &sequel.reports);
        Self {
            damage: damages().min().unwrap_or(0)..=damages().max().unwrap_or(0),
            deaths: reports()
                .filter(|report| matches!(report, Report::Died { who: dead } if dead.id == who.id))
                .count(),
            hindrance: reports().find_map(|report| match *report {
                Report::Resisted { who: resister, why } if resister.id == who.id => Some(why),
                _ => None,
            }),
            is_touched: reports().any(|report| report.changes(who.id)),
        }
    }

    /// " (8-12, may die)".
    fn remark(&self, sequels: usize) -> String {
        let damage = (*self.damage.end() > 0).then(|| span(&self.damage));
        let death = (self.deaths > 0)
            .then(|| if self.deaths == sequels { "fatal" } else { "may be fatal" }.into());
        let parts = Vec::from_iter(damage.into_iter().chain(death));
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
    }
}

/// Found by using it, on what is known. `tiles` are those that it would strike.
pub fn aim_preview(view: &View, ability: Ability, at: Pos, tiles: &[Pos]) -> Row {
    let (content, hero) = (view.content(), view.hero());
    let name = ability_name(content, ability);
    let prospect = match view.foresee_action(Command::Use { key: ability.key, at }) {
        Ok(prospect) => prospect,
        Err(why) => return Row::new(format!("{name}: {}.", why.explain(content)), Ink::Bad),
    };
    let is_fruitless = prospect.is_fruitless();
    let (mut struck, mut failures) = (Vec::new(), Vec::new());
    for creature in view.monsters().into_iter().chain([hero]) {
        let (who, fate) = (creature.who(), Fate::of(creature.who(), &prospect));
        // A row or a burst spares its user.
        let is_aimed_at = tiles.contains(&who.pos) && (!who.is_hero() || tiles.len() == 1);
        let is_affected =
            is_aimed_at && !is_fruitless && (fate.is_touched || fate.hindrance.is_none());
        if is_affected || *fate.damage.end() > 0 {
            struck.push(format!("{}{}", the(content, who), fate.remark(prospect.sequels.len())));
        }
        failures.extend(fate.hindrance.map(|why| hindered(content, who, why)));
    }
    let deed = match (struck.is_empty(), is_fruitless) {
        (false, _) => format!("strikes {}", text::series(struck, "and")),
        (true, false) if failures.is_empty() => "strikes nobody".into(),
        (true, false) => "has no effect on anybody".into(),
        (true, true) => "would do nothing".into(),
    };
    let is_bad = is_fruitless || !failures.is_empty() || prospect.most_harm() > 0;
    let failures = String::from_iter(
        failures.iter().map(|failure| format!(" {}.", text::capitalised(failure))),
    );
    Row::new(format!("{name}: {deed}.{failures}"), if is_bad { Ink::Bad } else { Ink::Gold })
}
