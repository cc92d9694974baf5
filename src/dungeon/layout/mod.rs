//! A floor's tiles. Prefabs get their plots, a style fills the rest, and the profile's passes follow.

mod caves;
mod loops;
mod mend;
mod plots;
mod rooms;
mod stamp;
mod terrain;

pub(super) use stamp::Pose;

use super::Tile;
use super::draft::Draft;
use crate::base::{PrefabId, Random};
use crate::content::{Loops, Pass, Profile, Style};
use stamp::Estate;

/// Makes one connected area, and says where each of `prefabs` went, if it fitted.
pub(super) fn carve(
    profile: &Profile,
    prefabs: impl Iterator<Item = PrefabId>,
    draft: &mut Draft,
    random: &mut Random,
) -> Vec<Option<Pose>> {
    let (content, layout, mut estate) = (draft.content, &profile.layout, Estate::new(draft));
    let poses = prefabs.map(|prefab| estate.settle(&content[prefab], draft, random)).collect();
    match layout.style {
        Style::Caves => caves::carve(draft, random),
        Style::Halls => rooms::halls(&mut estate, layout, draft, random),
        Style::Rooms => rooms::rooms(&mut estate, layout, draft, random),
        Style::Prefabs => {
            rooms::pieces(&mut estate, layout, profile.floor.0, draft, random);
            rooms::rooms(&mut estate, layout, draft, random);
        }
    }
    rooms::join(&estate.rooms, if layout.style == Style::Halls { 3 } else { 1 }, draft, random);
    mend::connect(draft, Tile::Wall, None);
    mend::widen(draft, draft.sites_wanted().max(draft.tiles().cells().len() / 5), random);

    let usual = [Pass::Loops(Loops::USUAL)];
    for pass in if profile.passes.is_empty() { &usual } else { &profile.passes[..] } {
        match pass {
            Pass::Loops(pass) => loops::cut(pass, draft, random),
            Pass::Doors(pass) => terrain::doors(pass, draft, random),
            Pass::Patches(pass) => terrain::patches(pass, draft, random),
            Pass::River(pass) => terrain::river(pass, draft, random),
            Pass::Scatter(pass) => terrain::scatter(pass, draft, random),
        }
    }
    mend::seal(draft);
    poses
}
