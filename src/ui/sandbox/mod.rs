//! Unscored play that takes in the content files each time that they are saved.

mod keepsakes;

use std::sync::Arc;

use super::screens::{self, Go};
use super::session::{Keeper, Session};
use super::{Action, Context, Group};
use crate::base::text;
use crate::content::{Bundle, Content};
use crate::engine::{Cheat, Command, Game, Setup};
use crate::store::{Notes, Tone, Watcher};
use crate::xml::{Diagnostic, Severity};
use keepsakes::Keepsakes;

pub struct Sandbox {
    watcher: Option<Watcher>,
    /// The files as last read, whether or not they loaded.
    last_read: Bundle,
    keepsakes: Keepsakes,
    /// Those of the files as they are now. While there are errors, the game keeps the last good content.
    pub problems: Vec<Diagnostic>,
}

impl Sandbox {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.problems.iter().filter(|problem| problem.severity == Severity::Error)
    }
}

pub fn open(context: &mut Context, setup: &Setup, watcher: Option<Watcher>) -> Result<Go, String> {
    let content = Arc::clone(context.content().map_err(|_| "the content has errors")?);
    let mut session = Session::new(Keeper::Loose(
        Box::new(Game::new(Arc::clone(&content), setup)),
        Notes::default(),
    ));
    let keys = context.key_hints(
        Group::Play,
        &[(Action::Workbench, "gives, spawns and jumps;"), (Action::Trace, "traces events.")],
    );
    let reloading = if watcher.is_some() {
        "Saved files reload."
    } else {
        "Give --mod or --data to edit live."
    };
    session.say(Tone::Hint, format!("Sandbox: {} {reloading}", keys.replace("  ", " ")));
    session.sandbox = Some(Sandbox {
        watcher,
        last_read: content.bundle().clone(),
        keepsakes: Keepsakes::default(),
        problems: content.lint(),
    });
    context.session = Some(session);
    Ok(Go::Push(screens::play()))
}

pub fn watcher(context: &Context) -> Option<&Watcher> {
    context.session.as_ref()?.sandbox.as_ref()?.watcher.as_ref()
}

/// Reloads if the files have changed. Screens that were open may name what is gone, so they close.
pub fn poll(context: &mut Context) -> Option<Go> {
    context.session.as_mut()?.sandbox.as_mut()?.watcher.as_mut()?.take_change().then_some(())?;
    let bundle = context.bundle();
    let session = context.session.as_mut()?;
    let sandbox = session.sandbox.as_mut().filter(|sandbox| sandbox.last_read != bundle)?;
    sandbox.last_read = bundle.clone();
    let loaded = bundle.check();
    sandbox.problems = loaded.diagnostics;
    let warnings = sandbox.problems.len() as u32;
    let content = loaded.content?;
    match carry_over(session, &content) {
        Ok(news) if warnings > 0 => session.say(
            Tone::Gold,
            format!("{news} The workbench lists {}.", text::counted(warnings, "warning")),
        ),
        Ok(news) => session.say(Tone::Good, news),
        Err(why) => {
            session.say(Tone::Bad, format!("The game cannot take in the new files: {why}."))
        }
    }
    context.content = Ok(content);
    Some(Go::HomeThen(Box::new(Go::Push(screens::play()))))
}

/// Keeps the hero and the place; the floor is made anew only if its profile was edited.
fn carry_over(
    session: &mut Session,
    content: &Arc<Content>,
) -> Result<String, crate::engine::BadSnapshot> {
    let (Keeper::Loose(game, _), Some(sandbox)) = (&mut session.keeper, &mut session.sandbox)
    else {
        return Ok(String::new());
    };
    let played = sandbox.keepsakes.as_last_played(game);
    let (floor, restored) =
        (played.snapshot.floor(), played.snapshot.restore(Arc::clone(content))?);
    let is_profile_edited = profile_xml(&played.content, floor) != profile_xml(content, floor);
    **game = restored.game;
    let mut cheats = sandbox.keepsakes.give_back(game);
    session.fired.clear();
    session.unanimated.clear();
    let mut news = String::from("Reloaded.");
    if is_profile_edited {
        cheats.push(Cheat::Jump(floor.min(content.last_floor())));
        news += " The floor's profile changed, so it is made anew.";
    }
    for cheat in cheats {
        session.perform(Command::Cheat(cheat));
    }
    let reloaded = session.game().snapshot();
    if let Some(sandbox) = &mut session.sandbox {
        sandbox.keepsakes.note_reloaded(reloaded);
    }
    let gone: std::collections::BTreeSet<_> = restored.missing.into_iter().collect();
    if !gone.is_empty() {
        news += &format!(" No longer defined: {}.", text::series(gone, "and"));
    }
    Ok(news)
}

/// And whether the floor is the last, which decides if it has stairs.
fn profile_xml(content: &Content, floor: i32) -> (Option<String>, bool) {
    let index = content.entries().iter().position(|entry| entry.key == content.floor(floor).into());
    (
        index.and_then(|index| Some(content.written().get(index)?.xml())),
        floor >= content.last_floor(),
    )
}
