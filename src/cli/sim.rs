use std::num::NonZeroU16;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::{Options, RunOptions, parse_seed};
use super::output::{Failure, Outcome, Output};
use crate::base::Seed;
use crate::engine::{Game, Setup};
use crate::lab::{BotKind, RunResult, Summary, play_out, simulate};

/// Let a bot play whole runs of seeds S, S+1, ...
#[derive(Debug, Args)]
pub struct Sim {
    /// How many runs
    #[arg(long, value_name = "N", default_value_t = 100)]
    runs: u64,
    /// The first seed: a number or any text
    #[arg(long, value_name = "S", value_parser = parse_seed, default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
    /// Who plays
    #[arg(long, default_value = "greedy", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(BotKind::WORDS).try_map(|word| BotKind::from_word(&word).ok_or("unknown bot")))]
    bot: BotKind,
    /// How many runs are played at once; one a core by default. It changes no result
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroU16>,
    #[command(flatten)]
    run: RunOptions,
}

impl Sim {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let content = options.content()?;
        let setup = self.run.setup(&content, self.seed)?;
        let threads = self.jobs.map_or(0, |jobs| jobs.get().into());
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global()
            .map_err(Failure::input)?;
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} runs, {eta} left")
            .map_err(Failure::input)?;
        let progress = ProgressBar::new(self.runs).with_style(style);
        let play = |setup: &Setup, mut game: Game| {
            play_out(&mut game, &mut *self.bot.build(setup.seed), |_, _| {});
            progress.inc(1);
            RunResult::of(&game, self.bot)
        };
        let mut summary = Summary::default();
        let outcome = simulate(&content, &setup, self.runs, play, |result| {
            summary.add(&result);
            if out.is_json {
                progress.suspend(|| out.json(&result).and_then(|()| out.flush()))
            } else {
                Ok(())
            }
        });
        progress.finish_and_clear();
        if out.is_json { outcome } else { out.line(summary.to_string().trim_end()) }
    }
}
