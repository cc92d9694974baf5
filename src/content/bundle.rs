//! The files that make up the content: the stock data, then each mod.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::Sprite;
use super::baked::Baked;
use crate::xml::{self, Bulk, Problems, Sources};

pub const MAX_FILE_BYTES: u64 = 32 << 20;
pub const MAX_PNG_BYTES: u64 = 64 << 10;
/// In one mod.
pub const MAX_TOTAL_BYTES: u64 = 64 << 20;
/// Files and folders of any kind, in one mod.
pub const MAX_FILES: usize = 100_000;

pub(super) const NO_SUCH_PNG: &str = "there is no such file within the mod's folder";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredFile {
    /// As messages name it.
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// A file or folder that could not be taken in, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Unread {
    pub name: String,
    pub cause: String,
}

/// The stock data, or one mod.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    files: Vec<StoredFile>,
    /// Its files are those in the binary instead.
    pub(super) is_built_in: bool,
    pub(super) unread: Vec<Unread>,
    /// Why a PNG was left out, by its name. That is reported at the sprite.
    refused_pngs: BTreeMap<String, String>,
    /// The folder that it was read from, if nothing was found there.
    pub(super) empty_folder: Option<String>,
}

impl Layer {
    pub fn of_files(files: Vec<StoredFile>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn of_text(name: &str, xml: &str) -> Self {
        Self::of_files(vec![StoredFile { name: name.to_owned(), bytes: xml.into() }])
    }

    pub fn built_in() -> Self {
        Self { is_built_in: true, ..Self::default() }
    }

    /// Its XML, and the PNG files that its sprites name.
    pub fn files(&self) -> &[StoredFile] {
        if self.is_built_in { Baked::files() } else { &self.files }
    }

    /// One file, or every `*.xml` under a folder.
    pub fn read(root: &Path) -> Self {
        let mut layer = Self::default();
        if !root.is_dir() {
            if is_png(root) {
                layer.refuse(
                    root,
                    "a mod is XML; name this file in a `<Sprite png=\"...\"/>`".into(),
                );
            } else {
                layer.take_in(root);
                layer.take_in_pngs(&Path::new(".").join(root.parent().unwrap_or(root)));
            }
            return layer;
        }
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        let mut walk =
            walk.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry.path()));
        let (mut entries, mut bytes, mut has_png) = (0, 0, false);
        while let Some(entry) = walk.next() {
            entries += 1;
            if entries > MAX_FILES || bytes > MAX_TOTAL_BYTES {
                layer.files.clear();
                layer.refuse(
                    root,
                    format!(
                        "a mod holds at most {MAX_FILES} files, and {} MiB of XML",
                        MAX_TOTAL_BYTES >> 20
                    ),
                );
                break;
            }
            match entry {
                Err(error) => layer.note_obstacle(error.path().unwrap_or(root), error.io_error()),
                Ok(entry) if !entry.file_type().is_dir() && !is_xml(entry.path()) => {
                    has_png |= is_png(entry.path())
                }
                Ok(entry) if entry.path_is_symlink() && !lies_within(entry.path(), root) => {
                    layer.refuse(entry.path(), "this link leads out of the mod's folder".into());
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_file() => bytes += layer.take_in(entry.path()),
                Ok(_) => {}
            }
        }
        if has_png {
            layer.take_in_pngs(root);
        }
        layer.empty_folder = (layer == Self::default()).then(|| root.display().to_string());
        layer
    }

    pub(super) fn xml_files(&self) -> impl Iterator<Item = &StoredFile> {
        self.files().iter().filter(|file| !is_png(file.name.as_ref()))
    }

    /// Each PNG that a sprite names: its name, and its bytes or why it was left out.
    pub(super) fn pngs(&self) -> impl Iterator<Item = (&str, Result<&[u8], &str>)> {
        let stored = self.files().iter().filter(|file| is_png(file.name.as_ref()));
        let refused = self.refused_pngs.iter().map(|(name, cause)| (&**name, Err(&**cause)));
        stored.map(|file| (&*file.name, Ok(&*file.bytes))).chain(refused)
    }

    /// Only those that sprites name, so that a save does not carry a mod's screenshots.
    fn take_in_pngs(&mut self, folder: &Path) {
        let names: BTreeSet<String> = self.files.iter().flat_map(pngs_named_in).collect();
        let mut total = 0;
        for name in names {
            let path = Path::new(&name);
            let bytes = if !path.is_file() || !lies_within(path, folder) {
                Err(NO_SUCH_PNG.into())
            } else if total > MAX_TOTAL_BYTES {
                Err(format!("a mod holds at most {} MiB of PNG files", MAX_TOTAL_BYTES >> 20))
            } else {
                let too_large = || format!("a PNG file is at most {} KiB", MAX_PNG_BYTES >> 10);
                let read = read_at_most(path, MAX_PNG_BYTES).map_err(|error| error.to_string());
                read.and_then(|bytes| bytes.ok_or_else(too_large))
            };
            match bytes {
                Ok(bytes) => {
                    total += bytes.len() as u64;
                    self.files.push(StoredFile { name, bytes });
                }
                Err(cause) => drop(self.refused_pngs.insert(name, cause)),
            }
        }
    }

    /// Returns how many bytes it took.
    fn take_in(&mut self, path: &Path) -> u64 {
        match read_at_most(path, MAX_FILE_BYTES) {
            Ok(Some(bytes)) => {
                let size = bytes.len() as u64;
                self.files.push(StoredFile { name: path.display().to_string(), bytes });
                return size;
            }
            Ok(None) => {
                self.refuse(path, format!("a file is at most {} MiB", MAX_FILE_BYTES >> 20))
            }
            Err(error) => self.refuse(path, why_unread(path, &error)),
        }
        0
    }

    /// Only what may hide some of the mod's XML is an error. A link back up the tree, which has no
    /// `error`, hides none, and nor does a file that an editor has since removed.
    fn note_obstacle(&mut self, path: &Path, error: Option<&io::Error>) {
        let Some(error) = error else { return };
        let matters = match path.is_symlink() {
            true => !is_passed_over(path) && (is_xml(path) || path.is_dir()),
            false => error.kind() != io::ErrorKind::NotFound,
        };
        if matters {
            self.refuse(path, why_unread(path, error));
        }
    }

    fn refuse(&mut self, path: &Path, cause: String) {
        self.unread.push(Unread { name: path.display().to_string(), cause });
    }
}

fn why_unread(path: &Path, error: &io::Error) -> String {
    match (path.read_link(), error.kind()) {
        (Ok(target), io::ErrorKind::NotFound) => {
            format!("this is a link to `{}`, which does not exist", target.display())
        }
        _ => format!("cannot read this: {error}"),
    }
}

/// `None` if the file is longer than `limit`.
fn read_at_most(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let size = file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((size as u64 <= limit).then_some(bytes))
}

/// Mistakes in the XML are left for loading to report.
fn pngs_named_in(file: &StoredFile) -> Vec<String> {
    let (mut sources, problems) = (Sources::default(), &mut Problems::default());
    let Some(id) = sources.add(file.name.clone(), &file.bytes, problems) else { return Vec::new() };
    let text = sources.text(id);
    let may_name_one = text.as_bytes().windows(3).any(|word| word.eq_ignore_ascii_case(b"png"));
    let root = may_name_one.then(|| xml::parse(id, text, &mut Bulk::default(), problems)).flatten();
    let sprites = root.iter().flat_map(|root| &root.children);
    let sprites = sprites.filter(|node| node.is(Sprite::DECLARATION.name));
    let paths = sprites.filter_map(|sprite| sprite.attribute("png")).map(|path| &*path.value);
    paths.filter(|path| is_png(path.as_ref())).map(|path| png_name(&file.name, path)).collect()
}

/// It comes from names alone, and so is the same in a save that was made on another system.
pub(super) fn png_name(xml: &str, path: &str) -> String {
    let folder = xml.trim_end_matches(|letter| letter != '/' && letter != '\\');
    format!("{folder}{}", path.replace('\\', "/"))
}

pub(super) fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

/// Hidden files, among them the `~$` locks of Office, which only Windows hides.
fn is_passed_over(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| matches!(name.as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..]))
}

fn is_xml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml"))
}

fn lies_within(path: &Path, root: &Path) -> bool {
    matches!((path.canonicalize(), root.canonicalize()), (Ok(path), Ok(root)) if path.starts_with(&root))
}

/// Layers in the order that they apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle(pub Vec<Layer>);

impl Bundle {
    pub fn stock() -> Self {
        Self(vec![Layer::built_in()])
    }

    /// The stock data, from `data` if that is given, and then the mods.
    pub fn read(data: Option<&Path>, mods: &[PathBuf]) -> Self {
        let stock = data.map_or_else(Layer::built_in, Layer::read);
        Self(std::iter::once(stock).chain(mods.iter().map(|path| Layer::read(path))).collect())
    }

    pub fn with(mut self, layer: Layer) -> Self {
        self.0.push(layer);
        self
    }
}
