//! A scenario's map, and the letters that mark it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::base::{Grid, Pos};
use crate::xml::{Form, Invalid, Reader, Value};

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
    const BYTES_AN_ELEMENT: usize = 10;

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
        Form::Pattern { pattern: r"[\p{L}@>]\p{M}*", means: "one letter of the map, or `@`".into() }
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
