//! Resistances and weaknesses.

use super::Wording;
use crate::base::{ElementId, Percent};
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
        let element = wording.lexicon.element_name(self.element);
        match self.share {
            share if share >= Percent::ALL => format!("immune to {element}"),
            share if share < Percent::whole(0) => {
                format!("weak to {element}: {} more damage", share.abs())
            }
            share => format!("resists {share} of {element} damage"),
        }
    }
}
