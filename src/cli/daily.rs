use clap::Args;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::options::{Options, load};
use super::output::{Outcome, Output};
use super::play;
use crate::base::{Fingerprint, MutatorId, Seed};
use crate::content::Bundle;
use crate::store::{self, Edition, parse_date, today};
use crate::ui::Launch;

/// Play today's challenge, or another day's as practice
#[derive(Debug, Args)]
pub struct Daily {
    /// The day, in UTC; today by default
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// Only print the challenge
    #[arg(long)]
    pub info: bool,
}

#[derive(Serialize)]
struct Info<'c> {
    date: Date,
    seed: Seed,
    character: &'c str,
    modifiers: Vec<&'c str>,
    edition: String,
    rules: u32,
    play_hash: Fingerprint,
}

impl Daily {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        if !self.info {
            return play::launch(options, play::context(options)?, Launch::Daily(self.date));
        }
        let content = load(Bundle::stock())?;
        let store::Daily { date, setup } =
            store::Daily::of(self.date.unwrap_or_else(|| today(Timestamp::now())), &content);
        let modifiers = setup.mutators.iter().map(|&mutator| content.id(mutator)).collect();
        let edition = Edition::of(&content);
        out.record(
            &Info {
                date,
                seed: setup.seed,
                character: content.id(setup.character),
                modifiers,
                edition: edition.to_string(),
                rules: edition.rules,
                play_hash: edition.play_hash,
            },
            |_| {
                let modifier = |&mutator: &MutatorId| {
                    format!(
                        "\n{}\n  {}",
                        content[mutator].name,
                        content.mutator_lines(mutator).join("\n  ")
                    )
                };
                format!(
                    "Daily {date}: {}, seed {}, edition {edition}{}",
                    content[setup.character].name,
                    setup.seed,
                    setup.mutators.iter().map(modifier).collect::<String>()
                )
            },
        )
    }
}
