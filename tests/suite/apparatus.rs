//! What XML tools add to a file, and what they make of ours.

use std::fs;
use std::path::Path;
use std::process::Command;

use overladen::ui::Settings;
use overladen::xml::Severity::Error;

use crate::files::{CLEAN, hash};
use crate::findings::{check_file, only};
use crate::support::{Home, in_checkout};

const XSI: &str = "http://www.w3.org/2001/XMLSchema-instance";

#[test]
fn xmls_own_apparatus_means_nothing() {
    for (old, new) in [
        ("<Content>", "<Content xmlns:xsd='http://www.w3.org/2001/XMLSchema' xmlns='urn:mine'>"),
        ("<Content>", &format!("<Content i:noNamespaceSchemaLocation='a.xsd' xmlns:i='{XSI}'>")),
        ("<Content>", "<!DOCTYPE Content><Content xml:base='.'>"),
        ("<Content>", "<!DOCTYPE Content SYSTEM 'never [opened].dtd' [ ]><Content>"),
        ("<Lore>", "<Lore xml:lang='en' xml:space='preserve'>"),
        ("<Attack>", "<Attack xsi:type='xsd:int' xmlns=''>"),
    ] {
        assert_eq!(hash(CLEAN.replace(old, new)), hash(CLEAN), "{new}");
    }
    let settings = b"<!DOCTYPE Settings><Settings xmlns:xsd='x' xml:lang='en' ascii='True'/>";
    assert!(Settings::parse("settings.xml".into(), Some(settings)).unwrap().0.ascii);
}

#[test]
fn what_only_looks_like_apparatus_is_still_an_error() {
    let out_of_scope =
        format!("<Lore xmlns:i='{XSI}'>It drinks first.</Lore><Attributes i:type='x'>");
    for (old, new, words) in [
        ("<Skills>", "<Skills my:note='x' xmlns:my='urn:mine'>", "`my:note`"),
        ("<Skills>", "<Skills xmlnsx='x'>", "`xmlnsx`"),
        ("<Lore>It drinks first.</Lore>\n    <Attributes>", &out_of_scope, "`i:type`"),
        ("<Content>", "<!DOCTYPE Content [<!ENTITY a 'b'>]><Content>", "is not read"),
        ("<Lore>", "<!DOCTYPE Content><Lore>", "before every element"),
    ] {
        only(&check_file(CLEAN.replace(old, new)), Error, words);
    }
}

#[test]
fn the_schema_takes_the_values_that_the_game_takes() {
    let complaints = |file: &Path| {
        let mut xmllint = Command::new("xmllint");
        xmllint.args(["--noout", "--schema"]).arg(in_checkout("data/overladen.xsd")).arg(file);
        let output = xmllint.output().ok()?;
        Some(if output.status.success() {
            String::new()
        } else {
            String::from_utf8(output.stderr).unwrap()
        })
    };
    let loosest = in_checkout("tests/fixtures/loosest.xml");
    let xml = fs::read_to_string(&loosest).unwrap();
    check_file(xml.clone()).into_result().unwrap();
    // `.ci/run` installs it.
    let Some(found) = complaints(&loosest) else { return eprintln!("xmllint is not installed") };
    assert_eq!(found, "");
    let home = Home::new();
    for (good, bad) in
        [("Common", "Comon"), ("12,5&#160;%", "12"), ("−1", "one"), ("</Heal>", "x</Heal>")]
    {
        let file = home.write("mod.xml", xml.replace(good, bad));
        assert_ne!(complaints(&file).unwrap(), "", "{bad}");
    }
}
