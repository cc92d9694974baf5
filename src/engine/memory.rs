//! What the hero remembers of a floor: each tile, and what lay on it, as it was last seen.

use std::collections::BTreeMap;

use specs::storage::GenericReadStorage;

use super::Prop;
use super::floor::{Floor, successor};
use crate::base::{Grid, Pos};
use crate::content::Content;
use crate::dungeon::{Haul, Tile};

#[derive(Debug, Default)]
pub struct Memory {
    pub tiles: Grid<Option<Tile>>,
    /// As the floor's own. The hero knows that passing terrain passes, and does not go on avoiding it.
    pub timers: BTreeMap<Pos, u16>,
    /// No pile is empty, and no chest shows what it holds.
    pub props: BTreeMap<Pos, Vec<Prop>>,
}

/// The props, whether they were fetched to be read or written.
pub trait Props: GenericReadStorage<Component = Prop> {}

impl<T: GenericReadStorage<Component = Prop>> Props for T {}

/// As it looks from outside.
pub fn outside(prop: &Prop) -> Prop {
    match *prop {
        Prop::Chest(chest, _) => Prop::Chest(chest, Haul::default()),
        _ => prop.clone(),
    }
}

impl Memory {
    pub fn over(tiles: &Grid<Tile>) -> Self {
        Self { tiles: tiles.same_size(None), ..Self::default() }
    }

    /// In reading order.
    pub fn all_props(&self) -> impl Iterator<Item = (Pos, &Prop)> {
        self.props.iter().flat_map(|(&pos, pile)| pile.iter().map(move |prop| (pos, prop)))
    }

    /// Takes in the tiles that are `seen`, which `is_seen` must agree with.
    pub fn take_in(
        &mut self,
        seen: &[Pos],
        is_seen: impl Fn(Pos) -> bool,
        floor: &Floor,
        props: &impl Props,
    ) {
        for &pos in seen {
            self.tiles[pos] = Some(floor.tiles[pos]);
        }
        self.timers.retain(|&pos, _| !is_seen(pos));
        self.timers.extend(floor.timers.iter().filter(|&(&pos, _)| is_seen(pos)));
        self.props.retain(|&pos, _| !is_seen(pos) || !floor.props_at(pos).is_empty());
        for (&pos, pile) in
            floor.props.iter().filter(|&(&pos, pile)| is_seen(pos) && !pile.is_empty())
        {
            let remembered = self.props.entry(pos).or_default();
            remembered.clear();
            remembered.extend(pile.iter().filter_map(|&prop| props.get(prop)).map(outside));
        }
    }

    /// Once for each action of the hero's.
    pub fn let_time_pass(&mut self, content: &Content) {
        let tiles = &mut self.tiles;
        self.timers.retain(|&pos, turns| {
            if *turns > 1 {
                *turns -= 1;
                return true;
            }
            let then = tiles[pos].and_then(|tile| successor(tile, content));
            tiles[pos] = Some(Tile::of(then, content));
            *turns = then.and_then(|then| content[then].lasts).map_or(0, |lasts| lasts.0 as u16);
            *turns > 0
        });
    }
}
