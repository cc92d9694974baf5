//! What `check` finds in some mods.

use overladen::content::{Bundle, Layer, Loaded, StoredFile};
use overladen::xml::{Diagnostic, Severity};

/// Each mod is some definitions, in a file named `mod-1.xml`, `mod-2.xml` and so on.
pub fn check(mods: &[&str]) -> Loaded {
    let add = |bundle: Bundle, (xml, number)| {
        bundle.with(Layer::of_text(
            &format!("mod-{number}.xml"),
            &format!("<Content>{xml}</Content>"),
        ))
    };
    mods.iter().zip(1..).fold(Bundle::stock(), add).check()
}

pub fn check_file(bytes: impl Into<Vec<u8>>) -> Loaded {
    let file = StoredFile { name: "mod.xml".into(), bytes: bytes.into() };
    Bundle::stock().with(Layer::of_files(vec![file])).check()
}

pub fn messages(loaded: &Loaded) -> Vec<String> {
    loaded.diagnostics.iter().map(ToString::to_string).collect()
}

#[track_caller]
pub fn assert_clean(loaded: &Loaded) {
    assert_eq!(messages(loaded), [""; 0]);
}

/// The one thing found, which has this severity and these words.
#[track_caller]
pub fn only<'l>(loaded: &'l Loaded, severity: Severity, words: &str) -> &'l Diagnostic {
    match &loaded.diagnostics[..] {
        [one] if one.severity == severity && one.message.contains(words) => one,
        _ => panic!("expected one {severity:?} with `{words}`, not {:#?}", messages(loaded)),
    }
}
