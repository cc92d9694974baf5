use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::options::Options;
use super::output::{Failure, Outcome, Output};
use crate::base::{Fingerprint, kind, text};
use crate::content::Content;
use crate::xml::{Diagnostic, Severity};

/// Load the stock data and some mods, and report every problem
#[derive(Debug, Args)]
pub struct Check {
    /// XML files, or folders of them
    #[arg(value_name = "MOD")]
    paths: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Findings<'d> {
    errors: Vec<&'d Diagnostic>,
    warnings: Vec<&'d Diagnostic>,
    content_hash: Option<Fingerprint>,
    play_hash: Option<Fingerprint>,
    counts: Counts,
}

#[derive(Default, Serialize)]
struct Counts {
    items: usize,
    monsters: usize,
    profiles: usize,
    prefabs: usize,
    characters: usize,
    legacies: usize,
}

impl Counts {
    fn of(content: &Content) -> Self {
        Self {
            legacies: content.all::<kind::Legacy>().len(),
            items: content.all::<kind::Item>().len(),
            monsters: content.all::<kind::Monster>().len(),
            profiles: content.all::<kind::Profile>().len(),
            prefabs: content.all::<kind::Prefab>().len(),
            characters: content.all::<kind::Character>().len(),
        }
    }
}

impl Check {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let loaded = options.bundle(&self.paths).check();
        let content = loaded.content.as_deref();
        let findings = Findings {
            errors: loaded.of_severity(Severity::Error).collect(),
            warnings: loaded.of_severity(Severity::Warning).collect(),
            content_hash: content.map(Content::content_hash),
            play_hash: content.map(Content::play_hash),
            counts: content.map(Counts::of).unwrap_or_default(),
        };
        out.record(&findings, |findings| {
            let problems: String =
                loaded.diagnostics.iter().map(|diagnostic| diagnostic.render() + "\n\n").collect();
            problems + &findings.verdict()
        })?;
        content.map(drop).ok_or(Failure::Reported)
    }
}

impl Findings<'_> {
    fn verdict(&self) -> String {
        let [errors, warnings] = [(&self.errors, "error"), (&self.warnings, "warning")]
            .map(|(found, noun)| text::counted(found.len() as u32, noun));
        let Some(hash) = self.content_hash else { return format!("{errors}, {warnings}") };
        let Counts { items, monsters, profiles, .. } = self.counts;
        format!(
            "{errors}, {warnings}: {items} items, {monsters} monsters, {profiles} floors; content hash {hash}"
        )
    }
}
