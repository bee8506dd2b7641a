//! What only the site has to do. Every other test in Chromium runs on it too.

mod backups;
mod installing;
mod silence;
mod storage;
mod thinking;
mod versions;

use tictactoe_tests::{App, Engine, Saves, Site, given};

use crate::{
    cells_that_say,
    every_screen::{SMALLEST, faults_in},
    layout,
    phone::with_script,
};

const LIMITS: &str = include_str!("../../page/limits.js");

#[test]
fn a_game_is_played_in_firefox() {
    play_as_a_page(Engine::Firefox);
}

#[test]
fn a_game_is_played_in_webkit() {
    play_as_a_page(Engine::WebKit);
}

fn play_as_a_page(engine: Engine) {
    let app = App::as_a_page(engine);
    app.press("Play the computer");
    app.play("5");
    app.wait("[data-piece=o]");
    let reply = app.pieces("o");
    app.go_offline();
    app.reload();
    assert_eq!((app.pieces("x"), app.pieces("o")), (vec!["5".into()], reply));
    app.run(thinking::LISTEN);
    while !app.has(".result") {
        app.play(&cells_that_say(&app, "empty")[0]);
        app.wait(".takes-taps, .result");
    }
    assert!(app.read::<bool>("said.some((it) => /move/i.test(it))"), "no worker made a move");
    assert!(!app.has(".unsaved"));
    app.assert_no_faults();
}

#[test]
fn a_file_that_does_not_arrive_is_not_blamed_on_the_browser() {
    for file in ["shell_bg.wasm", "tictactoe-ui.js"] {
        let site = Site::serve();
        site.change(file, None);
        App::visit(&site, None, Saves::default(), "").says("body", "could not be loaded");
    }
}

#[test]
fn a_phone_vibrates_stays_awake_at_a_board_and_matches_its_bars_to_the_theme() {
    let app = with_script(
        Saves::of_two("classic", ""),
        "window.pulses = []; window.locks = 0;
        navigator.vibrate = (pattern) => pulses.push(pattern.length);
        navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });",
    );
    app.play("5 5");
    app.until("locks === 1 && pulses[0] === 1 && pulses.includes(5)");
    app.press("Back");
    app.until("locks === 0");
    app.press("Settings");
    app.wait(".do-haptics");
    let bars = "[...document.querySelectorAll('meta[name=theme-color]')].find((it) => matchMedia(it.media).matches).content";
    let ground = "getComputedStyle(document.documentElement).getPropertyValue('--ground').trim()";
    for theme in ["Dark", "Light"] {
        app.press(theme);
        assert_eq!(app.read::<String>(bars), app.read::<String>(ground));
    }
}

/// What `every_screen` asks, of a screen that the app does not have.
fn assert_fit_to_be_seen(app: &App) {
    app.run(&std::fs::read_to_string(given("TICTACTOE_AXE")).unwrap());
    let violations =
        "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'], preload: false })
        .then(({ violations }) => violations.map(({ id }) => id))";
    assert_eq!(app.read::<Vec<String>>(violations), [""; 0]);
    for (width, height) in layout::SIZES {
        app.resize(width, height);
        let languages = if width == 320 { &SMALLEST[..] } else { &["de"] };
        assert_eq!(faults_in(app, languages), [""; 0], "{width}×{height}");
    }
    faults_in(app, &["en-US"]);
}
