//! Results go to standard output and messages to standard error; a failure becomes an exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use anstream::AutoStream;
use serde::Serialize;

use crate::base::text;
use crate::xml::Diagnostic;

#[derive(Debug)]
pub enum Failure {
    /// The input has problems, and they have been reported.
    Reported,
    Input(String),
    Usage(String),
    /// Whoever was reading has stopped.
    PipeClosed,
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn unwritable(path: &Path, cause: io::Error) -> Self {
        Self::Input(format!("{} cannot be written: {cause}", path.display()))
    }

    /// Returns the exit status.
    pub fn report(self) -> u8 {
        let (status, message) = match self {
            Self::PipeClosed => (0, None),
            Self::Reported => (1, None),
            Self::Input(message) => (1, Some(message)),
            Self::Usage(message) => (2, Some(message)),
        };
        if let Some(message) = message {
            tell(format!("error: {}", text::printable(&message)));
        }
        status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::input(error)
    }
}

pub type Outcome = Result<(), Failure>;

/// A message on standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn tell_diagnostics<'d>(diagnostics: impl IntoIterator<Item = &'d Diagnostic>) {
    for diagnostic in diagnostics {
        tell(diagnostic.render() + "\n");
    }
}

type Stream = BufWriter<AutoStream<StdoutLock<'static>>>;

/// A closed pipe is no failure here, so that a command still reaches its verdict and its status.
pub struct Output {
    is_closed: bool,
    stream: Stream,
    pub is_json: bool,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        let stdout = io::stdout().lock();
        // JSON holds no colours, so it need not be searched for any.
        let stream =
            if is_json { AutoStream::always_ansi(stdout) } else { AutoStream::auto(stdout) };
        Self { is_closed: false, stream: BufWriter::new(stream), is_json }
    }

    pub fn line(&mut self, line: impl Display) -> Outcome {
        self.write(|stream| writeln!(stream, "{line}"))
    }

    pub fn json(&mut self, record: &impl Serialize) -> Outcome {
        self.write(|stream| Ok(serde_json::to_writer(stream, record)?))?;
        self.line("")
    }

    /// One result: as a line of JSON if that was asked for, and else as text.
    pub fn record<R: Serialize, T: Display>(
        &mut self,
        record: &R,
        text: impl FnOnce(&R) -> T,
    ) -> Outcome {
        if self.is_json { self.json(record) } else { self.line(text(record)) }
    }

    pub fn flush(&mut self) -> Outcome {
        self.write(Write::flush)
    }

    /// For a command that has no verdict to reach, and could go on for long.
    pub fn stop_if_unread(&self) -> Outcome {
        if self.is_closed { Err(Failure::PipeClosed) } else { Ok(()) }
    }

    fn write(&mut self, write: impl FnOnce(&mut Stream) -> io::Result<()>) -> Outcome {
        match if self.is_closed { Ok(()) } else { write(&mut self.stream) } {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            written => written.map_err(|error| {
                Failure::Input(format!("the output cannot be written: {error}"))
            })?,
        }
        Ok(())
    }
}
