use clap::Args;

use super::output::{Outcome, Output};
use crate::content;

/// Print the XML Schema that lets an editor complete and explain a mod's files
#[derive(Debug, Args)]
pub struct Schema {
    /// Print the reference of every element, event, condition and effect instead, as Markdown
    #[arg(long)]
    reference: bool,
}

impl Schema {
    pub fn run(self, out: &mut Output) -> Outcome {
        let text = if self.reference { content::reference() } else { content::schema()? };
        out.line(text.trim_end())
    }
}
