//! Generated files are fresh, and the examples in the docs load.

use std::fs;

use overladen::content::{Bundle, Layer, reference, schema};
use walkdir::WalkDir;

use crate::findings::messages;
use crate::support::{in_checkout, layer};

fn assert_fresh(path: &str, generated: &str) {
    if std::env::var_os("UPDATE").is_some() {
        fs::write(in_checkout(path), generated).unwrap();
    }
    let is_fresh = fs::read_to_string(in_checkout(path)).is_ok_and(|kept| kept == generated);
    assert!(is_fresh, "{path} is stale; `UPDATE=1 cargo test generated` rewrites it");
}

#[test]
fn the_schema_is_fresh() {
    assert_fresh("data/overladen.xsd", &schema().unwrap());
}

#[test]
fn the_reference_is_fresh() {
    assert_fresh("docs/reference.md", &reference());
}

#[test]
fn every_link_within_the_reference_has_one_heading() {
    let page = reference();
    let headings = page.lines().filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
    let anchors: Vec<_> = headings
        .map(|title| title.replace(['`', '<', '>'], "").replace(' ', "-").to_lowercase())
        .collect();
    for link in page.split("](#").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
        assert_eq!(anchors.iter().filter(|anchor| *anchor == link).count(), 1, "#{link}");
    }
}

/// An example is a whole file or some definitions, and may build on those above it on its page.
#[test]
fn every_xml_example_in_the_docs_loads() {
    let docs =
        WalkDir::new(in_checkout("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut examples = 0;
    for path in pages.chain([in_checkout("README.md")]) {
        let (page, mut bundle) = (fs::read_to_string(&path).unwrap(), Bundle::stock());
        for xml in page.split("```xml").skip(1).map(|rest| rest.split_once("```").unwrap().0.trim())
        {
            let is_file = xml.contains("<Content");
            bundle = bundle.with(if is_file { Layer::of_text("mod.xml", xml) } else { layer(xml) });
            let loaded = bundle.clone().load();
            assert!(loaded.content.is_some(), "{path:?}\n{xml}\n{:#?}", messages(&loaded));
            examples += 1;
        }
    }
    assert!(examples > 0);
}

#[test]
fn the_example_mod_is_the_tutorials_and_passes_without_a_warning() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let example = fs::read_to_string(in_checkout("docs/example-mod/mod.xml")).unwrap();
    let tutorial = fs::read_to_string(in_checkout("docs/modding.md")).unwrap();
    // The first example is replaced by the second.
    for step in tutorial.split("```xml").skip(2).map(|rest| rest.split_once("```").unwrap().0) {
        assert!(squeezed(&example).contains(&squeezed(step)), "{step}");
    }
    let loaded = Bundle::stock().with(Layer::of_text("mod.xml", &example)).check();
    assert!(loaded.diagnostics.is_empty(), "{:#?}", messages(&loaded));
    let content = loaded.content.unwrap();
    let scenario = content.find("the-lantern-saves-up-and-spends").unwrap();
    assert_eq!(overladen::lab::run_scenario(&content, scenario).failures, []);
}
