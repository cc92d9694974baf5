//! From a bundle of files to content, or to every problem that stands in the way.

use std::sync::Arc;

use super::gather::{Family, Layers, gather};
use super::sprite_check::{self, Origins};
use super::table::{Definitions, Tables};
use super::{Bundle, Content, cross_check};
use crate::xml::{Diagnostic, Element, Problems, Reader, Severity, Sources, Symbols};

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
        match self.baked() {
            Ok(content) => Loaded { content: Some(Arc::new(content)), diagnostics: Vec::new() },
            Err(bundle) => bundle.parse(),
        }
    }

    pub(super) fn parse(self) -> Loaded {
        let mut problems = Problems::default();
        let (sources, layers) = &self.decode(&mut problems);
        let definitions = read(&Origins { bundle: &self, sources, layers }, &mut problems);
        let content = (!problems.has_errors()).then(|| Arc::new(Content::new(definitions, self)));
        Loaded { content, diagnostics: problems.diagnose(sources) }
    }

    /// Loads it, and also warns of what is legal but surely unmeant, which a launch has no time for.
    pub fn check(self) -> Loaded {
        let mut loaded = self.load();
        loaded.diagnostics.extend(loaded.content.iter().flat_map(|content| content.lint()));
        loaded
    }

    pub(super) fn decode(&self, problems: &mut Problems) -> (Sources, Layers) {
        let (mut sources, mut files) = (Sources::default(), Vec::new());
        for (index, layer) in self.0.iter().enumerate() {
            for unread in &layer.unread {
                problems.error(sources.add_unread(unread.name.clone()), &unread.cause);
            }
            if let Some(root) = layer.empty_folder.clone().filter(|_| index > 0) {
                let message = "this mod holds no `.xml` file, so it changes nothing";
                problems.warning(sources.add_unread(root), message);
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
        (sources, Layers(files))
    }
}

fn read(origins: &Origins, problems: &mut Problems) -> Definitions {
    let Origins { layers, sources, .. } = origins;
    let some_unread = problems.has_errors();
    let mut symbols = Symbols::default();
    let mut reader = Reader::new(&symbols, problems);
    reader.excuse_all = some_unread;
    let families = gather(layers, sources, &mut reader);
    let (excused, excuse_all) = (reader.excused, reader.excuse_all);
    for Family { declaration, members, removed, .. } in &families {
        let spellings = members.iter().map(|member| member.spelling.clone()).collect();
        let removals = removed
            .iter()
            .filter_map(|member| Some((member.id.to_string(), sources.line(member.removed_at?))));
        symbols.define(declaration.name, spellings, removals.collect());
    }

    let mut reader = Reader::new(&symbols, problems);
    (reader.excused, reader.excuse_all) = (excused, excuse_all);
    let mut tables = Tables::read(&families, &mut reader);
    sprite_check::check(&mut tables, &families, origins, &mut reader);
    if !reader.excuse_all && reader.excused.is_empty() {
        cross_check::check(&tables, &families, &mut reader);
    }
    Definitions { tables, symbols }
}

impl Family<'_> {
    /// Every member that can be read. With no error reported, that is all of them.
    pub(super) fn read<T: Element>(&self, reader: &mut Reader) -> Vec<T> {
        let mut definitions = Vec::with_capacity(self.members.len());
        for member in self.members.iter().filter(|member| !member.node.damaged) {
            reader.partial = member.incomplete;
            definitions.extend(T::read(&member.node, reader));
        }
        (reader.partial, reader.superseded) = (true, true);
        let unused = self.fragments.iter().chain(self.removed.iter().map(|member| &member.node));
        for node in unused.filter(|node| !node.damaged) {
            T::read(node, reader);
        }
        (reader.partial, reader.superseded) = (false, false);
        definitions
    }
}
