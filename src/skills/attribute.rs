//! The five attributes.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::xml::{Int, Number, Place, element, keywords};

keywords! {
    pub enum Attribute as "attribute" {
        Attack = "Attack",
        Defense = "Defense",
        Vitality = "Vitality",
        Speed = "Speed",
        Luck = "Luck",
    }
}

element! {
    /// What a creature has, or what an item adds. An unlisted attribute is 0. A patch, or a
    /// definition that extends another, changes only the entries that it gives.
    #[derive(Default)]
    pub struct Attributes merged EntryByEntry {
        /// A blow deals `A x A / (A + D)` damage, with this as A.
        entry attack as "Attack": Number = Int(0),
        /// The D in the damage of a blow taken.
        entry defense as "Defense": Number = Int(0),
        /// Maximum health.
        entry vitality as "Vitality": Number = Int(0),
        /// How often the creature acts: 20 is twice as often as 0, and -10 half as often.
        entry speed as "Speed": Number = Int(0),
        /// Each point makes every chance of the creature's skills 3% larger.
        entry luck as "Luck": Number = Int(0),
    }
}

impl Attributes {
    pub const NONE: Self = Self {
        attack: Int(0),
        defense: Int(0),
        vitality: Int(0),
        speed: Int(0),
        luck: Int(0),
        place: Place::NOWHERE,
    };

    pub fn get(&self, attribute: Attribute) -> i32 {
        match attribute {
            Attribute::Attack => self.attack.0,
            Attribute::Defense => self.defense.0,
            Attribute::Vitality => self.vitality.0,
            Attribute::Speed => self.speed.0,
            Attribute::Luck => self.luck.0,
        }
    }

    pub fn scores(&self) -> Scores {
        Scores::each(|attribute| self.get(attribute))
    }
}

/// A number for each attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores([i32; 5]);

impl Scores {
    pub fn each(score: impl FnMut(Attribute) -> i32) -> Self {
        Self(Attribute::ALL.map(score))
    }

    pub fn iter(self) -> impl Iterator<Item = (Attribute, i32)> {
        Attribute::ALL.into_iter().zip(self.0)
    }

    pub fn sum(self) -> i32 {
        self.0.iter().sum()
    }

    /// "+3 Attack, -2 Vitality"; `None` if all are 0.
    pub fn describe(self) -> Option<String> {
        let parts: Vec<_> =
            self.given().map(|(attribute, score)| format!("{score:+} {attribute}")).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Those that are not 0.
    pub fn given(self) -> impl Iterator<Item = (Attribute, i32)> {
        self.iter().filter(|&(_, score)| score != 0)
    }
}

impl Index<Attribute> for Scores {
    type Output = i32;

    fn index(&self, attribute: Attribute) -> &i32 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Scores {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i32 {
        &mut self.0[attribute as usize]
    }
}
