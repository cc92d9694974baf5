//! The scene as text: two columns a tile, the second of which marks state.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Canvas, Device, Ink, Mark, Scene};
use crate::base::Pos;
use crate::content::{Color, Content, Tileset};
use crate::dungeon::Tile;

impl Canvas<'_> {
    pub fn scene(&mut self, scene: Scene, content: &Content) {
        if self.device == Device::Terminal {
            self.paint_ground(
                &scene,
                content,
                scene.tileset.map_or(&Tileset::PLAIN, |tileset| &content[tileset]),
            );
            self.paint_figures(&scene, content);
        }
        self.frame.caret = scene.cell_of(scene.cursor.unwrap_or(scene.hero));
        self.frame.scene = Some(scene);
    }

    fn paint_ground(&mut self, scene: &Scene, content: &Content, tileset: &Tileset) {
        let dimmed = |color: Color| {
            Ink::Own(Color(color.0.map(|channel| (u16::from(channel) * 45 / 100) as u8)))
        };
        let remembered = dimmed(tileset.ground);
        for cell in scene.area.positions().filter(|cell| (cell.x - scene.area.x).is_multiple_of(2))
        {
            let Some(pos) = scene.tile_at(cell) else { continue };
            let (wall, ground) = (tileset.wall_glyph.0, tileset.ground_glyph.0);
            // Walls keep their colour out of sight: they are the shape of the map, and repainting
            // them at each step would be most of what the terminal is sent.
            match (scene.tiles[pos].tile, scene.tiles[pos].is_visible) {
                (None, _) => {}
                (Some(Tile::Ground(terrain) | Tile::Obstacle(terrain)), is_visible) => {
                    let terrain = &content[terrain];
                    let glyph = (
                        terrain.glyph.0,
                        if is_visible { Ink::Own(terrain.color) } else { dimmed(terrain.color) },
                    );
                    // What harms or cannot be crossed fills its tile, so that colour is not the only signal.
                    self.paint(
                        scene,
                        pos,
                        [glyph, if terrain.solid || terrain.harmful { glyph } else { BLANK }],
                        is_visible,
                    );
                }
                (Some(Tile::Wall), _) => {
                    self.paint(scene, pos, [(wall, Ink::Own(tileset.wall)); 2], true)
                }
                (Some(Tile::Floor), true) => {
                    self.paint(scene, pos, [(ground, Ink::Own(tileset.ground)), BLANK], true)
                }
                (Some(Tile::Floor), false) => {
                    self.paint(scene, pos, [(ground, remembered), BLANK], false)
                }
            }
        }
    }

    fn paint_figures(&mut self, scene: &Scene, content: &Content) {
        if let Some(stairs) = scene.stairs {
            let glyphs = if scene.stairs_are_shut {
                [('>', Ink::Bad), ('x', Ink::Bad)]
            } else {
                [('>', Ink::Bright), BLANK]
            };
            self.paint(scene, stairs, glyphs, true);
        }
        for figure in &scene.figures {
            let mark = figure.mark.map_or(BLANK, Mark::glyph);
            self.paint(scene, figure.pos, [figure.subject.glyph(content), mark], true);
        }
        for (tiles, mark, ground) in [
            (&scene.threatened, ('!', Ink::Bad), (0x5f, 0, 0)),
            (&scene.aimed, ('*', Ink::Gold), (0x5f, 0x5f, 0)),
        ] {
            for cell in tiles.iter().filter_map(|&pos| scene.cell_of(pos)) {
                let style = self.style(mark.1);
                self.frame.buffer[(cell.x + 1, cell.y)].set_char(mark.0).set_style(style);
                self.frame.buffer.set_style(
                    Rect::new(cell.x, cell.y, 2, 1),
                    Style::new().bg(ratatui::style::Color::Rgb(ground.0, ground.1, ground.2)),
                );
            }
        }
        if let Some(cell) = scene.cursor.and_then(|cursor| scene.cell_of(cursor)) {
            self.highlight(Rect::new(cell.x, cell.y, 2, 1));
        }
    }

    fn paint(&mut self, scene: &Scene, pos: Pos, mut glyphs: [(char, Ink); 2], is_lit: bool) {
        let Some(cell) = scene.cell_of(pos) else { return };
        if glyphs[0].0.width() > Some(1) {
            glyphs[1] = BLANK;
        }
        for (x, (glyph, ink)) in (cell.x..).zip(glyphs) {
            let style = if glyph == ' ' { Style::new() } else { self.style(ink) };
            let cell = &mut self.frame.buffer[(x, cell.y)];
            cell.reset();
            cell.set_char(glyph).set_style(style);
            // Front ends use this only when they have no colour to dim with.
            cell.modifier.set(Modifier::DIM, !is_lit && glyph != ' ');
        }
    }
}

const BLANK: (char, Ink) = (' ', Ink::Text);

/// Replaces each character with ASCII of the same width.
pub(super) fn to_ascii(buffer: &mut Buffer) {
    for index in 0..buffer.content.len() {
        let symbol = buffer.content[index].symbol();
        let Some(first) = symbol.chars().next().filter(|_| !symbol.is_ascii()) else { continue };
        let stand_in = match first {
            '█' | '▓' | '▒' | '▀' | '▄' => "#",
            '░' | '─' => "-",
            '│' => "|",
            '┌' | '┐' | '└' | '┘' => "+",
            '·' => ".",
            '•' => "*",
            _ => deunicode::deunicode_char(first)
                .filter(|letters| !letters.is_empty())
                .unwrap_or("?"),
        };
        let width = symbol.width().max(1);
        for (cell, letter) in buffer.content[index..]
            .iter_mut()
            .zip(stand_in.chars().filter(|letter| !letter.is_control()).chain([' '; 2]))
            .take(width)
        {
            cell.set_char(letter);
        }
    }
}
