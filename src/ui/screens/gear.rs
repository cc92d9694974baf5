//! The gear screen: each item with what it has done, and each attribute with its sources.

use super::menu::Shape;
use super::{Entry, Menu, Screen, Sheet};
use crate::content::Source;
use crate::engine::Tenure;
use crate::engine::View;
use crate::skills::Attribute;
use crate::ui::draw::{Ink, Page, Row, Subject};
use crate::ui::{Action, Context, words};

pub fn gear() -> Box<dyn Screen> {
    Menu::open("Gear", Shape::Browser, |context| {
        let entries = context.session.as_ref().map(|session| entries(&session.game().view()));
        Sheet::new(entries.unwrap_or_default())
            .with_hints(&[(Action::Down, "next"), (Action::Back, "back")])
    })
}

fn detailed(row: Row, write: impl Fn(&View, &mut Page) + 'static) -> Entry {
    Entry::of_row(row).detailed(move |context: &Context, page| {
        if let Some(session) = &context.session {
            write(&session.game().view(), page);
        }
    })
}

fn entries(view: &View) -> Vec<Entry> {
    let (content, hero) = (view.content(), view.hero());
    let slots = content.slots().iter().map(|&slot| {
        match hero.worn_in(slot).and_then(|piece| piece.source.item()) {
            Some(item) => {
                let row = Row::new(&*content[item].name, Ink::Rarity(content[item].rarity))
                    .icon(Subject::Item(item));
                detailed(row.right(content.slot_name(slot), Ink::Faint), move |view, page| {
                    piece(view, Source::Item(item), page)
                })
            }
            None => {
                Entry::of_row(Row::new("-", Ink::Faint).right(content.slot_name(slot), Ink::Faint))
                    .explained("Nothing is worn here.")
            }
        }
    });
    let attributes = Attribute::ALL.map(|attribute| {
        let row = Row::new(attribute.word(), Ink::Text)
            .right(hero.attribute(attribute).to_string(), Ink::Bright);
        detailed(row, move |view, page| breakdown(view, attribute, page))
    });
    let own = hero.pieces().iter().map(|own| own.source).filter(|source| source.item().is_none());
    let own = own.map(|source| {
        detailed(Row::new(content.source_name(source), Ink::Story), move |view, page| {
            piece(view, source, page)
        })
    });
    slots.chain(attributes).chain(own).collect()
}

fn piece(view: &View, source: Source, page: &mut Page) {
    let (content, hero) = (view.content(), view.hero());
    let wear = hero
        .pieces()
        .iter()
        .find(|piece| piece.source == source)
        .map(|piece| piece.wear.clone())
        .unwrap_or_default();
    let luck = hero.attribute(Attribute::Luck);
    match source {
        Source::Item(item) => {
            words::item_card(page, view.content(), item, &wear, luck);
            page.gap();
            words::partners(page, view, item, "Works with", Ink::Good);
        }
        Source::HeroMutator(mutator) => page.bullets(content.mutator_lines(mutator), Ink::Skill),
        Source::Status(_) | Source::Terrain(_) => page.bullets(content.lines(source), Ink::Skill),
        _ => {
            if let Some(line) = content.traits(source).attributes.scores().describe() {
                page.text(line, Ink::Text);
            }
            page.bullets(content.skill_lines(source, luck, &wear), Ink::Skill);
        }
    }
    page.gap();
    match source {
        Source::HeroMutator(mutator) => words::glossary(page, content, Source::of_mutator(mutator)),
        _ => words::glossary(page, content, [source]),
    }
    page.gap();
    if !content.traits(source).skills.skills.is_empty()
        && !matches!(source, Source::Status(_) | Source::Terrain(_))
    {
        page.text(format!("It has {}.", words::tally(view.tally(source))), Ink::Text);
        page.gap();
    }
    page.lore(Subject::of_source(source).and_then(|subject| subject.lore(content)));
}

fn breakdown(view: &View, attribute: Attribute, page: &mut Page) {
    let hero = view.hero();
    page.row(
        Row::new(attribute.word(), Ink::Bright)
            .right(hero.attribute(attribute).to_string(), Ink::Bright),
    );
    page.gap();
    let mut parts = hero.contributions(attribute);
    parts.sort_by_key(|part| matches!(part.bonus, crate::base::Bonus::Share(_)));
    for part in parts {
        let name =
            part.source.map_or("Gained for good", |source| view.content().source_name(source));
        let row = Row::new(name, Ink::Text).and(
            if part.tenure == Tenure::Waiting {
                format!(", next {}", attribute.trial())
            } else {
                String::new()
            },
            Ink::Skill,
        );
        page.row(row.right(
            format!("{:+}", part.bonus),
            if part.bonus.is_negative() { Ink::Bad } else { Ink::Good },
        ));
    }
    page.gap();
    page.text("Flat bonuses are added first, then all percentages as one factor.", Ink::Dim);
}
