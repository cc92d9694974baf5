use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::available_parallelism;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::{Options, RunOptions, existing_floor, load, parse_seed};
use super::output::{Failure, Outcome, Output};
use super::report::Form;
use crate::base::{ItemId, Seed};
use crate::content::{Bundle, Content};
use crate::engine::Setup;
use crate::lab::{BotKind, Experiment, Gift, Totals, simulate};
use crate::store::{Daily, DailyClaim, Header, Recorder, StoreError, parse_date};
use jiff::civil::Date;

const MOST_JOBS: NonZeroU16 = NonZeroU16::new(1024).unwrap();

/// Let a bot play whole runs of seeds S, S+1, ...
#[derive(Debug, Args)]
pub struct Sim {
    /// How many runs [default: 100, or 300 with --compare, or 1 with --daily]
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// The first seed: a number or any text [default: 1, or that of the daily]
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Play with this date's character and modifiers, on the built-in content. The run on the date's own seed is its daily
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with_all = ["character", "mode"])]
    pub daily: Option<Date>,
    /// Write one replay a run into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Who plays
    #[arg(long, default_value = "careful", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(BotKind::WORDS).try_map(|word| BotKind::from_word(&word).ok_or("unknown bot")))]
    bot: BotKind,
    /// How many runs are played at once; one a core by default. It changes no result
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroU16>,
    /// Add a modifier to every run, by id. Repeat it for more
    #[arg(long = "mutator", value_name = "ID")]
    mutators: Vec<String>,
    /// Put this item on the hero in every run, on that floor or else the first where it drops. Such runs cannot be recorded
    #[arg(long = "give", value_name = "ITEM[@FLOOR]", conflicts_with = "record")]
    gifts: Vec<String>,
    /// Also play each seed without any --mod, --give or --mutator, and report the difference
    #[arg(long)]
    compare: bool,
    #[command(flatten)]
    form: Form,
    #[command(flatten)]
    run: RunOptions,
}

impl Sim {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let content =
            if self.daily.is_some() { load(Bundle::stock())? } else { options.content()? };
        let daily = self.daily.map(|date| Daily::of(date, &content));
        let experiment = self.experiment(options, &content, daily.as_ref())?;
        self.form.prepare()?;
        let runs = self.runs.unwrap_or(match daily {
            Some(_) => 1,
            None if self.compare => 300,
            None => 100,
        });
        let name = options.name.clone().unwrap_or_else(|| format!("{} bot", self.bot).into());
        let play = |offset| {
            let setup =
                Setup { seed: experiment.setup.seed.plus(offset), ..experiment.setup.clone() };
            let Some(folder) = &self.record else {
                return Ok(experiment.play(setup.seed, |_, _| {}).1);
            };
            let daily = daily
                .as_ref()
                .filter(|daily| daily.setup == setup)
                .map(|daily| DailyClaim { date: daily.date, ranked: true });
            let mut recorder =
                Recorder::new(Header { daily, ..Header::new(&content, &setup, name.clone()) });
            let (game, record) =
                experiment.play(setup.seed, |game, command| _ = recorder.record(game, command));
            recorder
                .finish(&game)
                .map_or(Ok(()), |replay| replay.write_into(folder))
                .map(|()| record)
        };
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} runs, {eta} left")
            .map_err(Failure::input)?;
        let (progress, mut totals) = (ProgressBar::new(runs).with_style(style), Totals::default());
        let cores = || available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let jobs = self.jobs.map_or_else(cores, |jobs| jobs.min(MOST_JOBS).into());
        let outcome = simulate(runs, jobs, play, |record: Result<_, StoreError>| {
            let record = record.map_err(Failure::input)?;
            totals.add(&record).map_err(Failure::input)?;
            progress.inc(1);
            if out.is_json {
                progress.suspend(|| out.json(&record).and_then(|()| out.flush()))?;
            }
            out.stop_if_unread()
        });
        progress.finish_and_clear();
        // If the reader has gone, the page still tells of the runs so far.
        if !matches!(outcome, Err(Failure::PipeClosed)) {
            outcome?;
        }
        self.form.present(totals, &content, out)
    }

    fn experiment(
        &self,
        options: &Options,
        content: &Arc<Content>,
        daily: Option<&Daily>,
    ) -> Result<Experiment, Failure> {
        let plain = match daily {
            Some(daily) => {
                Setup { seed: self.seed.unwrap_or(daily.setup.seed), ..daily.setup.clone() }
            }
            None => self.run.setup(content, self.seed.unwrap_or(Seed(1)))?,
        };
        let mut setup = plain.clone();
        for mutator in &self.mutators {
            setup.mutators.push(content.require(mutator).map_err(Failure::Usage)?);
        }
        setup.mutators.sort();
        setup.mutators.dedup();
        let mut gifts: Vec<Gift> =
            self.gifts.iter().map(|typed| gift(content, typed)).collect::<Result<_, _>>()?;
        gifts.sort();
        let has_mods = !options.mods.is_empty();
        let baseline = match (self.compare, has_mods) {
            (false, _) => None,
            (true, false) if gifts.is_empty() && self.mutators.is_empty() => {
                return Err(Failure::Usage(
                    "--compare needs a change to weigh: --mod, --give or --mutator".into(),
                ));
            }
            (true, false) => Some((content.clone(), plain)),
            (true, true) => {
                let stock = load(Bundle::read(options.data.as_deref(), &[]))?;
                // A mod's own character or mode is set against the usual one.
                let mut same = Setup::new(&stock, plain.seed);
                same.character = stock.find(content.id(plain.character)).unwrap_or(same.character);
                same.mode = stock.find(content.id(plain.mode)).unwrap_or(same.mode);
                Some((stock, same))
            }
        };
        Ok(Experiment { content: content.clone(), setup, bot: self.bot, gifts, baseline })
    }
}

fn gift(content: &Content, typed: &str) -> Result<Gift, Failure> {
    let with_floor =
        typed.rsplit_once('@').and_then(|(id, floor)| Some((id, floor.trim().parse().ok()?)));
    let item: ItemId =
        content.require(with_floor.map_or(typed, |(id, _)| id)).map_err(Failure::Usage)?;
    let floor =
        with_floor.map_or(content[item].floors.low.min(content.last_floor()), |(_, floor)| floor);
    Ok(Gift { floor: existing_floor(content, floor)?, item })
}
