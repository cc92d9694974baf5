//! From a terminal's bytes to inputs, however the bytes are split or run together on the way.
//!
//! crossterm's reader is not used here: it hands over the tail of a sequence as letters whenever an
//! Esc stands before it or a read ends within it, and letters play turns.

use std::time::{Duration, Instant};

use super::sequences::{self, ESC, Token};
use crate::ui::{Code, Input, Key};

/// How long an escape byte waits for the rest of a sequence, before it counts as the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(25);
/// How long the rest of a sequence may still come, over a slow link.
const TAIL_WAIT: Duration = Duration::from_millis(500);
/// How long a paste may stall, before its end is taken to be lost.
const PASTE_WAIT: Duration = Duration::from_secs(5);
/// Of a sequence, and of what is kept of a paste.
const MOST_BYTES: usize = 4096;
const PASTE_END: &[u8] = b"\x1b[201~";

const ESC_KEY: Input = Input::Key(Key::plain(Code::Esc));

#[derive(Default)]
enum State {
    #[default]
    Typing,
    /// An Esc was just given, so a sequence that follows came with it, and is dropped.
    AfterEsc,
    /// The escape byte that is pending has been given as Esc, but may yet prove to start a sequence.
    Overdue,
    Pasting(Vec<u8>),
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    pending: Vec<u8>,
    last_heard: Option<Instant>,
}

impl Decoder {
    /// When [`Self::feed`] should be called, even if no more bytes have come.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match (&self.state, &*self.pending) {
            (State::Pasting(_), _) => PASTE_WAIT,
            (_, []) => return None,
            (State::Typing | State::AfterEsc, [ESC]) => ESC_WAIT,
            _ => TAIL_WAIT,
        };
        Some(self.last_heard? + wait)
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            inputs.extend(self.give_up_waiting());
        }
        let Some(&next) = bytes.first() else { return inputs };
        if self.pending == [ESC] && !matches!(next, b'[' | b'O') {
            match self.state {
                State::Overdue => (self.state, self.pending) = Default::default(),
                // Alt and its letter come in one read, so these are two keys.
                State::Typing | State::AfterEsc if next != ESC => {
                    (self.state, self.pending) = Default::default();
                    inputs.push(ESC_KEY);
                }
                _ => {}
            }
        }
        let mut all = std::mem::take(&mut self.pending);
        all.extend(bytes);
        let mut rest = &*all;
        while let Some((input, length)) = self.step(rest) {
            inputs.extend(input);
            rest = &rest[length..];
        }
        self.pending = if rest.len() > MOST_BYTES { Vec::new() } else { rest.to_vec() };
        self.last_heard = Some(now);
        inputs
    }

    fn give_up_waiting(&mut self) -> Option<Input> {
        if matches!(self.state, State::Typing | State::AfterEsc) && self.pending == [ESC] {
            self.state = State::Overdue;
            return Some(ESC_KEY);
        }
        (self.state, self.pending) = Default::default();
        None
    }

    /// What the first of these bytes give, and how many that takes.
    fn step(&mut self, bytes: &[u8]) -> Option<(Option<Input>, usize)> {
        if let State::Pasting(pasted) = &mut self.state {
            if bytes.starts_with(PASTE_END) {
                let text = String::from_utf8_lossy(pasted).replace(char::REPLACEMENT_CHARACTER, "");
                self.state = State::Typing;
                return Some((Some(Input::Paste(text)), PASTE_END.len()));
            } else if PASTE_END.starts_with(bytes) {
                return None;
            }
            pasted.extend(bytes.first().filter(|_| pasted.len() < MOST_BYTES));
            return Some((None, 1));
        }
        let (token, length) = sequences::first(bytes)?;
        let is_meant = matches!(self.state, State::Typing);
        let input;
        (input, self.state) = match token {
            Token::Character(key) => (key.map(Input::Key), State::Typing),
            Token::Sequence(input) => (input.filter(|_| is_meant), State::Typing),
            Token::Esc => (Some(ESC_KEY), State::AfterEsc),
            Token::PasteStart => (None, State::Pasting(Vec::new())),
        };
        Some((input, length))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// Of reads that come so many milliseconds after each other, and then silence.
    fn heard(reads: &[&[u8]], gap: u64) -> String {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        let times = (0..).map(|index| start + Duration::from_millis(gap * index));
        let mut inputs: Vec<_> =
            reads.iter().zip(times).flat_map(|(read, now)| decoder.feed(read, now)).collect();
        inputs.extend(decoder.feed(&[], start + Duration::from_secs(3600)));
        assert_eq!(decoder.deadline(), None);
        let name = |input| match input {
            Input::Key(key) => key.to_string(),
            Input::Pointer(pointer, at) => format!("{pointer:?}@{},{}", at.x, at.y),
            other => format!("{other:?}"),
        };
        inputs.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    const SEQUENCES: [(&str, &str); 22] = [
        ("\x1b[D", "Left"),
        ("\x1bOA", "Up"),
        ("\x1b[1;2C", "Shift+Right"),
        ("\x1b[b", "Shift+Down"),
        ("\x1b[1;3D", "Alt+Left"),
        ("\x1b[Z", "Shift+Tab"),
        ("\x1bOM", "Enter"),
        ("\x1bOP", "F1"),
        ("\x1b[[A", "F1"),
        ("\x1b[17~", "F6"),
        ("\x1b[3$", "Shift+Delete"),
        ("\x1b[6;5~", "Ctrl+PageDown"),
        ("\x1b[99;5u", "Ctrl+c"),
        ("\x1b[<0;12;3M", "Click@11,2"),
        ("\x1b[<35;1;1M", "Hover@0,0"),
        ("\x1b[<0;12;3m", ""),
        ("\x1b[<0;0;0M", ""),
        ("\x1b[96;2;2M", "ScrollUp@1,1"),
        ("\x1b[M\"l1", "RightClick@75,16"),
        ("\x1b[>41;1;2c", ""),
        ("\x1b[?2004;1$y", ""),
        ("\x1b[I", ""),
    ];

    #[test]
    fn a_sequence_means_the_same_wherever_a_read_ends_within_it() {
        for (sequence, meaning) in SEQUENCES {
            let bytes = format!("{sequence}ж").into_bytes();
            for (head, tail) in (0..bytes.len()).map(|at| bytes.split_at(at)) {
                assert_eq!(heard(&[head, tail], 5), format!("{meaning} ж").trim(), "{head:?}");
            }
        }
    }

    #[test]
    fn a_sequence_that_comes_with_an_esc_or_lags_behind_its_own_is_dropped() {
        for (sequence, _) in SEQUENCES {
            let (whole, bytes) = (format!("\x1b{sequence}."), sequence.as_bytes());
            assert_eq!(heard(&[whole.as_bytes()], 0), "Esc .");
            assert_eq!(heard(&[b"\x1b", bytes, b"."], 5), "Esc .");
            assert_eq!(heard(&[b"\x1b", &bytes[1..], b"."], 200), "Esc .");
        }
        assert_eq!(heard(&[b"\x1b", b"\x1b[D"], 200), "Esc Left");
    }

    #[test]
    fn plain_keys_are_all_heard() {
        assert_eq!(
            heard(&[b"aQ\t\r\n\x08\x7f\x03"], 0),
            "a Q Tab Enter Enter Backspace Backspace Ctrl+c"
        );
        assert_eq!(heard(&[b"\x1b\x1b"], 0), "Esc Esc");
        assert_eq!(heard(&[b"\x1b", b"j", b"\x1bj\x1b\x0c"], 1), "Esc j Alt+j Ctrl+l");
        assert_eq!(heard(&[b"\xe9h\xffj\x1b]11;rgb:0/1/2\x07k\x1bP>|x\x1b\\l"], 0), "h j k l");
        assert_eq!(heard(&[b"\x1b[", b"h"], 2000), "h");
    }

    #[test]
    fn a_paste_is_one_input_of_bounded_size() {
        let paste = b"\x1b\x1b[200~hQ\x1b[D\x1b[201~.";
        for (head, tail) in (2..paste.len()).map(|at| paste.split_at(at)) {
            assert_eq!(heard(&[head, tail], 5), "Esc Paste(\"hQ\\u{1b}[D\") .");
        }
        assert!(heard(&[b"\x1b[200~", &[b'h'; 100_000], PASTE_END], 1000).len() < 2 * MOST_BYTES);
        assert_eq!(heard(&[b"\x1b[200~never ends", b"Q"], 6000), "Q");
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn after_any_noise_and_a_pause_keys_are_heard_again(
            noise in prop::collection::vec(prop::sample::select(b"\x1b\x1b[[OM<;0129~$u]\xd0".to_vec()), 0..40),
        ) {
            let heard = heard(&[&noise, b"Q"], 6000);
            prop_assert_eq!(heard.split(' ').next_back(), Some("Q"));
        }
    }
}
