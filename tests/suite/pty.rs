//! Runs a program in a pseudo-terminal, and keeps the screen that a terminal would show.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Parser, Screen};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// It does not outlive its test.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    #[track_caller]
    pub fn status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.0.try_wait().unwrap() {
                Some(status) => return status.exit_code(),
                None => assert!(Instant::now() < deadline, "it is still running"),
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    fn signal(&self, signal: Signal) {
        let id = Pid::from_raw(self.0.process_id().unwrap() as i32).unwrap();
        kill_process(id, signal).unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

pub struct Pty {
    process: Process,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
    parser: Parser,
    modes_at_start: String,
    /// All that the program has written.
    pub bytes: Vec<u8>,
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

fn side(cells: u16) -> NonZeroU16 {
    cells.try_into().unwrap()
}

impl Pty {
    pub fn spawn(command: &Command) -> Self {
        Self::open(command, true)
    }

    /// Closing a terminal that does not control the program sends it no signal.
    pub fn open(command: &Command, is_controlling: bool) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().map_or(std::env::current_dir().unwrap(), Into::into));
        builder.set_controlling_tty(is_controlling);
        for name in ["NO_COLOR", "COLORTERM", "LC_ALL", "LC_CTYPE"] {
            builder.env_remove(name);
        }
        builder.env("TERM", "xterm-256color");
        builder.env("LANG", "C.UTF-8");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(&*pair.master);
        let process = Process(pair.slave.spawn_command(builder).unwrap());
        let (mut source, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = source.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let (keys, parser) =
            (pair.master.take_writer().unwrap(), Parser::new(side(24), side(80), 0));
        let (master, bytes) = (pair.master, Vec::new());
        Self { process, master, keys, output, reader, parser, modes_at_start, bytes }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.process.signal(signal);
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    fn read(&mut self) -> bool {
        let chunk = self.output.recv_timeout(PATIENCE).unwrap_or_default();
        self.parser.process(&chunk);
        self.bytes.extend(&chunk);
        !chunk.is_empty()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            assert!(self.read(), "waited for {what}, and saw\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |pty| pty.text().contains(words))
    }

    /// Reads to the end, and returns the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read() {}
        self.process.status()
    }

    /// Whether each of these is the game's: raw mode, the other screen, pastes and the mouse.
    pub fn taken(&self) -> [bool; 4] {
        let screen = self.screen();
        [
            modes(&*self.master) != self.modes_at_start,
            screen.alternate_screen(),
            screen.bracketed_paste(),
            screen.mouse_protocol_mode() != MouseProtocolMode::None,
        ]
    }

    /// Closes the terminal while the program waits for a key.
    pub fn hang_up(self) -> Process {
        // The writer's last act is to press Enter, and the answer to that ends the reader.
        drop((self.output, self.keys));
        self.reader.join().unwrap();
        thread::sleep(Duration::from_millis(200));
        self.process
    }
}
