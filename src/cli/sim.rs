use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::{Options, RunOptions, load, parse_seed};
use super::output::{Failure, Outcome, Output};
use crate::base::Seed;
use crate::content::Bundle;
use crate::engine::{Game, Setup};
use crate::lab::{BotKind, RunResult, Summary, play_out, simulate};
use crate::store::{Daily, DailyClaim, Header, Recorder, StoreError, parse_date};
use jiff::civil::Date;

/// Let a bot play whole runs of seeds S, S+1, ...
#[derive(Debug, Args)]
pub struct Sim {
    /// How many runs [default: 100, or 1 with --daily]
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// The first seed: a number or any text [default: 1, or that of the daily]
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Play with this date's character and modifiers, on the built-in content. The run on the date's own seed is its daily
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with_all = ["character", "mode"])]
    daily: Option<Date>,
    /// Write one replay a run into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Who plays
    #[arg(long, default_value = "careful", ignore_case = true)]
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
        let content =
            if self.daily.is_some() { load(Bundle::stock())? } else { options.content()? };
        let daily = self.daily.map(|date| Daily::of(date, &content));
        let setup = match &daily {
            Some(daily) => {
                Setup { seed: self.seed.unwrap_or(daily.setup.seed), ..daily.setup.clone() }
            }
            None => self.run.setup(&content, self.seed.unwrap_or(Seed(1)))?,
        };
        let runs = self.runs.unwrap_or(if daily.is_some() { 1 } else { 100 });
        let name = options.name.clone().unwrap_or_else(|| format!("{} bot", self.bot).into());
        let threads = self.jobs.map_or(0, |jobs| jobs.get().into());
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global()
            .map_err(Failure::input)?;
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} runs, {eta} left")
            .map_err(Failure::input)?;
        let progress = ProgressBar::new(runs).with_style(style);
        let play = |setup: &Setup, mut game: Game| {
            let mut recorder = self.record.as_ref().map(|_| {
                let daily = daily
                    .as_ref()
                    .filter(|daily| daily.setup == *setup)
                    .map(|daily| DailyClaim { date: daily.date, ranked: true });
                Recorder::new(Header { daily, ..Header::new(&content, setup, name.clone()) })
            });
            play_out(&mut game, &mut *self.bot.build(setup.seed), |game, command| {
                recorder.iter_mut().for_each(|recorder| _ = recorder.record(game, command))
            });
            let replay = recorder.and_then(|recorder| recorder.finish(&game));
            replay
                .zip(self.record.as_ref())
                .map_or(Ok(()), |(replay, folder)| replay.write_into(folder))?;
            progress.inc(1);
            Ok(RunResult::of(&game, self.bot))
        };
        let mut summary = Summary::default();
        let outcome = simulate(&content, &setup, runs, play, |result: Result<_, StoreError>| {
            let result = result.map_err(Failure::input)?;
            summary.add(&result);
            if out.is_json {
                progress.suspend(|| out.json(&result).and_then(|()| out.flush()))
            } else {
                Ok(())
            }
        });
        progress.finish_and_clear();
        outcome?;
        if out.is_json { Ok(()) } else { out.line(summary.to_string().trim_end()) }
    }
}
