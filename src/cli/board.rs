use std::path::PathBuf;

use askama::Template;
use clap::Args;
use jiff::civil::Date;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::options::Options;
use super::output::{Failure, Outcome, Output, tell};
use crate::base::{Fingerprint, text};
use crate::store::{self, Edition, Finish, PlayerId, PlayerName, Rejection, Standing};

/// Verify a folder of replays, and rank its dailies by day and edition
#[derive(Debug, Args)]
pub struct Board {
    /// The folder, such as one that a group shares
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Also write the board as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

#[derive(Template)]
#[template(path = "board.html")]
struct Page<'b> {
    tables: &'b [Table<'b>],
}

struct Table<'b> {
    title: String,
    rows: Vec<Row<'b>>,
}

#[derive(Serialize)]
struct Row<'b> {
    date: Date,
    rank: usize,
    name: &'b PlayerName,
    score: u64,
    outcome: Finish,
    floor: i32,
    turns: u32,
    file: &'b str,
    player: Option<PlayerId>,
    edition: String,
    rules: u32,
    play_hash: Fingerprint,
    checked: bool,
    /// What would check it, if it is not.
    reason: Option<String>,
    release: Option<&'static str>,
    /// The name, and what tells it from a namesake's.
    #[serde(skip)]
    label: String,
}

impl Board {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let library = options.library();
        let board = store::Board::of_folder(&self.folder, &library).map_err(Failure::input)?;
        for (file, why) in &board.dropped {
            tell(text::printable(&format!("left out: {file} {why}")));
        }
        let own = library.built_in().map(|content| Edition::of(content));
        let tables: Vec<Table> = board.tables().map(|runs| Table::of(runs, own)).collect();
        if let Some(path) = &self.html {
            let page = Page { tables: &tables }.render().map_err(Failure::input)?;
            std::fs::write(path, page).map_err(|error| Failure::unwritable(path, error))?;
        }
        if tables.is_empty() {
            tell("No ranked daily was found.");
        }
        for table in &tables {
            if !out.is_json {
                out.line(&table.title)?;
            }
            table.rows.iter().try_for_each(|row| out.record(row, Row::text))?;
        }
        if board.dropped.iter().any(|(_, why)| why.is_invalid()) {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}

impl<'b> Table<'b> {
    fn of(runs: &'b [Standing], own: Option<Edition>) -> Self {
        let (date, edition) = (runs[0].date, runs[0].header.edition());
        let whose = if Some(edition) == own { "this release's" } else { "not this release's" };
        Self {
            title: format!("{date}, edition {edition} ({whose})"),
            rows: runs.iter().map(|run| Row::of(run, runs)).collect(),
        }
    }
}

impl<'b> Row<'b> {
    fn of(run: &'b Standing, table: &[Standing]) -> Self {
        let Standing { header, result, unchecked, .. } = run;
        let has_namesake = || table.iter().filter(|one| one.header.name == header.name).count() > 1;
        let mark = header.player.filter(|_| has_namesake()).map(|player| format!(" {player}"));
        Self {
            date: run.date,
            rank: run.rank,
            name: &header.name,
            score: result.score,
            outcome: result.outcome,
            floor: result.floor,
            turns: result.turns,
            file: &run.file,
            player: header.player,
            edition: header.edition().to_string(),
            rules: header.rules,
            play_hash: header.play_hash,
            checked: unchecked.is_none(),
            reason: unchecked.as_ref().map(Rejection::advice),
            release: unchecked.as_ref().and_then(Rejection::release),
            label: format!("{}{}", header.name, mark.unwrap_or_default()),
        }
    }

    fn text(&self) -> String {
        let Self { rank, label, score, outcome, floor, turns, reason, .. } = self;
        let padding = " ".repeat(24usize.saturating_sub(label.width()));
        format!(
            "{rank:>4}  {label}{padding} {score:>7}  {outcome} on floor {floor}, {}{}",
            text::counted(*turns, "turn"),
            reason.as_ref().map(|reason| format!("; unchecked: {reason}")).unwrap_or_default()
        )
    }
}
