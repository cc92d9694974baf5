//! Tags that something asks for, and that nothing has.

use std::collections::BTreeSet;

use crate::base::{Kind, kind, text};
use crate::content::Entry;
use crate::skills::{Amount, Condition, Tag};
use crate::xml::Reader;

/// The field in which a definition lists its own tags.
const OWN: &str = "tags";

pub(super) fn lint(entries: &[Entry], reader: &mut Reader) {
    // Each tag is paired with the kind of definition that it is of, or with `None` for any kind.
    let (mut given, mut asked) = (BTreeSet::new(), BTreeSet::new());
    for entry in entries {
        let mut last_condition = None;
        entry.walk(|piece| {
            last_condition = piece.get::<Condition>().or(last_condition);
            if let Some(tag) = piece.get::<Amount>().and_then(Amount::tag) {
                asked.insert((piece.place, Some(kind::Item::ELEMENT), tag.word()));
            } else if let Some(tag) = piece.get::<Tag>() {
                if piece.field == Some(OWN) {
                    given.extend([(Some(entry.key.element), tag.word()), (None, tag.word())]);
                } else {
                    let asker = last_condition.filter(|one| one.place() == piece.place);
                    asked.insert((piece.place, asker.and_then(bearer), tag.word()));
                }
            }
        });
    }
    let given: Vec<_> = given.into_iter().collect();
    for (place, element, tag) in asked {
        if given.binary_search(&(element, tag)).is_err() {
            let bearer = text::fold(element.unwrap_or("definition"));
            let mut message = format!("no {bearer} has the tag `{tag}`");
            let known = given.iter().filter(|(of, _)| *of == element).map(|&(_, tag)| tag);
            if let Some(meant) = reader.suggest(tag, known) {
                message += &format!("; did you mean `{meant}`?");
            }
            reader.problems.warning(place, message);
        }
    }
}

/// The kind of definition whose tags a condition asks about.
fn bearer(condition: &Condition) -> Option<&'static str> {
    let worn = condition.worn_tag().map(|_| kind::Item::ELEMENT);
    worn.or(condition.needs().other.then_some(kind::Monster::ELEMENT))
}
