//! Shows a replay, with pause, step, speed and jump to floor.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::hud::Hud;
use super::prompt::Prompt;
use super::{Event, Go, Screen, play};
use crate::store::{Library, Notes, Rejection, Replay, Rerun, Tone};
use crate::ui::draw::Canvas;
use crate::ui::session::{Keeper, Session};
use crate::ui::{Action, Context, Group};

/// In turns a second.
const SPEEDS: [u32; 7] = [2, 4, 8, 16, 32, 64, 128];

struct Watch {
    rerun: Rerun,
    library: Library,
    speed: usize,
    /// When the next turn is shown; `None` while paused.
    next_turn: Option<Instant>,
    /// The floor that the prompt was answered with.
    asked_floor: Rc<Cell<Option<i32>>>,
}

pub fn watch(context: &mut Context, replay: Arc<Replay>, library: Library) -> Result<Go, String> {
    let (rerun, game) = Rerun::begin(Arc::clone(&replay), &library)
        .map_err(|why| format!("{} {}, but the replay {why}", replay.header.name, replay.result))?;
    let mut session = Session::new(Keeper::Loose(Box::new(game), Notes::default()));
    session
        .say(Tone::Hint, format!("A run by {}, seed {}.", replay.header.name, replay.header.seed));
    context.session = Some(session);
    Ok(Go::Push(Box::new(Watch {
        rerun,
        library,
        speed: 2,
        next_turn: Some(Instant::now()),
        asked_floor: Rc::default(),
    })))
}

impl Watch {
    fn pace(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn step(&mut self, session: &mut Session) {
        let Keeper::Loose(game, _) = &mut session.keeper else { return };
        match self.rerun.step(game) {
            Ok(true) => return session.digest(),
            Ok(false) => {
                session.say(Tone::Hint, format!("The end: {}.", self.rerun.replay().result))
            }
            Err(why) => session.say(Tone::Bad, format!("The replay {why}.")),
        }
        self.next_turn = None;
    }

    /// To the first turn of a floor, or to the end if the run never came there.
    fn jump(&mut self, session: &mut Session, floor: i32) -> Result<(), Rejection> {
        let (mut rerun, game) = Rerun::begin(Arc::clone(self.rerun.replay()), &self.library)?;
        let mut game = game.unwatched();
        while game.floor() < floor.min(rerun.replay().result.floor) && rerun.step(&mut game)? {}
        (self.rerun, *session) =
            (rerun, Session::new(Keeper::Loose(Box::new(game.watched()), Notes::default())));
        Ok(())
    }
}

impl Screen for Watch {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let status = if self.next_turn.is_some() {
            format!("{}/s", SPEEDS[self.speed])
        } else {
            "Paused".into()
        };
        let hint = |hints| context.key_hints(Group::Replay, hints);
        let keys = vec![
            hint(&[(Action::Pause, "pause"), (Action::Jump, "floor")]),
            hint(&[(Action::Faster, "faster"), (Action::Slower, "slower")]),
            hint(&[(Action::Step, "step"), (Action::Help, "help")]),
        ];
        Hud { keys, status, ..Hud::default() }.draw(context, canvas);
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        if let Event::Action(action) = event
            && let Some(go) = play::look_at_game(context, action, Group::Replay)
        {
            return go;
        }
        let Some(session) = &mut context.session else { return Go::Pop };
        let (floor, mut wanted) = (session.game().floor(), self.asked_floor.take());
        match event {
            Event::Tick
                if wanted.is_none() && self.next_turn.is_some_and(|due| due <= Instant::now()) =>
            {
                self.next_turn = Some(Instant::now() + self.pace());
                self.step(session);
            }
            Event::Action(Action::Step) => {
                self.next_turn = None;
                self.step(session);
            }
            Event::Action(Action::Pause) => {
                self.next_turn = self.next_turn.xor(Some(Instant::now()))
            }
            Event::Action(Action::Faster) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Event::Action(Action::Slower) => self.speed = self.speed.saturating_sub(1),
            Event::Action(Action::Next) => wanted = Some(floor + 1),
            Event::Action(Action::Previous) => wanted = Some(floor - 1),
            Event::Action(Action::Jump) => {
                let (asked, last) =
                    (Rc::clone(&self.asked_floor), self.rerun.replay().result.floor);
                return Go::Push(Prompt::open(
                    "Jump to floor",
                    format!("From 1 to {last}."),
                    4,
                    move |context, typed| {
                        typed.parse().map_or_else(
                            |_| context.tell(format!("`{typed}` is not a floor's number.")),
                            |floor| asked.set(Some(floor)),
                        );
                        Go::Stay
                    },
                ));
            }
            Event::Action(Action::Back) => return Go::Pop,
            _ => {}
        }
        if let Some(Err(why)) = wanted.map(|floor| self.jump(session, floor)) {
            session.say(Tone::Bad, format!("The replay {why}."));
        }
        Go::Stay
    }

    fn group(&self) -> Group {
        Group::Replay
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.asked_floor
            .get()
            .map(|_| Duration::ZERO)
            .or(self.next_turn.map(|due| due.saturating_duration_since(Instant::now())))
    }
}
