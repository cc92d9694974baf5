//! What is legal but surely unmeant.

use overladen::content::{Bundle, Loaded};
use overladen::xml::Severity::Warning;

use crate::findings::{assert_clean, check, only};
use crate::support::{Home, layer};

fn ring(attributes: &str, skills: &str) -> String {
    format!(r#"<Item id="x" name="X" slot="ring" {attributes}><Skills>{skills}</Skills></Item>"#)
}

fn with_skills(skills: &str) -> Loaded {
    check(&[&ring("", skills)])
}

#[test]
fn the_stock_data_has_no_warnings() {
    assert_clean(&check(&[]));
}

#[test]
fn an_item_that_can_never_drop() {
    only(&check(&[&ring(r#"floors="500-600""#, "")]), Warning, "can never drop");
    assert_clean(&check(&[&ring(r#"floors="500-600" rarity="never""#, "")]));
    let bare_floor =
        r#"<Profile id="floor-2" replace="true" floor="2"><Items rarity="common"/></Profile>"#;
    let rare = ring(r#"floors="2" rarity="rare""#, "");
    only(&check(&[&rare, bare_floor]), Warning, "deals rare items");
    let owner = r#"<Character id="x-hero" name="H" items="x"><Attributes><Vitality>9</Vitality></Attributes></Character>"#;
    only(&check(&[&ring("", ""), owner]), Warning, "`x-hero` starts with it");
}

#[test]
fn an_event_that_lacks_an_end() {
    let (raise, hear) = (
        r#"<Skill on="Hit"><Raise event="XRush"/></Skill>"#,
        r#"<Skill on="XRush"><Heal bonus="1"/></Skill>"#,
    );
    let with = |skills: &str| check(&[r#"<Event id="XRush"/>"#, &ring("", skills)]);
    only(&with(hear), Warning, "nobody raises `XRush`");
    only(&with(raise), Warning, "nobody hears `XRush`");
    assert_clean(&with(&[raise, hear].concat()));
}

#[test]
fn a_death_cancelled_without_limit_or_healed_too_early() {
    only(&with_skills(r#"<Skill on="Dying"><Cancel/></Skill>"#), Warning, "without limit");
    let early = r#"<Skill on="Dying" uses="1"><Heal bonus="5"/><Cancel/></Skill>"#;
    only(&with_skills(early), Warning, "after the `<Cancel/>`");
    assert_clean(&with_skills(
        r#"<Skill on="Dying" uses="1"><Cancel/><Heal bonus="5"/></Skill>
           <Skill on="Dying" chance="20%"><Cancel/></Skill>
           <Skill on="Dying"><If><GoldAtLeast amount="50"/></If><Cancel/><Gold bonus="-50"/></Skill>
           <Skill on="Attacked"><Heal bonus="1"/><Cancel/></Skill>"#,
    ));
}

#[test]
fn healing_or_gold_that_can_be_farmed() {
    let farms = [
        (
            r#"<Skill on="Waited Moved"><Heal bonus="1"/></Skill>"#,
            "healing can be farmed by waiting",
        ),
        (
            r#"<Skill on="Moved" chance="1%"><Gold bonus="1"/></Skill>"#,
            "gold can be farmed by pacing",
        ),
        (
            r#"<Skill on="TurnStarted"><If><HealthBelow share="30%"/></If><Heal bonus="1"/></Skill>"#,
            "healing",
        ),
        (r#"<Skill on="Waited"><Gold bonus="-1"/><Heal bonus="1"/></Skill>"#, "healing"),
    ];
    for (skill, words) in farms {
        only(&with_skills(skill), Warning, words);
    }
    assert_clean(&with_skills(
        r#"<Skill on="Waited" uses="5"><Heal bonus="1"/></Skill>
           <Skill on="Waited"><If><AdjacentEnemies/></If><Heal bonus="1"/></Skill>
           <Skill on="Moved"><Gold bonus="-1"/></Skill>"#,
    ));
    assert_clean(&check(&[
        r#"<Monster id="x" name="Troll"><Attributes><Vitality>9</Vitality></Attributes>
        <Skills><Skill on="TurnStarted"><Heal bonus="1"/></Skill></Skills></Monster>"#,
    ]));
}

#[test]
fn farming_is_followed_through_raised_events_even_in_a_circle() {
    let skills = r#"<Skill on="Waited XTock"><Raise event="XTick"/></Skill>
                    <Skill on="XTick"><Raise event="XTock"/></Skill>
                    <Skill on="XTock"><Gold bonus="1"/></Skill>"#;
    let loaded = check(&[r#"<Event id="XTick"/><Event id="XTock"/>"#, &ring("", skills)]);
    assert_eq!(only(&loaded, Warning, "waiting, which leads to `XTock`").location.line, 3);
}

#[test]
fn two_mods_that_patch_one_field() {
    let patches = |one: &str, other: &str| {
        let [one, other] = [one, other].map(|rest| format!(r#"<Item id="x" {rest}</Item>"#));
        check(&[&ring("", ""), &one, &other])
    };
    let luck = |luck| format!("><Attributes><Luck>{luck}</Luck></Attributes>");
    let loaded = patches(r#"name="A">"#, r#"name="B">"#);
    assert_eq!(only(&loaded, Warning, "wins over mod-2.xml:1").location.file, "mod-3.xml");
    only(&patches(&luck(1), &luck(2)), Warning, "`<Luck>` of `x`");
    only(&patches(&luck(1), r#"replace="true" name="B" slot="ring">"#), Warning, "undoes");
    assert_clean(&patches(&luck(1), &luck(1)));
    assert_clean(&patches(&luck(1), "><Attributes><Speed>2</Speed></Attributes>"));
}

#[test]
fn replacing_what_does_not_exist() {
    let replacement = r#"<Item id="x-lantren" replace="true" name="B" slot="ring"/>"#;
    let loaded = check(&[r#"<Item id="x-lantern" name="A" slot="ring"/>"#, replacement]);
    only(&loaded, Warning, "to replace; did you mean `x-lantern`");
}

#[test]
fn a_tag_that_nothing_has() {
    let asking = |skills| check(&[&ring(r#"tags="x-silver""#, skills)]);
    let counted = r#"<Modifier attribute="Luck" bonus="1 per x-sliver"/>"#;
    only(&asking(counted), Warning, "no item has the tag `x-sliver`; did you mean `x-silver`");
    let of_monster = r#"<Skill on="Hit"><If><OtherIs tag="x-silver"/></If><Cripple/></Skill>"#;
    only(&asking(of_monster), Warning, "no monster has the tag");
    assert_clean(&asking(
        r#"<Skill on="Hit"><If><Wearing tag="X-Silver"/></If><Cripple/></Skill>"#,
    ));
}

#[test]
fn a_mod_with_no_xml() {
    let home = Home::new();
    home.write("mod/items.xml.txt", "<Content/>");
    only(&Bundle::read(None, &[home.path("mod")]).check(), Warning, "holds no `.xml` file");
}

#[test]
fn a_launch_spends_no_time_on_lints() {
    let farm = ring("", r#"<Skill on="Waited"><Heal bonus="1"/></Skill>"#);
    let loaded = Bundle::stock().with(layer(&farm)).load();
    assert_clean(&loaded);
    assert_eq!(loaded.content.unwrap().lint().len(), 1);
}
