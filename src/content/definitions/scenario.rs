//! Scenarios: tests that a modder writes beside an item.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::base::{
    ChestId, ConsumableId, Grid, ItemId, MonsterId, PickupId, Pos, Seed, StatusId, TerrainId,
};
use crate::skills::{Attribute, Attributes};
use crate::xml::{
    Form, Int, Invalid, List, Node, Place, Reader, Span, Value, Word, choice, element, keywords,
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MapTile {
    Wall,
    Floor,
    Stairs,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    pub tiles: Grid<MapTile>,
    marks: BTreeMap<char, Vec<Pos>>,
}

impl Map {
    /// The tiles that bear a letter, in reading order. Its other case does if it is not there itself.
    pub fn marked(&self, Letter(letter): Letter) -> &[Pos] {
        let mut spellings =
            std::iter::once(letter).chain(letter.to_lowercase()).chain(letter.to_uppercase());
        spellings.find_map(|letter| self.marks.get(&letter)).map_or(&[], Vec::as_slice)
    }
}

impl Value for Map {
    fn form() -> Form {
        Form::Text("rows of `#`, `.`, `@`, `>` and letters")
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let (mut rows, mut marks) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (row, y) in written.split(' ').zip(0..) {
            let tiles = row.chars().zip(0..).map(|(symbol, x)| {
                if x.max(y) >= Profile::SIDES.1 {
                    return Err(format!("a map's sides are at most {} tiles", Profile::SIDES.1));
                }
                if !matches!(symbol, '#' | '.') {
                    marks.entry(symbol).or_default().push(Pos::new(x, y));
                }
                match symbol {
                    '#' => Ok(MapTile::Wall),
                    '>' => Ok(MapTile::Stairs),
                    _ if matches!(symbol, '.' | '@') || symbol.is_alphabetic() => {
                        Ok(MapTile::Floor)
                    }
                    _ => Err(format!("a map holds `#`, `.`, `@`, `>` and letters, not `{symbol}`")),
                }
            });
            rows.push(tiles.collect::<Result<_, _>>()?);
        }
        match ['@', '>'].map(|symbol| marks.get(&symbol).map_or(0, Vec::len)) {
            [1, 0 | 1] => Ok(Self { tiles: Grid::from_rows(rows, MapTile::Wall), marks }),
            [1, stairs] => Err(format!("a map has at most one `>`, not {stairs}").into()),
            [heroes, _] => Err(format!("a map has one `@` for the hero, not {heroes}").into()),
        }
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.tiles.width(), self.tiles.height())
    }
}

/// A mark on a scenario's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Letter(char);

impl Letter {
    pub const HERO: Self = Self('@');
    pub const STAIRS: Self = Self('>');
}

impl Value for Letter {
    fn form() -> Form {
        Form::Pattern { pattern: r"[\p{L}@>]", means: "one letter of the map, or `@`".into() }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let letter = written
            .parse::<char>()
            .ok()
            .filter(|&letter| letter.is_alphabetic() || "@>".contains(letter));
        letter.map(Self).ok_or_else(|| Invalid::expected::<Self>(written))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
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
