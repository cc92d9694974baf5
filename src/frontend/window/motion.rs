//! Reports as movement. It only ever trails the game: nothing waits for it, and it rolls no dice.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use super::picture::Point;
use super::tween::{Glide, Timer};
use crate::base::{CreatureId, Pos};
use crate::engine::{Report, Who};
use crate::ui::{Ink, Scene, Subject};

const STEP: Duration = Duration::from_millis(110);
const LONGEST_WALK: Duration = Duration::from_millis(600);
const CAMERA_LAG: Duration = Duration::from_millis(130);
/// Between one blow of a turn and the next, and between the numbers over one head.
const BEAT: Duration = Duration::from_millis(130);
const MOST_BEATS: u32 = 4;
/// A blow that takes this share of the hero's Vitality shakes the map.
const HEAVY: f32 = 0.1;
const SHAKE: [[f32; 2]; 5] = [[-3.0, 1.0], [3.0, -2.0], [-2.0, -1.0], [1.0, 1.0], [-1.0, 0.0]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Words {
    Health(i32),
    Gold(i32),
    Remark(&'static str),
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Health(0) => f.write_str("0"),
            Self::Health(change) => write!(f, "{change:+}"),
            Self::Gold(change) => write!(f, "{change:+}g"),
            Self::Remark(remark) => f.write_str(remark),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The tiles that an ability strikes.
    Blast {
        tiles: Vec<Pos>,
        ink: Ink,
    },
    Bump {
        who: CreatureId,
        toward: Point,
    },
    Hurt(CreatureId),
    Death {
        subject: Subject,
        pos: Pos,
    },
    Words {
        words: Words,
        ink: Ink,
        pos: Pos,
        is_below_hero: bool,
    },
    /// A skill has fired: the icons of its source flash.
    Flash(Subject),
    Shake,
    Glitch {
        strength: f32,
    },
    FadeIn,
}

impl Effect {
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Bump { .. } => 140,
            Self::Hurt(_) | Self::Shake => 200,
            Self::Glitch { strength } => 100 + (200.0 * strength) as u64,
            Self::Death { .. } | Self::Blast { .. } | Self::FadeIn => 380,
            Self::Flash(_) => 600,
            Self::Words { .. } => 850,
        })
    }
}

pub struct Motion {
    pub now: Instant,
    camera: Glide,
    walks: BTreeMap<CreatureId, Glide>,
    effects: Vec<(Timer, Effect)>,
}

impl Motion {
    pub fn still(scene: &Scene, now: Instant) -> Self {
        let camera = Glide::resting(scene.camera.into(), now);
        Self { now, camera, walks: BTreeMap::new(), effects: Vec::new() }
    }

    pub fn advance(&mut self, scene: &Scene, reports: &[Report], now: Instant) {
        self.now = now;
        self.walks.retain(|_, walk| walk.timer.end() > now);
        self.effects.retain(|(timer, _)| timer.end() > now);
        let arrival = reports.iter().rposition(|report| matches!(report, Report::Arrived { .. }));
        if arrival.is_some() {
            *self = Self::still(scene, now);
            self.add(now, Effect::FadeIn);
        }
        let reports = &reports[arrival.unwrap_or(0)..];
        for report in reports {
            if let Report::Moved { who, from } = *report {
                self.walk(who, from);
            }
        }
        let walking = self.walks.get(&CreatureId::HERO).map(|walk| walk.timer.end() - now);
        let walking = walking.unwrap_or_default();
        let mut blows = 0;
        for report in reports {
            blows += u32::from(matches!(report, Report::Swung { .. }));
            let beats = blows.saturating_sub(1).min(MOST_BEATS);
            self.show(report, scene, now + walking.saturating_sub(STEP) + BEAT * beats);
        }
        if self.camera.goal() != scene.camera.into() {
            self.camera = Glide::resting(self.camera.at(now), now);
            self.camera.extend(scene.camera.into(), now, |_| walking + CAMERA_LAG);
        }
    }

    fn walk(&mut self, who: Who, from: Pos) {
        let now = self.now;
        let under_way = self.walks.remove(&who.id).filter(|walk| walk.goal() == from.into());
        let mut walk = under_way.unwrap_or_else(|| Glide::resting(from.into(), now));
        walk.extend(who.pos.into(), now, |legs| {
            STEP.mul_f32((legs as f32).sqrt()).min(LONGEST_WALK)
        });
        self.walks.insert(who.id, walk);
    }

    fn show(&mut self, report: &Report, scene: &Scene, start: Instant) {
        let landing = start + BEAT / 3;
        let mut say = |pos: Pos, words: Words, ink: Ink| self.say(scene, landing, pos, words, ink);
        match *report {
            Report::Swung { attacker, target } => {
                let way = Point::from(target.pos) - attacker.pos.into();
                let toward = way * way.length().max(1.0).recip();
                self.add(start, Effect::Bump { who: attacker.id, toward });
            }
            Report::Damaged { target, amount, .. } => {
                let ink = if target.is_hero() { Ink::Bad } else { Ink::Bright };
                say(target.pos, Words::Health(-amount), ink);
                self.add(landing, Effect::Hurt(target.id));
                if target.is_hero() && amount > 0 {
                    self.jolt(scene, amount, landing);
                }
            }
            Report::Healed { target, amount, .. } if amount > 0 => {
                say(target.pos, Words::Health(amount), Ink::Good)
            }
            Report::GoldChanged { change, .. } if change != 0 => {
                say(scene.hero, Words::Gold(change), Ink::Gold)
            }
            Report::Evaded { cause, .. } => say(cause.by.pos, Words::Remark("miss"), Ink::Skill),
            Report::Resisted { who, .. } => say(who.pos, Words::Remark("resists"), Ink::Dim),
            Report::Used { who, ref tiles, .. } => self.add(
                start,
                Effect::Blast {
                    tiles: tiles.clone(),
                    ink: if who.is_hero() { Ink::Skill } else { Ink::Bad },
                },
            ),
            Report::Woke { who, .. } => say(who.pos, Words::Remark("!"), Ink::Gold),
            Report::Fired { source, .. } => {
                if let Some(subject) = Subject::of_source(source) {
                    self.add(start, Effect::Flash(subject));
                }
            }
            Report::Died { who } | Report::Vanished { who } => {
                if let Some(subject) = who.kind.monster().map(Subject::Monster) {
                    self.add(landing, Effect::Death { subject, pos: who.pos });
                }
            }
            _ => {}
        }
    }

    fn jolt(&mut self, scene: &Scene, damage: i32, start: Instant) {
        let mut creatures = scene.figures.iter().filter_map(|figure| figure.creature);
        let Some((_, health, most)) = creatures.rfind(|&(id, ..)| id == CreatureId::HERO) else {
            return;
        };
        let share = |amount: i32| (amount as f32 / most.max(1) as f32).clamp(0.0, 1.0);
        self.add(start, Effect::Glitch { strength: 0.1 + 0.9 * (1.0 - share(health)).powi(2) });
        if share(damage) >= HEAVY {
            self.add(start, Effect::Shake);
        }
    }

    /// Words over one tile take turns. When the queue is long, changes of health are added up.
    fn say(&mut self, scene: &Scene, start: Instant, pos: Pos, words: Words, ink: Ink) {
        let is_below_hero = pos == Pos::new(scene.hero.x, scene.hero.y + 1);
        let is_here =
            |effect: &Effect| matches!(effect, Effect::Words { pos: at, .. } if *at == pos);
        let last = self.effects.iter().rfind(|(_, effect)| is_here(effect));
        let turn = last.map_or(start, |(timer, _)| start.max(timer.start + BEAT * 2));
        if turn <= start + BEAT * MOST_BEATS {
            return self.add(turn, Effect::Words { words, ink, pos, is_below_hero });
        }
        let sum = self.effects.iter_mut().rev().find_map(|(_, effect)| match effect {
            Effect::Words { words: Words::Health(sum), ink: own, pos: at, .. }
                if (*own, *at) == (ink, pos) =>
            {
                Some(sum)
            }
            _ => None,
        });
        match (sum, words) {
            (Some(sum), Words::Health(change)) => *sum = sum.saturating_add(change),
            (None, Words::Health(_)) => {
                self.add(turn, Effect::Words { words, ink, pos, is_below_hero })
            }
            _ => {}
        }
    }

    fn add(&mut self, start: Instant, effect: Effect) {
        self.effects.push((Timer::new(start, effect.length()), effect));
    }

    pub fn is_moving(&self) -> bool {
        !self.effects.is_empty() || !self.walks.is_empty() || self.camera.timer.end() > self.now
    }

    /// The effects under way, each with how far along it is.
    pub fn running(&self) -> impl Iterator<Item = (f32, &Effect)> {
        self.effects.iter().filter_map(|(timer, effect)| Some((timer.running(self.now)?, effect)))
    }

    /// The dead, who stand until their blow lands, and how far each has faded.
    pub fn dying(&self) -> impl Iterator<Item = (Subject, Pos, f32)> {
        self.effects.iter().filter_map(|(timer, effect)| match *effect {
            Effect::Death { subject, pos } => Some((subject, pos, timer.share(self.now))),
            _ => None,
        })
    }

    /// 1 as such an effect starts, falling to 0.
    pub fn strength(&self, wanted: &Effect) -> f32 {
        let such = self.running().filter(|&(_, effect)| effect == wanted);
        such.map(|(share, _)| 1.0 - share).fold(0.0, f32::max)
    }

    /// In tiles.
    pub fn camera(&self) -> Point {
        self.camera.at(self.now)
    }

    /// In the pixels of a sprite. It jumps from place to place instead of gliding.
    pub fn shake(&self) -> Point {
        let left = (self.strength(&Effect::Shake) * SHAKE.len() as f32).ceil() as usize;
        SHAKE.get(SHAKE.len() - left).map_or(Point::ZERO, |&[x, y]| Point::new(x, y))
    }

    /// Where a creature that the game has at `pos` has got to, in tiles.
    pub fn walked(&self, id: CreatureId, pos: Pos) -> Point {
        let walk = self.walks.get(&id).filter(|walk| walk.goal() == pos.into());
        walk.map_or(pos.into(), |walk| walk.at(self.now))
    }

    /// How far it leans into a blow, in tiles.
    pub fn lunge(&self, id: CreatureId) -> Point {
        let lunge = self.running().filter_map(|(share, effect)| match *effect {
            Effect::Bump { who, toward } if who == id => {
                Some(toward * (0.4 * (share * 3.0).min((1.0 - share) * 1.5)))
            }
            _ => None,
        });
        lunge.last().unwrap_or(Point::ZERO)
    }
}
