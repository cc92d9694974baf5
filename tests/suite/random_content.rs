//! Random mods. Skills are drawn from the declarations, so a new effect, condition, event or keyword
//! is tried as soon as it is declared.

use std::collections::BTreeSet;
use std::sync::Arc;

use overladen::base::{Purpose, Random, Seed};
use overladen::content::{Bundle, Content, Control, Mind, Style};
use overladen::skills::{Attribute, Measure, Modifier, Resist, Shape, Skill};
use overladen::xml::{Declaration, Field, Form, Holds, Presence, Severity};
use proptest::test_runner::{Config, RngSeed};

use crate::support::{layer, load, stock};

/// The same cases on every machine. `OVERLADEN_CASES` sets another number of them.
pub fn cases(usual: u32) -> Config {
    let cases = std::env::var("OVERLADEN_CASES").map_or(usual, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// How many of each kind of definition a mod has.
const EACH: u32 = 6;
const TAGS: [&str; 2] = ["red", "blue"];

const COUNTERS: [&str; 6] =
    ["red", "charge", "floor", "adjacent enemy", "r-Status0 on self", "r-Status1 on other"];
/// The scenario that a mod stages, which alone has terrain from the start.
pub const ARENA: &str = "r-arena";

pub struct Author(Random);

impl Author {
    pub fn new(seed: u64) -> Self {
        Self(Random::stream(Seed(seed), Purpose::Cosmetic, 0, 0))
    }

    fn one_of(&mut self, words: &[&str]) -> String {
        self.0.pick(words).unwrap().to_string()
    }

    fn id(&mut self, kind: &str) -> String {
        format!("r-{kind}{}", self.0.below(EACH))
    }

    /// Each attribute one time in three, with one of its values.
    fn some_of(&mut self, attributes: &[(&str, &[&str])]) -> String {
        let maybe = |&(name, values): &(&str, &[&str])| {
            self.0.one_in(3).then(|| format!(r#" {name}="{}""#, self.one_of(values)))
        };
        attributes.iter().filter_map(maybe).collect()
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
            Form::Reference { element, .. } => self.id(element),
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
            (pattern.contains(" per "), format!("{number} per {}", self.one_of(&COUNTERS))),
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

    /// A line each, so that one unsound effect does not take the others with it.
    fn effects(&mut self) -> String {
        let effects = Skill::DECLARATION.fields.last().unwrap().declarations();
        let effect = |_| {
            let effect = *self.0.pick(effects).unwrap();
            format!("\n{}\n", self.element(effect))
        };
        (0..3).map(effect).collect()
    }

    fn ability(&mut self) -> String {
        let limits =
            self.some_of(&[("cooldown", &["2", "5"]), ("per-floor", &["3"]), ("chance", &["50%"])]);
        let aim = self.some_of(&[
            ("range", &["0", "1", "40"]),
            ("radius", &["0", "3"]),
            ("hits", &["3"]),
            ("windup", &["1", "2"]),
        ]);
        let shape = self.one_of(Shape::WORDS);
        format!(r#"<Skill on="Used"{limits}><Aim shape="{shape}"{aim}/>{}</Skill>"#, self.effects())
    }

    /// On an event that comes often.
    fn reflex(&mut self) -> String {
        let event = self.one_of(&[
            "Entered",
            "TurnStarted",
            "Hurt",
            "Hit",
            "Dying",
            "Died",
            "TakingDamage",
        ]);
        let limits = self.some_of(&[("cooldown", &["3"]), ("every", &["2"]), ("chance", &["50%"])]);
        format!(r#"<Skill on="{event}"{limits}>{}</Skill>"#, self.effects())
    }

    /// Each skill has a line to itself, so that an unsound one can be struck out.
    fn traits(&mut self, vitality: i32) -> String {
        let entries = Attribute::ALL.map(|name| {
            let value = if name == Attribute::Vitality { vitality } else { self.number() };
            format!("<{name}>{value}</{name}>")
        });
        let skills = [&Skill::DECLARATION; 5]
            .into_iter()
            .chain([&Modifier::DECLARATION, &Resist::DECLARATION]);
        let skills: String = skills.map(|skill| self.element(skill) + "\n").collect();
        let (ability, reflex) = (self.ability(), self.reflex());
        format!(
            "<Attributes>{}</Attributes><Skills>\n{skills}{ability}{reflex}</Skills>",
            entries.concat()
        )
    }

    fn monster(&mut self, n: u32) -> String {
        let fields = self.some_of(&[
            ("role", &["support"]),
            ("habit", &["patrol"]),
            ("keeps", &["1", "3"]),
            ("flees", &["50%", "100%"]),
            ("follows", &TAGS),
            ("hates", &TAGS),
            ("ally", &["true", "false"]),
            ("hostile", &["true"]),
            ("loots", &["true"]),
            ("flies", &["true"]),
            ("fixed", &["true", "false", "false"]),
            ("resolve", &["0", "2"]),
        ]);
        let (tag, mind, health) =
            (self.one_of(&TAGS), self.one_of(Mind::WORDS), self.0.between(1, 30));
        let traits = self.traits(health);
        format!(
            r#"<Monster id="r-Monster{n}" name="M" mind="{mind}" tags="{tag}" notice="{n}"{fields}>{traits}</Monster>"#
        )
    }

    fn status(&mut self, n: u32) -> String {
        let fields = self.some_of(&[
            ("control", Control::WORDS),
            ("harmful", &["false"]),
            ("stacks", &["5", "9999"]),
            ("element", &["r-Element0"]),
        ]);
        let turns = if n == 0 { String::new() } else { format!(r#" turns="{n}""#) };
        let bulk = self.0.between(-5, 5);
        format!(
            r#"<Status id="r-Status{n}" name="S"{turns}{fields}>{}</Status>"#,
            self.traits(bulk)
        )
    }

    fn terrain(&mut self, n: u32) -> String {
        let (then, element, becomes) = (self.id("Terrain"), self.id("Element"), self.id("Terrain"));
        let fields = self.some_of(&[
            ("opaque", &["true"]),
            ("harmful", &["true"]),
            ("lasts", &["1", "4"]),
            ("then", &[&then]),
            ("spreads", &[&element]),
        ]);
        let barrier = [r#" solid="true""#, r#" locked="true""#].get(n as usize).unwrap_or(&"");
        let bulk = self.0.between(-5, 5);
        format!(
            r#"<Terrain id="r-Terrain{n}" name="t"{barrier}{fields}><Reaction element="{element}" becomes="{becomes}"/>{}</Terrain>"#,
            self.traits(bulk)
        )
    }

    /// Each kind of thing has a run of letters, one for each definition.
    fn arena(&mut self) -> String {
        let kinds = [
            ("Terrain", b'a'),
            ("Monster", b'g'),
            ("Item", b'm'),
            ("Pickup", b's'),
            ("Consumable", b'A'),
            ("Chest", b'G'),
        ];
        let (mut tiles, mut places) = (b"@>######".to_vec(), String::new());
        for (kind, first) in kinds {
            for (letter, n) in (first..).zip(0..if kind == "Chest" { 2 } else { EACH }) {
                let is_unaware = kind == "Monster" && self.0.one_in(2);
                let state = if is_unaware { r#" unaware="true""# } else { "" };
                places += &format!(
                    r#"<Place at="{}" {}="r-{kind}{n}"{state}/>"#,
                    letter as char,
                    kind.to_lowercase()
                );
                tiles.extend(vec![letter; if kind == "Terrain" { 5 } else { 1 }]);
            }
        }
        tiles.resize(100, b'.');
        tiles.sort_by_cached_key(|_| self.0.below(1 << 20));
        let rows: Vec<_> = tiles.chunks(10).map(String::from_utf8_lossy).collect();
        format!(
            r#"<Scenario id="{ARENA}"><Map>{}</Map>{places}<Hero items="r-Item0 r-Item1" belt="r-Consumable0">
                 <Attributes><Attack>9</Attack><Vitality>999</Vitality></Attributes></Hero></Scenario>"#,
            rows.join("\n")
        )
    }

    fn draft(&mut self) -> String {
        let (stock, mut xml) = (stock(), String::new());
        for n in 0..EACH {
            let slot = stock.id(stock.slots()[n as usize % 4]);
            let (tag, bulk, wild) =
                (self.one_of(&TAGS), self.number(), self.some_of(&[("wild", &["true"])]));
            let (worn, effects, ability) = (self.traits(bulk), self.effects(), self.ability());
            let offer = if n == 0 { r#" offer="true" price="5""# } else { "" };
            xml += &[self.monster(n), self.status(n), self.terrain(n)].join("\n");
            xml += &format!(
                r#"<Event id="r-Event{n}"/><Element id="r-Element{n}"/>
                   <Consumable id="r-Consumable{n}" name="U"><Skills>{ability}</Skills></Consumable>
                   <Item id="r-Item{n}" name="I" slot="{slot}" tags="{tag}" rarity="legendary"{wild}>{worn}</Item>
                   <Chest id="r-Chest{n}" name="C"><Loot gold="0-9" pickups="r-Pickup{n}"/><Loot item="true"/></Chest>
                   <Pickup id="r-Pickup{n}" name="P"{offer}>{effects}</Pickup>"#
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
        xml += &self.arena();
        xml + &format!(
            r#"<Character id="r-hero" name="H" items="r-Item0 r-Item1" belt="r-Consumable0 r-Consumable1" gold="50">{hero}</Character>
               <Rules id="standard" character="r-hero" arrival="0"/>"#
        )
    }

    /// A draft, less the lines that the loader objects to.
    pub fn sound_mod(&mut self) -> (String, Arc<Content>) {
        self.sound_mod_with(|draft| draft)
    }

    pub fn sound_mod_with(
        &mut self,
        edit: impl FnOnce(String) -> String,
    ) -> (String, Arc<Content>) {
        let draft = edit(self.draft());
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
