//! How an ability is aimed.

use crate::base::text;
use crate::xml::{Int, Place, element, keywords};

keywords! {
    pub enum Shape as "shape" {
        /// Nobody is struck.
        Owner = "self",
        /// Any one creature in sight and range.
        Pick = "pick",
        /// The first creature on a line.
        Bolt = "bolt",
        /// Every creature on a line.
        Row = "row",
        /// Every creature round a tile.
        Burst = "burst",
        /// Every enemy in sight.
        Sight = "sight",
        /// One enemy after another, each once.
        Chain = "chain",
    }
}

element! {
    /// Where an ability strikes. Its effects on `other` happen to each creature struck, in order; the
    /// rest happen once, and those written last wait until all are struck. A row or a burst spares only its user.
    pub struct Aim {
        /// `self` strikes nobody; `pick` any one creature in sight; `bolt` the first on a line; `row` all
        /// on a line; `burst` all round a tile; `sight` every enemy in sight; `chain` one enemy after another.
        attribute shape: Shape,
        /// How many steps away it can be aimed. A burst of range 0 is round its user.
        attribute range: Int<0, 40> = Int(6),
        /// How many steps a burst spreads, or a chain jumps.
        attribute radius: Int<0, 10> = Int(1),
        /// How many links a chain has, or how many hits a bolt or a pick is a volley of. A hit whose
        /// target has died moves to another enemy in reach.
        attribute hits: Int<1, 20> = Int(1),
        /// A monster announces it this many of the hero's turns ahead, on the tiles that it will strike.
        /// Stun, fear and charm interrupt it.
        attribute windup: Int<0, 9> = Int(0),
    }
}

impl Aim {
    pub const NONE: Self = Self {
        shape: Shape::Owner,
        range: Int(6),
        radius: Int(1),
        hits: Int(1),
        windup: Int(0),
        place: Place::NOWHERE,
    };

    /// Whether its user chooses a tile.
    pub fn is_aimed(&self) -> bool {
        !matches!(self.shape, Shape::Owner | Shape::Sight) && self.range.0 > 0
    }

    /// Whether it can strike several creatures at once.
    pub fn is_sweeping(&self) -> bool {
        matches!(self.shape, Shape::Row | Shape::Sight | Shape::Chain)
            || (self.shape == Shape::Burst && self.radius.0 > 0)
    }

    /// How many times it strikes one creature.
    pub fn volley(&self) -> i32 {
        if matches!(self.shape, Shape::Bolt | Shape::Pick) { self.hits.0 } else { 1 }
    }

    /// Whom it strikes, as words that can follow "on": "everyone else in a line 4 steps long".
    pub fn describe(&self) -> Option<String> {
        let [range, radius] =
            [self.range.0, self.radius.0].map(|steps| text::counted(steps, "step"));
        let struck = match (self.shape, self.range.0, self.radius.0) {
            (Shape::Owner, ..) => return None,
            (Shape::Pick | Shape::Bolt, 1, _) => "an adjacent creature".into(),
            (Shape::Pick, ..) => format!("any creature within {range}"),
            (Shape::Bolt, ..) => format!("the first creature in a line {range} long"),
            (Shape::Row, ..) => format!("everyone in a line {range} long"),
            (Shape::Burst, 0, _) => format!("everyone else within {radius}"),
            (Shape::Burst, 1, 0) => "an adjacent tile".into(),
            (Shape::Burst, _, 0) => format!("a tile within {range}"),
            (Shape::Burst, ..) => {
                format!("everyone else within {radius} of a tile up to {range} away")
            }
            (Shape::Sight, ..) => "every enemy in sight".into(),
            (Shape::Chain, ..) => match self.hits.0 - 1 {
                0 => format!("an enemy within {range}"),
                1 => format!("an enemy within {range} and one more within {radius} of it"),
                more => format!(
                    "an enemy within {range} and up to {more} more, each within {radius} of the last"
                ),
            },
        };
        Some(match self.volley() {
            1 => struck,
            hits => format!("{struck}, {} over", text::times(hits)),
        })
    }
}
