//! A stack of screens, key bindings and wording. Inputs come in and one frame goes out; a front
//! end does the rest.

mod ability_keys;
mod app;
mod automation;
mod bindings;
mod caution;
mod context;
mod draw;
mod fight;
mod hints;
mod input;
mod presses;
mod runs;
mod sandbox;
mod screens;
mod session;
mod settings;
mod stride;
pub mod words;

pub use app::{App, Launch};
pub use bindings::{Action, Group};
pub use context::{ContentPaths, Context};
pub use draw::{Device, Figure, Frame, Ink, Mark, Scene, SceneTile, Subject};
pub use input::{Code, Input, Key, Pointer};
pub use runs::fresh_seed;
pub use settings::{Colors, Settings};
