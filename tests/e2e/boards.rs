//! How the boards look and move, where only a browser can show it.

use tictactoe_protocol::{Command, Level, Page};
use tictactoe_tests::{App, Engine, Saves};

use crate::{access::emulate, cells_that_say};

in_both_engines! { the_text_is_in_the_bundled_font }

fn the_text_is_in_the_bundled_font(engine: Engine) {
    let app = App::open(engine, Saves::default());
    app.press("Settings");
    app.until("[...document.fonts].filter((font) => font.status === 'loaded').length === 2");
    let family = || app.read::<String>("getComputedStyle(document.querySelector('h1')).fontFamily");
    assert!(family().starts_with("Nunito"));
    app.press("العربية");
    assert!(!family().contains("Nunito"));
    app.assert_no_faults();
}

#[test]
fn a_hint_replaces_the_aim_and_shows_that_it_is_being_sought() {
    let app = App::open(Engine::Chromium, Saves::of_two("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7"));
    app.stroke(&[app.place("h3")]);
    app.wait(".do-play-here");
    app.run(
        "new MutationObserver(() => {
            if (document.querySelector('.do-hint.seeking')) window.whileSought = document.querySelector('.panel').textContent;
        }).observe(document.body, { subtree: true, attributes: true })",
    );
    app.press("Hint");
    app.wait(".star");
    let while_sought: String = app.read("whileSought");
    assert!(while_sought.contains("Looking for a good move"), "{while_sought}");
    assert!(!while_sought.contains("Play here"), "{while_sought}");
    let star = cells_that_say(&app, "star");
    app.press("Play here");
    assert_eq!(cells_that_say(&app, "last move"), star);
    app.says(".headline", "Maya wins!");
}

#[test]
fn a_captured_piece_leaves_and_then_nothing_moves() {
    let app = App::open(Engine::Chromium, Saves::of_two("nine-mens-morris", "a7 f4 d7 d2"));
    emulate(&app, "prefers-reduced-motion", "no-preference");
    app.run("window.motions = []; addEventListener('animationstart', (it) => motions.push(it.animationName))");
    app.play("g7xf4");
    app.until("motions.includes('set-down') && motions.includes('leave')");
    app.still();
    let opacity = "getComputedStyle(document.querySelector('.captured:has(.black)')).opacity";
    assert_eq!((app.read::<String>(opacity), app.pieces("o")), ("0".into(), vec!["d2".into()]));
}

#[test]
fn nothing_lies_over_a_notice() {
    let saves = Saves::against(Level::Easy, "classic", "");
    saves.write("three-mens-morris.json", r#"{"version":99}"#);
    let app = App::open(Engine::Chromium, saves);
    for (width, height) in crate::layout::SIZES {
        app.resize(width, height);
        let over_it: Vec<String> = app.read(
            "(() => {
                const notice = document.querySelector('.notice');
                const [{ left, top, right, bottom }, found] = [notice.getBoundingClientRect(), new Set()];
                for (let x = left + 8; x < right - 8; x += 6) {
                    for (let y = top + 8; y < bottom - 8; y += 6) found.add(document.elementFromPoint(x, y));
                }
                return [...found].filter((element) => !notice.contains(element)).map((it) => it.outerHTML);
            })()",
        );
        assert_eq!(over_it, [""; 0], "{width}×{height}");
    }
}

#[test]
fn the_chart_leaves_keys_with_modifiers_to_the_system() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", "1 4 2 5 3"));
    app.press("Review");
    let is_swallowed = |modifier: &str| {
        app.read::<bool>(&format!(
            "!document.querySelector('.chart').dispatchEvent(new KeyboardEvent('keydown',
                {{ key: 'ArrowLeft', bubbles: true, cancelable: true, {modifier}: true }}))"
        ))
    };
    assert_eq!(["altKey", "ctrlKey", "metaKey"].map(is_swallowed), [false; 3]);
    assert!(is_swallowed("repeat"), "the plain key steps back");
}

#[test]
fn a_piece_dragged_onto_another_is_told_why_it_cannot_go_there() {
    let app = App::open(Engine::Chromium, Saves::of_two("three-mens-morris", "1 2 6 7 8 9"));
    app.stroke(&[app.place("6"), app.place("5"), app.place("8")]);
    app.says(".refusal", "That one is taken.");
    assert_eq!(cells_that_say(&app, "picked up"), ["6"]);
}

#[test]
fn settings_put_marks_on_the_stones_and_coordinates_on_the_board_and_are_kept() {
    let app = App::open(Engine::Chromium, Saves::of_two("gomoku", "h8 h9"));
    let shown = |app: &App| {
        let has_marks =
            "getComputedStyle(document.querySelector('.piece .strokes')).display !== 'none'";
        [app.read::<bool>(has_marks), app.has(".coordinates text")]
    };
    assert_eq!(shown(&app), [false, false]);
    for (switch, wanted) in
        [("X and O on discs and stones", [true, false]), ("Coordinates", [true, true])]
    {
        app.send(Command::Open(Page::Settings));
        app.press(switch);
        app.press("Back");
        assert_eq!(shown(&app), wanted);
    }
    app.reload();
    assert_eq!(shown(&app), [true, true]);
}

#[test]
fn a_review_has_coordinates_without_the_setting() {
    let app = App::open(Engine::Chromium, Saves::of_two("four-in-a-row", "1 2 1 2 1 2 1"));
    assert!(!app.has(".coordinates"));
    app.press("Review");
    assert_eq!(app.text(".coordinates"), "1234567");
}
