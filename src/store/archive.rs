//! The content that runs began with, kept once for each content hash.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Saves;
use super::disk::{self, Durability};
use super::envelope::{Format, to_json_line};
use super::error::{Fault, Result};
use crate::base::Fingerprint;
use crate::content::{Bundle, Content, Layer, StoredFile};

const FORMAT: Format = Format { kind: "content", version: 1 };
const MAX_BYTES: u64 = 512 << 20;

/// By layer, each file's name and size. It is one line of JSON, and the files' bytes follow it.
type Index = Vec<Vec<(String, usize)>>;

fn pack(bundle: &Bundle) -> Vec<u8> {
    let entry = |file: &StoredFile| (file.name.clone(), file.bytes.len());
    let index: Index =
        bundle.0.iter().map(|layer| layer.files.iter().map(entry).collect()).collect();
    let mut body = to_json_line(&index);
    bundle
        .0
        .iter()
        .flat_map(|layer| &layer.files)
        .for_each(|file| body.extend_from_slice(&file.bytes));
    FORMAT.seal(&body)
}

fn unpack(bytes: &[u8]) -> std::result::Result<Bundle, Fault> {
    let body = FORMAT.unseal(bytes)?;
    let (index, mut rest) =
        body.split_at(body.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    let mut file = |(name, size): (String, usize)| {
        Some(StoredFile { name, bytes: rest.split_off(..size)?.to_vec().into() })
    };
    let index: Index = serde_json::from_slice(index).map_err(Fault::damaged)?;
    let layers = index
        .into_iter()
        .map(|layer| layer.into_iter().map(&mut file).collect::<Option<_>>().map(Layer::of_files));
    layers
        .collect::<Option<_>>()
        .map(Bundle)
        .ok_or_else(|| Fault::damaged("it is shorter than its index says"))
}

fn load(path: &Path) -> Result<Arc<Content>> {
    let bytes = disk::read(path, MAX_BYTES)?
        .ok_or_else(|| Fault::Unreadable(std::io::ErrorKind::NotFound.into()).at(path))?;
    let loaded = unpack(&bytes).map_err(|fault| fault.at(path))?.load().into_result();
    loaded.map_err(|errors| {
        Fault::damaged(errors.first().map(ToString::to_string).unwrap_or_default()).at(path)
    })
}

impl Saves {
    fn content_folder(&self) -> PathBuf {
        self.root.join("content")
    }

    fn content_path(&self, content_hash: Fingerprint, play_hash: Fingerprint) -> PathBuf {
        self.content_folder().join(format!("{play_hash}-{content_hash}.content"))
    }

    /// Returns the path if it had to be written, and so is not yet synced.
    pub(super) fn keep_content(&self, content: &Content) -> Result<Option<PathBuf>> {
        let path = self.content_path(content.content_hash(), content.play_hash());
        match disk::read(&path, MAX_BYTES)?.map(|bytes| FORMAT.unseal(&bytes).map(drop)) {
            Some(Ok(())) => return Ok(None),
            Some(Err(newer @ Fault::Newer(_))) => return Err(newer.at(&path)),
            Some(Err(damage)) => _ = self.files.set_aside(&path, damage.at(&path)),
            None => {}
        }
        self.files.replace(&path, &pack(content.bundle()), Durability::Written)?;
        Ok(Some(path))
    }

    pub(super) fn kept_content(
        &self,
        content_hash: Fingerprint,
        play_hash: Fingerprint,
    ) -> Result<Arc<Content>> {
        load(&self.content_path(content_hash, play_hash))
    }

    pub(super) fn content_played_as(&self, play_hash: Fingerprint) -> Option<Arc<Content>> {
        let prefix = play_hash.to_string();
        let entries = std::fs::read_dir(self.content_folder()).ok()?.flatten();
        let named = entries
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes()));
        named
            .filter_map(|entry| load(&entry.path()).ok())
            .find(|content| content.play_hash() == play_hash)
    }
}
