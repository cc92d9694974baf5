//! Files as people save them, and files past the limits.

use std::fs;

use overladen::base::Fingerprint;
use overladen::content::{Bundle, MAX_DEFINITIONS, MAX_FILE_BYTES};
use overladen::xml::Severity::{Error, Warning};
use overladen::xml::{MAX_CHILDREN, MAX_DEPTH, MAX_ELEMENTS, MAX_PROBLEMS};

use crate::findings::{assert_clean, check, check_file, only};
use crate::support::{Home, in_checkout};

pub const CLEAN: &str = include_str!("../fixtures/typed/clean.xml");

#[track_caller]
pub fn hash(bytes: impl Into<Vec<u8>>) -> Fingerprint {
    let loaded = check_file(bytes);
    assert_clean(&loaded);
    loaded.content.unwrap().content_hash()
}

fn declaring(encoding: &str) -> String {
    CLEAN.replace("UTF-8", encoding)
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

fn utf_16_be(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}

#[test]
fn every_typed_example_means_the_same() {
    let files: Vec<_> = fs::read_dir(in_checkout("tests/fixtures/typed")).unwrap().collect();
    assert!(files.len() > 1);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        assert_eq!(hash(fs::read(&path).unwrap()), hash(CLEAN), "{path:?}");
    }
    assert_ne!(hash(CLEAN.replace("Dusk", "Dust")), hash(CLEAN));
}

#[test]
fn line_ends_accents_and_encodings_mean_nothing() {
    let forms: [(&str, Vec<u8>); 8] = [
        ("marked twice", format!("\u{feff}\u{feff}{CLEAN}").into()),
        ("old Mac", CLEAN.replace('\n', "\r").into()),
        ("NFD", CLEAN.replace('É', "E\u{301}").replace('é', "e\u{301}").into()),
        ("UTF-16 BE", utf_16_be(&format!("\u{feff}{}", declaring("UTF-16")))),
        ("UTF-16 BE, unmarked", utf_16_be(&declaring("UTF-16BE"))),
        ("Latin-1", latin_1(&declaring("ISO-8859-1"))),
        ("UTF-8 marked, declaring Latin-1", format!("\u{feff}{}", declaring("ISO-8859-1")).into()),
        ("UTF-8 marked, declaring UTF-16", format!("\u{feff}{}", declaring("UTF-16")).into()),
    ];
    for (name, bytes) in forms {
        assert_eq!(hash(bytes), hash(CLEAN), "{name}");
    }
}

#[test]
fn bytes_that_do_not_decode_are_reported_on_their_line() {
    let loaded = check_file(latin_1(CLEAN));
    assert_eq!(only(&loaded, Error, "save it as UTF-8").location.line, 3);
    only(&check_file(declaring("UTF-16")), Error, "is not saved so");
    only(&check_file(declaring("klingon")), Error, "unknown encoding `klingon`");
    only(&check_file(r#"<?xml version="1.0" encoding="latin1"?>"#), Error, "holds no XML");
}

#[test]
fn old_mac_line_ends_are_counted() {
    let loaded = check_file(CLEAN.replace('\n', "\r").replace(">-1<", ">x<"));
    assert_eq!(only(&loaded, Error, "`x`").location.line, 5);
}

#[test]
fn passing_a_limit_is_one_refusal() {
    only(&check(&[&"<Item id='x'>".repeat(MAX_DEPTH * 1000)]), Error, "nest at most");
    let skills = r#"<Modifier attribute="Luck" bonus="1"/>"#.repeat(MAX_CHILDREN + 1);
    let item = format!(r#"<Item id="x" name="X" slot="ring"><Skills>{skills}</Skills></Item>"#);
    only(&check(&[&item]), Error, "children");

    let path = Home::new();
    let huge = path.write("huge.xml", "");
    fs::File::options().write(true).open(&huge).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    only(&Bundle::read(None, &[huge]).check(), Error, "MiB");
}

#[test]
fn limits_count_over_all_mods_together() {
    let events = "<Event/>".repeat(MAX_DEFINITIONS / 2);
    only(&check(&[&events, &events, &events]), Error, "definitions");
    let attributes: String = (1..50).map(|number| format!(" a{number}=''")).collect();
    let bulky = format!("<Event{attributes}/>").repeat(MAX_ELEMENTS / 100);
    only(&check(&[&bulky, &bulky, &bulky]), Error, "elements and attributes");
}

#[test]
fn a_very_long_chain_of_parents_resolves() {
    let link = |number| format!(r#"<Item id="x{number}" extends="x{}"/>"#, number + 1);
    let chain: String = (0..20_000).map(link).collect();
    assert_clean(&check(&[&format!(r#"{chain}<Item id="x20000" name="X" slot="ring"/>"#)]));
    only(&check(&[&format!(r#"{chain}<Item id="x20000" extends="x0"/>"#)]), Error, "(19981 more)");
}

#[test]
fn a_flood_of_warnings_hides_no_error_and_a_flood_of_errors_is_cut_short() {
    let item = |number| format!(r#"<Item id="x{number}" replace="true" name="X" slot="rnig"/>"#);
    let loaded = check(&[&(0..2 * MAX_PROBLEMS).map(item).collect::<String>()]);
    assert_eq!(loaded.of_severity(Warning).count(), MAX_PROBLEMS);
    assert_eq!(loaded.of_severity(Error).count(), MAX_PROBLEMS);
    assert!(loaded.of_severity(Error).all(|error| error.message.contains("did you mean `ring`")));
}
