//! What every screen can reach: the saves, the settings, the content and the game being played.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

use super::session::{Keeper, Session};
use super::{Action, Group, Settings, words};
use crate::base::text;
use crate::content::{Bundle, Content, Reward};
use crate::engine::{Mercy, Setup};
use crate::store::{Memory, PlayerName, Progress, RankedDays, Saves, Slot, SlotNumber, StoreError};
use crate::xml::Diagnostic;

/// Where the content comes from, as the command line gave it.
#[derive(Clone, Debug, Default)]
pub struct ContentPaths {
    pub data: Option<PathBuf>,
    pub mods: Vec<PathBuf>,
}

pub struct Context {
    pub(super) saves: Saves,
    pub settings: Settings,
    pub(super) memory: Memory,
    pub(super) paths: ContentPaths,
    /// A saved run can go on even when the files as they are now do not load.
    pub(super) content: Result<Arc<Content>, Vec<Diagnostic>>,
    built_in: OnceCell<Option<Arc<Content>>>,
    pub(super) slot_number: SlotNumber,
    slot: Option<Slot>,
    pub(super) session: Option<Session>,
    /// Stands in for the name in the settings.
    pub(super) name: Option<PlayerName>,
    pub(super) clock: Box<dyn Fn() -> Timestamp>,
    /// The entry that each menu was left on.
    pub(super) selections: HashMap<&'static str, usize>,
    /// Shown to the player before the next frame.
    pub(super) notices: Vec<String>,
    /// Printed once the screen has been given back.
    pub(super) farewell: Vec<String>,
    pub(super) memory_changed: bool,
}

/// The settings hold a name as it reads, and a file system may spell its accents and spaces otherwise.
pub(super) fn installed_as<'i>(installed: &'i [String], name: &str) -> Option<&'i String> {
    let alike = || installed.iter().find(|own| text::tidy(own) == text::tidy(name));
    installed.iter().find(|&own| own == name).or_else(alike)
}

impl Context {
    pub fn new(saves: Saves, settings: Settings, paths: ContentPaths) -> Self {
        let mut notices = Vec::new();
        let memory = saves.read_memory().unwrap_or_else(|error| {
            notices.push(error.to_string());
            Memory::default()
        });
        let mut context = Self {
            slot_number: memory.slot,
            saves,
            settings,
            memory,
            paths,
            content: Err(Vec::new()),
            built_in: OnceCell::new(),
            slot: None,
            session: None,
            name: None,
            clock: Box::new(Timestamp::now),
            selections: HashMap::new(),
            notices,
            farewell: Vec::new(),
            memory_changed: false,
        };
        context.content = context.bundle().load().into_result();
        context
    }

    pub fn with_slot(self, slot: Option<SlotNumber>) -> Self {
        Self { slot_number: slot.unwrap_or(self.slot_number), ..self }
    }

    pub fn with_name(self, name: Option<PlayerName>) -> Self {
        Self { name, ..self }
    }

    pub fn with_clock(self, clock: impl Fn() -> Timestamp + 'static) -> Self {
        Self { clock: Box::new(clock), ..self }
    }

    pub fn tell(&mut self, notice: impl ToString) {
        self.notices.push(notice.to_string());
    }

    /// The content that a new run would have.
    pub fn content(&self) -> Result<&Arc<Content>, &[Diagnostic]> {
        self.content.as_ref().map_err(Vec::as_slice)
    }

    pub fn has_saved_run(&self) -> bool {
        !self.saves.saved_runs(self.slot_number).is_empty()
    }

    /// The mods that are switched on and still installed, then those of the command line.
    pub fn mod_paths(&self) -> Vec<PathBuf> {
        let installed =
            if self.settings.mods.is_empty() { Vec::new() } else { self.saves.installed_mods() };
        let enabled = self.settings.mods.iter().filter_map(|name| installed_as(&installed, name));
        enabled
            .map(|name| self.saves.mods_folder().join(name))
            .chain(self.paths.mods.iter().cloned())
            .collect()
    }

    /// Those that are switched on, but no longer in the folder.
    pub(super) fn missing_mods(&self) -> Vec<String> {
        let is_missing =
            |name: &&String| installed_as(&self.saves.installed_mods(), name).is_none();
        self.settings.mods.iter().filter(is_missing).cloned().collect()
    }

    pub(super) fn bundle(&self) -> Bundle {
        Bundle::read(self.paths.data.as_deref(), &self.mod_paths())
    }

    /// What dailies are played on, whatever data and mods are in use.
    pub(super) fn built_in(&self) -> Option<&Arc<Content>> {
        let in_use = || {
            self.content
                .as_ref()
                .ok()
                .filter(|_| self.paths.data.is_none() && self.mod_paths().is_empty())
                .cloned()
        };
        self.built_in.get_or_init(|| in_use().or_else(|| Bundle::stock().load().content)).as_ref()
    }

    pub(super) fn player_name(&self) -> &PlayerName {
        self.name.as_ref().unwrap_or(&self.settings.name)
    }

    /// Takes the slot's lock when it is first needed.
    pub(super) fn slot(&mut self) -> Result<&mut Slot, StoreError> {
        let slot = self.slot.take().map_or_else(|| self.saves.open_slot(self.slot_number), Ok)?;
        Ok(self.slot.insert(slot))
    }

    pub(super) fn progress(&mut self) -> Result<&Progress, StoreError> {
        self.slot()?.progress()
    }

    pub(super) fn ranked_days(&mut self) -> Result<RankedDays, StoreError> {
        self.slot()?.ranked_days()
    }

    /// Whether the game in play allows it at all.
    pub(super) fn allows(&self, mercy: Mercy) -> bool {
        self.session.as_ref().is_some_and(|session| session.game().view().allows(mercy))
    }

    /// Says how to unlock a character or a mode that this slot may not play yet.
    pub fn check_unlocked(&mut self, setup: &Setup) -> Result<(), String> {
        let Ok(content) = self.content.clone() else { return Ok(()) };
        let wanted = [Reward::Character(setup.character), Reward::Mode(setup.mode)];
        for reward in wanted.into_iter().filter(|&reward| content.unlock(reward).is_some()) {
            let progress = self.progress().map_err(|error| error.to_string())?;
            if progress.is_locked(&content, reward) {
                return Err(words::how_to_unlock(&content, progress, reward));
            }
        }
        Ok(())
    }

    pub(super) fn choose_slot(&mut self, number: SlotNumber) {
        (self.slot, self.slot_number) = (None, number);
        if let Err(error) = self.saves.change_memory(|memory| memory.slot = number) {
            self.tell(error);
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<String> {
        let from_run = self.session.iter_mut().flat_map(|session| match &mut session.keeper {
            Keeper::Saved(run) => std::mem::take(&mut run.notices),
            Keeper::Loose(..) => Vec::new(),
        });
        let from_slot = self.slot.iter_mut().flat_map(|slot| slot.notices.drain(..));
        let stored = from_run.chain(from_slot).map(|notice| notice.to_string());
        self.notices.drain(..).chain(stored).collect()
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if let Err(error) = self.store_settings(before) {
            self.tell(format!("The change holds until you quit, but {error}"));
        }
    }

    /// Only what changed, since another game or an editor may have written the file meanwhile.
    fn store_settings(&self, before: Settings) -> Result<(), String> {
        let path = self.saves.settings_path().display().to_string();
        let bytes = self.saves.read_settings().map_err(|error| error.to_string())?;
        let mut stored = match bytes {
            None => before.clone(),
            Some(bytes) => {
                Settings::parse(path.clone(), Some(&bytes))
                    .map_err(|_| format!("{path} has errors, and so is left as it is"))?
                    .0
            }
        };
        stored.follow(before, self.settings.clone());
        self.saves.write_settings(&stored.to_xml()).map_err(|error| error.to_string())
    }

    pub(super) fn key(&self, group: Group, action: Action) -> String {
        self.settings.bindings.name(group, action)
    }

    /// "Enter choose  Esc back".
    pub(super) fn key_hints(&self, group: Group, hints: &[(Action, &str)]) -> String {
        hints
            .iter()
            .map(|&(action, does)| format!("{} {does}", self.key(group, action)))
            .collect::<Vec<_>>()
            .join("  ")
    }
}
