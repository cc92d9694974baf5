//! A layer's files as one compressed block, as the binary and the saves hold them.

use std::borrow::Cow;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::baked::Baked;
use super::{Layer, MAX_FILES, MAX_TOTAL_BYTES, StoredFile};

/// A mod is packed as its first run begins, so speed counts for more than size.
const EFFORT: u8 = 2;
/// Its XML, its PNG files, and as much again for the last file of each and for their names.
const LARGEST_LAYER: usize = 3 * MAX_TOTAL_BYTES as usize;

impl Layer {
    pub fn packed(&self) -> Cow<'static, [u8]> {
        if self.is_stock() {
            Baked::built_in().packed_files.into()
        } else {
            pack(self.files()).into()
        }
    }
}

pub(super) fn pack(files: &[StoredFile]) -> Vec<u8> {
    compress_to_vec(&postcard::to_stdvec(files).expect("a slice knows its length"), EFFORT)
}

/// `None` if the block is damaged, or holds more than `room` bytes or more than any mod could.
pub fn unpack(packed: &[u8], room: usize) -> Option<Vec<StoredFile>> {
    let bytes = decompress_to_vec_with_limit(packed, room.min(LARGEST_LAYER)).ok()?;
    let count: usize = postcard::from_bytes(&bytes).ok()?;
    (count <= MAX_FILES).then(|| postcard::from_bytes(&bytes).ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(size: usize) -> StoredFile {
        StoredFile { name: String::new(), bytes: vec![0; size] }
    }

    #[test]
    fn a_small_block_cannot_unpack_to_more_than_the_limits() {
        let large = pack(&[file(5000)]);
        assert_eq!(unpack(&large, 6000), Some(vec![file(5000)]));
        assert_eq!(unpack(&large, 4000), None);
        assert_eq!(unpack(&pack(&vec![file(0); MAX_FILES + 1]), usize::MAX), None);
    }
}
