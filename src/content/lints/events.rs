//! Declared events that lack one of their two ends.

use std::collections::HashSet;

use crate::base::{EventId, kind};
use crate::content::Entry;
use crate::skills::Event;
use crate::xml::Problems;

pub(super) fn lint(entries: &[Entry], problems: &mut Problems) {
    let (mut raised, mut heard) = (HashSet::<EventId>::new(), HashSet::<EventId>::new());
    for entry in entries {
        entry.walk(|piece| {
            raised.extend(piece.get::<EventId>());
            if let Some(&Event::Declared(event)) = piece.get() {
                heard.insert(event);
            }
        });
    }
    for entry in entries {
        let Some(event) = entry.key.id::<kind::Event>() else { continue };
        let id = entry.id;
        let message = match (raised.contains(&event), heard.contains(&event)) {
            (true, true) => continue,
            (false, _) => {
                format!("nobody raises `{id}`; a skill does so with `<Raise event=\"{id}\"/>`")
            }
            (true, false) => format!("nobody hears `{id}`; a skill does so with `on=\"{id}\"`"),
        };
        problems.warning(entry.place, message);
    }
}
