//! Small types that every layer shares: grids, paths, random streams, ids and bonuses.

mod bonus;
pub mod english;
mod fingerprint;
mod grid;
mod ids;
mod paths;
mod random;
mod shadowcast;
pub mod text;

pub use bonus::{Bonus, BonusSum, Odds, Percent};
pub use fingerprint::Fingerprint;
pub use grid::{Direction, Grid, Pos};
pub use ids::*;
pub use paths::Distances;
pub use random::{Purpose, Random, Seed};
pub use shadowcast::field_of_view;
