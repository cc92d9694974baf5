//! Events in, one frame out. A front end holds no game state.

pub mod terminal;
#[cfg(feature = "window")]
pub mod window;
