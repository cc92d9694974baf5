//! What use has done to one item, status or creature's own skills.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillWear {
    /// Uses spent in the run.
    pub spent: u16,
    /// Uses spent on this floor.
    pub spent_here: u16,
    /// Turns of its owner's until it can fire again.
    pub cooling: u16,
    /// Times heard since it last fired.
    pub heard: u16,
}

/// It stays with an item that is dropped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wear {
    /// By skill. It is only as long as it has had to be.
    pub skills: Vec<SkillWear>,
    /// For a status, its stacks.
    pub charges: u16,
}

impl Wear {
    pub const NONE: Self = Self { skills: Vec::new(), charges: 0 };

    pub fn of(&self, skill: usize) -> SkillWear {
        self.skills.get(skill).copied().unwrap_or_default()
    }

    pub fn of_mut(&mut self, skill: usize) -> &mut SkillWear {
        self.skills.resize(self.skills.len().max(skill + 1), SkillWear::default());
        &mut self.skills[skill]
    }
}
