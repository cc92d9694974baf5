//! Sprites and tiles as pixels, packed into one sheet. It knows no window and no file.

mod atlas;
mod bitmap;
mod image;
mod tiles;

pub use atlas::{Atlas, Cell, Figure, Subject};
pub use bitmap::{Bitmap, Pixel, SIDE};
pub use image::Image;
pub use tiles::{Neighbours, Terrain};
