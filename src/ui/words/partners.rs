//! Which of the hero's other items an item works with, and why.

use crate::base::ItemId;
use crate::engine::View;
use crate::ui::draw::{Ink, Page};

/// "Works with Rag Doll, which answers Stagger.", a line a partner, each beginning with `lead`.
pub fn partners(page: &mut Page, view: &View, item: ItemId, lead: &str, ink: Ink) {
    let content = view.content();
    for partner in view.hero().items() {
        if let Some(reason) = content.works_with(item, partner) {
            page.text(format!("{lead} {}, which {reason}.", content[partner].name), ink);
        }
    }
}
