//! The tunable numbers, and the formulas that they feed.

use crate::base::{CharacterId, ModeId, Odds, Percent, PickupId, SpriteId, TilesetId};
use crate::skills::Attribute;
use crate::xml::{Chance, Int, Node, Reader, Span, element};

element! {
    /// The numbers behind the rules. There is one; patch it by its id to change some of them.
    pub struct Rules {
        /// The character that a run has unless another is chosen.
        attribute character: CharacterId,
        /// The mode that a run has unless another is chosen.
        attribute mode: ModeId,
        /// The treasure that is dealt in place of an item when none is left.
        attribute consolation: PickupId,
        /// An action takes `ticks / (base-speed + Speed)` ticks.
        attribute ticks: Int<1, 99_999>,
        /// The pace of a creature with Speed 0.
        attribute base_speed as "base-speed": Int<1>,
        /// A chance is `base x (100 + luck-step x Luck) / 100`.
        attribute luck_step as "luck-step": Int<0>,
        /// Luck cannot lift a chance above this.
        attribute luck_cap as "luck-cap": Chance,
        /// The least damage that a blow deals.
        attribute least_damage as "least-damage": Int<0>,
        /// The range that final Attack is held within.
        attribute attack: Span,
        /// The range that final Defense is held within.
        attribute defense: Span,
        /// The range that final Vitality is held within.
        attribute vitality: Span<1>,
        /// The range that final Speed is held within.
        attribute speed: Span<-9999>,
        /// The range that final Luck is held within.
        attribute luck: Span<-9999>,
        /// Skills nested deeper than this are skipped.
        attribute skill_depth as "skill-depth": Int<1, 64>,
        /// Skills after this many in one creature's turn are skipped.
        attribute skills_per_turn as "skills-per-turn": Int<1>,
        /// How many tiles far the hero sees.
        attribute sight: Int<1, 40>,
        /// No monster is placed within this many steps of the hero's arrival, where there is room.
        attribute arrival: Int<0>,
        /// How many kinds of consumable the belt holds.
        attribute belt: Int<1, 8> = Int(4),
        /// The least `resolve` of a floor's boss.
        attribute boss_resolve as "boss-resolve": Int<0> = Int(4),
        /// The hero loses at most this many turns in a row.
        attribute longest_stun as "longest-stun": Int<0, 20> = Int(2),
        /// A monster keeps to a plan for this many turns.
        attribute commitment: Int<1, 99> = Int(3),
        /// How often a `lottery` mind does nothing.
        attribute hesitation: Chance = Chance(Percent::whole(10)),
        /// Points for each floor left behind.
        attribute score_floor as "score-floor": Int<0>,
        /// Points for each boss killed.
        attribute score_boss as "score-boss": Int<0>,
        /// Points for each coin found in treasures and chests.
        attribute score_gold as "score-gold": Int<0>,
        /// Points for leaving a floor at full health; less health earns its share.
        attribute score_health as "score-health": Int<0>,
        /// Points for winning.
        attribute score_victory as "score-victory": Int<0>,
        /// The picture of a character that has none, tinted by its colour.
        attribute character_sprite as "character-sprite": Option<SpriteId>,
        /// The picture of a monster that has none, tinted by its colour.
        attribute monster_sprite as "monster-sprite": Option<SpriteId>,
        /// The picture of a pickup that has none, tinted by its colour.
        attribute pickup_sprite as "pickup-sprite": Option<SpriteId>,
        /// The picture of a chest that has none, tinted by its colour.
        attribute chest_sprite as "chest-sprite": Option<SpriteId>,
        /// The stand-in for terrain that has no sprite, tinted by its colour.
        attribute terrain_sprite as "terrain-sprite": Option<SpriteId>,
        /// The picture of an item when neither it nor its slot has one.
        attribute item_sprite as "item-sprite": Option<SpriteId>,
        /// The tileset that lends its sprites to those that lack some, tinted by their colours.
        attribute tile_sprites as "tile-sprites": Option<TilesetId>,
    }
    check Rules::check;
}

impl Rules {
    /// The fastest creature may act this many times for one action of the slowest.
    const MAX_PACE: i32 = 500;

    fn check(&self, node: &Node, reader: &mut Reader) {
        let [slowest, fastest] =
            [self.speed.low, self.speed.high].map(|speed| self.base_speed.0 + speed);
        if slowest < 1 || fastest > self.ticks.0 || fastest > slowest * Self::MAX_PACE {
            let most = Self::MAX_PACE;
            let rule = format!("must stay from 1 to `ticks`, and vary by at most {most} times");
            reader.error(
                node.place,
                format!("over the range of `speed`, `base-speed` + Speed {rule}"),
            );
        }
    }

    /// A final attribute, held within its range.
    pub fn held(&self, attribute: Attribute, value: i64) -> i32 {
        let (low, high) = match attribute {
            Attribute::Attack => (self.attack.low, self.attack.high),
            Attribute::Defense => (self.defense.low, self.defense.high),
            Attribute::Vitality => (self.vitality.low, self.vitality.high),
            Attribute::Speed => (self.speed.low, self.speed.high),
            Attribute::Luck => (self.luck.low, self.luck.high),
        };
        value.clamp(low.into(), high.into()) as i32
    }

    pub fn action_ticks(&self, speed: i32) -> u64 {
        (self.ticks.0 / (self.base_speed.0 + speed)) as u64
    }

    pub fn blow_damage(&self, attack: i32, defense: i32) -> i32 {
        (attack * attack).checked_div(attack + defense).unwrap_or(0).max(self.least_damage.0)
    }

    /// A chance as it stands after Luck.
    pub fn odds(&self, chance: Chance, luck: i32) -> Odds {
        if chance == Chance::CERTAIN {
            return chance.0.into();
        }
        Odds::scaled(chance.0, 100 + self.luck_step.0 * luck)
            .min(self.luck_cap.max(chance).0.into())
    }
}
