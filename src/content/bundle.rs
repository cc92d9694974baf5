//! The files that make up the content: the stock data, then each mod.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

static STOCK: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// In one mod.
pub const MAX_TOTAL_BYTES: u64 = 64 << 20;
/// Files and folders of any kind, in one mod.
pub const MAX_FILES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredFile {
    /// As messages name it.
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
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
    pub files: Vec<StoredFile>,
    pub(super) unread: Vec<Unread>,
}

impl Layer {
    pub fn of_files(files: Vec<StoredFile>) -> Self {
        Self { files, unread: Vec::new() }
    }

    pub fn of_text(name: &str, xml: &str) -> Self {
        Self::of_files(vec![StoredFile {
            name: name.to_owned(),
            bytes: xml.as_bytes().to_vec().into(),
        }])
    }

    pub fn built_in() -> Self {
        fn collect(folder: &'static Dir, files: &mut Vec<StoredFile>) {
            for entry in folder.entries().iter().filter(|entry| !is_hidden(entry.path())) {
                match entry {
                    DirEntry::Dir(inner) => collect(inner, files),
                    DirEntry::File(file) if is_xml(file.path()) => files.push(StoredFile {
                        name: format!("data/{}", file.path().display()),
                        bytes: file.contents().into(),
                    }),
                    DirEntry::File(_) => {}
                }
            }
        }
        let mut files = Vec::new();
        collect(&STOCK, &mut files);
        Self::of_files(files)
    }

    /// One file, or every `*.xml` under a folder.
    pub fn read(root: &Path) -> Self {
        let mut layer = Self::default();
        if !root.is_dir() {
            layer.take_in(root);
            return layer;
        }
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        let mut walk = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
        let (mut entries, mut bytes) = (0, 0);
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
                Err(error) => layer.refuse(error.path().unwrap_or(root), error.to_string()),
                Ok(entry) if !entry.file_type().is_dir() && !is_xml(entry.path()) => {}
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
        layer
    }

    /// Returns how many bytes it took.
    fn take_in(&mut self, path: &Path) -> u64 {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| {
            let size = file.metadata()?.len();
            if size > MAX_FILE_BYTES {
                return Ok(size);
            }
            bytes.reserve(size as usize + 1);
            file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map(|size| size as u64)
        });
        match read {
            Ok(size) if size <= MAX_FILE_BYTES => {
                self.files
                    .push(StoredFile { name: path.display().to_string(), bytes: bytes.into() });
                return size;
            }
            Ok(_) => self.refuse(path, format!("a file is at most {} MiB", MAX_FILE_BYTES >> 20)),
            Err(error) => self.refuse(path, format!("cannot read this: {error}")),
        }
        0
    }

    fn refuse(&mut self, path: &Path, cause: String) {
        self.unread.push(Unread { name: path.display().to_string(), cause });
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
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
