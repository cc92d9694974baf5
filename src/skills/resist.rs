//! Resistances and weaknesses.

use super::Wording;
use crate::base::{ElementId, Percent, text};
use crate::xml::element;

element! {
    /// Changes the damage of one element that its owner takes. Shares add up, and the damage is
    /// rounded down. At 100% statuses of that element cannot take hold either.
    pub struct Resist {
        /// The element.
        attribute element: ElementId,
        /// How much is kept off. A negative share is a weakness.
        attribute share: Percent,
    }
}

impl Resist {
    pub fn describe(&self, wording: &Wording) -> String {
        let (owner, damage) = (wording.owner(), wording.damage(Some(self.element)));
        match self.share {
            share if share >= Percent::ALL => {
                let statuses =
                    wording.statuses_of(self.element).map(|status| status.as_subject().to_string());
                let kept_off = text::series([damage].into_iter().chain(statuses), "and");
                format!("{} immune to {kept_off}", owner.does("be"))
            }
            share if share < Percent::whole(0) => {
                format!("{} {} more {damage}", owner.does("take"), share.abs())
            }
            share => format!("{} {share} less {damage}", owner.does("take")),
        }
    }
}
