use std::path::PathBuf;

use askama::Template;
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::options::Options;
use super::output::{Failure, Outcome, Output, tell};
use crate::base::text;
use crate::store::{self, Library, Standing};

/// Verify a folder of replays, and rank its dailies by day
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
    days: &'b [&'b [Standing]],
}

impl Board {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let library = Library::new(None, options.saves().ok());
        let board = store::Board::of_folder(&self.folder, &library).map_err(Failure::input)?;
        for (file, why) in &board.dropped {
            tell(text::printable(&format!("left out: {file} {why}")));
        }
        let days: Vec<&[Standing]> =
            board.standings.chunk_by(|one, other| one.date == other.date).collect();
        if let Some(path) = &self.html {
            let page = Page { days: &days }.render().map_err(Failure::input)?;
            std::fs::write(path, page).map_err(|error| Failure::unwritable(path, error))?;
        }
        if days.is_empty() {
            tell("No ranked daily was found.");
        }
        for day in days {
            if !out.is_json {
                out.line(day[0].date)?;
            }
            day.iter().try_for_each(|standing| out.record(standing, line))?;
        }
        if board.dropped.iter().any(|(_, why)| why.is_invalid()) {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}

fn line(standing: &Standing) -> String {
    let Standing { rank, name, score, outcome, floor, turns, .. } = standing;
    let padding = " ".repeat(24usize.saturating_sub(name.to_string().width()));
    format!(
        "{rank:>4}  {name}{padding} {score:>7}  {outcome} on floor {floor}, {}",
        text::counted(*turns, "turn")
    )
}
