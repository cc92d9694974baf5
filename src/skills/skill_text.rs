//! A skill in words: when it fires, what it does, and its limits.

use super::{BuiltIn, Effect, Event, Holder, Skill, SkillWear, Term, Wording};
use crate::base::{Odds, text};
use crate::xml::{Chance, Int};

impl Skill {
    /// "25% chance on hit: heal for 50% of the damage dealt", or of anyone but the player "on hit, 25%
    /// of the time, it heals for ...", with `odds` as the chance stands after Luck.
    pub fn describe(&self, odds: Odds, wear: SkillWear, wording: Wording) -> String {
        let wording = wording.answering(&self.on);
        let is_terse = wording.is_to_player() && !self.is_ability();
        let chance = (self.chance != Chance::CERTAIN).then(|| odds.rounded());
        let occasion = match (self.describe_occasion(&wording), chance) {
            (occasion, Some(chance)) if is_terse => format!("{chance} chance {occasion}"),
            (occasion, _) => occasion,
        };
        let conditions = self.conditions.describe(&wording).map(|all| format!("if {all}"));
        // After the aim, "if it is ..." would seem to be about the target.
        let is_prior = self.is_ability()
            && !wording.is_to_player()
            && !self.conditions.all.iter().any(|condition| condition.needs().other);
        let opening =
            if is_prior { [conditions, Some(occasion)] } else { [Some(occasion), conditions] };
        let frequency = [
            (self.every.0 > 1).then(|| format!("every {} time", text::ordinal(self.every.0))),
            chance.filter(|_| !is_terse).map(|chance| format!("{chance} of the time")),
        ];
        let trigger = Vec::from_iter(opening.into_iter().chain(frequency).flatten()).join(", ");
        let pause = if wording.is_to_player() || self.is_ability() { ':' } else { ',' };
        let effects = Effect::describe_all(&self.effects, &wording.aimed(&self.aim));
        match self.describe_limits(wear, &wording).join(", ") {
            limits if limits.is_empty() => format!("{trigger}{pause} {effects}"),
            limits => format!("{trigger}{pause} {effects}; {limits}"),
        }
    }

    fn describe_occasion(&self, wording: &Wording) -> String {
        let is_sure = self.chance == Chance::CERTAIN && self.conditions.all.is_empty();
        let is_once = self.uses == Some(Int(1)) && self.every.0 == 1;
        if self.is_ability() {
            self.describe_use(wording)
        } else if *self.on == [BuiltIn::TurnStarted.into()] && is_sure && is_once {
            format!("on {} first turn", wording.owner().their())
        } else {
            text::series(self.on.iter().map(|&event| occasion(event, wording)), "or")
        }
    }

    /// "use Dart on any creature within 4 steps".
    fn describe_use(&self, wording: &Wording) -> String {
        let usage = match (self.name.as_deref(), wording.is_to_player()) {
            (Some(name), true) => format!("use {name}"),
            (None, true) => "when used".into(),
            (name, false) => {
                format!("{} can use {}", wording.owner(), name.unwrap_or("an ability"))
            }
        };
        let aim = self.aim.describe().map(|aim| format!(" on {aim}"));
        // The hero's abilities land at once.
        let windup = (self.aim.windup.0 > 0 && !wording.is_to_player())
            .then(|| format!(", announced {} ahead", text::counted(self.aim.windup.0, "turn")));
        [Some(usage), aim, windup].into_iter().flatten().collect()
    }

    fn describe_limits(&self, wear: SkillWear, wording: &Wording) -> Vec<String> {
        let uses = |most: i32, spent: u16, each: &str, this: &str| match most - i32::from(spent) {
            ..=0 => format!("used up{this}"),
            left if left == most => format!("only {}{each}", text::times(most)),
            left => format!("{left} of {most} uses left{this}"),
        };
        let life = if wording.is_to_player() { " a run" } else { "" };
        let is_slow = self.cooldown.0 > 1;
        let parts = [
            self.uses.map(|most| uses(most.0, wear.spent, life, "")),
            self.per_floor.map(|most| uses(most.0, wear.spent_here, " a floor", " on this floor")),
            (self.cooldown.0 == 1).then(|| "at most once a turn".into()),
            is_slow.then(|| format!("at most once every {} turns", self.cooldown)),
            (is_slow && wear.cooling > 0)
                .then(|| format!("ready in {}", text::counted(wear.cooling, "turn"))),
            (wear.heard > 0).then(|| format!("{} of {} so far", wear.heard, self.every)),
        ];
        parts.into_iter().flatten().collect()
    }
}

/// "on hit", "on Stagger".
fn occasion(event: Event, wording: &Wording) -> String {
    let event = match event {
        Event::BuiltIn(event) => event,
        Event::Declared(event) => return format!("on {}", wording.event(event)),
    };
    match event {
        BuiltIn::Entered if wording.holder == Holder::Terrain => return "on entry".into(),
        BuiltIn::AbilityUsed if wording.is_to_player() => {
            return "after using an ability or a consumable".into();
        }
        BuiltIn::Pickup => wording.mention(Term::Pickup),
        BuiltIn::Summoned => wording.mention(Term::Summoned),
        _ => {}
    }
    event.outline().phrase.into()
}
