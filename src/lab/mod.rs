//! Play with no player: scenarios, bots and whole simulated runs.

mod bots;
mod checks;
mod drops;
mod experiment;
mod record;
mod scenario;
mod sim;
mod statistics;
mod summary;
mod totals;

pub use bots::{Bot, BotKind};
pub use checks::SPIKE;
pub use drops::Drops;
pub use experiment::{Experiment, Gift};
pub use record::Record;
pub use scenario::{Failure, ScenarioResult, run_scenario};
pub use sim::{Ending, RunResult, play_out, simulate};
pub use statistics::Estimate;
pub use summary::{FloorRow, Summary};
pub use totals::Totals;
