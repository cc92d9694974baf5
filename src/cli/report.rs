use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use askama::Template;
use clap::Args;

use super::charts::Chart;
use super::options::Options;
use super::output::{Failure, Outcome, Output, tell};
use crate::base::text;
use crate::content::Content;
use crate::lab::{Estimate, FloorRow, Record, SPIKE, Summary, Totals};
use crate::skills::Attribute;

const LONGEST_LINE: u64 = 16 << 20;
/// The rows of a list that are shown without `--items`.
const FEW: usize = 10;

/// Report on the JSON lines of `sim`, from one machine or several
#[derive(Debug, Args)]
pub struct Report {
    /// Files that `sim --json` wrote; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    form: Form,
}

#[derive(Debug, Args)]
pub struct Form {
    /// Also write the report as one self-contained page, with charts
    #[arg(long, visible_alias = "html", value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// List every item in the summary, instead of the ten worn in most wins
    #[arg(long, conflicts_with = "json")]
    items: bool,
}

impl Report {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        if out.is_json {
            return Err(Failure::Usage(
                "a report is text or a page; the JSON is what it reads".into(),
            ));
        }
        let (content, mut totals) = (options.content()?, Totals::default());
        self.files.iter().try_for_each(|file| read(file, &mut totals))?;
        match &totals.kind {
            None => return Err(Failure::input("there are no runs to report on")),
            Some((_, conditions)) if conditions.play_hash != content.play_hash() => tell(
                "These runs are of other content. Give the same --data and --mod to see names, and what was never offered.",
            ),
            Some(_) => {}
        }
        self.form.present(totals, &content, out)
    }
}

fn read(path: &Path, totals: &mut Totals) -> Outcome {
    let unreadable = |error| Failure::Input(format!("{} cannot be read: {error}", path.display()));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let (mut source, mut line) = (BufReader::new(source), String::new());
    for number in 1u64.. {
        let bad =
            |cause: String| Failure::Input(format!("{}, line {number}: {cause}", path.display()));
        line.clear();
        match source
            .by_ref()
            .take(LONGEST_LINE)
            .read_line(&mut line)
            .map_err(|error| bad(error.to_string()))?
        {
            0 => break,
            length if length as u64 == LONGEST_LINE => {
                return Err(bad(format!("a line is at most {} MiB", LONGEST_LINE >> 20)));
            }
            _ => {}
        }
        let json = line.trim_start_matches('\u{feff}').trim();
        if !json.is_empty() {
            let record: Record = serde_json::from_str(json).map_err(|error| {
                bad(format!("this is not a whole line of `sim --json` ({error})")
                    .replace(" line 1 ", " "))
            })?;
            totals.add(&record).map_err(|misfit| bad(misfit.to_string()))?;
        }
    }
    Ok(())
}

impl Form {
    /// Fails now if the page could not be written later, so that no long simulation is lost.
    pub fn prepare(&self) -> Outcome {
        self.report.iter().try_for_each(|path| {
            File::options()
                .append(true)
                .create(true)
                .open(path)
                .map(drop)
                .map_err(|error| Failure::unwritable(path, error))
        })
    }

    pub fn present(&self, totals: Totals, content: &Content, out: &mut Output) -> Outcome {
        let Some(summary) = Summary::of(totals, Some(content)) else {
            tell("No runs were played.");
            return Ok(());
        };
        if let Some(path) = &self.report {
            let page = Page { summary: &summary }.render().map_err(Failure::input)?;
            std::fs::write(path, page).map_err(|error| Failure::unwritable(path, error))?;
        }
        if out.is_json {
            return Ok(());
        }
        let lines = [headlines(&summary), floor_table(&summary), self.lists(&summary)].concat();
        lines.iter().try_for_each(|line| out.line(text::printable(line.trim_end())))
    }

    fn lists(&self, summary: &Summary) -> Vec<String> {
        let mut lines = Vec::new();
        if !summary.killers.is_empty() {
            lines.extend([String::new(), "Killers".into()]);
        }
        let killers = summary.killers.iter().take(FEW);
        lines.extend(killers.map(|killer| {
            format!("{:>7} {:>6}  {}", killer.of_deaths.part, killer.of_deaths, killer.name)
        }));
        lines.extend([
            String::new(),
            format!("{:<26}Offered   Worn In wins  Effect (pts)  Fired, by skill", "Item"),
        ]);
        lines.extend(summary.items.iter().take(if self.items { usize::MAX } else { FEW }).map(
            |item| {
                format!(
                    "{:<26}{:>7}{:>7}{:>8}{:>14}  {:<15} {}",
                    item.id,
                    item.worn.whole,
                    item.worn.part,
                    item.in_wins,
                    item.effect.as_ref().map_or("-".into(), Estimate::to_string),
                    item.firings(),
                    item.flag()
                )
            },
        ));
        if !self.items && summary.items.len() > FEW {
            lines.push(format!("--items lists all {}.", summary.items.len()));
        }
        lines
    }
}

fn headlines(summary: &Summary) -> Vec<String> {
    let mut lines = vec![summary.title.clone(), String::new()];
    lines.extend(summary.comparison.iter().flat_map(|verdict| [verdict.clone(), String::new()]));
    for check in &summary.checks {
        let mark = if check.is_flagged { '!' } else { ' ' };
        let (head, indent) =
            (format!("{mark} {:<17}{:>6}  ", check.label, check.figure), " ".repeat(27));
        let layout = textwrap::Options::new(100).initial_indent(&head).subsequent_indent(&indent);
        let layout = layout
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        lines.extend(textwrap::wrap(&check.detail, layout).into_iter().map(String::from));
    }
    lines
}

fn floor_table(summary: &Summary) -> Vec<String> {
    let head = "Floor Reached Deaths  Share Health Attack Defense Vitality Speed  Luck  Gold Turns";
    let rows = summary.floors.iter().filter(|row| row.reached.part > 0).map(|row| {
        let FloorRow { floor, reached, of_deaths, totals, .. } = row;
        let [attack, defense, vitality, speed, luck] = totals.attributes.map(|mean| mean.value());
        let [health, gold, turns] = [totals.health, totals.gold, totals.turns].map(|mean| mean.value());
        let bar = "#".repeat((of_deaths.percent() / 2.0).ceil().min(11.0) as usize);
        format!(
            "{floor:>5}{reached:>8}{:>7}{of_deaths:>7}{health:>7.0}{attack:>7.1}{defense:>8.1}{vitality:>9.0}{speed:>6.1}{luck:>6.1}{gold:>6.0}{turns:>6.0} {bar}{}",
            of_deaths.part,
            if row.is_spike() { " spike" } else { "" }
        )
    });
    [String::new(), head.into()].into_iter().chain(rows).collect()
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'s> {
    summary: &'s Summary,
}

impl Page<'_> {
    fn charts(&self) -> Vec<Chart> {
        let floors = &self.summary.floors;
        let all = |value: fn(&FloorRow) -> f64| floors.iter().map(value).collect::<Vec<_>>();
        let reached = || floors.iter().filter(|row| row.reached.part > 0).map(|row| &row.totals);
        let attribute = |one: Attribute| {
            (one.word(), reached().map(|floor| floor.attributes[one as usize].value()).collect())
        };
        let baseline = all(|row| row.reached_in_baseline.percent());
        let baseline = if self.summary.comparison.is_some() { baseline } else { Vec::new() };
        let health = ("Health", reached().map(|floor| floor.health.value()).collect());
        let others = [Attribute::Attack, Attribute::Defense, Attribute::Speed, Attribute::Luck];
        let turns = ("Turns", reached().map(|floor| floor.turns.value()).collect());
        let gold = ("Gold on arrival", reached().map(|floor| floor.gold.value()).collect());
        let mut charts = vec![
            Chart::of_lines(
                "Survival by floor",
                "%",
                vec![("These runs", all(|row| row.reached.percent())), ("Stock", baseline)],
            ),
            Chart::of_bars(
                "Share of deaths by floor",
                "%",
                1,
                all(|row| row.of_deaths.percent()),
                SPIKE,
            ),
            Chart::of_lines("Health on arrival", "", vec![health, attribute(Attribute::Vitality)]),
            Chart::of_lines("Attributes", "", others.map(attribute).into()),
            Chart::of_lines("Pace and purse", "", vec![turns, gold]),
        ];
        let swaps = &self.summary.swaps_in_wins;
        if let Some(&fewest) = swaps.keys().next() {
            let most = swaps
                .keys()
                .next_back()
                .map_or(fewest, |&most| most.min(fewest.saturating_add(200)));
            let wins =
                (fewest..=most).map(|count| swaps.get(&count).map_or(0.0, |&wins| wins as f64));
            charts.push(Chart::of_bars(
                "Wins by number of swaps",
                "",
                fewest as usize,
                wins.collect(),
                f64::MAX,
            ));
        }
        charts
    }

    fn tone(effect: &Estimate) -> &'static str {
        match (effect.is_clear(), effect.value > 0.0) {
            (false, _) => "unclear",
            (true, true) => "gain",
            (true, false) => "loss",
        }
    }

    /// Where an effect's low end, value and high end lie, in a picture 120 wide with 0 in the middle.
    fn whisker(effect: &Estimate) -> [f64; 3] {
        [-1.0, 0.0, 1.0].map(|side| {
            (60.0 + 1.4 * (effect.value + side * effect.margin)).clamp(3.0, 117.0).round()
        })
    }
}
