//! Scenarios: tests that a modder writes beside an item.

use std::collections::BTreeMap;

use super::scenario_map::{Letter, Map};
use crate::base::{ChestId, ConsumableId, ItemId, MonsterId, PickupId, Seed, StatusId, TerrainId};
use crate::skills::{Attribute, Attributes};
use crate::xml::{Int, List, Node, Place, Reader, Span, Word, choice, element, keywords};

element! {
    /// A small staged game with commands and expectations, which `overladen test` runs. It is floor 1.
    pub struct Scenario {
        /// Fixes its rolls, and any floor that it descends to.
        attribute seed: Seed = Seed(1),
        /// Rows of `#` wall, `.` floor, `@` hero, `>` stairs, and letters: floor for `<Place>` to fill.
        entry map as "Map": Map,
        /// The hero, who has no character and no gold.
        child hero: Hero = Hero { items: List::default(), belt: List::default(), health: None, attributes: Attributes::NONE, place: Place::NOWHERE },
        /// What stands on the map's letters. Creatures start awake, and the first placed is the oldest.
        child places: Vec<Placement>,
        /// Commands and checks, in order.
        child steps: Vec<Step>,
    }
    check Scenario::check;
}

impl Scenario {
    fn check(&self, node: &Node, reader: &mut Reader) {
        let mut blockers = BTreeMap::from([(self.map.marked(Letter::HERO).first(), "the hero")]);
        for placement in &self.places {
            let (at, tiles) = (placement.at, self.map.marked(placement.at));
            let blocker =
                placement.monster.map(|_| "a monster").or(placement.chest.map(|_| "a chest"));
            if tiles.is_empty() {
                reader.error(placement.place, format!("the map has no `{at}`"));
            } else if let Some(there) =
                blocker.and_then(|blocker| blockers.insert(tiles.first(), blocker))
            {
                reader.error(placement.place, format!("{there} already stands on `{at}`"));
            } else if !reader.spend(tiles.len(), placement.place) {
                return;
            }
        }
        if self.places.len() < node.children.iter().filter(|child| child.is("Place")).count()
            || reader.partial
        {
            return;
        }
        for step in &self.steps {
            let letters = match step {
                Step::Do(order) => [Some(order.at), None],
                Step::Expect(expect) => [expect.at, expect.tile],
            };
            for letter in
                letters.into_iter().flatten().filter(|&letter| self.map.marked(letter).is_empty())
            {
                reader.error(step.place(), format!("the map has no `{letter}`"));
            }
            let Step::Expect(Expect { who, place, .. }) = step else { continue };
            if blockers.get(&self.map.marked(*who).first()).is_none_or(|&there| there == "a chest")
            {
                reader.error(*place, format!("no monster is placed at `{who}`"));
            }
        }
    }
}

element! {
    /// A scenario's hero.
    pub struct Hero {
        /// Worn from the start.
        attribute items: List<ItemId> = List::<ItemId>::default(),
        /// On the belt from the start.
        attribute belt: List<ConsumableId> = List::<ConsumableId>::default(),
        /// Starting health; full if absent.
        attribute health: Option<Int<1>>,
        /// Permanent attributes.
        child attributes: Attributes = Attributes::NONE,
    }
}

element! {
    /// Puts one monster, item, pickup, chest, consumable or terrain on each tile that bears a letter.
    pub struct Placement as "Place" {
        /// The letter; `@` is under the hero.
        attribute at: Letter,
        /// A monster to place.
        attribute monster: Option<MonsterId>,
        /// An item to place.
        attribute item: Option<ItemId>,
        /// A pickup to place.
        attribute pickup: Option<PickupId>,
        /// A chest to place.
        attribute chest: Option<ChestId>,
        /// A consumable to place.
        attribute consumable: Option<ConsumableId>,
        /// A terrain to lay.
        attribute terrain: Option<TerrainId>,
        /// The monster starts as a floor would place it: asleep, or on patrol.
        attribute unaware: bool = false,
        /// The monster's starting health; full if absent.
        attribute health: Option<Int<1>>,
    }
    check Placement::check;
}

impl Placement {
    fn check(&self, node: &Node, reader: &mut Reader) {
        let given = ["monster", "item", "pickup", "chest", "consumable", "terrain"]
            .iter()
            .filter(|kind| node.attribute(kind).is_some())
            .count();
        let is_known = |given: &str| {
            Self::DECLARATION.attribute_names().any(|own| own.eq_ignore_ascii_case(given))
        };
        let has_slip = node.attributes.iter().any(|given| !is_known(given.name));
        if given != 1 && !has_slip {
            reader.error(
                node.place,
                "`<Place>` takes exactly one of `monster`, `item`, `pickup`, `chest`, `consumable` and `terrain`",
            );
        } else if self.health.is_some() && node.attribute("monster").is_none() && !has_slip {
            reader.error(node.place_of("health"), "only a monster has `health`");
        }
    }
}

choice! {
    pub enum Step {
        Do(Do),
        Expect(Expect),
    }
}

keywords! {
    pub enum Move as "command" {
        North = "north",
        South = "south",
        East = "east",
        West = "west",
        Wait = "wait",
        Take = "take",
        Descend = "descend",
        Use = "use",
    }
}

element! {
    /// Gives the hero a command; the world then runs until the hero is due again. A refused command,
    /// or one after death, fails the scenario.
    pub struct Do {
        /// How many times it is given.
        attribute times: Int<0> = Int(1),
        /// For `use`: the id of the item, consumable or status whose ability it is. The first ability if absent.
        attribute with: Option<Word>,
        /// For `use`: the letter to aim at. If a monster was placed on it, that monster, wherever it is now.
        attribute at: Letter = Letter::HERO,
        /// A direction moves, attacks or opens a chest; `take` wears the item underfoot; `use` uses an ability.
        text command: Move,
    }
}

type Expected = Option<Span<-9999>>;

element! {
    /// Checks a creature against numbers or ranges. Attributes are their final values.
    pub struct Expect {
        /// The letter that the creature was placed on; `@` is the hero.
        attribute who: Letter = Letter::HERO,
        /// Whether it lives.
        attribute alive: Option<bool>,
        /// Its health.
        attribute health: Expected,
        /// Its gold.
        attribute gold: Expected,
        /// The floor that it is on.
        attribute floor: Expected,
        /// A status to check the `stacks` of.
        attribute status: Option<StatusId>,
        /// How many stacks of `status` it has; `0` if it does not have it.
        attribute stacks: Span = Span { low: 1, high: 9999 },
        /// The letter that it stands on.
        attribute at: Option<Letter>,
        /// How many steps it is from the hero.
        attribute distance: Expected,
        /// An item that it wears.
        attribute wears: Option<ItemId>,
        /// How many monsters are alive on the floor, allies included.
        attribute monsters: Expected,
        /// A letter to check the `terrain` of.
        attribute tile: Option<Letter>,
        /// The terrain on `tile`; plain floor if absent.
        attribute terrain: Option<TerrainId>,
        /// Its Attack.
        attribute attack: Expected,
        /// Its Defense.
        attribute defense: Expected,
        /// Its Vitality.
        attribute vitality: Expected,
        /// Its Speed.
        attribute speed: Expected,
        /// Its Luck.
        attribute luck: Expected,
    }
}

impl Expect {
    pub fn attribute(&self, attribute: Attribute) -> Expected {
        [self.attack, self.defense, self.vitality, self.speed, self.luck][attribute as usize]
    }
}
