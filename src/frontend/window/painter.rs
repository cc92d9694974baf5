//! Turns the interface's frame into a picture. It needs no window, so it can be tested and timed.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::light::{Light, Sight};
use super::motion::{Effect, Motion};
use super::picture::{Area, Finish, Picture, Point, Tint};
use super::scene::Stage;
use super::{Metrics, backdrop, text};
use crate::art::Atlas;
use crate::base::{CreatureId, Pos};
use crate::content::Content;
use crate::engine::Report;
use crate::ui::{App, Frame, Ink, Scene, Settings};

/// Behind the header, the log and the side panel.
const SURROUND: Tint = Tint([0.063, 0.059, 0.082, 1.0]);
const GLITCH_STEPS: f32 = 4.0;

#[derive(Default)]
pub struct Painter {
    picture: Picture,
    art: Option<(Arc<Content>, Atlas)>,
    live: Option<Live>,
}

/// What is remembered of the scene from one frame to the next.
struct Live {
    floor: i32,
    motion: Motion,
    sight: Sight,
}

impl Live {
    fn still(scene: &Scene, now: Instant) -> Self {
        Self {
            floor: scene.floor,
            motion: Motion::still(scene, now),
            sight: Sight::still(scene, now),
        }
    }

    fn after(last: Option<Self>, scene: &Scene, reports: &[Report], now: Instant) -> Self {
        let last = last.filter(|last| last.floor == scene.floor);
        let mut live = last.unwrap_or_else(|| Self::still(scene, now));
        live.motion.advance(scene, reports, now);
        live.sight.advance(scene, now);
        live
    }
}

impl Painter {
    pub fn paint(&mut self, app: &mut App, metrics: Metrics, now: Instant) -> &mut Picture {
        app.draw(metrics.cells, Metrics::DEVICE);
        let reports = app.take_reports();
        let (frame, settings) = (app.frame(), &app.context().settings);
        self.use_content(app.content());
        if self.picture.sheet.is_nearly_full() {
            self.picture.sheet.clear();
        }
        self.picture.quads.clear();
        self.picture.finish =
            Finish { crt: settings.crt, scale: metrics.scale, ..Finish::default() };

        let last = self.live.take();
        self.live = frame.scene.as_ref().map(|scene| match settings.reduced_motion {
            true => Live::still(scene, now),
            false => Live::after(last, scene, &reports, now),
        });
        self.paint_map(frame, settings, metrics, now);
        text::paint(&mut self.picture, frame, metrics);
        self.paint_icons(frame, settings, metrics);
        for (share, effect) in self.live.iter().flat_map(|live| live.motion.running()) {
            if let Effect::Glitch { strength } = *effect {
                self.picture.finish.glitch = strength;
                self.picture.finish.glitch_step = (share * GLITCH_STEPS).floor() + strength;
            }
        }
        &mut self.picture
    }

    /// Whether the next frame will differ from the last even if nothing happens.
    pub fn is_moving(&self) -> bool {
        let is_moving =
            |live: &Live| live.motion.is_moving() || live.sight.is_moving(live.motion.now);
        self.live.as_ref().is_some_and(is_moving)
    }

    fn use_content(&mut self, content: Option<&Arc<Content>>) {
        if content.map(Arc::as_ptr) != self.art.as_ref().map(|(known, _)| Arc::as_ptr(known)) {
            self.art = content.map(|content| (content.clone(), Atlas::new(content)));
            self.picture.sheet.clear();
            self.live = None;
        }
    }

    fn paint_map(&mut self, frame: &Frame, settings: &Settings, metrics: Metrics, now: Instant) {
        let Some((content, atlas)) = &self.art else { return };
        let (picture, color_blind) = (&mut self.picture, settings.color_blind);
        let mut paint = |scene, Live { motion, sight, .. }: &Live, lamps: &[Point], view: Area| {
            let shown = tiles_near(scene, motion.camera(), view.size * metrics.tile().recip());
            let light = Light::new(sight, lamps, shown, now);
            Stage { picture, scene, content, atlas, motion, light, metrics, view, color_blind }
                .paint();
        };
        if let Some((scene, live)) = frame.scene.as_ref().zip(self.live.as_ref()) {
            let view = metrics.area_of(scene.area);
            paint(scene, live, &[live.motion.walked(CreatureId::HERO, scene.hero)], view);
            surround(picture, view, metrics);
        } else {
            let (hall, lamps) = backdrop::hall(content);
            let view = backdrop::view(&hall, metrics);
            paint(&hall, &Live::still(&hall, now), &lamps, view);
            backdrop::shade(picture, metrics);
        }
    }

    fn paint_icons(&mut self, frame: &Frame, settings: &Settings, metrics: Metrics) {
        let Some((content, atlas)) = &self.art else { return };
        let glow = Tint::from(Ink::Skill.color(settings.color_blind));
        for &(at, subject) in &frame.icons {
            let area = metrics.area_of(Rect::new(at.x, at.y, 2, 1));
            let flash = self
                .live
                .as_ref()
                .map_or(0.0, |live| live.motion.strength(&Effect::Flash(subject)));
            self.picture.fill(area.grown(metrics.scale), glow.faded(0.7 * flash));
            self.picture.figure(area, atlas, atlas.figure(content, subject), Tint::WHITE, flash);
        }
    }
}

/// The corners of the part of the floor that is in view, with room for it to shake.
fn tiles_near(scene: &Scene, camera: Point, size: Point) -> [Pos; 2] {
    const MARGIN: f32 = 3.0;
    [camera - Point::both(MARGIN), camera + size + Point::both(MARGIN)].map(|Point { x, y }| {
        Pos::new(
            (x as i32).clamp(0, scene.tiles.width()),
            (y as i32).clamp(0, scene.tiles.height()),
        )
    })
}

/// Covers all that is outside the map's view.
fn surround(picture: &mut Picture, view: Area, metrics: Metrics) {
    let (all, end) = (metrics.window.size, view.end());
    for (at, size) in [
        (Point::ZERO, Point::new(all.x, view.at.y)),
        (Point::ZERO, Point::new(view.at.x, all.y)),
        (Point::new(end.x, 0.0), all),
        (Point::new(0.0, end.y), all),
    ] {
        picture.fill(Area::new(at, size), SURROUND);
    }
}
