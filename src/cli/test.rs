use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::options::{Options, load};
use super::output::{Failure, Outcome, Output, tell};
use crate::base::kind;
use crate::lab::run_scenario;
use crate::ui::words;
use crate::xml::{Diagnostic, Severity};

/// Run the scenarios of some mods, or else those of the stock data
#[derive(Debug, Args)]
pub struct Test {
    /// XML files, or folders of them
    #[arg(value_name = "MOD")]
    paths: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Verdict<'c> {
    id: &'c str,
    passed: bool,
    failures: Vec<String>,
    /// Of the last command before the first failure.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trace: Vec<String>,
}

impl Test {
    pub fn run(self, options: &Options, out: &mut Output) -> Outcome {
        let content = load(options.bundle(&self.paths))?;
        let first_tested_layer =
            if self.paths.is_empty() { options.mods.len().min(1) } else { options.mods.len() + 1 };
        let mut scenarios: Vec<_> = content.all::<kind::Scenario>().collect();
        scenarios.retain(|(_, scenario)| content.layer_of(scenario.place) >= first_tested_layer);
        scenarios.sort_by_key(|(_, scenario)| scenario.place);
        let mut failed = 0;
        for &(id, _) in &scenarios {
            let result = run_scenario(&content, id);
            let failures = result.failures.iter();
            let failures: Vec<_> = failures
                .map(|one| {
                    Diagnostic::new(Severity::Error, one.place, &one.message, content.sources())
                })
                .collect();
            failed += usize::from(!failures.is_empty());
            let verdict = Verdict {
                id: content.id(id),
                trace: words::trace(&content, &result.trace)
                    .iter()
                    .map(|line| "  ".repeat(line.indent) + &line.text)
                    .collect(),
                passed: failures.is_empty(),
                failures: failures.iter().map(ToString::to_string).collect(),
            };
            out.record(&verdict, |Verdict { id, passed, trace, .. }| {
                let trace = if trace.is_empty() {
                    String::new()
                } else {
                    format!("\nEvents of the last command before that:\n{}\n", trace.join("\n"))
                };
                let details: String =
                    failures.iter().map(|failure| format!("\n{}\n", failure.render())).collect();
                format!("{} {id}{details}{trace}", if *passed { "ok    " } else { "FAILED" })
            })?;
        }
        if scenarios.is_empty() {
            tell("There is no <Scenario> to run.");
        } else if !out.is_json {
            out.line(format!("\n{} passed, {failed} failed", scenarios.len() - failed))?;
        }
        if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
    }
}
