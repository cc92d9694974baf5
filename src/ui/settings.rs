//! The player's settings, and `settings.xml`, which they may also edit by hand.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::bindings::Bindings;
use super::{Action, Group, Key};
use crate::store::PlayerName;
use crate::xml::{
    self, Bulk, Diagnostic, Element, Int, List, Node, Problems, Prose, Reader, Sources, Symbols,
    element, keywords,
};

const VERSION: i32 = 1;

keywords! {
    pub enum Colors as "number of colours" {
        Auto = "auto",
        Full = "full",
        Indexed = "256",
        None = "none",
    }
}

element! {
    /// The root of `settings.xml`.
    pub struct SettingsFile as "Settings" {
        /// The format's version.
        attribute version: Int<1> = Int(VERSION),
        /// The name on replays and boards.
        attribute name: Option<Prose<{ PlayerName::MAX }>>,
        /// How many colours the terminal is given.
        attribute colors: Colors = Colors::Auto,
        /// Blue and orange stand in for green and red.
        attribute color_blind as "color-blind": bool = false,
        /// The terminal is given only ASCII.
        attribute ascii: bool = false,
        /// The terminal reports the mouse to the game.
        attribute mouse: bool = true,
        /// Nothing in the window slides, shakes or floats.
        attribute reduced_motion as "reduced-motion": bool = false,
        /// The window looks like an old monitor.
        attribute crt: bool = false,
        /// The window fills the screen.
        attribute fullscreen: bool = false,
        /// The time played is shown.
        attribute stopwatch: bool = false,
        /// Hints are shown, each once.
        attribute hints: bool = true,
        /// Keys that are not the usual ones.
        child binds: Vec<Bind>,
        /// The mods that are switched on, in order.
        child mods: Vec<Mod>,
    }
}

element! {
    /// All the keys of one action.
    pub struct Bind {
        /// Where the keys apply.
        attribute group: Group = Group::Play,
        /// What they do.
        attribute action: Action,
        /// The keys.
        attribute keys: List<Key>,
    }
    check Bind::check;
}

impl Bind {
    fn check(&self, node: &Node, reader: &mut Reader) {
        if self.group.label(self.action).is_none() {
            let what = format!("`{}` action", self.group);
            reader.error(
                node.place_of("action"),
                reader.unknown(&what, self.action.word(), self.group.actions().map(Action::word)),
            );
        } else if node
            .attribute("keys")
            .is_some_and(|keys| keys.value.split(' ').any(|key| key == ","))
        {
            reader.error(
                node.place_of("keys"),
                "commas set keys apart; the comma key is written `Comma`",
            );
        }
    }
}

element! {
    /// A mod that is switched on.
    pub struct Mod {
        /// Its file or folder, in `mods`.
        attribute name: Prose<255>,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub name: PlayerName,
    pub colors: Colors,
    pub color_blind: bool,
    pub ascii: bool,
    pub mouse: bool,
    pub reduced_motion: bool,
    pub crt: bool,
    pub fullscreen: bool,
    pub stopwatch: bool,
    pub hints: bool,
    pub(super) bindings: Bindings,
    pub mods: Vec<String>,
}

/// A setting that is on or off: its attribute, what the menu calls it, what it does, and its field.
pub(super) type Switch = (&'static str, &'static str, &'static str, fn(&mut Settings) -> &mut bool);

pub(super) const SWITCHES: [Switch; 8] = [
    ("color-blind", "Colour-blind palette", "Blue and orange stand in for green and red.", |it| {
        &mut it.color_blind
    }),
    ("stopwatch", "Stopwatch", "Shows the time played in this run.", |it| &mut it.stopwatch),
    ("hints", "Hints", "A few lines for a first run, each shown once.", |it| &mut it.hints),
    ("ascii", "ASCII only", "For terminals and fonts that lack blocks and lines.", |it| {
        &mut it.ascii
    }),
    (
        "mouse",
        "Mouse in the terminal",
        "Hover to examine; click to travel, attack or choose.",
        |it| &mut it.mouse,
    ),
    (
        "reduced-motion",
        "Reduced motion",
        "Nothing in the window slides, shakes, flashes or floats.",
        |it| &mut it.reduced_motion,
    ),
    ("crt", "CRT look", "The window gets the scan lines of an old monitor.", |it| &mut it.crt),
    ("fullscreen", "Full screen", "The window fills the screen.", |it| &mut it.fullscreen),
];

impl Settings {
    /// The settings and any warnings, or else every problem. No file, or a blank one, means the
    /// usual settings.
    pub fn parse(
        name: String,
        bytes: Option<&[u8]>,
    ) -> Result<(Self, Vec<Diagnostic>), Vec<Diagnostic>> {
        let (mut sources, mut problems, symbols) =
            (Sources::default(), Problems::default(), Symbols::default());
        // A crash can leave a file full of zeros, and an editor may save nothing but its mark.
        let is_blank = |bytes: &[u8]| {
            let (text, ..) = encoding_rs::UTF_8.decode(bytes);
            text.chars().all(|character| character.is_whitespace() || character == '\0')
        };
        let bytes = bytes.filter(|bytes| !is_blank(bytes)).unwrap_or(b"<Settings/>");
        let file = sources.add(name, bytes, &mut problems);
        let root = file.and_then(|file| {
            xml::parse(file, sources.text(file), &mut Bulk::default(), &mut problems)
        });
        let mut reader = Reader::new(&symbols, &mut problems);
        let settings =
            root.filter(|root| !root.damaged).and_then(|root| Self::read(&root, &mut reader));
        match settings.filter(|_| !problems.has_errors()) {
            Some(settings) => Ok((settings, problems.diagnose(&sources))),
            None => Err(problems.diagnose(&sources)),
        }
    }

    pub fn usual() -> Self {
        Self::parse(String::new(), None).expect("every setting has a default").0
    }

    /// Makes here the changes that turned `before` into `after`, and no others.
    pub(super) fn follow(&mut self, mut before: Self, mut after: Self) {
        for (.., field) in SWITCHES {
            if field(&mut before) != field(&mut after) {
                *field(self) = *field(&mut after);
            }
        }
        if before.name != after.name {
            self.name = after.name;
        }
        if before.colors != after.colors {
            self.colors = after.colors;
        }
        for group in Group::ALL {
            for action in group.actions() {
                let keys = |it: &Bindings| it.keys(group, action).collect::<Vec<Key>>();
                let (old, new) = (keys(&before.bindings), keys(&after.bindings));
                self.bindings.set(group, action, &followed(keys(&self.bindings), &old, &new));
            }
        }
        self.mods = followed(std::mem::take(&mut self.mods), &before.mods, &after.mods);
    }

    fn read(root: &Node, reader: &mut Reader) -> Option<Self> {
        let version =
            root.attribute("version").and_then(|version| version.value.parse::<i32>().ok());
        if !root.is(SettingsFile::DECLARATION.name) {
            reader.error(root.place, "this file is one `<Settings>` element");
            return None;
        } else if version > Some(VERSION) {
            reader.error(
                root.place_of("version"),
                "these settings are from a newer version of Overladen; upgrade to open them",
            );
            return None;
        }
        let file = SettingsFile::read(root, reader)?;
        Some(Self {
            name: file.name.map(|name| name.to_string().into()).unwrap_or_default(),
            colors: file.colors,
            color_blind: file.color_blind,
            ascii: file.ascii,
            mouse: file.mouse,
            reduced_motion: file.reduced_motion,
            crt: file.crt,
            fullscreen: file.fullscreen,
            stopwatch: file.stopwatch,
            hints: file.hints,
            bindings: bind(&file.binds, reader),
            mods: file.mods.iter().map(|one| one.name.to_string()).collect(),
        })
    }

    pub(super) fn to_xml(&self) -> String {
        let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml += "<!-- The game writes this file anew when a setting is changed in it.\n";
        xml += "     Keys are set like this: <Bind group=\"play\" action=\"wait\" keys=\"z F5\"/> -->\n";
        let _infallible = write!(
            xml,
            "<Settings version=\"{VERSION}\" name=\"{}\" colors=\"{}\"",
            escape(self.name.to_string()),
            self.colors
        );
        let mut copy = self.clone();
        xml.extend(SWITCHES.map(|(attribute, _, _, field)| {
            format!("\n          {attribute}=\"{}\"", field(&mut copy))
        }));
        xml += ">\n";
        for (group, action) in self.bindings.changes() {
            xml += &format!(
                "  <Bind group=\"{group}\" action=\"{action}\" keys=\"{}\"/>\n",
                escape(self.bindings.names(group, action))
            );
        }
        xml.extend(self.mods.iter().map(|name| format!("  <Mod name=\"{}\"/>\n", escape(name))));
        xml + "</Settings>\n"
    }
}

/// `list`, with what was added, removed and reordered between `before` and `after`.
fn followed<T: Clone + PartialEq>(list: Vec<T>, before: &[T], after: &[T]) -> Vec<T> {
    if before == after {
        return list;
    }
    let kept = after.iter().filter(|&one| list.contains(one) || !before.contains(one));
    let theirs = list.iter().filter(|&one| !before.contains(one) && !after.contains(one));
    kept.chain(theirs).cloned().collect()
}

/// The player's keys win over the usual ones, with a warning; two of their own may not clash.
fn bind(binds: &[Bind], reader: &mut Reader) -> Bindings {
    let mut bindings = Bindings::default();
    for bind in binds {
        bindings.set(bind.group, bind.action, &[]);
    }
    for &Bind { group, action, ref keys, place } in binds {
        for &key in keys.iter() {
            match bindings.action(group, key).filter(|&other| other != action) {
                Some(other)
                    if binds.iter().any(|bind| (bind.group, bind.action) == (group, other)) =>
                {
                    reader.error(
                        place,
                        format!(
                            "`{key}` cannot be both `{other}` and `{action}` in the `{group}` group"
                        ),
                    );
                }
                Some(other) => reader
                    .problems
                    .warning(place, format!("`{key}` was `{other}`, and is now `{action}`")),
                None => {}
            }
            let all: Vec<Key> =
                bindings.keys(group, action).filter(|&own| own != key).chain([key]).collect();
            bindings.set(group, action, &all);
        }
    }
    bindings
}
