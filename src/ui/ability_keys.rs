//! Which number key each ability is on. It keeps its key for as long as the hero has it.
//!
//! The engine numbers abilities afresh as gear changes, and journals and replays hold those numbers.

use super::Action;
use crate::engine::{Ability, View};
use crate::store::KeyHolder;

/// By key, from the first. The belt's come first. Those past [`Action::USES`] have none.
pub struct AbilityKeys(Vec<Option<Ability>>);

impl AbilityKeys {
    /// `before` is what [`Self::holders`] last gave.
    pub fn of(view: &View, before: &[Option<KeyHolder>]) -> Self {
        let (belt, mut keyless) = (view.belt().len(), Vec::from_iter(view.abilities()));
        let is_its_kind =
            |key, ability: &Ability| (key < belt) == (usize::from(ability.key) < belt);
        let before = &before[..before.len().min(Action::USES.len())];
        let mut keys = vec![None; before.len().max(belt) + keyless.len()];
        for (key, held) in before.iter().enumerate() {
            let is_holder = |ability: &Ability| {
                is_its_kind(key, ability) && held.as_ref() == Some(&holder(view, *ability))
            };
            keys[key] = keyless.iter().position(is_holder).map(|index| keyless.remove(index));
        }
        for ability in keyless {
            // It takes the key of what it replaced, or else its place on the belt, or the first free.
            let given_up = (0..before.len()).filter(|&key| before[key].is_some());
            let place = Some(usize::from(ability.key)).filter(|&place| place < belt);
            let mut choices = given_up.chain(place).chain(0..keys.len());
            if let Some(key) =
                choices.find(|&key| is_its_kind(key, &ability) && keys[key].is_none())
            {
                keys[key] = Some(ability);
            }
        }
        while keys.pop_if(|last| last.is_none()).is_some() {}
        Self(keys)
    }

    pub fn holders(&self, view: &View) -> Vec<Option<KeyHolder>> {
        self.0.iter().map(|ability| ability.map(|ability| holder(view, ability))).collect()
    }

    /// Each with its number, in the order of their keys.
    pub fn all(&self) -> impl Iterator<Item = (usize, Ability)> {
        self.0.iter().enumerate().filter_map(|(number, ability)| Some((number, (*ability)?)))
    }

    pub fn on(&self, number: usize) -> Option<Ability> {
        *self.0.get(number)?
    }

    pub fn action_for(&self, ability: Ability) -> Option<Action> {
        Action::USES.get(self.0.iter().position(|&own| own == Some(ability))?).copied()
    }
}

fn holder(view: &View, ability: Ability) -> KeyHolder {
    KeyHolder { source: view.content().source_id(ability.source).into(), skill: ability.skill }
}
