//! The map, in layers from the ground up.

use super::Metrics;
use super::light::Light;
use super::motion::{Effect, Motion};
use super::picture::{Area, Picture, Point, Tint};
use crate::art::{Atlas, Neighbours, Terrain};
use crate::base::Pos;
use crate::content::Content;
use crate::dungeon::Tile;
use crate::ui::{Figure, Ink, Mark, Scene, Subject};

/// All that a scene is painted with.
pub struct Stage<'s> {
    pub picture: &'s mut Picture,
    pub scene: &'s Scene,
    pub content: &'s Content,
    pub atlas: &'s Atlas,
    pub motion: &'s Motion,
    pub light: Light<'s>,
    pub metrics: Metrics,
    /// The part of the window that shows the map. What spills out of it is covered afterwards.
    pub view: Area,
    pub color_blind: bool,
}

impl Stage<'_> {
    pub fn paint(&mut self) {
        let (scene, motion) = (self.scene, self.motion);
        for pos in self.light.tiles_on_screen() {
            self.ground(pos);
        }
        let marked = [(&scene.aimed, Ink::Gold), (&scene.threatened, Ink::Bad)];
        for (tiles, ink) in marked {
            tiles.iter().for_each(|&pos| self.wash(pos, ink));
        }
        motion.dying().for_each(|(subject, pos, gone)| self.ghost(subject, pos, gone));
        for figure in &scene.figures {
            self.figure(figure);
        }
        for figure in &scene.figures {
            self.badges(figure);
        }
        for (tiles, ink) in marked {
            tiles.iter().for_each(|&pos| self.rim(pos, ink));
        }
        if let Some(pos) = scene.cursor {
            self.cursor(pos);
        }
        self.blasts();
        self.floating_words();
        for &pos in &scene.threatened {
            self.warning(pos);
        }
        self.picture.fill(self.view, Tint::BLACK.faded(motion.strength(&Effect::FadeIn)));
    }

    /// The pixels of the tile at this place on the map.
    fn square(&self, place: Point) -> Area {
        let (tile, shake) = (self.metrics.tile(), self.motion.shake() * self.metrics.scale);
        let origin = self.view.at + shake - (self.motion.camera() * tile).round();
        Area::new(origin + (place * tile).round(), Point::both(tile))
    }

    fn ink(&self, ink: Ink) -> Tint {
        ink.color(self.color_blind).into()
    }

    fn is_visible(&self, pos: Pos) -> bool {
        self.scene.tiles.get(pos).is_some_and(|tile| tile.is_visible)
    }

    fn ground(&mut self, pos: Pos) {
        let (scene, square) = (self.scene, self.square(pos.into()));
        if (self.view.nearest(square.middle()) - square.middle()).length() > square.size.x {
            return;
        }
        let terrain = match scene.tiles[pos].tile {
            None => return,
            Some(Tile::Wall) => Terrain::Wall,
            Some(_) if scene.stairs != Some(pos) => Terrain::Ground,
            Some(_) if scene.stairs_are_shut => Terrain::ShutStairs,
            Some(_) => Terrain::OpenStairs,
        };
        let known = |pos| scene.tiles.get(pos).and_then(|known| known.tile);
        let walls = Neighbours::around(pos, |pos| known(pos).is_none_or(|tile| tile == Tile::Wall));
        let cell = self.atlas.tile(scene.tileset, terrain, walls, pos);
        let is_stairs = scene.stairs == Some(pos);
        let light =
            if is_stairs { [self.light.on_figure(pos); 4] } else { self.light.corners(pos) };
        self.picture.tile(square, self.atlas, cell, light);
        if let Some(terrain) = scene.tiles[pos].tile.and_then(Tile::terrain) {
            self.sprite(square, Subject::Terrain(terrain), self.light.on_figure(pos), 0.0);
        }
    }

    /// Colours the ground of a tile that would be struck.
    fn wash(&mut self, pos: Pos, ink: Ink) {
        self.picture.fill(self.square(pos.into()), self.ink(ink).faded(0.38));
    }

    /// Outlines it over whatever stands there.
    fn rim(&mut self, pos: Pos, ink: Ink) {
        let (square, ink) = (self.square(pos.into()), self.ink(ink).faded(0.85));
        let (thin, far) = (1.0 / 16.0, 15.0 / 16.0);
        for side in [
            [0.0, 0.0, 1.0, thin],
            [0.0, far, 1.0, thin],
            [0.0, 0.0, thin, 1.0],
            [far, 0.0, thin, 1.0],
        ] {
            self.picture.fill(square.part(side), ink);
        }
    }

    /// The sign of an attack about to land. It stands beside a figure, and clear of its badges.
    fn warning(&mut self, pos: Pos) {
        let is_taken = self.scene.figures.iter().any(|figure| figure.pos == pos);
        let [x, y] = if is_taken { [0.84, 0.58] } else { [0.5, 0.5] };
        let (square, sign) = (self.square(pos.into()), Mark::THREAT.to_string());
        let middle = square.part([x, y, 0.0, 0.0]).at;
        self.picture.label(middle, square.size.y * 0.62, &sign, self.ink(Ink::Bright));
    }

    fn sprite(&mut self, area: Area, subject: Subject, tint: Tint, flash: f32) {
        self.picture.figure(
            area,
            self.atlas,
            self.atlas.figure(self.content, subject),
            tint,
            flash,
        );
    }

    fn ghost(&mut self, subject: Subject, pos: Pos, gone: f32) {
        if self.is_visible(pos) {
            let square = self.square(Point::from(pos) - Point::new(0.0, 0.25 * gone));
            let flash = if gone > 0.0 { 1.0 - gone } else { 0.0 };
            self.sprite(square, subject, Tint::WHITE.faded(1.0 - gone), flash);
        }
    }

    /// A creature that is in sight but out of view peeps in at the edge, at half size.
    fn place(&self, figure: &Figure) -> Area {
        let Some((id, ..)) = figure.creature else { return self.square(figure.pos.into()) };
        let square = self.square(self.motion.walked(id, figure.pos) + self.motion.lunge(id));
        if self.view.nearest(square.middle()) == square.middle() {
            return square;
        }
        let half = square.size * 0.5;
        Area::new(self.view.grown(-half.x / 2.0).nearest(square.middle()) - half * 0.5, half)
    }

    fn figure(&mut self, figure: &Figure) {
        let area = self.place(figure);
        let hurt = figure.creature.map_or(0.0, |(id, ..)| self.motion.strength(&Effect::Hurt(id)));
        for shadow in [[3.0, 13.0, 10.0, 3.0], [2.0, 14.0, 12.0, 1.0]] {
            self.picture.fill(area.part(shadow.map(|at| at / 16.0)), Tint::BLACK.faded(0.25));
        }
        self.sprite(area, figure.subject, self.light.on_figure(figure.pos), hurt);
    }

    fn badges(&mut self, figure: &Figure) {
        let area = self.place(figure);
        if let Some((_, health, most)) = figure.creature.filter(|(_, health, most)| health < most) {
            let bar = area.part([0.125, 0.94, 0.75, 0.08]);
            let share = (health as f32 / most as f32).max(0.05);
            self.picture.fill(bar.grown((self.metrics.scale / 2.0).floor()), Tint::BLACK);
            let ink = self.ink(Ink::of_health(health, most));
            self.picture.fill(bar.part([0.0, 0.0, share, 1.0]), ink);
        }
        for (status, place) in
            figure.statuses.iter().map(|&status| &self.content[status]).zip([0.0, 0.24, 0.48, 0.72])
        {
            let badge = area.part([-0.04, place - 0.04, 0.34, 0.34]);
            match status.sprite {
                Some(sprite) => self.picture.figure(
                    badge,
                    self.atlas,
                    crate::art::Figure { cell: self.atlas.sprite(sprite), tint: None },
                    Tint::WHITE,
                    0.0,
                ),
                None => self.picture.fill(badge.grown(-self.metrics.scale), status.color.into()),
            }
        }
        let (words, ink, [x, y]) = match figure.mark {
            None => return,
            Some(Mark::ForSale(price)) => (format!("${price}"), Ink::Gold, [0.5, 1.0]),
            Some(mark) => (mark.glyph().0.into(), mark.glyph().1, [0.88, 0.08]),
        };
        let middle = area.part([x, y, 0.0, 0.0]).at;
        self.picture.label(middle, self.metrics.tile() * 0.42, &words, self.ink(ink));
    }

    fn cursor(&mut self, pos: Pos) {
        let (square, ink) = (self.square(pos.into()), self.ink(Ink::Gold));
        self.picture.fill(square, ink.faded(0.12));
        for [width, height] in [[0.25, 0.0625], [0.0625, 0.25]] {
            for [x, y] in [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]] {
                let arm = [x * (1.0 - width), y * (1.0 - height), width, height];
                self.picture.fill(square.part(arm), ink);
            }
        }
    }

    fn blasts(&mut self) {
        for (share, effect) in self.motion.running() {
            if let Effect::Blast { tiles, ink } = effect {
                for &pos in tiles
                    .iter()
                    .filter(|&&pos| self.scene.tiles.get(pos).is_some_and(|tile| tile.is_visible))
                {
                    let square = self.square(pos.into());
                    self.picture.fill(
                        square.grown(-square.size.x * 0.3 * share),
                        self.ink(*ink).faded(0.7 * (1.0 - share)),
                    );
                }
            }
        }
    }

    fn floating_words(&mut self) {
        for (share, effect) in self.motion.running() {
            if let Effect::Words { words, ink, pos, is_below_hero } = effect
                && self.is_visible(*pos)
            {
                // Words from just below would rise over the hero, so they sink.
                let way = if *is_below_hero { 1.0 } else { -1.0 };
                let square =
                    self.square(Point::from(*pos) + Point::new(0.0, way * (0.3 + 1.6 * share)));
                let ink = self.ink(*ink).faded((3.0 * (1.0 - share)).min(1.0));
                self.picture.label(square.middle(), square.size.y * 0.62, &words.to_string(), ink);
            }
        }
    }
}
