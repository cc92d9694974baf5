//! Which acts are asked about first, since they harm or waste, and which no key plays for the player.

use super::session::Session;
use super::words;
use crate::base::{Pos, TerrainId, text};
use crate::content::Source;
use crate::engine::{Command, Prop, Prospect, Report, Sequel, Toll, View};

pub struct Question {
    pub words: String,
    pub command: Command,
    /// Whether it is about what lies underfoot.
    pub shows_card: bool,
}

impl Session {
    /// Plays a command of the player's, or leaves a question about it. Returns whether it was played.
    pub fn attempt(&mut self, command: Command) -> bool {
        let question = question(&self.game().view(), command, self.is_press_doubtful);
        self.question = question;
        self.question.is_none() && self.perform(command)
    }
}

fn own_move(reason: &str) -> String {
    format!("{reason}; choose your move yourself.")
}

pub(super) fn warning_underfoot(view: &View) -> Option<String> {
    let is_marked = view.threatened_tiles().contains(&view.hero().pos());
    is_marked.then(|| own_move("An attack is about to land here"))
}

/// Why the fight key or a walk may not play this turn.
pub(super) fn objection(view: &View, command: Command) -> Option<String> {
    let (prospect, marked) = (view.foresee(command).ok()?, view.threatened_tiles());
    // The marks are all that is known of an attack from out of sight.
    if prospect.sequels.iter().any(|sequel| marked.contains(&sequel.pos)) {
        return Some(own_move("That could put you where an attack is about to land"));
    }
    prospect.danger().map(|danger| own_move(&words::danger(view.content(), danger)))
}

/// A press `is_doubtful` if the player may not have seen what it would now do.
fn question(view: &View, command: Command, is_doubtful: bool) -> Option<Question> {
    view.check(command).ok()?;
    let words = match command {
        Command::Step(way) => about_step(view, command, view.hero().pos().step(way), is_doubtful),
        Command::Use { key, .. } => about_use(view, command, key, is_doubtful),
        // The card of what lies underfoot is not shown in a fight.
        Command::Take if is_doubtful || view.sees_threat() => about_bargain(view),
        _ => None,
    };
    let words = text::capitalised(&words?);
    Some(Question { words, command, shows_card: command == Command::Take })
}

fn about_step(view: &View, step: Command, to: Pos, is_doubtful: bool) -> Option<String> {
    let toll = view.toll(to).filter(|_| view.creature_at(to).is_none_or(|one| !one.is_enemy()))?;
    let name = words::toll(view.content(), toll);
    match toll {
        // The way out of lava leads through lava.
        Toll::Harm(_) if is_doubtful || view.toll(view.hero().pos()) != Some(toll) => {
            Some(format!("{name} would harm you. Go in?"))
        }
        Toll::Snag(_) if is_doubtful => Some(format!("Step into {name}?")),
        Toll::Lock(_) if is_doubtful => Some(format!("Spend a key on {name}?")),
        Toll::Pickup(_) => {
            let is_wasted = |sequel: &Sequel| {
                let mut after = sequel.reports.iter().rev();
                let last = after
                    .find(|report| !matches!(report, Report::Trace { .. } | Report::Fired { .. }));
                matches!(last, Some(Report::PickedUp { .. }))
            };
            let is_wasted = view.foresee_action(step).ok()?.sequels.iter().all(is_wasted);
            is_wasted
                .then(|| format!("{name} would do nothing for you now. Use {} up?", name.them()))
        }
        _ => None,
    }
}

fn about_use(view: &View, command: Command, key: u8, is_doubtful: bool) -> Option<String> {
    let (content, ability) = (view.content(), view.abilities().find(|own| own.key == key)?);
    let (name, prospect) =
        (words::ability_name(content, ability), view.foresee_action(command).ok()?);
    let worry = if let Some(danger) = prospect.danger() {
        words::danger(content, danger)
    } else if let Some(ground) = harmful_footing(view, command, &prospect) {
        format!("{name} would leave you in {}", content.noun(Source::Terrain(ground)).the())
    } else if prospect.is_fruitless() {
        format!("{name} would do nothing now")
    } else {
        let is_spent = is_doubtful && matches!(ability.source, Source::Consumable(_));
        return is_spent.then(|| format!("Use {}?", content.noun(ability.source).a()));
    };
    Some(format!("{worry}. Use it anyway?"))
}

/// The harmful ground that a command could move the hero onto, or make underfoot.
fn harmful_footing(view: &View, command: Command, at_once: &Prospect) -> Option<TerrainId> {
    let mut moves = at_once.sequels.iter().filter(|sequel| sequel.pos != view.hero().pos());
    let landing = moves.find_map(|sequel| match view.toll(sequel.pos)? {
        Toll::Harm(ground) => Some(ground),
        _ => None,
    });
    let harming = |command| {
        let reports = view.foresee(command).ok()?.sequels.into_iter().flat_map(|one| one.reports);
        let mut grounds = reports.filter_map(|report| match report {
            Report::Damaged { target, cause, .. } | Report::Afflicted { target, cause, .. } => {
                let Some(Source::Terrain(ground)) = cause.source else { return None };
                target.is_hero().then_some(ground)
            }
            _ => None,
        });
        grounds.find(|&ground| view.content()[ground].harmful)
    };
    // Harm that would come anyway is no reason to ask.
    landing.or_else(|| harming(command).filter(|&ground| harming(Command::Wait) != Some(ground)))
}

/// A shrine or a ware, which cannot be given back.
fn about_bargain(view: &View) -> Option<String> {
    let (verb, source) = match *view.underfoot()? {
        Prop::Offer { pickup, .. } => ("Accept the offer of", Source::Pickup(pickup)),
        Prop::Item { item, price: Some(_), .. } => ("Buy", Source::Item(item)),
        _ => return None,
    };
    Some(format!("{verb} {}?", view.content().noun(source).the()))
}
