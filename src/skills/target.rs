//! Whom an effect acts on.

use crate::xml::keywords;

keywords! {
    pub enum Target as "target" {
        /// The skill's owner.
        Owner = "self",
        /// The event's other creature; for an ability, each that it strikes.
        Other = "other",
        /// Each enemy on the owner's four sides, oldest first.
        Adjacent = "adjacent",
        /// Each of the owner's enemies on the other creature's four sides.
        BesideOther = "beside-other",
        /// Each enemy that the owner can see.
        Enemies = "enemies",
        /// One enemy that the owner can see, by a roll.
        Random = "random",
        /// Each ally that the owner can see.
        Allies = "allies",
    }
}

impl Target {
    pub fn needs_other(self) -> bool {
        matches!(self, Self::Other | Self::BesideOther)
    }

    pub fn is_plural(self) -> bool {
        matches!(self, Self::Adjacent | Self::BesideOther | Self::Enemies | Self::Allies)
    }
}
