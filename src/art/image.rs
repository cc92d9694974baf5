//! A picture of any size.

use super::{Bitmap, Pixel};

#[derive(Clone, Debug)]
pub struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn filled(width: usize, height: usize, pixel: Pixel) -> Self {
        Self { width, pixels: vec![pixel.0; width * height] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Four bytes a pixel, row by row.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Lays a pixel over what is there.
    pub fn paint(&mut self, x: usize, y: usize, pixel: Pixel) {
        let below = &mut self.pixels[y * self.width + x];
        *below = pixel.over(Pixel(*below)).0;
    }

    /// Lays a bitmap over what is there, with each of its pixels `scale` wide.
    pub fn stamp(&mut self, left: usize, top: usize, bitmap: &Bitmap, scale: usize) {
        let side = super::SIDE * scale;
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            self.paint(left + x, top + y, bitmap.at(x / scale, y / scale));
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rgba())?;
        writer.finish()?;
        Ok(bytes)
    }
}
