//! The commands that take over a screen.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::options::{Options, RunOptions, parse_seed};
use super::output::{Failure, Outcome, tell, tell_diagnostics};
use crate::base::{Seed, text};
use crate::content::Content;
use crate::engine::Start;
use crate::frontend::terminal::Terminal;
#[cfg(feature = "window")]
use crate::frontend::window::{Fault, Window};
use crate::store::{Replay, Saves, Watcher};
use crate::ui::{App, ContentPaths, Context, Launch, Settings, fresh_seed};

/// Go straight into a new run; it asks first if that would end a saved one
#[derive(Debug, Args)]
pub struct Play {
    /// A number or any text; the same seed always gives the same dungeon
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    #[command(flatten)]
    run: RunOptions,
}

impl Play {
    pub fn run(self, options: &Options) -> Outcome {
        let mut context = context(options)?;
        let mut setup =
            self.run.setup(sound_content(&context)?, self.seed.unwrap_or_else(fresh_seed))?;
        setup.legacies = self.seed.is_none().then(Vec::new);
        context.check_unlocked(&setup).map_err(Failure::Input)?;
        launch(options, context, Launch::Play(setup))
    }
}

/// Play unscored, on any floor and with any items, while saved XML files reload into the game
#[derive(Debug, Args)]
pub struct Sandbox {
    /// The floor to start on
    #[arg(long, value_name = "N", default_value_t = 1)]
    floor: i32,
    /// Wear this item, by id. Repeat it for more
    #[arg(long, value_name = "ITEM")]
    give: Vec<String>,
    #[command(flatten)]
    play: Play,
}

impl Sandbox {
    pub fn run(self, options: &Options) -> Outcome {
        let context = context(options)?;
        let content = sound_content(&context)?;
        let floor = super::options::existing_floor(content, self.floor)?;
        let items = self
            .give
            .iter()
            .map(|id| content.require(id))
            .collect::<Result<_, _>>()
            .map_err(Failure::Usage)?;
        let mut setup = self.play.run.setup(content, self.play.seed.unwrap_or_else(fresh_seed))?;
        setup.start = Start::Sandbox { floor, items };
        // Before the watcher starts its thread.
        let front_end = FrontEnd::open(options)?;
        let paths: Vec<PathBuf> = options.data.iter().cloned().chain(context.mod_paths()).collect();
        let watcher = (!paths.is_empty()).then(|| Watcher::new(&paths)).transpose();
        let watcher = watcher
            .map_err(|error| Failure::Input(format!("the files cannot be watched: {error}")))?;
        front_end.play(context, Launch::Sandbox(setup, watcher))
    }
}

/// Show a replay, with pause, step, speed and jump to floor
#[derive(Debug, Args)]
pub struct Watch {
    /// The replay
    file: PathBuf,
}

impl Watch {
    pub fn run(self, options: &Options) -> Outcome {
        let replay = Replay::read(&self.file).map_err(Failure::input)?;
        launch(options, context(options)?, Launch::Watch(Arc::new(replay)))
    }
}

pub fn title(options: &Options) -> Outcome {
    let context = context(options)?;
    sound_content(&context)?;
    launch(options, context, Launch::Title)
}

/// A saved run has its own content, so this works whatever has become of the files or the settings.
pub fn resume(options: &Options) -> Outcome {
    let saves = options.saves()?;
    let (settings, failure) = match settings(&saves) {
        Ok(settings) => (settings, None),
        Err(failure) => (Settings::usual(), Some(failure)),
    };
    let notice = failure.map(|failure| {
        failure.report();
        let path = saves.settings_path().display().to_string();
        format!("{path} cannot be used, so the usual settings are. `overladen` shows its errors.")
    });
    let mut context = context_with(options, saves, settings);
    notice.into_iter().for_each(|notice| context.tell(notice));
    launch(options, context, Launch::Continue)
}

pub fn context(options: &Options) -> Result<Context, Failure> {
    let saves = options.saves()?;
    let settings = settings(&saves)?;
    Ok(context_with(options, saves, settings))
}

fn settings(saves: &Saves) -> Result<Settings, Failure> {
    let bytes = saves.read_settings().map_err(Failure::input)?;
    let (settings, warnings) =
        Settings::parse(saves.settings_path().display().to_string(), bytes.as_deref()).map_err(
            |problems| {
                tell_diagnostics(&problems);
                Failure::Reported
            },
        )?;
    tell_diagnostics(&warnings);
    Ok(settings)
}

fn context_with(options: &Options, saves: Saves, settings: Settings) -> Context {
    let paths = ContentPaths { data: options.data.clone(), mods: options.mods.clone() };
    Context::new(saves, settings, paths).with_slot(options.slot).with_name(options.name.clone())
}

fn sound_content(context: &Context) -> Result<&Content, Failure> {
    context.content().map(|content| &**content).map_err(|errors| {
        tell_diagnostics(errors);
        if !context.settings.mods.is_empty() {
            tell("A mod is switched off by taking it out of the mods folder, or its <Mod> line out of settings.xml.");
        }
        if context.has_saved_run() {
            tell("The saved run has its own copy of the content: `overladen continue` still resumes it.");
        }
        Failure::Reported
    })
}

pub fn launch(options: &Options, context: Context, launch: Launch) -> Outcome {
    FrontEnd::open(options)?.play(context, launch)
}

/// It opens first, so that no run is started that cannot be shown.
enum FrontEnd {
    Terminal(Terminal),
    #[cfg(feature = "window")]
    Window(Box<Window>),
}

impl FrontEnd {
    fn open(options: &Options) -> Result<Self, Failure> {
        if options.window {
            return Self::window();
        }
        Terminal::open().map(Self::Terminal).map_err(Failure::input)
    }

    #[cfg(feature = "window")]
    fn window() -> Result<Self, Failure> {
        fn unopened(cause: Fault) -> Failure {
            Failure::Input(format!(
                "no window can be opened: {cause}; leave out --window to play here"
            ))
        }
        let window = Window::open(|cause| std::process::exit(unopened(cause).report().into()));
        window.map(|window| Self::Window(Box::new(window))).map_err(unopened)
    }

    #[cfg(not(feature = "window"))]
    fn window() -> Result<Self, Failure> {
        Err(Failure::input(
            "this build has no window; run `cargo window`, or install with `--features window`",
        ))
    }

    fn play(self, context: Context, launch: Launch) -> Outcome {
        let mut app = App::new(context, launch).map_err(Failure::Input)?;
        let played = match self {
            Self::Terminal(terminal) => terminal.run(&mut app).map_err(Failure::from),
            #[cfg(feature = "window")]
            Self::Window(window) => window.run(&mut app).map_err(Failure::input),
        };
        for line in &app.close() {
            tell(text::printable(line));
        }
        played
    }
}
