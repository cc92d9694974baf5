//! The play screen's keys and mouse.

use std::time::Duration;

use ratatui::layout::Rect;

use super::hud::Hud;
use super::{
    Event, Go, Screen, aiming, confirm, examine, gear, help, pause, popups, reader, workbench,
};
use crate::base::Pos;
use crate::engine::{Command, Mercy, Prop};
use crate::store::Tone;
use crate::ui::automation::Errand;
use crate::ui::draw::{Canvas, Page, Spot};
use crate::ui::session::Session;
use crate::ui::{Action, Context, Group, Pointer, fight, hints, runs};

#[derive(Default)]
struct Play {
    hovered: Option<Pos>,
}

pub fn play() -> Box<dyn Screen> {
    Box::new(Play::default())
}

/// What the interact key would do here.
fn underfoot(session: &Session) -> Option<(Command, &'static str)> {
    let view = session.game().view();
    match view.underfoot() {
        Some(Prop::Item { price: Some(_), .. }) => Some((Command::Take, "buy")),
        Some(Prop::Offer { .. }) => Some((Command::Take, "accept")),
        Some(_) => Some((Command::Take, "take")),
        None => (view.stairs() == Some(view.hero().pos())).then_some((Command::Descend, "descend")),
    }
}

/// The screens that show the game without playing it.
pub(super) fn look_at_game(context: &Context, action: Action, group: Group) -> Option<Go> {
    Some(Go::Push(match action {
        Action::Examine => examine::examine(context, group == Group::Play),
        Action::Gear => gear::gear(),
        Action::Log => reader::message_log(),
        Action::Help => help::help(group),
        _ => return None,
    }))
}

/// Where to go once the player has acted.
pub(super) fn after_acting(context: &mut Context) -> Go {
    let is_saved = context.session.as_ref().is_some_and(|session| session.header().is_some());
    if is_saved && runs::is_over(context) {
        return Go::HomeThen(Box::new(Go::Push(runs::after_the_end(context)))).spent();
    }
    if let Some(question) = context.session.as_mut().and_then(|session| session.question.take()) {
        return confirm::confirm(question);
    }
    hints::offer(context);
    Go::Stay
}

impl Session {
    fn obey(&mut self, action: Action) {
        let (here, stairs) = (self.game().view().hero().pos(), self.game().view().stairs());
        match (action, action.direction()) {
            (Action::Up | Action::Down | Action::Left | Action::Right, Some(direction)) => {
                _ = self.stride(direction)
            }
            (_, Some(direction)) => self.run_errand(Errand::Run(direction)),
            (Action::Wait, _) => _ = self.perform(Command::Wait),
            (Action::Interact, _) => match underfoot(self) {
                Some((command, _)) => _ = self.attempt(command),
                None => self.say(Tone::Plain, "There is nothing here."),
            },
            (Action::Quicksave, _) => _ = self.perform(Command::Mercy(Mercy::Quicksave)),
            (Action::Quickload, _) => _ = self.perform(Command::Mercy(Mercy::Quickload)),
            (Action::Explore, _) => self.run_errand(Errand::Explore),
            (Action::Fight, _) => self.fight(),
            (Action::Travel, _) => match stairs {
                Some(stairs) if stairs == here => _ = self.perform(Command::Descend),
                Some(stairs) => self.run_errand(Errand::Travel(stairs)),
                None if self.game().floor() == self.game().content().last_floor() => {
                    self.say(Tone::Plain, "This is the last floor. Kill its boss.")
                }
                None => self.say(Tone::Plain, "You have not found the stairs yet."),
            },
            _ => {}
        }
    }

    /// A click, or a tile chosen with the cursor.
    pub(super) fn go_to(&mut self, pos: Pos) {
        let view = self.game().view();
        let (here, has_monster, is_known) = (
            view.hero().pos(),
            view.creature_at(pos).is_some(),
            view.tile(pos).is_some_and(|tile| tile.is_open()),
        );
        drop(view);
        if pos == here {
            // The pointer is a blunt tool, and is on the hero after any walk with a double click.
            self.is_press_doubtful = true;
            self.attempt(underfoot(self).map_or(Command::Wait, |(command, _)| command));
        } else if is_known && (has_monster || pos.steps_to(here) == 1) {
            self.step_toward(pos);
        } else if is_known {
            self.run_errand(Errand::Travel(pos));
        }
    }
}

impl Screen for Play {
    fn draw(&mut self, context: &mut Context, canvas: &mut Canvas) {
        let Some(session) = &context.session else { return };
        let hint = |hints: &[(Action, &str)]| context.key_hints(Group::Play, hints);
        let interact = underfoot(session).map(|(_, verb)| hint(&[(Action::Interact, verb)]));
        let keys = match (&session.sandbox, &interact) {
            (Some(_), _) if runs::is_over(context) => hint(&[(Action::Workbench, "to carry on")]),
            (_, Some(interact)) => format!("{interact}  {}", hint(&[(Action::Examine, "examine")])),
            (Some(_), None) => hint(&[(Action::Workbench, "workbench"), (Action::Trace, "trace")]),
            (None, None) if fight::pursuer(&session.game().view()).is_some() => {
                hint(&[(Action::Fight, "fight"), (Action::Help, "help")])
            }
            (None, None) => hint(&[(Action::Explore, "explore"), (Action::Help, "help")]),
        };
        let status = match session.header().map(|header| header.daily) {
            None => "Sandbox",
            Some(Some(daily)) => ["Practice", "Daily"][usize::from(daily.ranked)],
            Some(None) => "",
        };
        let hovered = self.hovered.filter(|_| canvas.is_top);
        Hud { cursor: hovered, keys: vec![keys], status: status.into(), ..Hud::default() }
            .draw(context, canvas);

        let Some(session) = context.session.as_ref().filter(|_| canvas.is_top) else { return };
        let view = session.game().view();
        // In a fight the map matters more; examining still shows the comparison.
        let is_bare = |pos| view.props_at(pos).next().is_none() && view.creature_at(pos).is_none();
        if view.underfoot().is_some() && !view.sees_threat() && hovered.is_none_or(is_bare) {
            let footer = interact.as_deref().unwrap_or_default();
            popups::examine(canvas, &view, view.hero().pos(), footer);
        }
        if let Some(pos) = hovered {
            canvas.without_spots(|canvas| popups::examine(canvas, &view, pos, ""));
        }
        if let Some(sandbox) =
            session.sandbox.as_ref().filter(|sandbox| sandbox.errors().next().is_some())
        {
            let mut page = Page::new(canvas.area().width - 4);
            popups::problems(&mut page, sandbox.errors());
            let area = Rect {
                y: 1,
                height: (page.height() + 2).min(canvas.area().height / 2),
                ..canvas.area()
            };
            let inside = canvas.panel(
                area,
                "Not reloaded",
                "The last good content is still in play. Mend the file and save it.",
            );
            canvas.page(inside, &page);
        }
    }

    fn handle(&mut self, context: &mut Context, event: Event) -> Go {
        if let Event::Action(action) = event
            && !matches!(action, Action::PageUp | Action::PageDown)
        {
            self.hovered = None;
            if let Some(go) = look_at_game(context, action, Group::Play) {
                return go;
            }
        }
        let Some(session) = &mut context.session else { return Go::Pop };
        match event {
            Event::Action(Action::Back) | Event::Pointer(Pointer::RightClick, _) => {
                return Go::Push(pause::pause());
            }
            Event::Action(Action::Workbench) if session.sandbox.is_some() => {
                return Go::Push(workbench::workbench());
            }
            Event::Action(Action::Trace) if session.sandbox.is_some() => {
                return Go::Push(workbench::trace());
            }
            Event::Action(Action::Abilities) => return Go::Push(aiming::abilities()),
            Event::Action(action) => match Action::USES.iter().position(|&own| own == action) {
                Some(number) => return aiming::begin(context, number),
                None => session.obey(action),
            },
            Event::Pointer(Pointer::Click, Spot::Entry(number)) => {
                return aiming::begin(context, number);
            }
            Event::Pointer(Pointer::Click, Spot::Tile(pos)) => {
                self.hovered = None;
                session.go_to(pos);
            }
            Event::Pointer(Pointer::Hover, spot) => {
                self.hovered = if let Spot::Tile(pos) = spot {
                    session.game().view().tile(pos).map(|_| pos)
                } else {
                    None
                };
                return Go::Stay;
            }
            Event::Key(key) if key.foreign_letter().is_some() => {
                let advice = "Switch to a Latin layout, or bind it in the settings.";
                session.say(Tone::Hint, format!("{key} is not one of the game's keys. {advice}"));
                return Go::Stay;
            }
            _ => return Go::Stay,
        }
        after_acting(context)
    }

    fn group(&self) -> Group {
        Group::Play
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let session = context.session.as_ref().filter(|_| context.settings.stopwatch)?;
        Some(Duration::from_millis(1000 - u64::from(session.played().subsec_millis())))
    }
}
