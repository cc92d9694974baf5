//! How a run, a sandbox or a scenario begins.

use crate::base::{CharacterId, ItemId, LegacyId, ModeId, MutatorId, ScenarioId, Seed};
use crate::content::Content;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: Seed,
    pub character: CharacterId,
    pub mode: ModeId,
    /// Besides those of the mode.
    pub mutators: Vec<MutatorId>,
    /// Those in force; `None` for a run that neither uses nor earns any.
    pub legacies: Option<Vec<LegacyId>>,
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Run,
    /// Cheats are allowed.
    Sandbox {
        floor: i32,
        items: Vec<ItemId>,
    },
    /// The scenario's hero stands in for the character, and no mutator applies.
    Scenario(ScenarioId),
}

impl Setup {
    /// A run with the content's usual character and mode.
    pub fn new(content: &Content, seed: Seed) -> Self {
        let rules = content.rules();
        Self {
            seed,
            character: rules.character,
            mode: rules.mode,
            mutators: Vec::new(),
            legacies: None,
            start: Start::Run,
        }
    }

    pub fn scenario(content: &Content, scenario: ScenarioId) -> Self {
        Self { start: Start::Scenario(scenario), ..Self::new(content, content[scenario].seed) }
    }

    /// Every mutator in force, each once.
    pub fn all_mutators(&self, content: &Content) -> Vec<MutatorId> {
        let gifts: Vec<_> = self.legacies.iter().flatten().map(|&one| content[one].gift).collect();
        let mut mutators = match self.start {
            Start::Scenario(_) => Vec::new(),
            _ => [&content[self.mode].mutators[..], &self.mutators, &gifts].concat(),
        };
        mutators.sort();
        mutators.dedup();
        mutators
    }
}
