//! Prefabs: parts of a floor that are drawn as text.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rarity;
use crate::base::{ChestId, Grid, MonsterId, PickupId, Pos, TerrainId};
use crate::content::Lore;
use crate::skills::Tag;
use crate::xml::{Form, Int, Invalid, List, Node, Reader, Set, Span, Value, element, keywords};

element! {
    /// A room drawn as text, which a floor turns, mirrors and builds around. Ways lead in wherever its
    /// edge can be walked on. One that does not fit a floor is left out, with all that it holds.
    pub struct Prefab {
        /// Words by which profiles ask for it, such as `vault`.
        attribute tags: Set<Tag> = Set::<Tag>::default(),
        /// The floors on which a tag finds it.
        attribute floors: Span<1> = Span::<1>::ALL,
        /// How likely it is, against others with the tag. One that a run has had comes less often.
        attribute weight: Int<0> = Int(1),
        /// It is a room of the `prefabs` layout style: it holds only terrain, and is filled as any room is.
        attribute piece: bool = false,
        /// A pickup with `<Key/>`. One lies elsewhere on the floor for each locked tile.
        attribute key: Option<PickupId>,
        /// A line on what it is.
        entry lore as "Lore": Option<Lore>,
        /// Rows of `#` wall, `.` floor, `>` stairs, and the symbols of its marks.
        entry map as "Map": Drawing,
        /// The legend.
        child marks: Vec<Mark>,
    }
    check Prefab::check;
}

impl Prefab {
    pub fn mark(&self, symbol: char) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.at.0 == symbol)
    }

    /// What is drawn on a tile, for one that is not `#`.
    pub fn terrain_at(&self, pos: Pos) -> Option<TerrainId> {
        self.mark(self.map.symbols[pos])?.terrain
    }

    fn check(&self, node: &Node, reader: &mut Reader) {
        let written = node.children.iter().filter(|child| child.is("Mark")).count();
        if reader.partial || written != self.marks.len() {
            return;
        }
        for (index, mark) in self.marks.iter().enumerate() {
            let at = mark.at;
            if self.map.marked(at.0).is_empty() {
                reader.error(mark.place, format!("the map has no `{at}`"));
            } else if self.marks[..index].iter().any(|earlier| earlier.at == at) {
                reader.error(mark.place, format!("`{at}` already has a `<Mark>`"));
            } else if self.piece && mark.holds_something() {
                reader.error(mark.place, "a `piece` holds only terrain");
            }
        }
        let place = node.child("Map").map_or(node.place, |map| map.place);
        for &symbol in self.map.marks.keys() {
            if symbol != Drawing::STAIRS && self.mark(symbol).is_none() {
                let advice = format!("add `<Mark at=\"{symbol}\" .../>`");
                reader.error(place, format!("nothing says what `{symbol}` is; {advice}"));
            }
        }
        if self.map.marked(Drawing::STAIRS).len() > usize::from(!self.piece) {
            reader.error(place, "a prefab has at most one `>`, and a `piece` has none");
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub symbols: Grid<char>,
    marks: BTreeMap<char, Vec<Pos>>,
}

impl Drawing {
    pub const WALL: char = '#';
    pub const FLOOR: char = '.';
    pub const STAIRS: char = '>';
    const LONGEST_SIDE: usize = 60;

    /// The tiles that bear a symbol, in reading order.
    pub fn marked(&self, symbol: char) -> &[Pos] {
        self.marks.get(&symbol).map_or(&[], Vec::as_slice)
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.symbols.rows().map(String::from_iter)
    }
}

impl Value for Drawing {
    const BYTES_AN_ELEMENT: usize = 10;

    fn form() -> Form {
        Form::Text("rows of equal length, one character a tile")
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let longest = Self::LONGEST_SIDE;
        let rows = written.split(' ').take(longest + 1);
        let rows: Vec<Vec<char>> =
            rows.map(|row| row.chars().take(longest + 1).collect()).collect();
        let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
        lengths.sort_unstable();
        // The median, so that a mistyped first row is the one that is blamed.
        let width = lengths[lengths.len() / 2];
        if width == 0 {
            return Err(Invalid::expected::<Self>(""));
        } else if width.max(rows.len()) > longest {
            return Err(format!("a prefab's sides are at most {longest} tiles").into());
        } else if let Some(odd) = rows.iter().position(|row| row.len() != width) {
            let (nth, length) = (odd + 1, rows[odd].len());
            return Err(format!("row {nth} is {length} tiles long, but others are {width}").into());
        }
        let (symbols, mut marks) =
            (Grid::from_rows(rows, Self::WALL), BTreeMap::<_, Vec<_>>::new());
        for pos in symbols.positions() {
            if !matches!(symbols[pos], Self::WALL | Self::FLOOR) {
                marks.entry(symbols[pos]).or_default().push(pos);
            }
        }
        Ok(Self { symbols, marks })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().collect::<Vec<_>>().join(" "))
    }
}

/// A character of a prefab's map that needs a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol(pub char);

impl Value for Symbol {
    fn form() -> Form {
        Form::Pattern {
            pattern: r"[^\s#.>]\p{M}*",
            means: "one character, not `#`, `.` or `>`".into(),
        }
    }

    fn parse(written: &str, _: &Reader) -> Result<Self, Invalid> {
        let is_free =
            |&symbol: &char| ![Drawing::WALL, Drawing::FLOOR, Drawing::STAIRS].contains(&symbol);
        written
            .parse()
            .ok()
            .filter(is_free)
            .map(Self)
            .ok_or_else(|| Invalid::expected::<Self>(written))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

keywords! {
    pub enum Holding as "thing to hold" {
        Monster = "monster",
        Guard = "guard",
        Item = "item",
        Consumable = "consumable",
        Pickup = "pickup",
        Treasure = "treasure",
        Chest = "chest",
        Ware = "ware",
        Boss = "boss",
    }
}

element! {
    /// What a symbol of a prefab's map stands for: a terrain, one thing, or a thing on a terrain.
    pub struct Mark {
        /// The symbol. Letter case matters.
        attribute at: Symbol,
        /// The terrain; plain floor if absent.
        attribute terrain: Option<TerrainId>,
        /// One of this floor's, drawn as its profile would. A `guard` is the toughest of three monsters;
        /// `ware` and `boss` are filled when the profile's `<Shop>` or `<Boss>` chose this prefab.
        attribute holds: Option<Holding>,
        /// This very monster.
        attribute monster: Option<MonsterId>,
        /// One of these pickups, such as a shrine.
        attribute pickup: List<PickupId> = List::<PickupId>::default(),
        /// This very chest.
        attribute chest: Option<ChestId>,
        /// For an item, its rarity; rolled from the floor's `<Rarities>` if absent.
        attribute rarity: Option<Rarity>,
        /// A monster hunts the hero from the first turn.
        attribute awake: bool = false,
    }
    check Mark::check;
}

impl Mark {
    fn things(&self) -> usize {
        let named = [self.monster.is_some(), !self.pickup.is_empty(), self.chest.is_some()];
        named.into_iter().chain([self.holds.is_some()]).filter(|&given| given).count()
    }

    pub fn holds_something(&self) -> bool {
        self.things() > 0
    }

    pub fn holds_chest(&self) -> bool {
        self.chest.is_some() || self.holds == Some(Holding::Chest)
    }

    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.things() > 1 {
            reader
                .error(node.place, "a tile takes one of `holds`, `monster`, `pickup` and `chest`");
        } else if self.rarity.is_some() && self.holds != Some(Holding::Item) {
            reader.error(node.place_of("rarity"), "only `holds=\"item\"` has a `rarity`");
        }
    }
}
