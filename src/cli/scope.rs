//! Which of the shared options a command has a use for. No other is silently ignored.

use super::options::Options;
use super::output::{Failure, Outcome, tell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// `--mod` and `--data`.
    Content,
    /// A daily's, which no option changes.
    BuiltInContent,
    Slot,
    Name,
    Window,
    Json,
}

/// A command as messages name it, and the shared options that it uses.
pub struct Scope(pub &'static str, pub &'static [Shared]);

impl Scope {
    /// Refuses an option without which the result would not be the one asked for. One that could
    /// change nothing gets a note, so that a script may give the same options to every command.
    pub fn check(&self, options: &Options) -> Outcome {
        let Self(command, uses) = *self;
        let lacks = |shared| !uses.contains(&shared);
        let has_mods = !options.mods.is_empty();
        let unused = [
            ("--mod", has_mods && lacks(Shared::Content) && lacks(Shared::BuiltInContent)),
            ("--slot", options.slot.is_some() && lacks(Shared::Slot)),
            ("--name", options.name.is_some() && lacks(Shared::Name)),
            ("--window", options.window && lacks(Shared::Window)),
            ("--json", options.json && lacks(Shared::Json)),
        ];
        if uses.contains(&Shared::BuiltInContent) {
            self.refuse_other_content(options)?;
        }
        if options.json && uses.contains(&Shared::Window) {
            return self.refuse("--json", "plays a game");
        }
        for (option, _) in unused.into_iter().filter(|&(_, is_unused)| is_unused) {
            tell(format!("note: {option} changes nothing for `{command}`"));
        }
        Ok(())
    }

    fn refuse(&self, option: &str, why: &str) -> Outcome {
        Err(Failure::Usage(format!("`{}` {why}, so it cannot take {option}", self.0)))
    }

    fn refuse_other_content(&self, options: &Options) -> Outcome {
        let why = "always uses the built-in content";
        // A copy of the built-in data changes nothing.
        let is_stock = || options.bundle(&[]).load().content.is_some_and(|it| it.plays_as_stock());
        match options.data.as_ref().filter(|_| !is_stock()).map(|data| data.as_os_str()) {
            _ if !options.mods.is_empty() => return self.refuse("--mod", why),
            // The variable is set for every command, and not asked of this one.
            Some(data) if std::env::var_os("OVERLADEN_DATA").is_some_and(|set| set == data) => {
                tell(format!("note: `{}` {why}, and not OVERLADEN_DATA", self.0))
            }
            Some(_) => return self.refuse("--data", why),
            None => {}
        }
        Ok(())
    }
}
