//! When to use an ability, and when to spend something that will not come back.

use crate::base::Pos;
use crate::content::Source;
use crate::engine::{Ability, Command, Taste, View, Worth};
use crate::skills::Attribute;

/// How badly a fight is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Peril {
    Slight,
    /// It will cost much of the health that is left.
    Costly,
    /// A round or two more may kill.
    Mortal,
}

pub fn missing_health(view: &View) -> i32 {
    view.hero().attribute(Attribute::Vitality) - view.hero().health()
}

pub fn is_below(view: &View, percent: i32) -> bool {
    view.hero().health() * 100 < view.hero().attribute(Attribute::Vitality) * percent
}

fn is_scarce(view: &View, ability: Ability) -> bool {
    matches!(ability.source, Source::Consumable(_)) || view.skill_of(ability).uses.is_some()
}

fn is_belt_full(view: &View) -> bool {
    view.belt().iter().all(Option::is_some)
}

fn ready<'v>(view: &'v View) -> impl Iterator<Item = (Ability, Taste)> + 'v {
    let ready = view.abilities().filter(|&ability| view.check_ready(ability).is_ok());
    ready.map(|ability| (ability, view.taste(ability.source, &view.skill_of(ability).effects)))
}

/// The best use of an ability on these enemies, if it is worth more than `blow`.
pub fn use_in_fight(view: &View, enemies: &[Pos], peril: Peril, blow: Worth) -> Option<Command> {
    const AIMS: usize = 5;
    let (health, missing) = (view.hero().health(), missing_health(view));
    let uses = ready(view).filter_map(|(ability, taste)| {
        let is_kept = match peril {
            _ if !is_scarce(view, ability) => false,
            Peril::Mortal => false,
            Peril::Costly => taste.health > missing,
            Peril::Slight => taste.health > 0 || !is_belt_full(view),
        };
        if is_kept || -taste.health * 3 > health {
            return None;
        }
        let (worth, at) = view.best_use(ability, enemies.iter().copied().take(AIMS))?;
        let worth = match peril {
            Peril::Mortal if taste.health > 0 => 2 * worth,
            Peril::Mortal if taste.is_escape && is_scarce(view, ability) => blow + 1,
            _ => worth,
        };
        // What is spent for good must do clearly better than a blow, even from afar.
        let is_wasted = is_scarce(view, ability)
            && peril < Peril::Mortal
            && worth < 80 * Worth::from(view.hero().attribute(Attribute::Attack));
        (worth > blow && !is_wasted).then_some((worth, ability.key, at))
    });
    uses.max().map(|(_, key, at)| Command::Use { key, at })
}

/// With no enemy near: gifts at once, and healing when none of it is wasted.
pub fn use_at_leisure(view: &View) -> Option<Command> {
    let at = view.hero().pos();
    let mut wanted = ready(view).filter(|&(ability, taste)| {
        let (skill, is_scarce) = (view.skill_of(ability), is_scarce(view, ability));
        let is_gift =
            taste.is_gift && taste.health >= 0 && (is_scarce || skill.per_floor.is_some());
        let heals = taste.health > 0
            && taste.health <= missing_health(view)
            && (!is_scarce || is_below(view, if is_belt_full(view) { 60 } else { 35 }));
        (is_gift || heals) && !taste.is_tainted
    });
    wanted.find_map(|(ability, _)| {
        Some(Command::Use { key: ability.key, at }).filter(|&command| view.check(command).is_ok())
    })
}
