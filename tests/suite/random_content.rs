//! Random mods. Skills are drawn from the declarations, so a new effect, condition, event or keyword
//! is tried as soon as it is declared.

use std::collections::BTreeSet;
use std::sync::Arc;

use overladen::base::{Purpose, Random, Seed};
use overladen::content::{Bundle, Content, Mind, Style};
use overladen::skills::{Attribute, Measure, Modifier, Skill};
use overladen::xml::{Declaration, Field, Form, Holds, Presence, Severity};
use proptest::test_runner::{Config, RngSeed};

use crate::support::{layer, load, stock};

/// The same cases on every machine.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// How many of each kind of definition a mod has.
const EACH: u32 = 6;
const TAGS: [&str; 2] = ["red", "blue"];

pub struct Author(Random);

impl Author {
    pub fn new(seed: u64) -> Self {
        Self(Random::stream(Seed(seed), Purpose::Cosmetic, 0, 0))
    }

    fn one_of(&mut self, words: &[&str]) -> String {
        self.0.pick(words).unwrap().to_string()
    }

    fn number(&mut self) -> i32 {
        match self.0.below(20) {
            0 => 9999,
            1 => -9999,
            2 => self.0.between(-9, 0),
            _ => self.0.between(1, 6),
        }
    }

    fn value(&mut self, form: &Form) -> String {
        match form {
            Form::Keyword(words) => self.one_of(words),
            Form::Reference { built_in, .. } if !built_in.is_empty() && !self.0.one_in(6) => {
                self.one_of(built_in)
            }
            Form::Reference { element, .. } => format!("r-{element}{}", self.0.below(EACH)),
            Form::List(each) => {
                let words: Vec<_> = (0..=self.0.below(4) / 3).map(|_| self.value(each)).collect();
                words.join(" ")
            }
            Form::Pattern { pattern, .. } if pattern.contains("[0-9]") => self.quantity(pattern),
            Form::Pattern { .. } | Form::Text(_) => self.one_of(&TAGS),
        }
    }

    /// One of the forms that the pattern seems to allow.
    fn quantity(&mut self, pattern: &str) -> String {
        let (number, share) = (self.number(), self.0.between(0, 100));
        let forms = [
            (!pattern.ends_with('%'), number.to_string()),
            (pattern.contains('%'), format!("{share}%")),
            (pattern.contains("%)"), format!("{number}%")),
            (pattern.contains(" of "), format!("{share}% of {}", self.one_of(Measure::WORDS))),
            (pattern.contains(" per "), format!("{number} per {}", self.one_of(&TAGS))),
        ];
        let allowed: Vec<_> = forms.iter().filter(|form| form.0).map(|form| &*form.1).collect();
        self.one_of(&allowed)
    }

    fn times(&mut self, field: &Field) -> u32 {
        match field.presence {
            Presence::Required => 1,
            Presence::Optional => self.0.one_in(3).into(),
            Presence::Repeated => 1 + self.0.below(3) / 2,
        }
    }

    fn element(&mut self, declaration: &Declaration) -> String {
        let (mut attributes, mut inside) = (String::new(), String::new());
        for field in declaration.fields {
            for _ in 0..self.times(field) {
                let name = field.name;
                match field.holds {
                    Holds::Attribute(form) => {
                        attributes += &format!(r#" {name}="{}""#, self.value(&form()));
                    }
                    Holds::Entry(form) => {
                        inside += &format!("<{name}>{}</{name}>", self.value(&form()));
                    }
                    Holds::Text(form) => inside += &self.value(&form()),
                    Holds::Child(choices) => {
                        let child = self.0.pick(choices()).unwrap();
                        inside += &self.element(child);
                    }
                }
            }
        }
        format!("<{0}{attributes}>{inside}</{0}>", declaration.name)
    }

    /// Each skill has a line to itself, so that an unsound one can be struck out.
    fn traits(&mut self, vitality: i32) -> String {
        let entries = Attribute::ALL.map(|name| {
            let value = if name == Attribute::Vitality { vitality } else { self.number() };
            format!("<{name}>{value}</{name}>")
        });
        let skills = [&Skill::DECLARATION; 5].into_iter().chain([&Modifier::DECLARATION]);
        let skills: String = skills.map(|skill| self.element(skill) + "\n").collect();
        format!("<Attributes>{}</Attributes><Skills>\n{skills}</Skills>", entries.concat())
    }

    fn draft(&mut self) -> String {
        let (stock, mut xml) = (stock(), String::new());
        for n in 0..EACH {
            let slot = stock.id(stock.slots()[n as usize % 4]);
            let (tag, mind) = (self.one_of(&TAGS), self.one_of(Mind::WORDS));
            let (bulk, health) = (self.number(), self.0.between(1, 30));
            let (worn, own) = (self.traits(bulk), self.traits(health));
            let effects = Skill::DECLARATION.fields.last().unwrap().declarations();
            let effect = *self.0.pick(effects).unwrap();
            let effect = self.element(effect);
            xml += &format!(
                r#"<Event id="r-Event{n}"/><Element id="r-Element{n}"/>
                   <Status id="r-Status{n}" name="S" turns="3" stacks="5"/><Terrain id="r-Terrain{n}" name="t"/>
                   <Item id="r-Item{n}" name="I" slot="{slot}" tags="{tag}" rarity="legendary">{worn}</Item>
                   <Monster id="r-Monster{n}" name="M" mind="{mind}" tags="{tag}" notice="{n}">{own}</Monster>
                   <Chest id="r-Chest{n}" name="C"><Loot gold="0-9" pickups="r-Pickup{n}"/><Loot item="true"/></Chest>
                   <Pickup id="r-Pickup{n}" name="P">
                   {effect}
                   </Pickup>"#
            );
        }
        let spawns = |kind| (0..EACH).map(|n| format!(r#"<Spawn id="r-{kind}{n}"/>"#)).collect();
        let [monsters, pickups, chests]: [String; 3] = ["Monster", "Pickup", "Chest"].map(spawns);
        for floor in [1, 2, stock.last_floor()] {
            let style = self.one_of(Style::WORDS);
            xml += &format!(
                r#"<Profile id="floor-{floor}" replace="true" floor="{floor}" width="12" height="12">
                     <Layout style="{style}"/><Items count="3" rarity="legendary"/><Shop/><Boss id="r-Monster0"/>
                     <Monsters count="3-9">{monsters}</Monsters>
                     <Pickups count="6">{pickups}</Pickups><Chests count="2">{chests}</Chests>
                   </Profile>"#
            );
        }
        let hero = self.traits(300);
        xml + &format!(
            r#"<Character id="r-hero" name="H" items="r-Item0 r-Item1" gold="50">{hero}</Character>
               <Rules id="standard" character="r-hero" arrival="0"/>"#
        )
    }

    /// A draft, less the lines that the loader objects to.
    pub fn sound_mod(&mut self) -> (String, Arc<Content>) {
        let draft = self.draft();
        let mut lines: Vec<&str> = draft.lines().collect();
        loop {
            let xml = lines.join("\n");
            let loaded = Bundle::stock().with(layer(&xml)).load();
            if let Some(content) = loaded.content {
                return (xml, content);
            }
            let errors = loaded.of_severity(Severity::Error);
            let unsound: BTreeSet<_> = errors.map(|error| error.location.line - 1).collect();
            for &line in unsound.iter().rev() {
                if lines.remove(line).contains(" id=") {
                    // Not a skill, so the draft itself is at fault: this says how.
                    load(Bundle::stock().with(layer(&xml)));
                }
            }
        }
    }
}
