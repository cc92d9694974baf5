//! The schema and the reference page, both made from the declarations.

use std::io;

use super::gather::ROOT;
use super::{
    DEFINITIONS, Header, Lore, MAX_DEFINITIONS, MAX_FILE_BYTES, MAX_FILES, MAX_PNG_BYTES,
    MAX_TOTAL_BYTES, Name, Profile,
};
use crate::base::text;
use crate::skills::{BuiltIn, Condition, Effect};
use crate::xml::{self, Declaration, Element, Field, Glossary, Holds, Presence, Word};

/// The name by which files point to the schema.
pub const SCHEMA_FILE: &str = "overladen.xsd";

pub fn schema() -> io::Result<String> {
    xml::schema(ROOT, DEFINITIONS, &Header::DECLARATION)
}

/// Markdown.
pub fn reference() -> String {
    let page = Page(Glossary::of(DEFINITIONS));
    let listed = [DEFINITIONS, Condition::DECLARATIONS, Effect::DECLARATIONS].concat();
    let parts: Vec<_> = page.0.declarations().filter(|one| !one.is_among(&listed)).collect();
    let sections = [
        include_str!("reference.md").trim_end().to_owned(),
        page.fields(&Header::DECLARATION),
        page.section("Definitions", "These stand directly in `<Content>`.", DEFINITIONS),
        page.section("Parts", "These stand inside definitions.", &parts),
        events(),
        page.section("Conditions", "These stand in an `<If>`.", Condition::DECLARATIONS),
        page.section("Effects", "They run in the order written. A `target` is `self`, the event's `other` creature, or each `adjacent` enemy.", Effect::DECLARATIONS),
        limits(),
    ];
    sections.join("\n\n") + "\n"
}

struct Page(Glossary);

impl Page {
    fn section(&self, title: &str, lead: &str, declarations: &[&Declaration]) -> String {
        let index: Vec<_> =
            declarations.iter().map(|one| self.link(one, &self.title(one))).collect();
        let mut blocks = vec![format!("## {title}"), lead.to_owned(), index.join(" · ")];
        for declaration in declarations {
            blocks.extend([format!("### {}", self.title(declaration)), declaration.explanation()]);
            blocks.extend((!declaration.fields.is_empty()).then(|| self.fields(declaration)));
        }
        blocks.join("\n\n")
    }

    fn title(&self, declaration: &Declaration) -> String {
        match self.0.distinguishing_parent(declaration) {
            Some(parent) => format!("`<{}>` in {}", declaration.name, self.title(parent)),
            None => format!("`<{}>`", declaration.name),
        }
    }

    fn link(&self, declaration: &Declaration, label: &str) -> String {
        let anchor = self.title(declaration).replace(['`', '<', '>'], "").replace(' ', "-");
        format!("[{label}](#{})", anchor.to_lowercase())
    }

    fn fields(&self, declaration: &Declaration) -> String {
        let row = |field: &Field| {
            let takes = match (field.form(), field.presence) {
                (Some(form), _) => form.to_string(),
                (None, Presence::Repeated) => "any number".into(),
                (None, _) => "one".into(),
            };
            [
                self.spelling(field),
                takes,
                field.if_absent().unwrap_or_default(),
                field.explanation(),
            ]
        };
        table(["Write", "Takes", "If absent", "Meaning"], declaration.fields.iter().map(row))
    }

    fn spelling(&self, field: &Field) -> String {
        match (field.holds, field.declarations()) {
            (Holds::Attribute(_), _) => format!("`{}`", field.name),
            (Holds::Entry(_), _) => format!("`<{}>`", field.name),
            (Holds::Text(_), _) => "text between the tags".into(),
            (_, children) if children == Effect::DECLARATIONS => "[effects](#effects)".into(),
            (_, children) if children == Condition::DECLARATIONS => {
                "[conditions](#conditions)".into()
            }
            (_, children) => {
                let links = children.iter().map(|one| self.link(one, &format!("`<{}>`", one.name)));
                text::series(links, "or")
            }
        }
    }
}

fn events() -> String {
    let row = |event: BuiltIn| {
        let outline = event.outline();
        let cancel = if outline.cancellable { "yes" } else { "" };
        let (other, amount) = (outline.other.unwrap_or(""), outline.amount.unwrap_or(""));
        [&format!("`{event}`"), outline.doc, other, amount, cancel].map(str::to_owned)
    };
    let lead = "An event is raised on one creature, whose skills hear it if they list it in `on`. \
        Effects can aim at its `other` creature, and a bare percentage is a share of its `amount`. \
        An [`<Event>`](#event) of your own passes on those of the event that raised it.";
    let heads = ["Event", "Raised", "`other`", "`amount`", "Can be cancelled"];
    format!("## Events\n\n{lead}\n\n{}", table(heads, BuiltIn::ALL.into_iter().map(row)))
}

fn limits() -> String {
    let mebibytes = |bytes: u64| format!("{} MiB", bytes >> 20);
    let rows = [
        ("One XML file", mebibytes(MAX_FILE_BYTES)),
        ("All the XML of one mod", mebibytes(MAX_TOTAL_BYTES)),
        ("One PNG file", format!("{} KiB", MAX_PNG_BYTES >> 10)),
        ("Files and folders in one mod", MAX_FILES.to_string()),
        ("Definitions in all, patches included", MAX_DEFINITIONS.to_string()),
        ("Elements and attributes in all, as written", xml::MAX_ELEMENTS.to_string()),
        (
            "Elements in all, counting inherited ones again and long values as several",
            xml::MAX_ELEMENTS.to_string(),
        ),
        ("Depth of nested elements", xml::MAX_DEPTH.to_string()),
        ("Children of one element other than `<Content>`", xml::MAX_CHILDREN.to_string()),
        ("Attributes of one element", xml::MAX_ATTRIBUTES.to_string()),
        ("Values in one list", xml::MAX_LIST.to_string()),
        ("Characters in an id or a tag", Word::MAX.to_string()),
        ("Characters in a name", Name::LONGEST.to_string()),
        ("Characters of lore", Lore::LONGEST.to_string()),
        (
            "Numbers and percentages, unless a table above says otherwise",
            format!("±{}", xml::MAX_NUMBER),
        ),
        ("Tiles along the side of a floor or a map", Profile::SIDES.1.to_string()),
    ];
    let rows = rows.into_iter().map(|(what, most)| [what.to_owned(), most]);
    format!(
        "## Limits\n\nPassing one is an error. `check` lists the first {} errors, and as many warnings.\n\n{}",
        xml::MAX_PROBLEMS,
        table(["What", "At most"], rows)
    )
}

fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows = [heads.map(str::to_owned), ["---"; N].map(str::to_owned)].into_iter().chain(rows);
    let lines =
        rows.map(|row| format!("| {} |", row.map(|cell| cell.replace('|', "\\|")).join(" | ")));
    lines.collect::<Vec<_>>().join("\n")
}
