//! Events in, one frame out. A front end holds no game state.

mod layouts;
pub mod signals;
pub mod terminal;
#[cfg(feature = "window")]
pub mod window;
