//! Keys, the mouse, resizes and signals, as one stream.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::decoder::Decoder;
#[cfg(unix)]
use super::job;
use crate::store::Alarm;
use crate::ui::Input;

/// A burst of input is over after this much silence.
const LULL: Duration = Duration::from_millis(100);
/// One that goes on for longer is not waited out.
const LONGEST_BURST: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq, Eq)]
pub enum Happening {
    Input(Input),
    Resized,
    #[cfg(unix)]
    Stopping,
    #[cfg(unix)]
    Continued,
    Closed,
}

enum Message {
    /// With when they were read, since the game may be busy for longer than a sequence takes.
    Bytes(Vec<u8>, Instant),
    Happened(Happening),
}

pub struct Events {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    decoder: Decoder,
    ready: VecDeque<Happening>,
}

impl Events {
    pub fn listen_for_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let events = Self { sender, receiver, decoder: Decoder::default(), ready: VecDeque::new() };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, SIGWINCH};
            let wanted = crate::frontend::signals::ending().chain([SIGCONT, SIGWINCH]);
            let mut signals = signal_hook::iterator::Signals::new(wanted)?;
            events.listen(move || {
                Some(Message::Happened(match signals.forever().next()? {
                    SIGCONT => Happening::Continued,
                    SIGWINCH => Happening::Resized,
                    _ => Happening::Closed,
                }))
            });
            events.listen(|| {
                job::wait_for_stop().ok().map(|()| Message::Happened(Happening::Stopping))
            });
        }
        Ok(events)
    }

    pub fn listen_for_input(&self) {
        self.listen(read);
    }

    /// On a thread of its own. When there is no more to hear, the game closes.
    fn listen(&self, hear: impl FnMut() -> Option<Message> + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut messages =
                std::iter::from_fn(hear).chain([Message::Happened(Happening::Closed)]);
            messages.try_for_each(|message| sender.send(message))
        });
    }

    pub fn alarm(&self) -> Alarm {
        let sender = self.sender.clone();
        Box::new(move || _ = sender.send(Message::Happened(Happening::Input(Input::Tick))))
    }

    /// `None` when the time runs out first.
    pub fn next(&mut self, within: Option<Duration>) -> Option<Happening> {
        let until = within.map(|within| Instant::now() + within);
        while self.ready.is_empty() {
            let has_heard = self.receive(until.into_iter().chain(self.decoder.deadline()).min());
            if !has_heard && until.is_some_and(|until| until <= Instant::now()) {
                break;
            }
        }
        self.ready.pop_front()
    }

    /// Takes the first happening that is `wanted`, and leaves the others in their order.
    #[cfg(unix)]
    pub fn pick(&mut self, within: Duration, wanted: &[Happening]) -> Option<Happening> {
        let until = Instant::now() + within;
        loop {
            match self.ready.iter().position(|happening| wanted.contains(happening)) {
                Some(index) => return self.ready.remove(index),
                None if Instant::now() >= until => return None,
                None => _ = self.receive(Some(until)),
            }
        }
    }

    /// If more was sent than has been played, waits for the rest, which the shell would otherwise run.
    pub fn swallow_burst(&mut self) {
        let start = Instant::now();
        let mut has_more = !self.ready.is_empty()
            || self.decoder.deadline().is_some()
            || self.receive(Some(start));
        while has_more && start.elapsed() < LONGEST_BURST {
            has_more = self.receiver.recv_timeout(LULL).is_ok();
        }
    }

    /// Returns whether a message came in time.
    fn receive(&mut self, until: Option<Instant>) -> bool {
        let wait = until.map(|until| until.saturating_duration_since(Instant::now()));
        let message = self.receiver.recv_timeout(wait.unwrap_or(Duration::MAX)).ok();
        let has_heard = message.is_some();
        match message.unwrap_or_else(|| Message::Bytes(Vec::new(), Instant::now())) {
            Message::Happened(happening) => self.ready.push_back(happening),
            Message::Bytes(bytes, when) => {
                self.ready.extend(self.decoder.feed(&bytes, when).into_iter().map(Happening::Input))
            }
        }
        has_heard
    }
}

/// `None` once the terminal has gone, since not every parent passes SIGHUP on.
#[cfg(unix)]
fn read() -> Option<Message> {
    use rustix::io::Errno;

    job::read_without_stopping();
    let mut bytes = [0; 4096];
    loop {
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(0) => return None,
            Ok(length) => return Some(Message::Bytes(bytes[..length].to_vec(), Instant::now())),
            Err(Errno::INTR) => {}
            // An earlier program may have left the terminal non-blocking.
            Err(Errno::AGAIN) => rustix::io::ioctl_fionbio(io::stdin(), false).ok()?,
            Err(_) if job::is_in_background() => thread::sleep(LULL),
            Err(_) => return None,
        }
    }
}

#[cfg(not(unix))]
fn read() -> Option<Message> {
    let mut events = std::iter::from_fn(|| ratatui::crossterm::event::read().ok());
    events.find_map(super::console::translate).map(Message::Happened)
}
