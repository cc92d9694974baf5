//! The command line: a file a command, each of which parses, calls and prints.

mod catalog;
mod check;
mod options;
mod output;
mod show;
mod sim;
mod test;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use options::Options;
use output::{Failure, Output};

/// A roguelike in which you are what you wear, with all its loot in XML.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Debug, Subcommand)]
enum Command {
    Check(check::Check),
    Test(test::Test),
    Show(show::Show),
    Catalog(catalog::Catalog),
    Sim(sim::Sim),
}

pub fn run() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    let mut output = Output::new(options.json);
    let (options, out) = (&options, &mut output);
    let outcome = match command {
        None => Ok(()),
        Some(Command::Check(check)) => check.run(options, out),
        Some(Command::Test(test)) => test.run(options, out),
        Some(Command::Show(show)) => show.run(options, out),
        Some(Command::Catalog(catalog)) => catalog.run(options, out),
        Some(Command::Sim(sim)) => sim.run(options, out),
    };
    let flushed = output.flush();
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
