//! Drawing one frame: a buffer of text cells, and a scene for a front end that has tiles.

mod canvas;
mod glyphs;
mod looks;
mod page;
mod panes;
mod scene;
mod subject;
mod theme;

pub use canvas::{Canvas, Device, Frame, Spot};
pub use page::{Page, Row};
pub use panes::Way;
pub use scene::{Figure, Mark, Scene, SceneTile};
pub use subject::Subject;
pub use theme::Ink;
