//! From a bundle of files to content, or to every problem that stands in the way.

use std::sync::Arc;

use super::gather::{Family, Root, gather};
use super::sprite_check::{self, Origins};
use super::table::Tables;
use super::{Bundle, Content, cross_check};
use crate::xml::{self, Diagnostic, Element, FileId, Problems, Reader, Severity, Sources, Symbols};

#[derive(Debug)]
pub struct Loaded {
    /// `None` if there was any error.
    pub content: Option<Arc<Content>>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Loaded {
    pub fn of_severity(&self, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity)
    }

    /// The content, or its errors.
    pub fn into_result(self) -> Result<Arc<Content>, Vec<Diagnostic>> {
        self.content.clone().ok_or_else(|| self.of_severity(Severity::Error).cloned().collect())
    }
}

impl Bundle {
    pub fn load(self) -> Loaded {
        let (mut sources, mut problems) = (Sources::default(), Problems::default());
        let files = self.decode(&mut sources, &mut problems);
        let (tables, symbols) = read_tables(
            &Origins { bundle: &self, sources: &sources, files: &files },
            &mut problems,
        );
        let is_sound = !problems.has_errors();
        let diagnostics = problems.diagnose(&sources);
        let content =
            is_sound.then(|| Arc::new(Content::new(tables, symbols, sources, files, self)));
        Loaded { content, diagnostics }
    }

    /// Each file that is text, with its layer.
    fn decode(&self, sources: &mut Sources, problems: &mut Problems) -> Vec<(FileId, usize)> {
        let mut files = Vec::new();
        for (index, layer) in self.0.iter().enumerate() {
            for unread in &layer.unread {
                problems.error(sources.add_unread(unread.name.clone()), &unread.cause);
            }
            for file in layer.xml_files() {
                files.extend(
                    sources.add(file.name.clone(), &file.bytes, problems).map(|file| (file, index)),
                );
            }
        }
        if files.is_empty() && !problems.has_errors() {
            problems.error(sources.add_unread("data".into()), "the stock data holds no XML file");
        }
        files
    }
}

fn read_tables(origins: &Origins, problems: &mut Problems) -> (Tables, Symbols) {
    let Origins { files, sources, .. } = origins;
    let some_unread = problems.has_errors();
    let parse = |&(file, layer)| {
        xml::parse(file, sources.text(file), problems).map(|node| Root { layer, node })
    };
    let roots: Vec<Root> = files.iter().filter_map(parse).collect();

    let mut symbols = Symbols::default();
    let mut reader = Reader::new(&symbols, problems);
    reader.excuse_all = some_unread || roots.len() < files.len();
    let families = gather(roots, sources, &mut reader);
    let (excused, excuse_all) = (reader.excused, reader.excuse_all);
    for Family { declaration, members } in &families {
        symbols.define(
            declaration.name,
            members.iter().map(|member| member.spelling.clone()).collect(),
        );
    }

    let mut reader = Reader::new(&symbols, problems);
    (reader.excused, reader.excuse_all) = (excused, excuse_all);
    let mut tables = Tables::read(&families, &mut reader);
    sprite_check::check(&mut tables, &families, origins, &mut reader);
    if !reader.excuse_all && reader.excused.is_empty() {
        cross_check::check(&tables, &families, &mut reader);
    }
    (tables, symbols)
}

impl Family<'_> {
    /// Every member that can be read. With no error reported, that is all of them.
    pub(super) fn read<T: Element>(&self, reader: &mut Reader) -> Vec<T> {
        let mut definitions = Vec::with_capacity(self.members.len());
        for member in &self.members {
            // A mistake that a patch covers up is still a mistake.
            reader.partial = true;
            for part in member.parts.iter().filter(|part| !part.damaged) {
                T::read(part, reader);
            }
            reader.partial = member.incomplete;
            if !member.node.damaged {
                definitions.extend(T::read(&member.node, reader));
            }
        }
        reader.partial = false;
        definitions
    }
}
