//! The stock data as the binary holds it: its files, and beside them the content that they load as.
//!
//! The build script loads `data/` with this same code, so that a launch need not parse any XML.

use std::borrow::Cow;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::table::Definitions;
use super::{Bundle, Content, Layer, StoredFile};
use crate::xml::Hashes;

#[derive(Default, Serialize, Deserialize)]
struct Baked<'a> {
    /// Each one's name and bytes.
    #[serde(borrow)]
    files: Vec<(Cow<'a, str>, &'a [u8])>,
    /// `None` if loading had anything to say, which it then says again at each launch.
    loaded: Option<(&'a [u8], Hashes)>,
}

impl Baked<'static> {
    fn built_in() -> Self {
        postcard::from_bytes(crate::BAKED_STOCK).unwrap_or_default()
    }
}

/// What the build script stores of a folder of stock data.
pub fn bake(folder: &Path) -> postcard::Result<Vec<u8>> {
    let layer = Layer::read(folder);
    let loaded = Bundle(vec![layer.clone()]).parse();
    let content = loaded.content.filter(|_| loaded.diagnostics.is_empty());
    let definitions = content.as_ref().map(|content| postcard::to_stdvec(&content.definitions));
    let definitions = definitions.transpose()?;
    let files = layer.files.iter().map(|file| (file.name.replace('\\', "/").into(), &*file.bytes));
    postcard::to_stdvec(&Baked {
        files: files.collect(),
        loaded: definitions.as_deref().zip(content.map(|content| content.hashes())),
    })
}

impl Layer {
    pub fn built_in() -> Self {
        let file = |(name, bytes): (Cow<str>, &'static [u8])| StoredFile {
            name: name.into(),
            bytes: bytes.into(),
        };
        Self::of_files(Baked::built_in().files.into_iter().map(file).collect())
    }
}

impl Bundle {
    /// The content that the build made, if these are the built-in files, wherever they were read from.
    pub(super) fn baked(self) -> Result<Content, Self> {
        let Baked { files, loaded } = Baked::built_in();
        let is_same = |(own, (_, built_in)): (&StoredFile, &(_, &[u8]))| {
            std::ptr::eq(&*own.bytes, *built_in) || *own.bytes == **built_in
        };
        let is_stock = matches!(&*self.0, [layer] if layer.unread.is_empty()
            && layer.files.len() == files.len()
            && layer.files.iter().zip(&files).all(is_same));
        let Some((bytes, hashes)) = loaded.filter(|_| is_stock) else { return Err(self) };
        match postcard::from_bytes::<Definitions>(bytes) {
            Ok(definitions) => Ok(Content::new(definitions, self).with_hashes(hashes)),
            Err(_) => Err(self),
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
        assert!(format!("{:?}", baked.definitions) == format!("{:?}", parsed.definitions));
        assert_eq!(baked.hashes(), parsed.hashes());
        let place = baked.rules().place;
        assert_eq!(baked.sources().locate(place), parsed.sources().locate(place));
    }

    #[test]
    fn a_copy_of_the_stock_data_is_parsed_once_it_differs() {
        let copy = || Layer::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data"));
        assert!(Bundle(vec![copy()]).baked().is_ok());
        let (mut edited, mut cut) = (copy(), copy());
        edited.files[7].bytes.to_mut()[0] = b' ';
        cut.files.pop();
        for layers in [vec![edited], vec![cut], vec![copy(), Layer::default()]] {
            assert!(Bundle(layers).baked().is_err());
        }
    }
}
