//! Small types that every layer shares: grids, paths, random streams, ids and bonuses.

mod bonus;
mod fingerprint;
mod grid;
mod ids;
mod paths;
mod random;
pub mod text;

pub use bonus::{Bonus, BonusSum, Odds, Percent};
pub use fingerprint::Fingerprint;
pub use grid::{Direction, Grid, Pos};
pub use ids::*;
pub use paths::Distances;
pub use random::{Purpose, Random, Seed};
