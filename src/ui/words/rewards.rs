//! How unlocks and legacies are told.

use crate::base::text;
use crate::content::{Content, Reward};
use crate::store::{LiveRun, Progress};

/// Each with how far the slot has come.
pub fn ways_to_unlock(content: &Content, progress: &Progress, reward: Reward) -> Vec<String> {
    let Some(unlock) = content.unlock(reward) else { return Vec::new() };
    let feat = unlock.feat.as_ref().map(|feat| match feat.count.0 {
        1 => feat.text.to_string(),
        count => {
            format!("{} (best {}/{count})", feat.text, progress.best_attempt(content, reward))
        }
    });
    let persistence = unlock.floors.map(|floors| {
        format!(
            "Go down {} over all your runs ({}/{floors})",
            text::counted(floors.0, "floor"),
            progress.floors(content)
        )
    });
    feat.into_iter().chain(persistence).collect()
}

pub fn how_to_unlock(content: &Content, progress: &Progress, reward: Reward) -> String {
    let ways = ways_to_unlock(content, progress, reward).join(". Or: ");
    let has_modded_runs = content.plays_as_stock() && progress.modded_runs > 0;
    let how = if has_modded_runs { ", with no mods" } else { "" };
    format!("{} is locked. To unlock it{how}: {ways}.", content.reward_name(reward))
}

/// What a run that has been filed brought the slot, which had `locked` before it.
pub fn gains(run: &LiveRun, locked: &[Reward], progress: &Progress) -> Vec<String> {
    let (content, header) = (run.game().content(), run.header());
    let best = progress.best_like(header);
    let is_best = progress
        .last_run
        .as_ref()
        .is_some_and(|last| last.header == *header && !last.unranked && best == Some(&last.result));
    let best = (is_best && progress.runs > 1 && run.game().floor() > 1)
        .then(|| "A personal best with this character and mode.".to_owned());
    let apart =
        header.is_modded().then(|| "Played with mods, so it counts only in modded games.".into());
    let unlocked = locked.iter().filter(|&&reward| !progress.is_locked(content, reward));
    let unlocked = unlocked.map(|&reward| format!("Unlocked: {}.", content.reward_name(reward)));
    let legacies = header.legacies.iter().flat_map(|_| progress.legacies(content));
    let legacies: Vec<_> = legacies.map(|one| content.reward_name(Reward::Legacy(one))).collect();
    let legacies = (!legacies.is_empty())
        .then(|| format!("Left to your next run: {}.", text::series(legacies, "and")));
    apart.into_iter().chain(best).chain(unlocked).chain(legacies).collect()
}
