//! The sandbox follows a mod's path, and gives back what a missing file took.

use std::fs;
use std::os::unix::fs::symlink;

use crate::pty::Pty;
use crate::support::Home;
use crate::terminal::launch;

fn named(name: &str) -> String {
    format!("<Content><Item id='x-own' name='{name}' slot='ring'/></Content>")
}

fn sandbox(home: &Home, target: &str) -> Pty {
    let mut pty =
        launch(home, &format!("sandbox --seed 1 --character giant --give x-own --mod {target}"));
    pty.sees("First");
    pty
}

/// In the side panel, and not merely in the log.
fn wears(name: &str) -> impl Fn(&Pty) -> bool {
    move |pty| pty.screen().rows(56, 24).take(20).any(|row| row.contains(name))
}

#[test]
fn reloading_goes_on_when_a_folder_on_the_mods_path_is_replaced() {
    for (target, replaced) in
        [("a/b/mod", "a/b/mod"), ("a/b/mod/mod.xml", "a/b/mod"), ("a/b/mod", "a")]
    {
        let home = Home::new();
        home.write("a/b/mod/mod.xml", named("First"));
        let mut pty = sandbox(&home, target);
        fs::rename(home.path(replaced), home.path("old")).unwrap();
        for name in ["Second", "Third"] {
            home.write("a/b/mod/mod.xml", named(name));
            pty.until(name, wears(name));
        }
        fs::remove_dir_all(home.path(replaced)).unwrap();
        pty.sees("Not reloaded");
        for name in ["Fourth", "Fifth"] {
            home.write("a/b/mod/mod.xml", named(name));
            pty.until(name, wears(name));
        }
    }
}

#[test]
fn reloading_follows_a_link_that_is_pointed_elsewhere() {
    let home = Home::new();
    home.write("one/mod.xml", named("First"));
    home.write("two/mod.xml", named("Second"));
    symlink("one", home.path("mod")).unwrap();
    let mut pty = sandbox(&home, "mod");
    symlink("two", home.path("new")).unwrap();
    fs::rename(home.path("new"), home.path("mod")).unwrap();
    pty.sees("Second");
    home.write("two/mod.xml", named("Third"));
    pty.sees("Third");
}

#[test]
fn a_worn_item_comes_back_with_its_file_even_after_turns_without_it() {
    for (keys, turn) in [("", "Turn 0"), ("..", "Turn 2")] {
        let home = Home::new();
        let file = home.write("mod/mod.xml", named("First"));
        let mut pty = sandbox(&home, "mod");
        fs::rename(&file, home.path("mod/mod.xml~")).unwrap();
        pty.sees("No longer defined").send(keys).sees(turn);
        assert!(!wears("First")(&pty));
        for name in ["Second", "Third"] {
            home.write("mod/mod.xml", named(name));
            pty.until(name, wears(name)).sees(turn);
        }
    }
}

#[test]
fn a_monster_comes_back_with_its_file() {
    let home = Home::new();
    home.write("mod/mod.xml", named("First"));
    let monster = "<Content><Monster id='x-imp' name='Imp' mind='still'>
        <Attributes><Vitality>5</Vitality></Attributes></Monster></Content>";
    let file = home.write("mod/imp.xml", monster);
    let mut pty = sandbox(&home, "mod");
    pty.send("cj\r").sees("Imp").send("\r").sees(" gold").until("the imp", wears("Imp"));
    fs::remove_file(file).unwrap();
    pty.sees("No longer defined");
    home.write("mod/imp.xml", monster.replace("'Imp'", "'Sprite'"));
    pty.until("the imp", wears("Sprite"));
}
