//! What one run can earn for later ones: unlocks and legacies.

use crate::base::{LegacyId, MutatorId};
use crate::skills::Feat;
use crate::xml::{Int, Node, Reader, element};

element! {
    /// Keeps a character or a mode locked until the player has done either of two things.
    pub struct Unlock {
        /// Persistence: this many floors left behind, over all of a save slot's runs.
        attribute floors: Option<Int<1>>,
        /// Or this, in any one run.
        child feat: Option<Feat>,
    }
    check Unlock::check;
}

impl Unlock {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if node.attribute("floors").is_none() && node.child("Feat").is_none() {
            reader
                .error(node.place, "nothing would unlock this; give `floors`, a `<Feat>` or both");
        }
    }
}

element! {
    /// A deed in one run, and its consequence in the next run alone. Dailies and runs on a chosen
    /// seed neither use nor earn legacies.
    pub struct Legacy {
        /// The consequence, whose name and lore are the legacy's. Dailies and custom runs never have it.
        attribute gift: MutatorId,
        /// It can be earned only in a run that has this other legacy.
        attribute after: Option<LegacyId>,
        /// The deed.
        child feat: Feat,
    }
}
