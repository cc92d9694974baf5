//! Play with no player: scenarios, bots and whole simulated runs.

mod bots;
mod drops;
mod scenario;
mod sim;
mod summary;

pub use bots::{Bot, BotKind};
pub use drops::Drops;
pub use scenario::{Failure, ScenarioResult, run_scenario};
pub use sim::{Ending, RunResult, play_out, simulate};
pub use summary::Summary;
