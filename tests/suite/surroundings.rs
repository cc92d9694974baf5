//! Pipes, variables, loosely typed arguments, and what else may lie in a mod's folder.

use crate::support::Home;

/// With nobody reading its output.
fn status_unread(home: &Home, args: &[&str]) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home.command(args).stdout(writer).output().unwrap();
    assert!(!String::from_utf8_lossy(&output.stderr).contains("pipe"), "{output:?}");
    output.status.code()
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let home = Home::new();
    let many = |xml: &str| {
        (0..300).map(|number| xml.replace('N', &number.to_string())).collect::<String>()
    };
    home.write("wrong.xml", format!("<Content>{}</Content>", many("<Item id='xN' slot='rnig'/>")));
    let scenario = "<Scenario id='the-hero-of-this-one-is-alive-N'><Map>#@#</Map>
        <Hero><Attributes><Vitality>5</Vitality></Attributes></Hero><Expect alive='true'/></Scenario>";
    let last = scenario.replace("true", "false");
    home.write("last-fails.xml", format!("<Content>{}{last}</Content>", many(scenario)));
    home.write("bad.replay", "no replay");
    let verify = [&["verify"][..], &["bad.replay"; 300]].concat();
    for args in [&["check", "wrong.xml"][..], &["test", "last-fails.xml"], &verify] {
        for form in [&[][..], &["--json"]] {
            let args = [args, form].concat();
            assert!(home.run(&args).exits(1).stdout.len() > 8192, "it must outgrow the buffer");
            assert_eq!(status_unread(&home, &args), Some(1), "{}", args[0]);
        }
    }
    for args in [&["check"][..], &["show"], &["schema"], &["man"], &["--help"], &["init", "mine"]] {
        assert_eq!(status_unread(&home, args), Some(0), "{args:?}");
    }
}

#[test]
fn an_empty_variable_is_unset_and_an_empty_argument_is_a_mistake() {
    let home = Home::new();
    let usual = home.run(&["check"]).stdout;
    for name in ["OVERLADEN_DATA", "OVERLADEN_SAVES", "NO_COLOR", "CLICOLOR_FORCE", "TERM", "HOME"]
    {
        let output = home.command(&["check"]).env(name, "").output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(0), usual.as_bytes()), "{name}");
    }
    home.run(&["check", "--data", ""]).exits(2);
    home.run(&["check", "--saves", ""]).exits(2);
}

#[test]
fn a_date_that_could_be_misread_is_refused() {
    let home = Home::new();
    for date in [
        "27-1-4",
        "4-1-27",
        "027-01-04",
        "-027-01-04",
        "+2027-01-04",
        "04-01-2027",
        "2027-02-30",
        "2027-1",
        "",
    ] {
        for args in [["daily", "--info", "--date"], ["sim", "--json", "--daily"]] {
            let ran = home.run(&[args[0], args[1], &format!("{}={date}", args[2])]).exits(2);
            assert!(ran.stderr.contains("expected a date"), "{ran:?}");
        }
    }
    for date in ["2027-01-04", " 2027-1-4 "] {
        let info = home.run(&["daily", "--info", "--json", "--date", date]).exits(0).json();
        assert_eq!(info[0]["date"], "2027-01-04");
    }
}

#[cfg(unix)]
mod folders {
    use std::os::unix::fs::symlink;

    use super::Home;

    fn with_a_mod() -> Home {
        let home = Home::new();
        home.write("mod/mod.xml", "<Content><Item id='x' name='X' slot='ring'/></Content>");
        home
    }

    #[test]
    fn what_editors_and_systems_leave_in_a_mod_is_passed_over() {
        let home = with_a_mod();
        let clean = home.run(&["check", "mod"]).exits(0).stdout;
        for name in [
            "#mod.xml#",
            "mod.xml~",
            ".mod.xml.swp",
            "~$mod.xml",
            "__MACOSX/._mod.xml",
            ".idea/a.xml",
            "mod.xml.orig",
        ] {
            home.write(&format!("mod/{name}"), b"\0\xff");
        }
        for (link, target) in [
            (".#mod.xml", "me@host.1:2"),
            ("notes", "gone"),
            ("shot.png", "gone"),
            ("again", "."),
            ("round", "round"),
        ] {
            symlink(target, home.path("mod").join(link)).unwrap();
        }
        let _not_a_file = std::os::unix::net::UnixListener::bind(home.path("mod/s.xml")).unwrap();
        assert_eq!(home.run(&["check", "mod"]).exits(0).stdout, clean);
    }

    #[test]
    fn a_link_to_missing_xml_is_named_with_its_cause() {
        let home = with_a_mod();
        symlink("../elsewhere.xml", home.path("mod/more.xml")).unwrap();
        for target in ["mod", "mod/more.xml"] {
            let error = &home.run(&["check", "--json", target]).exits(1).json()[0]["errors"][0];
            assert_eq!(error["file"], "mod/more.xml");
            assert_eq!(
                error["message"],
                "this is a link to `../elsewhere.xml`, which does not exist"
            );
        }
    }
}
