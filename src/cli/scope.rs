//! Which of the shared options a command has a use for. No other is silently ignored.

use super::options::Options;
use super::output::{Failure, Outcome, tell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// `--mod` and `--data`.
    Content,
    Slot,
    Name,
    Window,
    Json,
}

/// A command as messages name it, and the shared options that it uses.
pub struct Scope(pub &'static str, pub &'static [Shared]);

impl Scope {
    /// Refuses an option without which the result would not be the one asked for. `--saves` and
    /// `--slot` only say where things are kept, so a script may give them to every command.
    pub fn check(&self, options: &Options) -> Outcome {
        let Self(command, uses) = *self;
        let refuse = |option: &str, why: &str| {
            Err(Failure::Usage(format!("`{command}` {why}, so it cannot take {option}")))
        };
        let lacks = |shared| !uses.contains(&shared);
        if lacks(Shared::Content) {
            let why = "always uses the built-in content";
            // A copy of the built-in data changes nothing.
            let is_stock =
                || options.bundle(&[]).load().content.is_some_and(|it| it.plays_as_stock());
            let other_data = options.data.as_ref().filter(|_| !is_stock());
            match other_data.map(|data| data.as_os_str()) {
                _ if !options.mods.is_empty() => return refuse("--mod", why),
                // The variable is set for every command, and not asked of this one.
                Some(data) if std::env::var_os("OVERLADEN_DATA").is_some_and(|set| set == data) => {
                    tell(format!("note: `{command}` {why}, and not OVERLADEN_DATA"))
                }
                Some(_) => return refuse("--data", why),
                None => {}
            }
        }
        if options.name.is_some() && lacks(Shared::Name) {
            return refuse("--name", "records no run here");
        } else if options.window && lacks(Shared::Window) {
            return refuse("--window", "only prints");
        } else if options.json && lacks(Shared::Json) {
            return refuse("--json", "prints no results as JSON");
        } else if options.slot.is_some() && lacks(Shared::Slot) {
            tell(format!("note: `{command}` uses no save slot, so --slot changes nothing"));
        }
        Ok(())
    }
}
