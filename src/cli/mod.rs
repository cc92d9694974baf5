//! The command line: a file a command, each of which parses, calls and prints.

mod board;
mod card;
mod catalog;
mod charts;
mod check;
mod daily;
mod init;
mod manual;
mod options;
mod output;
mod play;
mod report;
mod schema;
mod scope;
mod sheet;
mod show;
mod sim;
mod test;
mod text_of;
mod verify;

use std::ffi::OsStr;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use options::Options;
use output::{Failure, Output};
use scope::Scope;

const EXAMPLES: &str = "\
Examples:
  overladen                           the title screen
  overladen play --seed 'wet socks'   a dungeon to race a friend through
  overladen daily                     today's challenge
  overladen init my-mod               start a mod
  overladen sandbox --mod my-mod      play while you edit it
  overladen sim --runs 500 --report balance.html
  overladen board replays/ --html board.html

Exit status: 0 if all is well, 1 if the input has problems, 2 for wrong usage.";

/// A roguelike in which you are what you wear, with all its loot in XML.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Play),
    /// Go straight into the saved run
    Continue,
    Daily(daily::Daily),
    Sandbox(play::Sandbox),
    Check(check::Check),
    Test(test::Test),
    Show(show::Show),
    Catalog(catalog::Catalog),
    Sim(sim::Sim),
    Report(report::Report),
    Verify(verify::Verify),
    Watch(play::Watch),
    Board(board::Board),
    Schema(schema::Schema),
    Init(init::Init),
    Completions(manual::Completions),
    /// Print the man page
    Man,
}

fn scope_of(command: Option<&Command>) -> Scope {
    use scope::Shared::{BuiltInContent, Content, Json, Name, Slot, Window};
    match command {
        None => Scope("overladen", &[Content, Slot, Name, Window]),
        Some(Command::Play(_)) => Scope("play", &[Content, Slot, Name, Window]),
        Some(Command::Continue) => Scope("continue", &[Content, Slot, Name, Window]),
        Some(Command::Daily(daily)) if daily.info => Scope("daily --info", &[BuiltInContent, Json]),
        Some(Command::Daily(_)) => Scope("daily", &[BuiltInContent, Slot, Name, Window]),
        Some(Command::Sandbox(_)) => Scope("sandbox", &[Content, Window]),
        Some(Command::Watch(_)) => Scope("watch", &[Content, Window]),
        Some(Command::Sim(sim)) => match (sim.daily.is_some(), sim.record.is_some()) {
            (true, true) => Scope("sim --daily", &[BuiltInContent, Json, Name]),
            (true, false) => Scope("sim --daily", &[BuiltInContent, Json]),
            (false, true) => Scope("sim", &[Content, Json, Name]),
            (false, false) => Scope("sim", &[Content, Json]),
        },
        Some(Command::Verify(_)) => Scope("verify", &[Content, Json]),
        Some(Command::Board(_)) => Scope("board", &[Content, Json]),
        Some(Command::Check(_)) => Scope("check", &[Content, Json]),
        Some(Command::Test(_)) => Scope("test", &[Content, Json]),
        Some(Command::Show(_)) => Scope("show", &[Content, Json]),
        Some(Command::Catalog(_)) => Scope("catalog", &[Content, Json]),
        Some(Command::Report(_)) => Scope("report", &[Content, Json]),
        Some(Command::Schema(_)) => Scope("schema", &[]),
        Some(Command::Init(_)) => Scope("init", &[]),
        Some(Command::Completions(_)) => Scope("completions", &[]),
        Some(Command::Man) => Scope("man", &[]),
    }
}

/// An empty variable counts as unset, though an empty argument is still a mistake.
fn parse_arguments() -> Cli {
    let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
    let command = Cli::command()
        .mut_args(|arg| if arg.get_env().is_some_and(is_empty) { arg.env(None) } else { arg });
    Cli::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

pub fn run() -> ExitCode {
    crate::frontend::signals::survive_file_size_limit();
    let Cli { command, mut options } = parse_arguments();
    let read = options.read_slot(matches!(command, Some(Command::Show(_))));
    if let Err(failure) = read.and_then(|()| scope_of(command.as_ref()).check(&options)) {
        return failure.report().into();
    }
    let mut output = Output::new(options.json);
    let (options, out) = (&options, &mut output);
    let outcome = match command {
        None => play::title(options),
        Some(Command::Play(play)) => play.run(options),
        Some(Command::Continue) => play::resume(options),
        Some(Command::Daily(daily)) => daily.run(options, out),
        Some(Command::Sandbox(sandbox)) => sandbox.run(options),
        Some(Command::Verify(verify)) => verify.run(options, out),
        Some(Command::Watch(watch)) => watch.run(options),
        Some(Command::Board(board)) => board.run(options, out),
        Some(Command::Check(check)) => check.run(options, out),
        Some(Command::Test(test)) => test.run(options, out),
        Some(Command::Show(show)) => show.run(options, out),
        Some(Command::Catalog(catalog)) => catalog.run(options, out),
        Some(Command::Sim(sim)) => sim.run(options, out),
        Some(Command::Report(report)) => report.run(options, out),
        Some(Command::Schema(schema)) => schema.run(out),
        Some(Command::Init(init)) => init.run(out),
        Some(Command::Completions(completions)) => completions.run(out),
        Some(Command::Man) => manual::man_page(out),
    };
    let flushed = output.flush();
    outcome.and(flushed).map_or_else(Failure::report, |()| 0).into()
}
