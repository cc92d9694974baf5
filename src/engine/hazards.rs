//! Which harmful ground can harm whom.

use specs::Entity;

use super::combat::resisted;
use super::tables::{Access, Tables};
use crate::base::{ElementId, Pos, TerrainId, kind};
use crate::content::{Content, Terrain};
use crate::skills::{Deed, Skill};

/// How many changes ahead a passing terrain is followed.
const STAGES: usize = 8;

/// The elements by which a terrain harms; `None` if any of its harm has none.
pub type Hazard = Option<Vec<ElementId>>;

/// Of the terrain as it is, and of all that time will make of it.
fn hazard(terrain: &Terrain, content: &Content) -> Hazard {
    let next = |one: &&Terrain| one.then.filter(|_| one.lasts.is_some()).map(|then| &content[then]);
    let mut elements = Vec::new();
    for stage in std::iter::successors(Some(terrain), next).take(STAGES) {
        let saps = stage.attributes.scores().iter().any(|(_, score)| score < 0);
        if saps || !stage.skills.modifiers.is_empty() || !stage.skills.resists.is_empty() {
            return None;
        }
        for (_, deed) in stage.skills.skills.iter().flat_map(Skill::sketch) {
            match deed {
                Deed::Damage { element, .. } => elements.push(element?),
                Deed::Afflict { status, .. } if content[status].harmful => {
                    elements.push(content[status].element?)
                }
                Deed::Afflict { .. } | Deed::Heal { .. } | Deed::Cure(_) => {}
                Deed::ChangeTerrain { .. } => {}
                _ => return None,
            }
        }
    }
    // Ground that is only called harmful is kept off by all.
    Some(elements).filter(|elements| !elements.is_empty())
}

/// The elements that one creature is immune to, wherever it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Immunities(Vec<ElementId>);

impl<A: Access> Tables<'_, A> {
    pub fn immunities(&self, who: Entity) -> Immunities {
        let mut elements: Vec<_> = self.resists(who, false).map(|resist| resist.element).collect();
        elements.retain(|&element| resisted(self.resists(who, false), 1_000_000, element) == 0);
        Immunities(elements)
    }

    /// Whether a creature with these immunities can stand on the tile unharmed.
    #[inline]
    pub fn is_safe_with(&self, immunities: &Immunities, pos: Pos) -> bool {
        self.floor.is_safe(pos) || (!immunities.0.is_empty() && self.is_proof_at(immunities, pos))
    }

    pub fn can_step_on(&self, immunities: &Immunities, pos: Pos) -> bool {
        self.is_safe_with(immunities, pos) && self.floor.occupant(pos).is_none()
    }

    fn is_proof_at(&self, immunities: &Immunities, pos: Pos) -> bool {
        self.floor.is_passable(pos)
            && self.floor.tiles[pos]
                .terrain()
                .is_some_and(|terrain| self.is_proof(immunities, terrain))
    }

    pub fn is_proof(&self, immunities: &Immunities, terrain: TerrainId) -> bool {
        let all = || self.content.all::<kind::Terrain>().map(|(_, one)| hazard(one, self.content));
        let hazard = &self.scratch.hazards.get_or_init(|| all().collect())[terrain.index()];
        hazard.as_ref().is_some_and(|by| by.iter().all(|element| immunities.0.contains(element)))
    }
}
