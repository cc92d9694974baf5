//! Errors and warnings: collected with their places, then shown as a compiler would.

use std::collections::BTreeSet;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Location, Place, Sources};
use crate::base::text;

/// Errors past this many, and warnings past as many, are not listed.
pub const MAX_PROBLEMS: usize = 1000;

/// Bytes of a long line that are quoted on each side of a mistake.
const QUOTED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

/// A set, because a mistake in a parent is met again in each definition that extends it.
#[derive(Debug, Default)]
pub struct Problems {
    found: BTreeSet<(Place, Severity, String)>,
    /// By severity.
    counts: [usize; 2],
}

impl Problems {
    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.add(place, Severity::Error, message.into());
    }

    pub fn warning(&mut self, place: Place, message: impl Into<String>) {
        self.add(place, Severity::Warning, message.into());
    }

    fn add(&mut self, place: Place, severity: Severity, mut message: String) {
        let count = &mut self.counts[severity as usize];
        let found = (place, severity, message);
        if *count < MAX_PROBLEMS && !self.found.contains(&found) {
            *count += 1;
            message = found.2;
            if *count == MAX_PROBLEMS {
                message += &format!(" (no more than {MAX_PROBLEMS} of these are listed)");
            }
            self.found.insert((place, severity, message));
        }
    }

    pub fn has_errors(&self) -> bool {
        self.counts[Severity::Error as usize] > 0
    }

    /// Whether a further error would go unlisted.
    pub(super) fn is_full(&self) -> bool {
        self.counts[Severity::Error as usize] == MAX_PROBLEMS
    }

    /// Whether an error has been reported that starts inside `place`.
    pub fn has_error_in(&self, place: Place) -> bool {
        let edge = |at| (Place::new(place.file, at..0), Severity::Error, String::new());
        let Range { start, end } = place.bytes();
        self.has_errors()
            && (self.found.range(edge(start)..edge(end.max(start))))
                .any(|&(_, severity, _)| severity == Severity::Error)
    }

    /// In the order of the files and their lines.
    pub fn diagnose(self, sources: &Sources) -> Vec<Diagnostic> {
        let diagnose = |(place, severity, message): (_, _, String)| {
            Diagnostic::new(severity, place, &message, sources)
        };
        self.found.into_iter().map(diagnose).collect()
    }
}

/// A problem that can be shown without the files at hand.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnostic {
    #[serde(skip)]
    pub severity: Severity,
    #[serde(flatten)]
    pub location: Location,
    pub message: String,
    #[serde(skip)]
    quote: String,
    #[serde(skip)]
    marked: Range<usize>,
}

impl Diagnostic {
    pub fn new(severity: Severity, place: Place, message: &str, sources: &Sources) -> Self {
        let (_, line) = sources.line_of(place);
        let all = sources.text(place.file);
        let line_end = line.start + all[line.clone()].trim_end_matches(['\r', '\n']).len();
        let snap = |at: usize| all.floor_char_boundary(at.clamp(line.start, line_end));
        let start = snap(place.bytes().start);
        let end = snap(place.bytes().end.min(start + QUOTED));
        let piece = |bytes: Range<usize>| text::printable(&all[bytes].replace('\t', " "));
        let before = piece(snap(start.saturating_sub(QUOTED))..start);
        let (inside, after) = (piece(start..end), piece(end..snap(end + QUOTED)));
        Self {
            severity,
            location: sources.locate(place),
            message: text::printable(message),
            marked: before.len()..before.len() + inside.len(),
            quote: before + &inside + &after,
        }
    }

    /// The message, its place and the marked line, in colour.
    pub fn render(&self) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let Location { file, line, column } = &self.location;
        let (title, file) = (level.primary_title(&self.message), text::printable(file));
        let mark = AnnotationKind::Primary.span(self.marked.clone());
        // The snippet works out a column of its own, which is right only if it has the whole line.
        let group = if !self.quote.is_empty()
            && self.quote[..self.marked.start].chars().count() + 1 == *column
        {
            title
                .element(Snippet::source(&self.quote).path(file).line_start(*line).annotation(mark))
        } else {
            title.element(Origin::path(file).line(*line).char_column(*column))
        };
        Renderer::styled().render(&[group])
    }
}

impl std::fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}: {}", self.location, self.message)
    }
}
