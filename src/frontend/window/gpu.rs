//! Puts a picture on the screen.

use glium::index::{NoIndices, PrimitiveType};
use glium::program::ProgramCreationInput;
use glium::texture::{MipmapsOption, RawImage2d, Texture2d, UncompressedFloatFormat};
use glium::uniforms::{MagnifySamplerFilter, MinifySamplerFilter, SamplerWrapFunction};
use glium::vertex::EmptyVertexAttributes;
use glium::{
    Blend, BlendingFunction, Display, DrawParameters, Program, Rect, Surface, VertexBuffer, uniform,
};

use super::Fault;
use super::picture::{Finish, Picture, Quad};
use super::sheet::{Sheet, Upload};

const TRIANGLES: NoIndices = NoIndices(PrimitiveType::TrianglesList);

#[derive(Clone, Copy)]
struct Vertex {
    pixel: [f32; 2],
    texel: [f32; 2],
    tint: [f32; 4],
    flash: f32,
}

glium::implement_vertex!(Vertex, pixel, texel, tint, flash);

fn vertices(quad: &Quad) -> [Vertex; 6] {
    let (pixels, texels) = (quad.area.corners(), quad.source.corners());
    [0, 1, 2, 2, 1, 3].map(|corner| Vertex {
        pixel: pixels[corner].into(),
        texel: texels[corner].into(),
        tint: quad.tints[corner].0,
        flash: quad.flash,
    })
}

pub struct Gpu {
    quads: Program,
    finish: Program,
    sheet: Texture2d,
    /// Holds the frame while it waits for its finish.
    unfinished: Texture2d,
    /// What is on the screen, if that is known.
    shown: Option<(Vec<Quad>, Finish)>,
    pub display: Display,
}

fn texture(display: &Display, (width, height): (u32, u32)) -> Result<Texture2d, Fault> {
    let format = UncompressedFloatFormat::U8U8U8U8;
    Ok(Texture2d::empty_with_format(display, format, MipmapsOption::NoMipmap, width, height)?)
}

impl Gpu {
    pub fn new(display: Display) -> Result<Self, Fault> {
        let program = |vertex_shader, fragment_shader| {
            let source = ProgramCreationInput::SourceCode {
                vertex_shader,
                fragment_shader,
                tessellation_control_shader: None,
                tessellation_evaluation_shader: None,
                geometry_shader: None,
                transform_feedback_varyings: None,
                // The colours are already those of the screen.
                outputs_srgb: true,
                uses_point_size: false,
            };
            Program::new(&display, source)
        };
        Ok(Self {
            quads: program(include_str!("shaders/quads.vert"), include_str!("shaders/quads.frag"))?,
            finish: program(
                include_str!("shaders/finish.vert"),
                include_str!("shaders/finish.frag"),
            )?,
            sheet: texture(&display, (Sheet::SIDE as u32, Sheet::SIDE as u32))?,
            unfinished: texture(&display, (1, 1))?,
            shown: None,
            display,
        })
    }

    /// The screen no longer holds the last picture.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Does nothing if the picture is already there, as after most ticks.
    pub fn show(&mut self, picture: &mut Picture) -> Result<(), Fault> {
        let uploads = picture.sheet.take_uploads();
        let last = self.shown.replace((picture.quads.clone(), picture.finish));
        if uploads.is_empty() && last == self.shown {
            return Ok(());
        }
        for Upload { area, pixels } in uploads {
            let [left, bottom, width, height] =
                [area.at.x, area.at.y, area.size.x, area.size.y].map(|pixels| pixels as u32);
            let image = RawImage2d::from_raw_rgba(pixels.into_flattened(), (width, height));
            self.sheet.write(Rect { left, bottom, width, height }, image);
        }
        let mut screen = self.display.draw();
        let drawn = self.draw(&mut screen, picture);
        screen.finish()?;
        drawn
    }

    fn draw(&mut self, screen: &mut impl Surface, picture: &Picture) -> Result<(), Fault> {
        let (finish, size) = (picture.finish, screen.get_dimensions());
        if size.0 == 0 || size.1 == 0 {
            return Ok(());
        }
        if !finish.crt && finish.glitch == 0.0 {
            return self.draw_quads(screen, &picture.quads);
        }
        if self.unfinished.dimensions() != size {
            self.unfinished = texture(&self.display, size)?;
        }
        self.draw_quads(&mut self.unfinished.as_surface(), &picture.quads)?;
        let frame = self.unfinished.sampled().minify_filter(MinifySamplerFilter::Linear);
        let uniforms = uniform! {
            frame: frame.wrap_function(SamplerWrapFunction::Clamp),
            crt: finish.crt,
            glitch: finish.glitch,
            glitch_step: finish.glitch_step,
            scale: finish.scale,
        };
        let corners = EmptyVertexAttributes { len: 3 };
        Ok(screen.draw(corners, TRIANGLES, &self.finish, &uniforms, &DrawParameters::default())?)
    }

    fn draw_quads(&self, target: &mut impl Surface, quads: &[Quad]) -> Result<(), Fault> {
        let vertices: Vec<Vertex> = quads.iter().flat_map(vertices).collect();
        let vertices = VertexBuffer::new(&self.display, &vertices)?;
        let (width, height) = target.get_dimensions();
        let sheet = self.sheet.sampled().minify_filter(MinifySamplerFilter::Nearest);
        let uniforms = uniform! {
            sheet: sheet.magnify_filter(MagnifySamplerFilter::Nearest),
            window: [width as f32, height as f32],
        };
        // The window itself must stay opaque.
        let blend = Blend { alpha: BlendingFunction::Max, ..Blend::alpha_blending() };
        let blended = DrawParameters { blend, ..DrawParameters::default() };
        target.clear_color(0.0, 0.0, 0.0, 1.0);
        Ok(target.draw(&vertices, TRIANGLES, &self.quads, &uniforms, &blended)?)
    }
}
