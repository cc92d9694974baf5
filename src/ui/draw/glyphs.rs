//! The scene as text: two columns a tile, the second of which marks state.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthChar;

use super::{Canvas, Device, Ink, Mark, Scene, Subject, looks};
use crate::base::{Pos, TerrainId};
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
        let [wall, ground] =
            [tileset.wall_glyph, tileset.ground_glyph].map(|own| looks::shown(own.0, self.ascii));
        for cell in scene.area.positions().filter(|cell| (cell.x - scene.area.x).is_multiple_of(2))
        {
            let Some(pos) = scene.tile_at(cell) else { continue };
            // Walls keep their colour out of sight: they are the shape of the map, and repainting
            // them at each step would be most of what the terminal is sent.
            match (scene.tiles[pos].tile, scene.tiles[pos].is_visible) {
                (None, _) => {}
                (Some(Tile::Ground(terrain) | Tile::Obstacle(terrain)), is_visible) => {
                    let color = content[terrain].color;
                    let ink = if is_visible { Ink::Own(color) } else { dimmed(color) };
                    let glyphs = self.terrain_glyphs(terrain, content);
                    self.paint(scene, pos, glyphs.map(|glyph| (glyph, ink)), is_visible);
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

    /// What harms or cannot be crossed fills its tile, so that colour is not the only signal.
    fn terrain_glyphs(&self, id: TerrainId, content: &Content) -> [char; 2] {
        let (terrain, (glyph, _)) = (&content[id], self.glyph(Subject::Terrain(id), content));
        match terrain.ascii.filter(|_| self.ascii) {
            Some(own) => [glyph, looks::shown(own.0[1], false)],
            None if terrain.solid || terrain.harmful || terrain.locked => [glyph; 2],
            None => [glyph, ' '],
        }
    }

    fn paint_figures(&mut self, scene: &Scene, content: &Content) {
        if let Some(stairs) = scene.stairs {
            let glyphs = if scene.stairs_are_shut {
                [('>', Ink::Bad), ('#', Ink::Bad)]
            } else {
                [('>', Ink::Bright), BLANK]
            };
            self.paint(scene, stairs, glyphs, true);
        }
        for figure in &scene.figures {
            // What lies or stands on harmful ground does not hide it.
            let ground = scene.tiles[figure.pos].tile.and_then(Tile::terrain);
            let harm = ground.filter(|&ground| content[ground].harmful);
            let harm = harm.map(|harm| self.glyph(Subject::Terrain(harm), content));
            let second =
                figure.mark.map(Mark::glyph).or(harm.filter(|(glyph, _)| is_narrow(*glyph)));
            let glyph = self.glyph(figure.subject, content);
            self.paint(scene, figure.pos, [glyph, BLANK], true);
            second.into_iter().for_each(|mark| self.mark(scene, figure.pos, 1, mark));
        }
        for &pos in &scene.aimed {
            let mut here = scene.figures.iter().filter(|figure| figure.pos == pos).peekable();
            let is_bare = here.peek().is_none();
            if !here.any(|figure| figure.mark == Some(Mark::Winding)) {
                let column = u16::from(!(is_bare && scene.threatened.contains(&pos)));
                self.mark(scene, pos, column, (Mark::AIMED, Ink::Gold));
            }
            self.tint(scene, pos, [0x5f, 0x5f, 0]);
        }
        for &pos in &scene.threatened {
            self.mark(scene, pos, 1, (Mark::THREAT, Ink::Bad));
            self.tint(scene, pos, [0x5f, 0, 0]);
        }
        if let Some(cell) = scene.cursor.and_then(|cursor| scene.cell_of(cursor)) {
            self.highlight(Rect::new(cell.x, cell.y, 2, 1));
        }
    }

    /// A glyph that is as wide as the tile would cover the mark, so it gives way to its ASCII.
    fn mark(&mut self, scene: &Scene, pos: Pos, column: u16, (mark, ink): (char, Ink)) {
        let Some(cell) = scene.cell_of(pos) else { return };
        let first = &mut self.frame.buffer[cell];
        if let Some(wide) = first.symbol().chars().next().filter(|&glyph| !is_narrow(glyph)) {
            first.set_char(looks::shown(wide, true));
        }
        let style = self.style(ink).remove_modifier(Modifier::DIM);
        self.frame.buffer[(cell.x + column, cell.y)].set_char(mark).set_style(style);
    }

    fn tint(&mut self, scene: &Scene, pos: Pos, [red, green, blue]: [u8; 3]) {
        if let Some(cell) = scene.cell_of(pos) {
            let style = Style::new().bg(ratatui::style::Color::Rgb(red, green, blue));
            self.frame.buffer.set_style(Rect::new(cell.x, cell.y, 2, 1), style);
        }
    }

    fn paint(&mut self, scene: &Scene, pos: Pos, mut glyphs: [(char, Ink); 2], is_lit: bool) {
        let Some(cell) = scene.cell_of(pos) else { return };
        if !is_narrow(glyphs[0].0) {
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

fn is_narrow(glyph: char) -> bool {
    glyph.width() <= Some(1)
}
