//! Keyboards of other scripts. A letter there stands for the Latin one on the same key.

use crate::ui::Input;

/// The three rows of letters on a US keyboard. Each table below is in this order.
const PLAIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const SHIFTED: &str = "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>";

/// The usual layout of each language. Where two have one letter, the first decides, unless the
/// locale names the other.
const LAYOUTS: [(&str, &str); 12] = [
    ("ru", "йцукенгшщзхъфывапролджэячсмитьбю"),
    ("uk", "йцукенгшщзхїфівапролджєячсмитьбю"),
    ("be", "йцукенгшўзх фывапролджэячсмітьбю"),
    ("sr", "љњертзуиопшђасдфгхјклчћжџцвбнм"),
    ("mk", "љњертѕуиопшѓасдфгхјклчќзџцвбнм"),
    ("bg", " уеишщксдзц ьяаожгтнвмчюйъэфхпрл"),
    ("el", " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ"),
    ("he", "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ"),
    ("ar", "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوز"),
    ("fa", "ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو"),
    ("th", "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใ"),
    ("ka", "ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ"),
];

/// For a terminal, which tells only what was typed.
pub fn by_letter(input: Input, locale: &str) -> Input {
    with_stand_in(input, |letter| {
        let small = letter.to_lowercase().next()?;
        let language = locale.split(['_', '.', '@']).next();
        let own = LAYOUTS.iter().filter(|&&(name, _)| Some(name) == language);
        let place =
            own.chain(&LAYOUTS).find_map(|(_, keys)| keys.chars().position(|key| key == small))?;
        latin(place, small != letter)
    })
}

/// For a window, which also tells the key's scan code, and so needs no table of the layout.
#[cfg(any(feature = "window", test))]
pub fn by_place(input: Input, scan_code: Option<u32>, is_shifted: bool) -> Input {
    const MAC: [u32; 32] = [
        12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30, 0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39, 6, 7,
        8, 9, 11, 45, 46, 43, 47,
    ];
    with_stand_in(input, |letter| {
        let is_it = |code| Some(code) == scan_code;
        let place = match cfg!(target_os = "macos") {
            true => MAC.into_iter().position(is_it),
            false => (16..28).chain(30..41).chain(44..53).position(is_it),
        };
        latin(place?, is_shifted || letter.is_uppercase())
    })
}

fn latin(place: usize, is_shifted: bool) -> Option<char> {
    (if is_shifted { SHIFTED } else { PLAIN }).chars().nth(place)
}

fn with_stand_in(input: Input, look_up: impl FnOnce(char) -> Option<char>) -> Input {
    let Input::Key(typed) = input else { return input };
    let stand_in = typed.foreign_letter().and_then(|letter| match letter {
        // An input method for Chinese or Japanese types these wide forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')),
        _ => look_up(letter),
    });
    stand_in.map_or(input, |latin| Input::Foreign { typed, in_place: typed.with_character(latin) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Key;

    fn key(name: &str) -> Input {
        Input::Key(Key::from_name(name).unwrap())
    }

    fn meant(input: Input) -> String {
        match input {
            Input::Foreign { in_place: key, .. } | Input::Key(key) => key.to_string(),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_letter_of_another_script_stands_for_the_key_that_it_is_on() {
        for (locale, typed, latin) in [
            ("", "ролдЙюЮі", "hjklQ.>s"),
            ("", "ηξκλΗ", "hjklH"),
            ("", "יחלךץ", "hjkl."),
            ("", "اتنم", "hjkl"),
            ("", "้่าส", "hjkl"),
            ("", "ჰჯკლ", "hjkl"),
            ("", "ｈ＞éıh", "h>éıh"),
            ("sr_RS.UTF-8", "хјкл", "hjkl"),
            ("bg_BG.UTF-8", "гтнв", "hjkl"),
        ] {
            let each = |letter: char| meant(by_letter(key(&letter.to_string()), locale));
            assert_eq!(typed.chars().map(each).collect::<String>(), latin);
        }
    }

    #[test]
    fn a_window_goes_by_the_place_of_the_key_in_any_script() {
        let h = Some(if cfg!(target_os = "macos") { 4 } else { 35 });
        assert_eq!(meant(by_place(key("प"), h, false)), "h");
        assert_eq!(meant(by_place(key("फ"), h, true)), "H");
        assert_eq!(meant(by_place(key("Ctrl+р"), h, false)), "Ctrl+h");
        assert_eq!(by_place(key("d"), h, false), key("d"));
    }
}
