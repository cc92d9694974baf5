//! Which keys do what. A key is unique within its group.

use super::Key;
use crate::base::Direction;
use crate::xml::keywords;

keywords! {
    pub enum Group as "group" {
        Play = "play",
        Menus = "menus",
        Targeting = "targeting",
        Replay = "replay",
    }
}

keywords! {
    pub enum Action as "action" {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        RunUp = "run-up",
        RunDown = "run-down",
        RunLeft = "run-left",
        RunRight = "run-right",
        Wait = "wait",
        Interact = "interact",
        Explore = "explore",
        Fight = "fight",
        Travel = "travel",
        Abilities = "abilities",
        Use1 = "use-1",
        Use2 = "use-2",
        Use3 = "use-3",
        Use4 = "use-4",
        Use5 = "use-5",
        Use6 = "use-6",
        Use7 = "use-7",
        Use8 = "use-8",
        Use9 = "use-9",
        Examine = "examine",
        Gear = "gear",
        Log = "log",
        Help = "help",
        Quicksave = "quicksave",
        Quickload = "quickload",
        Workbench = "workbench",
        Trace = "trace",
        PageUp = "page-up",
        PageDown = "page-down",
        Next = "next",
        Previous = "previous",
        Choose = "choose",
        Yes = "yes",
        No = "no",
        Reset = "reset",
        Sort = "sort",
        Watch = "watch",
        Pause = "pause",
        Step = "step",
        Faster = "faster",
        Slower = "slower",
        Jump = "jump",
        Fullscreen = "fullscreen",
        Back = "back",
        Quit = "quit",
    }
}

impl Action {
    /// The number keys: those of the belt, and then those of abilities.
    pub const USES: [Self; 9] = [
        Self::Use1,
        Self::Use2,
        Self::Use3,
        Self::Use4,
        Self::Use5,
        Self::Use6,
        Self::Use7,
        Self::Use8,
        Self::Use9,
    ];

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up | Self::RunUp => Some(Direction::North),
            Self::Down | Self::RunDown => Some(Direction::South),
            Self::Left | Self::RunLeft => Some(Direction::West),
            Self::Right | Self::RunRight => Some(Direction::East),
            _ => None,
        }
    }
}

/// An action, what it is called in its group, and its keys until the player changes them.
type Usual = (Action, &'static str, &'static str);

const PLAY: &[Usual] = &[
    (Action::Up, "Move, attack or open: north", "Up k w"),
    (Action::Down, "Move, attack or open: south", "Down j s"),
    (Action::Left, "Move, attack or open: west", "Left h a"),
    (Action::Right, "Move, attack or open: east", "Right l d"),
    (Action::RunUp, "Run north", "Shift+Up K W"),
    (Action::RunDown, "Run south", "Shift+Down J S"),
    (Action::RunLeft, "Run west", "Shift+Left H A"),
    (Action::RunRight, "Run east", "Shift+Right L D"),
    (Action::Wait, "Wait a turn", ". Space"),
    (Action::Interact, "Take, buy or descend", "g Enter"),
    (Action::Explore, "Explore", "o"),
    (Action::Fight, "Fight the nearest enemy", "Tab"),
    (Action::Travel, "Travel to the stairs", ">"),
    (Action::Abilities, "List the belt and abilities", "u"),
    (Action::Use1, "Use belt item or ability 1", "1"),
    (Action::Use2, "Use belt item or ability 2", "2"),
    (Action::Use3, "Use belt item or ability 3", "3"),
    (Action::Use4, "Use belt item or ability 4", "4"),
    (Action::Use5, "Use belt item or ability 5", "5"),
    (Action::Use6, "Use belt item or ability 6", "6"),
    (Action::Use7, "Use belt item or ability 7", "7"),
    (Action::Use8, "Use belt item or ability 8", "8"),
    (Action::Use9, "Use belt item or ability 9", "9"),
    (Action::Examine, "Examine", "x"),
    (Action::Gear, "Gear", "i"),
    (Action::Log, "Message log", "m"),
    (Action::Help, "Help", "? F1"),
    (Action::PageUp, "Scroll a long card up", "PageUp"),
    (Action::PageDown, "Scroll a long card down", "PageDown"),
    (Action::Quicksave, "Quicksave, if allowed", "F6"),
    (Action::Quickload, "Quickload, if allowed", "F8"),
    (Action::Workbench, "Sandbox: give, spawn, jump", "c"),
    (Action::Trace, "Sandbox: event trace", "t"),
    (Action::Fullscreen, "Window: full screen", "F11"),
    (Action::Back, "Menu", "Esc"),
    (Action::Quit, "Save and quit", "Q Ctrl+c"),
];

const MENUS: &[Usual] = &[
    (Action::Up, "Up", "Up k w"),
    (Action::Down, "Down", "Down j s"),
    (Action::Left, "Left, or less", "Left h a"),
    (Action::Right, "Right, or more", "Right l d"),
    (Action::PageUp, "Page up", "PageUp"),
    (Action::PageDown, "Page down", "PageDown Space"),
    (Action::Choose, "Choose", "Enter"),
    (Action::Yes, "Yes", "y"),
    (Action::No, "No", "n"),
    (Action::Reset, "Reset", "Delete Backspace"),
    (Action::Sort, "Past runs: sort", "Tab"),
    (Action::Watch, "Past runs: watch the replay", "r"),
    (Action::Fullscreen, "Window: full screen", "F11"),
    (Action::Back, "Back", "Esc q"),
    (Action::Quit, "Save and quit", "Q Ctrl+c"),
];

const TARGETING: &[Usual] = &[
    (Action::Up, "Cursor north", "Up k w"),
    (Action::Down, "Cursor south", "Down j s"),
    (Action::Left, "Cursor west", "Left h a"),
    (Action::Right, "Cursor east", "Right l d"),
    (Action::Next, "Next thing", "Tab Space"),
    (Action::Previous, "Previous thing", "Shift+Tab"),
    (Action::PageUp, "Scroll a long card up", "PageUp"),
    (Action::PageDown, "Scroll a long card down", "PageDown"),
    (Action::Choose, "Choose this tile", "Enter g"),
    (Action::Fullscreen, "Window: full screen", "F11"),
    (Action::Back, "Back", "Esc x q"),
    (Action::Quit, "Save and quit", "Q Ctrl+c"),
];

const REPLAY: &[Usual] = &[
    (Action::Pause, "Pause or play", "Space p"),
    (Action::Step, "One turn", "Right . l"),
    (Action::Faster, "Faster", "+ Up ="),
    (Action::Slower, "Slower", "- Down"),
    (Action::Next, "Next floor", "> PageDown"),
    (Action::Previous, "Previous floor", "< PageUp"),
    (Action::Jump, "Jump to a floor", "f"),
    (Action::Examine, "Examine", "x"),
    (Action::Gear, "Gear", "i"),
    (Action::Log, "Message log", "m"),
    (Action::Help, "Help", "? F1"),
    (Action::Fullscreen, "Window: full screen", "F11"),
    (Action::Back, "Stop watching", "Esc q"),
    (Action::Quit, "Quit", "Q Ctrl+c"),
];

impl Group {
    fn usual(self) -> &'static [Usual] {
        [PLAY, MENUS, TARGETING, REPLAY][self as usize]
    }

    pub fn actions(self) -> impl Iterator<Item = Action> + Clone {
        self.usual().iter().map(|&(action, ..)| action)
    }

    /// `None` if the group has no such action.
    pub fn label(self, action: Action) -> Option<&'static str> {
        self.usual().iter().find(|&&(own, ..)| own == action).map(|&(_, label, _)| label)
    }
}

#[derive(Clone, Debug, Eq)]
pub struct Bindings(Vec<(Group, Key, Action)>);

/// The order in which actions were set makes no difference.
impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        Group::ALL.into_iter().all(|group| {
            group.actions().all(|action| self.keys(group, action).eq(other.keys(group, action)))
        })
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let usual = Group::ALL.into_iter().flat_map(|group| {
            group.usual().iter().map(move |&(action, _, keys)| (group, action, keys))
        });
        Self(
            usual
                .flat_map(|(group, action, keys)| {
                    keys.split(' ').filter_map(Key::from_name).map(move |key| (group, key, action))
                })
                .collect(),
        )
    }
}

impl Bindings {
    pub fn action(&self, group: Group, key: Key) -> Option<Action> {
        self.0
            .iter()
            .find(|&&(own, bound, _)| (own, bound) == (group, key))
            .map(|&(.., action)| action)
    }

    pub fn keys(&self, group: Group, action: Action) -> impl Iterator<Item = Key> {
        self.0
            .iter()
            .filter(move |&&(own, _, bound)| (own, bound) == (group, action))
            .map(|&(_, key, _)| key)
    }

    /// The first of an action's keys, as a hint names it.
    pub fn name(&self, group: Group, action: Action) -> String {
        self.keys(group, action).next().map_or_else(|| "(no key)".into(), |key| key.to_string())
    }

    pub fn names(&self, group: Group, action: Action) -> String {
        self.keys(group, action).map(|key| key.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Gives an action exactly these keys, taking each from whatever had it.
    pub fn set(&mut self, group: Group, action: Action, keys: &[Key]) {
        self.0
            .retain(|(own, key, bound)| *own != group || (*bound != action && !keys.contains(key)));
        self.0.extend(keys.iter().map(|&key| (group, key, action)));
    }

    /// Each action whose keys are not the usual ones.
    pub fn changes(&self) -> impl Iterator<Item = (Group, Action)> {
        let usual = Self::default();
        let all = Group::ALL
            .into_iter()
            .flat_map(|group| group.actions().map(move |action| (group, action)));
        all.filter(move |&(group, action)| !self.keys(group, action).eq(usual.keys(group, action)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_key_has_a_name_and_one_action_in_its_group() {
        let bindings = Bindings::default();
        for group in Group::ALL {
            for &(action, _, names) in group.usual() {
                assert_eq!(bindings.names(group, action), names);
                assert!(
                    bindings
                        .keys(group, action)
                        .all(|key| bindings.action(group, key) == Some(action))
                );
            }
        }
    }
}
