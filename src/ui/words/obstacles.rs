//! Why a walk cannot go on.

use super::bearing;
use crate::base::english::Phrase;
use crate::base::{Pos, text};
use crate::content::{Content, Source};
use crate::engine::{Goal, Prop, Toll, View};
use crate::ui::Subject;

/// "the web", "the Small Potion".
pub fn toll(content: &Content, toll: Toll) -> Phrase {
    match toll {
        Toll::Attack => Phrase::singular("an attack that is about to land"),
        Toll::Harm(ground) | Toll::Snag(ground) | Toll::Lock(ground) => {
            content.noun(Source::Terrain(ground)).the()
        }
        Toll::Pickup(pickup) => content.noun(Source::Pickup(pickup)).the(),
        Toll::Chest(chest) => content.chest_noun(chest).the(),
    }
}

/// What lies between the hero and a goal, if anything is known to, and what would get past it.
pub fn no_way(view: &View, goal: Goal, obstacle: Option<(Pos, Toll)>) -> String {
    let Some((pos, obstacle)) = obstacle else {
        return if goal == Goal::Explore {
            explored(view)
        } else {
            "You know no way there.".into()
        };
    };
    let content = view.content();
    let place = bearing(view.hero().pos(), pos);
    let prize =
        view.props_at(pos).find(|prop| prop.can_be_taken()).filter(|_| goal == Goal::Explore);
    if let (Some(prize), Toll::Pickup(_)) = (prize, obstacle) {
        let (prize, pickup) =
            (Subject::of_prop(prize).noun(content).the(), toll(content, obstacle));
        let lies = text::capitalised(&prize.does("lie"));
        return format!("{lies} with {pickup}, {place}. Stepping there uses {pickup} up.");
    }
    let advice = match obstacle {
        Toll::Attack => "Wait for it to pass.",
        Toll::Harm(ground) if content[ground].lasts.is_some() => "Wait for it to pass.",
        Toll::Lock(_) if view.keys() == 0 => "You have no key.",
        Toll::Lock(_) => "Walk into it to spend a key.",
        Toll::Chest(_) => "Walk into it to open it.",
        Toll::Harm(_) | Toll::Snag(_) | Toll::Pickup(_) => "Step there yourself to go on.",
    };
    let lead =
        if goal == Goal::Explore { "What is left to explore lies" } else { "The way there leads" };
    format!("{lead} past {}, {place}. {advice}", toll(content, obstacle))
}

fn explored(view: &View) -> String {
    let pickups = view.props().filter(|(_, prop)| matches!(prop, Prop::Pickup(_))).count() as u32;
    match (view.boss_lives(), pickups) {
        (true, _) => "All is explored, but the boss still lives.".into(),
        (false, 0) => "All is explored.".into(),
        (false, _) => {
            format!("All is explored, with {} left lying.", text::counted(pickups, "pickup"))
        }
    }
}
