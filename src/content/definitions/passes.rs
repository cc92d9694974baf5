//! How a profile shapes its floor: a layout, and then passes over it.

use crate::base::{Percent, TerrainId};
use crate::skills::Tag;
use crate::xml::{Chance, Int, Place, Span, choice, element, keywords};

keywords! {
    pub enum Style as "layout style" {
        Rooms = "rooms",
        Caves = "caves",
        Halls = "halls",
        Prefabs = "prefabs",
    }
}

element! {
    /// The shape of a floor's walls.
    pub struct Layout {
        /// `rooms` are joined by corridors; `caves` are open and winding; `halls` are large and pillared,
        /// and open into each other; `prefabs` makes every room from a `<Prefab piece="true">`.
        attribute style: Style = Style::Rooms,
        /// What pillars are made of; wall if absent. In halls, an opaque terrain stands in rows.
        attribute pillars: Option<TerrainId>,
        /// For `prefabs`: only pieces with this tag are used.
        attribute tag: Option<Tag>,
    }
}

impl Layout {
    pub(super) const PLAIN: Self =
        Self { style: Style::Rooms, pillars: None, tag: None, place: Place::NOWHERE };
}

choice! {
    pub enum Pass {
        Loops(Loops),
        Doors(Doors),
        Patches(Patches),
        River(River),
        Scatter(Scatter),
    }
}

impl Pass {
    /// The terrain that it lays.
    pub fn terrain(&self) -> Option<TerrainId> {
        match self {
            Self::Loops(_) => None,
            Self::Doors(Doors { terrain, .. })
            | Self::Patches(Patches { terrain, .. })
            | Self::River(River { terrain, .. })
            | Self::Scatter(Scatter { terrain, .. }) => Some(*terrain),
        }
    }

    /// The terrain that it crosses others with.
    pub fn bridge(&self) -> Option<TerrainId> {
        match self {
            Self::Loops(Loops { bridge, .. })
            | Self::Patches(Patches { bridge, .. })
            | Self::River(River { bridge, .. }) => *bridge,
            Self::Doors(_) | Self::Scatter(_) => None,
        }
    }
}

type Few = Span<0>;

element! {
    /// A pass that cuts short ways where they save a long walk, and sees that there is a wall to run round.
    pub struct Loops {
        /// How many are cut, at most.
        attribute count: Few = Loops::USUAL.count,
        /// The fewest steps that the way round must take.
        attribute detour: Int<4, 60> = Loops::USUAL.detour,
        /// Laid where a way crosses terrain; plain floor if absent.
        attribute bridge: Option<TerrainId>,
    }
}

impl Loops {
    pub const USUAL: Self =
        Self { count: Few::exactly(3), detour: Int(18), bridge: None, place: Place::NOWHERE };
}

element! {
    /// A pass that hangs doors where a passage meets a room.
    pub struct Doors {
        /// The door.
        attribute terrain: TerrainId,
        /// The share of doorways that get one.
        attribute share: Chance = Chance(Percent::whole(70)),
    }
}

element! {
    /// A pass that spreads terrain in pools or thickets.
    pub struct Patches {
        /// What they are made of.
        attribute terrain: TerrainId,
        /// How many there are.
        attribute count: Few = Few::exactly(1),
        /// The tiles in each.
        attribute size: Span<1> = Span::<1> { low: 6, high: 14 },
        /// A terrain that lines them.
        attribute shore: Option<TerrainId>,
        /// Laid where they would cut the floor in two; plain floor if absent.
        attribute bridge: Option<TerrainId>,
    }
}

element! {
    /// A pass that winds terrain from one side of the floor to the other, through walls too.
    pub struct River {
        /// What it is made of.
        attribute terrain: TerrainId,
        /// In tiles.
        attribute width: Int<1, 5> = Int(2),
        /// A terrain that lines it.
        attribute shore: Option<TerrainId>,
        /// Laid where it would cut the floor in two; plain floor if absent.
        attribute bridge: Option<TerrainId>,
    }
}

keywords! {
    pub enum Spot as "place to scatter" {
        Anywhere = "anywhere",
        Walls = "walls",
        Open = "open",
    }
}

element! {
    /// A pass that drops single tiles, such as traps or furniture, where they bar no way.
    pub struct Scatter {
        /// What is dropped.
        attribute terrain: TerrainId,
        /// How many, at most.
        attribute count: Few = Few::exactly(4),
        /// Along the `walls`, in the `open`, or `anywhere`.
        attribute at: Spot = Spot::Anywhere,
    }
}
