//! The game in a window of tiles. It sleeps until something happens, and draws only what is new.
//!
//! bracket-lib opens the window and its OpenGL context. Its own loop is not used, because that
//! redraws without rest, drops the wheel and cannot go full screen once it has started.

mod backdrop;
mod events;
mod font;
mod gpu;
mod light;
mod metrics;
mod motion;
mod painter;
mod picture;
mod scene;
mod sheet;
mod text;
mod tween;

use std::error::Error;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bracket_lib::terminal::{BACKEND, BTermBuilder};
use glium::glutin::dpi::{LogicalSize, PhysicalSize};
use glium::glutin::event::{Event, WindowEvent};
use glium::glutin::event_loop::{ControlFlow, EventLoop};
use glium::glutin::platform::run_return::EventLoopExtRunReturn;
use glium::glutin::window::Fullscreen;

use crate::ui::{App, Input};
use events::Translator;
use gpu::Gpu;
pub use metrics::Metrics;
pub use painter::Painter;

/// The size at which the window opens.
pub const FIRST_SIZE: [u32; 2] = [1280, 780];
const BETWEEN_FRAMES: Duration = Duration::from_micros(1_000_000 / 60);

pub type Fault = Box<dyn Error + Send + Sync>;

pub struct Window {
    gpu: Gpu,
    events: EventLoop<()>,
    is_signalled: Arc<AtomicBool>,
}

impl Window {
    /// With no display bracket-lib panics, and a release build cannot come back from that, so
    /// `give_up` must end the process.
    pub fn open(give_up: fn(Fault) -> !) -> Result<Self, Fault> {
        let builder = BTermBuilder::new()
            .with_title("Overladen")
            .with_dimensions(FIRST_SIZE[0], FIRST_SIZE[1])
            .with_tile_dimensions(1, 1)
            .with_gutter(0)
            .with_fitscreen(true)
            .with_vsync(true);
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |_| give_up("there is no display".into())));
        let built = builder.build();
        panic::set_hook(usual_hook);
        built?;

        let opened = BACKEND.lock().context_wrapper.take().ok_or("there is no OpenGL context")?;
        opened.wc.window().set_min_inner_size(Some(LogicalSize::<u32>::from(Metrics::LEAST)));
        let is_signalled = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        {
            let mut signals = signal_hook::iterator::Signals::new(super::signals::ending())?;
            let (flag, waker) = (Arc::clone(&is_signalled), opened.el.create_proxy());
            std::thread::spawn(move || {
                signals.forever().try_for_each(|_| {
                    flag.store(true, Ordering::SeqCst);
                    waker.send_event(())
                })
            });
        }
        let gpu = Gpu::new(glium::Display::from_gl_window(opened.wc)?)?;
        Ok(Self { gpu, events: opened.el, is_signalled })
    }

    /// Plays until the player quits or closes the window, or a signal asks to.
    pub fn run(self, app: &mut App) -> Result<(), Fault> {
        let Self { gpu, mut events, is_signalled } = self;
        let waker = events.create_proxy();
        app.set_alarm(Box::new(move || _ = waker.send_event(())));
        let mut shown = Shown {
            metrics: Metrics::of(gpu.display.get_framebuffer_dimensions().into()),
            gpu,
            app,
            painter: Painter::default(),
            translator: Translator::default(),
            is_fullscreen: false,
            next_frame: Some(Instant::now()),
            next_tick: None,
        };
        let (mut outcome, mut is_closed) = (Ok(()), false);
        events.run_return(|event, _, flow| {
            match event {
                _ if is_closed => {}
                Event::UserEvent(()) if is_signalled.load(Ordering::SeqCst) => is_closed = true,
                Event::UserEvent(()) => shown.handle(Input::Tick),
                Event::WindowEvent { event: WindowEvent::CloseRequested, .. } => is_closed = true,
                Event::WindowEvent { event, .. } => shown.hear(&event),
                Event::RedrawRequested(_) => shown.repaint(),
                Event::RedrawEventsCleared => outcome = shown.do_what_is_due(),
                _ => {}
            }
            is_closed |= outcome.is_err() || !shown.app.is_running();
            let due = shown.next_frame.into_iter().chain(shown.next_tick).min();
            let wait = due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil);
            *flow = if is_closed { ControlFlow::Exit } else { wait };
        });
        outcome
    }
}

/// An app on screen.
struct Shown<'a> {
    app: &'a mut App,
    gpu: Gpu,
    painter: Painter,
    translator: Translator,
    metrics: Metrics,
    is_fullscreen: bool,
    next_frame: Option<Instant>,
    next_tick: Option<Instant>,
}

impl Shown<'_> {
    fn hear(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::Resized(size) => self.resize(*size),
            WindowEvent::ScaleFactorChanged { new_inner_size, .. } => self.resize(**new_inner_size),
            _ => {
                for input in self.translator.translate(event, self.metrics) {
                    self.handle(input);
                }
            }
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.gpu.display.gl_window().resize(size);
        self.metrics = Metrics::of(size.into());
        self.repaint();
    }

    fn repaint(&mut self) {
        self.gpu.forget();
        self.next_frame = Some(Instant::now());
    }

    /// Each input of a burst meets the screen that the last one left, though only one is shown.
    fn handle(&mut self, input: Input) {
        self.app.draw(self.metrics.cells, Metrics::DEVICE);
        self.app.handle(input);
        self.next_frame = Some(Instant::now());
    }

    fn do_what_is_due(&mut self) -> Result<(), Fault> {
        if self.next_tick.take_if(|due| *due <= Instant::now()).is_some() {
            self.handle(Input::Tick);
        }
        let now = Instant::now();
        if self.next_frame.is_none_or(|due| due > now) || !self.app.is_running() {
            return Ok(());
        }
        if self.app.context().settings.fullscreen != self.is_fullscreen {
            self.is_fullscreen ^= true;
            let mode = self.is_fullscreen.then_some(Fullscreen::Borderless(None));
            self.gpu.display.gl_window().window().set_fullscreen(mode);
        }
        self.gpu.show(self.painter.paint(self.app, self.metrics, now))?;
        let has_news = self.app.after_frame();
        self.next_frame = (has_news || self.painter.is_moving()).then(|| now + BETWEEN_FRAMES);
        // Frames that only animate must not put a tick off for ever.
        let wanted = self.app.wake_after().map(|wait| Instant::now() + wait);
        self.next_tick = wanted.map(|wanted| wanted.min(self.next_tick.unwrap_or(wanted)));
        Ok(())
    }
}
