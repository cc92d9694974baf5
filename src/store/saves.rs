//! The saves folder, and the files in it that all slots share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{self, Disk, Durability, Files, RealDisk};
use super::error::Result;

const MAX_SETTINGS_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Saves {
    pub(super) root: PathBuf,
    pub(super) files: Files,
}

impl Saves {
    /// Nothing is made on disk until something is stored.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self::on_disk(root, Arc::new(RealDisk))
    }

    pub fn on_disk(root: impl Into<PathBuf>, disk: Arc<dyn Disk>) -> Self {
        Self { root: root.into(), files: Files(disk) }
    }

    /// In the platform's data folder, if it has one.
    pub fn in_data_folder() -> Option<Self> {
        directories::ProjectDirs::from("", "", "overladen")
            .map(|folders| Self::at(folders.data_dir()))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn settings_path(&self) -> PathBuf {
        self.root.join("settings.xml")
    }

    pub fn read_settings(&self) -> Result<Option<Vec<u8>>> {
        disk::read(&self.settings_path(), MAX_SETTINGS_BYTES)
    }

    pub fn write_settings(&self, xml: &str) -> Result<()> {
        self.files.replace(&self.settings_path(), xml.as_bytes(), Durability::Synced)
    }

    pub fn mods_folder(&self) -> PathBuf {
        self.root.join("mods")
    }

    /// The names of the folders and XML files in the mods folder, sorted.
    pub fn installed_mods(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.mods_folder()).into_iter().flatten().flatten();
        let is_mod = |path: &Path| {
            path.is_dir()
                || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml"))
        };
        let names = entries
            .filter(|entry| is_mod(&entry.path()))
            .filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        names
    }
}
