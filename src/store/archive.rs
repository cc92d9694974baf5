//! The content that runs began with, kept once for each content hash.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{self, Durability};
use super::envelope::Format;
use super::error::{Fault, Result};
use super::save_file::SaveFile;
use super::{Library, Saves};
use crate::base::Fingerprint;
use crate::content::{self, Bundle, Content, Layer, StoredFile};

const FORMAT: Format = Format { kind: "content", version: 2 };
/// Of the file, and of all that it unpacks to.
const MAX_BYTES: u64 = 512 << 20;

fn pack(bundle: &Bundle) -> Vec<u8> {
    let mut body = Vec::new();
    for packed in bundle.0.iter().map(Layer::packed) {
        body.extend((packed.len() as u32).to_le_bytes());
        body.extend_from_slice(&packed);
    }
    FORMAT.seal(&body)
}

fn unpack(bytes: &[u8]) -> std::result::Result<Bundle, Fault> {
    let is_plain = FORMAT.split(bytes).is_ok_and(|opened| opened.version == 1);
    let read_layers = if is_plain { plain_layers } else { packed_layers };
    let layers = read_layers(FORMAT.unseal(bytes)?);
    let layers = layers.ok_or_else(|| Fault::damaged("its files cannot be unpacked"))?;
    Ok(Bundle(layers.into_iter().map(Layer::of_files).collect()))
}

/// Each layer is its length and its packed files.
fn packed_layers(mut body: &[u8]) -> Option<Vec<Vec<StoredFile>>> {
    let (mut layers, mut room) = (Vec::new(), MAX_BYTES as usize);
    while !body.is_empty() {
        let length = u32::from_le_bytes(body.split_off(..4)?.try_into().ok()?);
        let files = content::unpack(body.split_off(..length as usize)?, room)?;
        room -= files.iter().map(|file| file.name.len() + file.bytes.len()).sum::<usize>();
        layers.push(files);
    }
    Some(layers)
}

/// Format 1: a line of JSON with each layer's file names and sizes, and then the files' bytes.
fn plain_layers(mut body: &[u8]) -> Option<Vec<Vec<StoredFile>>> {
    let index = body.split_off(..=body.iter().position(|&byte| byte == b'\n')?)?;
    let index: Vec<Vec<(String, usize)>> = serde_json::from_slice(index).ok()?;
    let mut file = |(name, size)| Some(StoredFile { name, bytes: body.split_off(..size)?.into() });
    index.into_iter().map(|layer| layer.into_iter().map(&mut file).collect()).collect()
}

fn load(path: &Path) -> Result<Arc<Content>> {
    let bytes = disk::read(path, MAX_BYTES)?
        .ok_or_else(|| Fault::Unreadable(std::io::ErrorKind::NotFound.into()).at(path))?;
    let loaded = unpack(&bytes).map_err(|fault| fault.at(path))?.load().into_result();
    loaded.map_err(|errors| {
        Fault::damaged(errors.first().map(ToString::to_string).unwrap_or_default()).at(path)
    })
}

/// The play hash and the content hash that a file is named for.
pub(super) fn hashes_in(path: &Path) -> Option<(Fingerprint, Fingerprint)> {
    let (play, content) = path.file_name()?.to_str()?.strip_suffix(".content")?.split_once('-')?;
    Some((play.to_owned().try_into().ok()?, content.to_owned().try_into().ok()?))
}

impl Saves {
    pub(super) fn content_folder(&self) -> PathBuf {
        self.root.join("content")
    }

    pub(super) fn content_path(
        &self,
        content_hash: Fingerprint,
        play_hash: Fingerprint,
    ) -> PathBuf {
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

    /// That which the run began with. If it is lost, any that plays alike will do.
    pub(super) fn content_of(
        &self,
        run: &SaveFile,
        at_hand: Option<&Arc<Content>>,
    ) -> Result<Arc<Content>> {
        if let Some(content) = at_hand.filter(|own| own.content_hash() == run.content_hash) {
            return Ok(Arc::clone(content));
        }
        let play_hash = run.recorder.header.play_hash;
        load(&self.content_path(run.content_hash, play_hash)).or_else(|lost| {
            let alike = || Library::new(at_hand.cloned(), Some(self.clone())).find(play_hash);
            if matches!(lost.fault, Fault::Newer(_)) { Err(lost) } else { alike().ok_or(lost) }
        })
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
