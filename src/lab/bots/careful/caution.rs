//! A last look before a move that could kill, by trying it and the others out.

use crate::base::{Direction, Pos};
use crate::engine::{Command, Danger, Prospect, View};

/// In how many of a hundred ways the hero dies, and then how little health the worst leaves.
fn risk(prospect: &Prospect) -> (usize, i32) {
    let sequels = prospect.sequels.iter();
    let deaths = sequels.clone().filter(|sequel| matches!(sequel.danger, Some(Danger::Death(_))));
    let least = sequels.map(|sequel| sequel.health).min().unwrap_or(0);
    ((100 * deaths.count()).div_ceil(prospect.sequels.len()), -least)
}

/// The wish, unless it could be the last and another command is safer.
pub fn safest(view: &View, wish: Command, enemies: &[Pos]) -> Command {
    let risk_of = |command| view.foresee(command).ok().map(|prospect| (risk(&prospect), command));
    let Some(wished) = risk_of(wish).filter(|&((deaths, _), _)| deaths > 0) else { return wish };
    let uses = view.abilities().filter_map(|ability| {
        let (_, at) = view.best_use(ability, enemies.iter().copied())?;
        Some(Command::Use { key: ability.key, at })
    });
    let others = uses.chain(Direction::ALL.map(Command::Step)).chain([Command::Descend]);
    let risks = [wished].into_iter().chain(others.filter_map(risk_of));
    risks.min_by_key(|&(risk, _)| risk).map_or(wish, |(_, command)| command)
}
