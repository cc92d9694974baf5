//! What one command of the hero's could lead to.

use super::imagination::Imagined;
use crate::base::Pos;
use crate::content::Source;
use crate::engine::{Command, Refusal, Report, View};

/// How many ways of the rolls are tried, at most.
const MOST_WAYS: usize = 256;

/// One way that it could go.
#[derive(Clone, Debug)]
pub struct Sequel {
    pub reports: Vec<Report>,
    /// The hero's, at the end.
    pub health: i32,
    pub pos: Pos,
    /// The health that the hero loses, whatever is healed.
    pub harm: i32,
    pub danger: Option<Danger>,
}

/// How a command could be the hero's last, from the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// There were too many ways to try, and one that was tried takes half the hero's health.
    TooClose,
    /// Only this source's cancelling of `Dying` would save the hero.
    Brink(Source),
    Death(Source),
}

#[derive(Clone, Debug)]
pub struct Prospect {
    /// There is at least one.
    pub sequels: Vec<Sequel>,
    /// No other is possible, by what is known.
    pub is_complete: bool,
    health_before: i32,
}

/// The health that the hero loses in some reports.
pub(super) fn harm_in(reports: &[Report]) -> i32 {
    let losses = reports.iter().map(|report| match *report {
        Report::Damaged { target: who, lost, .. } | Report::Capped { who, lost }
            if who.is_hero() =>
        {
            lost
        }
        _ => 0,
    });
    losses.fold(0, i32::saturating_add)
}

impl Sequel {
    fn of(imagined: &mut Imagined) -> Self {
        let (reports, stage) = (imagined.take_reports(), imagined.stage());
        let saviour = reports.iter().find_map(|report| match *report {
            Report::Survived { cause } if cause.by.is_hero() => cause.source,
            _ => None,
        });
        Self {
            health: stage.health(stage.hero),
            pos: stage.position(stage.hero),
            harm: harm_in(&reports),
            danger: stage.run.killer.map(Danger::Death).or(saviour.map(Danger::Brink)),
            reports,
        }
    }
}

impl Prospect {
    pub fn most_harm(&self) -> i32 {
        self.sequels.iter().map(|sequel| sequel.harm).max().unwrap_or(0)
    }

    pub fn danger(&self) -> Option<Danger> {
        let is_too_close = !self.is_complete && self.most_harm() >= (self.health_before + 1) / 2;
        let found = self.sequels.iter().filter_map(|sequel| sequel.danger).max();
        found.or(is_too_close.then_some(Danger::TooClose))
    }

    /// Whether it spends an ability of the hero's, and none of what that is for can come about.
    pub fn is_fruitless(&self) -> bool {
        let has = |sequel: &Sequel, wanted: fn(&Report) -> bool| sequel.reports.iter().any(wanted);
        let is_fruitless =
            |report: &Report| matches!(report, Report::Fruitless { who } if who.is_hero());
        let fizzles = |report: &Report| matches!(report, Report::Fizzled { who } if who.is_hero());
        let mut fired = self.sequels.iter().filter(|sequel| !has(sequel, fizzles)).peekable();
        fired.peek().is_some() && fired.all(|sequel| has(sequel, is_fruitless))
    }
}

impl View<'_> {
    /// The command and all that follows, until the hero is due again.
    pub fn foresee(&self, command: Command) -> Result<Prospect, Refusal> {
        self.prospect(command, command != Command::Descend)
    }

    /// What the command does at once, before any other creature has a turn.
    pub fn foresee_action(&self, command: Command) -> Result<Prospect, Refusal> {
        self.prospect(command, false)
    }

    fn prospect(&self, command: Command, is_answered: bool) -> Result<Prospect, Refusal> {
        let trial = |imagined: &mut Imagined| {
            imagined.act(command)?;
            if is_answered {
                imagined.let_the_floor_answer();
            }
            Ok(Sequel::of(imagined))
        };
        let severity =
            |sequel: &Result<Sequel, _>| sequel.as_ref().map_or(0, |one| one.harm.into());
        let (sequels, is_complete) = self.try_every_way(MOST_WAYS, trial, severity);
        let sequels = sequels.into_iter().collect::<Result<_, _>>()?;
        Ok(Prospect { sequels, is_complete, health_before: self.hero().health() })
    }
}
