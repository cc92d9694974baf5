//! Finds each sprite's PNG and checks its rows against its palettes, without decoding a pixel.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::sync::Arc;

use super::bundle::{NO_SUCH_PNG, png_name};
use super::gather::{Family, Layers};
use super::table::Tables;
use super::{Bundle, Ink, InkKey, Layer, Palette, Sprite};
use crate::xml::{Declaration, Node, Place, Reader, Sources};

const SIDE: usize = Sprite::SIDE;

/// Where the files came from.
pub(super) struct Origins<'a> {
    pub bundle: &'a Bundle,
    pub sources: &'a Sources,
    pub layers: &'a Layers,
}

pub(super) fn check(
    tables: &mut Tables,
    families: &[Family],
    origins: &Origins,
    reader: &mut Reader,
) {
    let members = |kind: Declaration| {
        let family = families.iter().find(|family| family.declaration.name == kind.name);
        family.map_or(&[][..], |family| &family.members)
    };
    let written = members(Palette::DECLARATION);
    let palettes: Vec<Keys> = if written.len() == tables.palettes.len() {
        let pairs = tables.palettes.iter().zip(written);
        pairs.map(|(palette, member)| Keys::of(&palette.inks, &member.node, reader)).collect()
    } else {
        vec![Keys::ANY; written.len()]
    };

    let mut written = members(Sprite::DECLARATION).iter();
    let pngs: Vec<Pngs> = origins.bundle.0.iter().map(checked_pngs).collect();
    let mut reported = BTreeSet::new();
    for sprite in &mut tables.sprites {
        let Some(member) = written.find(|member| member.node.place == sprite.place) else { break };
        let node = &member.node;
        let own = Keys::of(&sprite.inks, node, reader);
        let keys =
            sprite.palette.iter().fold(own, |keys, id| Keys(keys.0 | palettes[id.index()].0));
        if let Some(png) = &mut sprite.png {
            let place = node.place_of("png");
            match origins.png(&pngs, place, &png.path) {
                Ok(bytes) => png.bytes = bytes,
                Err(cause) => reader.error(place, format!("cannot use `{}`: {cause}", png.path)),
            }
        } else if let Some(rows) = &sprite.rows {
            let keys = if member.incomplete { Keys::ANY } else { keys };
            for (row, mistake) in mistakes(rows.text(), keys) {
                let place = origins.place_of_row(node.text_place, row);
                // Variants share their rows, and the mistakes in them.
                if reported.insert((place, mistake.clone())) {
                    reader.error(place, format!("in sprite `{}`, {mistake}", member.spelling));
                }
            }
        } else if !member.incomplete {
            let needs = format!("{SIDE} rows of {SIDE} characters, or `png=\"...\"`");
            reader.error(sprite.place, format!("`<Sprite>` needs {needs}"));
        }
    }
}

/// A set of ink keys, a bit each.
#[derive(Clone, Copy)]
struct Keys(u128);

impl Keys {
    /// Stands for inks that could not be read, so that their mistake is reported only once.
    const ANY: Self = Self(!(1 << b' '));

    fn of(inks: &[Ink], node: &Node, reader: &mut Reader) -> Self {
        let mut keys = Self(1 << Sprite::CLEAR);
        for ink in inks {
            if keys.has(ink.key.0.into()) {
                reader.error(ink.place, format!("the ink `{}` is given twice", ink.key));
            }
            keys.0 |= 1 << ink.key.0;
        }
        if inks.len() == node.children.len() { keys } else { Self::ANY }
    }

    fn has(self, key: char) -> bool {
        (key as usize) < InkKey::COUNT && self.0 >> key as u32 & 1 == 1
    }
}

/// The quick test, which every launch runs on every sprite.
fn is_sound(text: &str, keys: Keys) -> bool {
    let mut used = [false; 256];
    let mut is_whole = |row: &[u8]| {
        let Some((pixels, [] | [b' '])) = row.split_first_chunk::<SIDE>() else { return false };
        for &key in pixels {
            used[usize::from(key)] = true;
        }
        true
    };
    text.len() == SIDE * (SIDE + 1) - 1
        && text.is_ascii()
        && text.as_bytes().chunks(SIDE + 1).all(&mut is_whole)
        && (0..InkKey::COUNT as u8).all(|key| !used[usize::from(key)] || keys.has(key.into()))
}

/// Each with the index of its row. An unknown ink is reported where it is first used.
fn mistakes(text: &str, keys: Keys) -> Vec<(usize, String)> {
    if is_sound(text, keys) {
        return Vec::new();
    }
    let rows: Vec<&str> = text.split(' ').take(SIDE + 1).collect();
    if rows.len() != SIDE {
        let count = text.split(' ').count();
        let advice = "a transparent pixel is `.`, not a space";
        return vec![(0, format!("there must be {SIDE} rows, not {count} ({advice})"))];
    }
    let (mut found, mut unknown) = (Vec::new(), BTreeSet::new());
    for (index, row) in rows.iter().enumerate() {
        let (number, mut length) = (index + 1, 0);
        for key in row.chars() {
            length += 1;
            if length <= SIDE && !keys.has(key) && unknown.insert(key) {
                let advice = "add an `<Ink>` for it, or a `palette` that has one";
                found.push((index, format!("row {number} has the unknown ink `{key}`; {advice}")));
            }
        }
        if length != SIDE {
            found.push((
                index,
                format!("row {number} must be {SIDE} characters long, not {length}"),
            ));
        }
    }
    found
}

/// One layer's PNG files by name, each checked once however many sprites share it.
type Pngs<'a> = BTreeMap<&'a str, Result<Arc<[u8]>, String>>;

fn checked_pngs(layer: &Layer) -> Pngs<'_> {
    let checked = |bytes: Result<&[u8], &str>| {
        let damaged = |error| format!("it is not a sound PNG file ({error})");
        let mut png = png::Decoder::new(Cursor::new(bytes?)).read_info().map_err(damaged)?;
        let (width, height) = png.info().size();
        if [width, height] != [SIDE as u32; 2] {
            return Err(format!("it is {width}x{height} pixels, and a sprite is {SIDE}x{SIDE}"));
        }
        png.finish().map_err(damaged)?;
        Ok(bytes?.into())
    };
    layer.pngs().map(|(name, bytes)| (name, checked(bytes))).collect()
}

impl Origins<'_> {
    fn png(&self, pngs: &[Pngs], xml: Place, path: &str) -> Result<Arc<[u8]>, String> {
        let layer = self.layers.of(xml);
        let png = pngs[layer].get(&*png_name(self.sources.name(xml.file), path));
        png.cloned().unwrap_or_else(|| Err(NO_SUCH_PNG.into()))
    }

    /// All of `text`, if a comment or an escape comes before that row.
    fn place_of_row(&self, text: Place, row: usize) -> Place {
        let source = self.sources.text(text.file);
        let written = source.get(text.bytes()).and_then(|text| text.split_whitespace().nth(row));
        written.map_or(text, |row| {
            let start = row.as_ptr().addr() - source.as_ptr().addr();
            Place::new(text.file, start..start + row.len())
        })
    }
}
