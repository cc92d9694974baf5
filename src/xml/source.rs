//! Files as text, and places in them.

use std::io::Read;
use std::ops::Range;
use std::sync::OnceLock;

use quick_xml::encoding::{DecodingReader, detect_encoding};
use quick_xml::events::Event;
use serde::{Deserialize, Serialize};

use super::Problems;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct FileId(u32);

/// A stretch of one file.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Place {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Place {
    /// For a default that stands in no file.
    pub const NOWHERE: Self = Self { file: FileId(0), start: 0, end: 0 };

    pub fn new(file: FileId, bytes: Range<usize>) -> Self {
        Self { file, start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A [`Place`] as an editor names it. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let file = crate::base::text::printable(&self.file);
        write!(f, "{file}:{}:{}", self.line, self.column)
    }
}

#[derive(Debug)]
struct Source {
    name: String,
    text: String,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let ends_line = |&(at, ending): &(usize, &str)| {
                ending == "\n" || !self.text[at..].starts_with("\r\n")
            };
            let breaks = self.text.match_indices(['\n', '\r']).filter(ends_line);
            std::iter::once(0).chain(breaks.map(|(at, _)| at + 1)).collect()
        })
    }
}

#[derive(Debug, Default)]
pub struct Sources(Vec<Source>);

impl Sources {
    /// Decodes and keeps a file. One that does not decode is reported, and gives `None`.
    pub fn add(&mut self, name: String, bytes: &[u8], problems: &mut Problems) -> Option<FileId> {
        let mut decoded = Vec::with_capacity(bytes.len());
        let outcome = decode(bytes, &mut decoded);
        let mut text = String::from_utf8(decoded).unwrap_or_default();
        // A tool that adds a byte order mark may do so to a file that has one.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        let (file, end) = (FileId(self.0.len() as u32), text.len());
        self.0.push(Source { name, text, line_starts: OnceLock::new() });
        match outcome {
            Ok(()) => Some(file),
            Err(cause) => {
                let advice = "save it as UTF-8, or name its encoding in `<?xml ... ?>`";
                let message = format!("this file cannot be read as text ({cause}); {advice}");
                problems.error(Place::new(file, end..end), message);
                None
            }
        }
    }

    /// A place for a problem with a whole file or folder.
    pub fn add_unread(&mut self, name: String) -> Place {
        self.0.push(Source { name, text: String::new(), line_starts: OnceLock::new() });
        Place::new(FileId(self.0.len() as u32 - 1), 0..0)
    }

    pub fn name(&self, file: FileId) -> &str {
        &self.0[file.0 as usize].name
    }

    pub fn text(&self, file: FileId) -> &str {
        &self.0[file.0 as usize].text
    }

    pub fn locate(&self, place: Place) -> Location {
        let (line, bytes) = self.line_of(place);
        let text = self.text(place.file);
        let before = &text[bytes.start..text.floor_char_boundary(place.bytes().start)];
        Location {
            file: self.name(place.file).to_owned(),
            line,
            column: before.chars().count() + 1,
        }
    }

    /// "mod/items.xml:12", for a message that speaks of another place.
    pub fn line(&self, place: Place) -> String {
        format!("{}:{}", crate::base::text::printable(self.name(place.file)), self.line_of(place).0)
    }

    /// The number and extent of the line on which `place` starts.
    pub(super) fn line_of(&self, place: Place) -> (usize, Range<usize>) {
        let source = &self.0[place.file.0 as usize];
        let starts = source.line_starts();
        let line = starts.partition_point(|&start| start <= place.bytes().start);
        (line, starts[line - 1]..starts.get(line).copied().unwrap_or(source.text.len()))
    }
}

/// On failure, `decoded` holds what came before the mistake.
fn decode(bytes: &[u8], decoded: &mut Vec<u8>) -> Result<(), String> {
    let mut decoder = DecodingReader::new(bytes);
    // A byte order mark outranks the declaration, which editors leave as it was.
    if detect_encoding(bytes).is_none_or(|detected| detected.bom_len() == 0)
        && let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_reader(bytes).read_event()
        && let Some(Ok(label)) = declaration.encoding()
    {
        let encoding = declaration.encoder().ok_or_else(|| {
            format!("unknown encoding `{}`", crate::base::text::shortened(&label))
        })?;
        // The first read tells UTF-16 from the rest, which `set_encoding` then respects.
        std::io::BufRead::fill_buf(&mut decoder).map_err(|error| error.to_string())?;
        if decoder.encoding().is_ascii_compatible() && !encoding.is_ascii_compatible() {
            return Err(format!("it declares `{label}`, but is not saved so"));
        }
        decoder.set_encoding(encoding);
    }
    decoder.read_to_end(decoded).map(drop).map_err(|error| {
        // The decoder drops the whole block that holds the mistake, which would misplace the message.
        if decoder.encoding().name() == "UTF-8"
            && let Some(chunk) = bytes.utf8_chunks().next()
        {
            *decoded = chunk.valid().trim_start_matches('\u{feff}').into();
        }
        error.to_string()
    })
}
