//! Warnings of what is legal but surely unmeant, which only the whole content shows.

mod drops;
mod events;
mod exploits;
mod tags;

use super::Content;
use crate::xml::{Diagnostic, Problems, Reader, Symbols};

impl Content {
    pub fn lint(&self) -> Vec<Diagnostic> {
        let (symbols, mut problems) = (Symbols::default(), Problems::default());
        let entries = self.entries();
        drops::lint(self, &mut problems);
        events::lint(&entries, &mut problems);
        exploits::lint(self, &entries, &mut problems);
        tags::lint(&entries, &mut Reader::new(&symbols, &mut problems));
        problems.diagnose(self.sources())
    }
}
