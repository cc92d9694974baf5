//! Job control. The game stops by a real SIGTSTP, which the system drops where no shell could resume it.
//!
//! A handler would take that signal's default action away for good, so it is blocked and waited for.

use std::io::{self, stdin};

use nix::sys::signal::{SigSet, Signal, raise};
use rustix::process::{self, getpgrp};
use rustix::termios::{self, LocalModes, QueueSelector, tcgetpgrp};

/// Threads inherit this, so it must come before any is started.
pub fn hold_stops() {
    let _ = SigSet::from(Signal::SIGTSTP).thread_block();
}

pub fn wait_for_stop() -> io::Result<()> {
    Ok(SigSet::from(Signal::SIGTSTP).wait().map(drop)?)
}

/// In the background this thread's reads then fail, instead of stopping the process.
pub fn read_without_stopping() {
    let _ = SigSet::from(Signal::SIGTTIN).thread_block();
}

/// Does what the terminal does at Ctrl-Z, so that a script that started the game stops with it.
/// Returns when the process is continued.
pub fn stop_foreground() {
    // Not blocked, so that the game stops at once, and reads nothing that is typed for the shell.
    let _ = SigSet::from(Signal::SIGTSTP).thread_unblock();
    if tcgetpgrp(stdin()) == Ok(getpgrp()) {
        let _ = process::kill_current_process_group(process::Signal::TSTP);
    }
    hold_stops();
}

/// Returns when the process is continued.
pub fn stop() {
    let _ = raise(Signal::SIGTSTP);
    let _ = SigSet::from(Signal::SIGTSTP).thread_unblock();
    hold_stops();
}

/// Stops as a job in the background does when it wants the terminal.
pub fn stop_for_terminal() {
    let _ = raise(Signal::SIGTTOU);
}

pub fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|group| group != getpgrp())
}

/// A shell puts its own modes back when a job is stopped unawares.
pub fn has_lost_raw_mode() -> bool {
    termios::tcgetattr(stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON))
}

pub fn discard_input() {
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
}
