//! Whom an effect acts on.

use crate::xml::keywords;

keywords! {
    pub enum Target as "target" {
        /// The skill's owner.
        Owner = "self",
        /// The event's other creature.
        Other = "other",
        /// Each enemy on the owner's four sides, oldest first.
        Adjacent = "adjacent",
    }
}
