//! The shapes of letters. None is blank: what the fonts lack is spelt in Latin letters.

use ab_glyph::{Font, FontRef, GlyphId, PxScale, ScaleFont, point};

/// A character in a box of pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Letter {
    pub character: char,
    pub width: usize,
    pub height: usize,
    pub is_bold: bool,
}

/// Light strokes on a dark ground look thinner than they are.
const WEIGHT: f32 = 0.8;

pub struct Fonts {
    regular: FontRef<'static>,
    bold: FontRef<'static>,
    /// Has many more scripts and symbols.
    spare: FontRef<'static>,
}

impl Default for Fonts {
    fn default() -> Self {
        let font = |bytes| FontRef::try_from_slice(bytes).expect("the fonts are built in");
        Self {
            regular: font(dejavu::sans_mono::regular()),
            bold: font(dejavu::sans_mono::bold()),
            spare: font(dejavu::sans::regular()),
        }
    }
}

impl Fonts {
    /// How much of each pixel the letter covers, row by row.
    pub fn coverage(&self, Letter { character, width, height, is_bold }: Letter) -> Vec<u8> {
        let (font, glyphs) = self.spell(character, is_bold);
        let size = height as f32 * 0.97;
        let natural: f32 = glyphs.iter().map(|&id| font.as_scaled(size).h_advance(id)).sum();
        let squeeze = (width as f32 / natural).min(1.0);
        let font = font.as_scaled(PxScale { x: size * squeeze, y: size });
        let mut pen = point((width as f32 - natural * squeeze) / 2.0, font.ascent().round());
        let mut coverage = vec![0; width * height];
        for id in glyphs {
            if let Some(outline) = font.outline_glyph(id.with_scale_and_position(font.scale, pen)) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, share| {
                    let x = (x as usize).wrapping_add_signed(corner.x as isize);
                    let y = (y as usize).wrapping_add_signed(corner.y as isize);
                    if x < width && y < height {
                        coverage[y * width + x] |= (share.powf(WEIGHT) * 255.0) as u8;
                    }
                });
            }
            pen.x += font.h_advance(id);
        }
        coverage
    }

    fn spell(&self, character: char, is_bold: bool) -> (&FontRef<'static>, Vec<GlyphId>) {
        const MOST_LETTERS: usize = 3;
        let usual = if is_bold { &self.bold } else { &self.regular };
        let has_it = |font: &&FontRef| font.glyph_id(character) != GlyphId(0);
        if let Some(font) = [usual, &self.spare].into_iter().find(has_it) {
            return (font, vec![font.glyph_id(character)]);
        }
        let latin = deunicode::deunicode_char(character).map(str::trim);
        let latin = latin.filter(|latin| !latin.is_empty()).unwrap_or("\u{fffd}");
        (usual, latin.chars().take(MOST_LETTERS).map(|letter| usual.glyph_id(letter)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_letter_is_blank_and_each_has_its_own_shape() {
        let fonts = Fonts::default();
        let mut seen = vec![vec![0; 8 * 16]];
        for character in "e'“”’…éÅßłΩλЖяאก剣盾한🗡\u{10ffff}".chars() {
            let shape = fonts.coverage(Letter { character, width: 8, height: 16, is_bold: false });
            assert!(!seen.contains(&shape), "{character}");
            seen.push(shape);
        }
    }
}
