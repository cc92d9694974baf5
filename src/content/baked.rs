//! The stock data as the binary holds it: its files, and beside them the content that they load as.
//!
//! The build script loads `data/` with this same code, so that a launch need not parse any XML.

use std::path::Path;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::table::Definitions;
use super::{Bundle, Content, Layer, Sprite, StoredFile};
use crate::base::Fingerprint;
use crate::xml::Hashes;

/// Each part is unpacked only when it is needed, and a game in a terminal needs only the definitions.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Baked<'a> {
    /// Of the files' bytes.
    fingerprint: Fingerprint,
    hashes: Hashes,
    /// Empty if loading had anything to say, which it then says again at each launch.
    definitions: &'a [u8],
    pub packed_files: &'a [u8],
    sprites: &'a [u8],
}

impl Baked<'static> {
    pub fn built_in() -> Self {
        postcard::from_bytes(crate::BAKED_STOCK).unwrap_or_default()
    }

    pub fn files() -> &'static [StoredFile] {
        static FILES: LazyLock<Option<Vec<StoredFile>>> =
            LazyLock::new(|| super::unpack(Baked::built_in().packed_files, usize::MAX));
        FILES.as_deref().unwrap_or_default()
    }

    pub fn sprites() -> Vec<Sprite> {
        postcard::from_bytes(Self::built_in().sprites).unwrap_or_default()
    }
}

/// What the build script stores of a folder of stock data.
pub fn bake(folder: &Path) -> postcard::Result<Vec<u8>> {
    let mut files = Layer::read(folder).files().to_vec();
    for file in &mut files {
        file.name = file.name.replace('\\', "/");
    }
    let (fingerprint, packed_files) = (fingerprint(&files), &super::packed::pack(&files));
    let loaded = Bundle(vec![Layer::of_files(files)]).parse();
    let baked = Baked { fingerprint, packed_files, ..Baked::default() };
    let Some(content) = loaded.content.filter(|_| loaded.diagnostics.is_empty()) else {
        return postcard::to_stdvec(&baked);
    };
    postcard::to_stdvec(&Baked {
        hashes: content.hashes(),
        definitions: &postcard::to_stdvec(&content.definitions)?,
        sprites: &postcard::to_stdvec(content.sprites())?,
        ..baked
    })
}

fn fingerprint(files: &[StoredFile]) -> Fingerprint {
    files.iter().fold(Fingerprint::default(), |so_far, file| so_far.then(&file.bytes))
}

impl Layer {
    /// Whether it holds the built-in files, wherever they were read from.
    pub(super) fn is_stock(&self) -> bool {
        self.is_built_in
            || self.unread.is_empty() && fingerprint(self.files()) == Baked::built_in().fingerprint
    }
}

impl Content {
    /// Whether a run on it is a run of the stock game, whatever a mod does to names and looks.
    pub fn plays_as_stock(&self) -> bool {
        matches!(&*self.bundle().0, [layer] if layer.is_built_in)
            || self.play_hash() == Baked::built_in().hashes.play
    }
}

impl Bundle {
    /// The content that the build made, if this is the stock data alone.
    pub(super) fn baked(self) -> Result<Content, Self> {
        let Baked { definitions, hashes, .. } = Baked::built_in();
        let is_stock = matches!(&*self.0, [layer] if layer.is_stock());
        match is_stock.then(|| postcard::from_bytes::<Definitions>(definitions)) {
            Some(Ok(definitions)) => Ok(Content::new(definitions, self).into_baked(hashes)),
            _ => Err(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_baked_content_is_what_its_files_load_as() {
        let baked = Bundle::stock().baked().unwrap();
        let parsed = Bundle::stock().parse().content.unwrap();
        let all = |content: &Content| format!("{:?}", (&content.definitions, content.sprites()));
        assert!(all(&baked) == all(&parsed) && !baked.sprites().is_empty());
        assert_eq!(baked.hashes(), parsed.hashes());
        let place = baked.rules().place;
        assert_eq!(baked.sources().locate(place), parsed.sources().locate(place));
    }

    #[test]
    fn a_copy_of_the_stock_data_is_parsed_once_it_differs() {
        let copy = Layer::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data"));
        assert!(Bundle(vec![copy.clone()]).baked().is_ok());
        assert!(Bundle(vec![copy.clone(), Layer::default()]).baked().is_err());
        let (mut edited, cut) = (copy.files().to_vec(), copy.files()[1..].to_vec());
        edited[7].bytes[0] = b' ';
        for files in [edited, cut] {
            assert!(Bundle(vec![Layer::of_files(files)]).baked().is_err());
        }
    }
}
