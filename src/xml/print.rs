//! A located element as tidy XML again.

use quick_xml::escape::partial_escape;

use super::{Node, Sources};

impl Node<'_> {
    pub fn to_xml(&self, sources: &Sources) -> String {
        let mut lines = Vec::new();
        self.print(0, sources, &mut lines);
        lines.join("\n")
    }

    fn print(&self, depth: usize, sources: &Sources, lines: &mut Vec<String>) {
        let (indent, name) = ("  ".repeat(depth), self.name);
        let mut open = format!("{indent}<{name}");
        for attribute in &self.attributes {
            let value = partial_escape(&*attribute.value).replace('"', "&quot;");
            open += &format!(" {}=\"{value}\"", attribute.name);
        }
        let text = partial_escape(&*self.text);
        // A map or a picture was written a word a line, and is shown so.
        let written = sources.text(self.text_place.file).get(self.text_place.bytes());
        let is_rows = text.contains(' ')
            && written.is_some_and(|written| written.lines().count() == text.split(' ').count());
        if self.children.is_empty() && !is_rows {
            let rest = if text.is_empty() { "/>".into() } else { format!(">{text}</{name}>") };
            return lines.push(open + &rest);
        }
        lines.push(open + ">");
        let rows = text.split(|space| is_rows && space == ' ').filter(|row| !row.is_empty());
        lines.extend(rows.map(|row| format!("{indent}  {row}")));
        for child in &self.children {
            child.print(depth + 1, sources, lines);
        }
        lines.push(format!("{indent}</{name}>"));
    }
}
