//! An edition is a version of the rules with one content. Only results of one edition compare.

use std::fmt;

use crate::base::Fingerprint;
use crate::content::Content;
use crate::engine::RULES_VERSION;

/// The first release of each rules version, from 1.
const RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];
/// The stock data of release 0.1.0, whose runs do not say whether they had mods.
const FIRST_STOCK: u64 = 0x3ee6_93db_a290_32f3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition {
    pub rules: u32,
    pub play_hash: Fingerprint,
}

impl Edition {
    pub fn of(content: &Content) -> Self {
        Self { rules: RULES_VERSION, play_hash: content.play_hash() }
    }

    pub(super) fn is_first_release_with_mods(self) -> bool {
        self.rules == 1 && self.play_hash.bits() != FIRST_STOCK
    }
}

/// Short enough to compare by eye: `1-3ee693db`.
impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:08x}", self.rules, self.play_hash.bits() >> 32)
    }
}

/// `None` for rules that came after this release.
pub(super) fn release_with_rules(rules: u32) -> Option<&'static str> {
    RELEASES.get((rules as usize).checked_sub(1)?).copied()
}

#[cfg(test)]
mod tests {
    #[test]
    fn these_rules_name_their_release() {
        assert!(super::release_with_rules(super::RULES_VERSION).is_some());
    }
}
