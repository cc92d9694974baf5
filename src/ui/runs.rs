//! Starting, resuming, ending and putting away the runs of the current slot.

use std::error::Error;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use jiff::civil::Date;

use super::Context;
use super::screens::{self, Entry, Go, Menu, Sheet};
use super::session::{Keeper, Session};
use super::{Action, words};
use crate::base::{Fingerprint, Seed};
use crate::content::Content;
use crate::engine::{Command, RULES_VERSION, Setup};
use crate::store::{
    Daily, DailyClaim, Fault, Glance, Header, LiveRun, RunKind, StoreError, Tone, today,
};

#[derive(Clone)]
pub enum Plan {
    /// Unless its legacies are `None`, the slot fills them in as it begins.
    Run(Setup),
    Daily(Date),
}

impl Plan {
    fn kind(&self) -> RunKind {
        if matches!(self, Self::Daily(_)) { RunKind::Daily } else { RunKind::Normal }
    }
}

/// Short enough to read out to a friend.
pub fn fresh_seed() -> Seed {
    let nanos = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    Seed(
        Fingerprint::of(nanos.to_le_bytes()).then(std::process::id().to_le_bytes()).bits()
            % 10_000_000_000,
    )
}

fn said(error: impl ToString) -> String {
    error.to_string()
}

/// Carries on with that date's daily if it is in progress. Else it starts it as practice, or
/// briefs the player on the ranked try.
pub fn daily(context: &mut Context, date: Option<Date>) -> Result<Go, String> {
    let date = date.unwrap_or_else(|| today((context.clock)()));
    let saved = saved_run(context, RunKind::Daily).map_err(said)?;
    let is_open = has_ranked_try(context, date).map_err(said)?;
    match saved.and_then(|saved| saved.header.daily) {
        Some(daily) if daily.date == date && (daily.ranked || !is_open) => {
            resume(context, RunKind::Daily)
        }
        _ if is_open => Ok(Go::Push(screens::briefing(date)).spent()),
        _ => start(context, Plan::Daily(date)),
    }
}

pub fn has_ranked_try(context: &mut Context, date: Date) -> Result<bool, StoreError> {
    Ok(date == today((context.clock)()) && !context.ranked_days()?.is_spent(date))
}

/// The run of this kind that is still to be played. One that is damaged or finished is put away.
fn saved_run(context: &mut Context, kind: RunKind) -> Result<Option<Glance>, Box<dyn Error>> {
    context.slot()?;
    match context.saves.glance(context.slot_number, kind) {
        Ok(Some(saved)) if context.slot()?.is_finished(&saved.header)? => {
            abandon_saved(context, kind)?;
            Ok(context.saves.glance(context.slot_number, kind)?)
        }
        Err(damage) if damage.is_damage() => {
            let notice = context.slot()?.set_run_aside(kind, damage);
            context.tell(notice);
            Ok(None)
        }
        glance => Ok(glance?),
    }
}

/// Asks first if that would end a saved run.
pub fn start(context: &mut Context, plan: Plan) -> Result<Go, String> {
    let kind = plan.kind();
    let Some(saved) = saved_run(context, kind).map_err(said)? else {
        return begin(context, &plan).map_err(said);
    };
    let question = format!(
        "Slot {} has a saved run: {}. A new one would end it.",
        context.slot_number,
        words::glance(&saved)
    );
    Ok(Go::Push(Menu::dialog("Abandon the saved run?", move |_| {
        let plan = plan.clone();
        let keep = Entry::new("No, continue it", move |context| {
            screens::attempt(context, |context| resume(context, kind))
        });
        let replace = Entry::new("Yes, abandon it and start anew", move |context| {
            screens::attempt(context, |context| {
                abandon_saved(context, kind).map_err(said)?;
                // A sync may have left another run to take its place.
                Ok(Go::PopThen(Box::new(start(context, plan)?)))
            })
        });
        Sheet::new(vec![keep.on(Action::No), replace.on(Action::Yes)]).with_intro(&question)
    })))
}

fn begin(context: &mut Context, plan: &Plan) -> Result<Go, Box<dyn Error>> {
    let now = (context.clock)();
    let (content, mut setup, daily) = match *plan {
        Plan::Run(ref setup) => (
            Arc::clone(
                context
                    .content()
                    .map_err(|_| "the content has errors; `overladen check` lists them")?,
            ),
            setup.clone(),
            None,
        ),
        Plan::Daily(date) => {
            let content = Arc::clone(context.built_in().ok_or("the built-in content has errors")?);
            let ranked = has_ranked_try(context, date)?;
            let setup = Daily::of(date, &content).setup;
            (content, setup, Some(DailyClaim { date, ranked }))
        }
    };
    if let Some(legacies) = &mut setup.legacies {
        *legacies = context.progress()?.legacies(&content);
    }
    let header = Header {
        daily,
        started: Some(now),
        player: daily.map(|_| context.saves.player()).transpose()?,
        ..Header::new(&content, &setup, context.player_name().clone())
    };
    let run = context.slot()?.begin(content, &setup, header)?;
    Ok(play(context, run))
}

fn reopen(context: &mut Context, kind: RunKind) -> Result<Option<LiveRun>, StoreError> {
    let at_hand = content_at_hand(context, kind);
    context.slot()?.resume(kind, at_hand.as_ref(), super::session::take_notes)
}

fn content_at_hand(context: &Context, kind: RunKind) -> Option<Arc<Content>> {
    if kind == RunKind::Daily {
        context.built_in().cloned()
    } else {
        context.content().ok().cloned()
    }
}

pub fn resume(context: &mut Context, kind: RunKind) -> Result<Go, String> {
    let mut run = reopen(context, kind).map_err(said)?.ok_or("that run is no longer saved")?;
    let own = run.game().content();
    // A release that only rewords the stock data is no news.
    let is_reworded = |content: &Content| {
        run.header().rules != RULES_VERSION && content.play_hash() == own.play_hash()
    };
    if content_at_hand(context, kind)
        .is_none_or(|content| !Arc::ptr_eq(&content, own) && !is_reworded(&content))
    {
        let (turn, news) = (
            run.game().view().turn(),
            "The content files have changed; this run keeps the content that it began with.",
        );
        words::log(&mut run.notes.log, turn, Tone::Hint, news.into());
    }
    let turn = run.game().view().turn();
    for notice in run.notices.extract_if(.., |notice| notice.is_minor()) {
        words::log(&mut run.notes.log, turn, Tone::Hint, notice.to_string());
    }
    Ok(play(context, run))
}

fn play(context: &mut Context, run: LiveRun) -> Go {
    let content = Arc::clone(run.game().content());
    let locked = context.progress().map(|progress| {
        content.rewards().filter(|&reward| progress.is_locked(&content, reward)).collect()
    });
    let mut session = Session::new(Keeper::Saved(Box::new(run)));
    session.locked = locked.unwrap_or_default();
    context.session = Some(session);
    super::hints::offer(context);
    let screen = if is_over(context) { after_the_end(context) } else { screens::play() };
    Go::HomeThen(Box::new(Go::Push(screen)))
}

/// Files a run that is over, unless there is a way back to offer first.
pub fn after_the_end(context: &mut Context) -> Box<dyn screens::Screen> {
    let Some(session) = context.session.take() else { return conclude(context) };
    let may_go_on = screens::ways_back(&session).next().is_some()
        && matches!(&session.keeper, Keeper::Saved(run)
            if context.slot().and_then(|slot| slot.is_finished(run.header())).is_ok_and(|is_over| !is_over));
    context.session = Some(session);
    if may_go_on { screens::fallen() } else { conclude(context) }
}

fn abandon_saved(context: &mut Context, kind: RunKind) -> Result<(), Box<dyn Error>> {
    match reopen(context, kind) {
        Ok(None) => {}
        Ok(Some(mut run)) => {
            if run.game().outcome().is_none() {
                run.perform(Command::Abandon)?;
            }
            let summary = words::summary(&run);
            context.slot()?.finish(&mut run, &summary)?;
            run.notices.iter().filter(|told| !told.is_minor()).for_each(|told| context.tell(told));
        }
        Err(set_aside @ StoreError { fault: Fault::SetAside { .. } | Fault::Finished(_), .. }) => {
            context.tell(set_aside)
        }
        Err(newer @ StoreError { fault: Fault::Newer(_) | Fault::InUse, .. }) => {
            return Err(newer.into());
        }
        Err(unopened) => {
            let notice = context.slot()?.set_run_aside(kind, unopened);
            context.tell(notice);
        }
    }
    Ok(())
}

pub fn is_over(context: &Context) -> bool {
    context.session.as_ref().is_some_and(|session| session.game().outcome().is_some())
}

/// Files a run that is over, and returns its last screen.
pub fn conclude(context: &mut Context) -> Box<dyn screens::Screen> {
    let (mut replay, mut gains) = (None, Vec::new());
    if let Some(mut session) = context.session.take() {
        session.stop_clock();
        if let Keeper::Saved(run) = &mut session.keeper {
            let summary = words::summary(run);
            match context.slot().and_then(|slot| slot.finish(run, &summary)) {
                Ok(path) => replay = path,
                Err(error) => context.tell(format!(
                    "{error}. The run is still saved; continue it to try filing it again."
                )),
            }
            context.farewell = words::share_lines(run).unwrap_or_default();
            if let (Some(_), Ok(progress)) = (&replay, context.progress()) {
                gains = words::gains(run, &session.locked, progress);
            }
        }
        context.session = Some(session);
    }
    screens::end(
        context.session.as_ref().and_then(|session| session.game().outcome()),
        replay,
        gains,
    )
}

pub fn catch_up(context: &mut Context) {
    if std::mem::take(&mut context.memory_changed)
        && let Err(error) = context.saves.change_memory(|stored| {
            stored.hints_shown.extend(context.memory.hints_shown.iter().cloned())
        })
        && let Some(session) = &mut context.session
    {
        session.say(Tone::Bad, error.to_string());
    }
    if let Some(session) = &mut context.session
        && let Keeper::Saved(run) = &mut session.keeper
        && let Err(error) = run.catch_up()
    {
        session.say(Tone::Bad, format!("{error}. No turn has been lost."));
    }
}

/// Saves the game in play, if there is one, and lets go of it.
pub fn put_away(context: &mut Context) {
    let Some(mut session) = context.session.take() else { return catch_up(context) };
    session.stop_clock();
    if let Keeper::Saved(run) = &mut session.keeper
        && run.game().outcome().is_none()
        && let Err(error) = run.save().and_then(|()| run.catch_up())
    {
        context.tell(format!("{error}. No turn has been lost: the journal has them all."));
    }
    if let Keeper::Saved(run) = &session.keeper {
        run.notices.iter().for_each(|notice| context.tell(notice));
    }
    catch_up(context);
}
