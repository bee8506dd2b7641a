//! Every screen, at every size, with large text, in the longest and the right-to-left language.

use tictactoe_tests::{App, Engine, Saves, tour};

use crate::bounds;

in_both_engines! { every_screen_fits, a_tablet_has_the_controls_beside_the_board }

const SIZES: [(u32, u32); 5] = [(320, 568), (390, 844), (844, 390), (820, 1180), (1180, 820)];

fn faults(app: &App) -> Vec<String> {
    app.read(include_str!("../page/layout.js").trim_start_matches(|c| c != '('))
}

#[track_caller]
pub fn assert_laid_out(app: &App, screen: &str) {
    assert_eq!(faults(app), [""; 0], "{screen}");
}

fn check_every_screen(engine: Engine, language: &str) {
    let mut found = Vec::new();
    tour(engine, language, |app, screen| {
        for (width, height) in SIZES {
            app.resize(width, height);
            for text in ["200%", "100%"] {
                app.run(&format!("document.documentElement.style.fontSize = '{text}'"));
                found.extend(
                    faults(app)
                        .iter()
                        .map(|fault| format!("{screen} {width}×{height} {text}: {fault}")),
                );
            }
        }
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn every_screen_fits(engine: Engine) {
    check_every_screen(engine, "en-US");
}

#[test]
fn every_screen_fits_in_german() {
    check_every_screen(Engine::Chromium, "de");
}

#[test]
fn every_screen_fits_in_arabic() {
    check_every_screen(Engine::Chromium, "ar");
}

#[test]
fn the_layout_check_sees_what_it_is_meant_to() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", ""));
    for (selector, style, fault) in [
        (".do-undo", "margin-right: -60px", "overlap"),
        (".board", "translate: 100px", "cut off"),
        (".do-hint", "min-height: 0; height: 30px", "×30 px"),
        (".headline", "width: 900px", "scrolls sideways"),
    ] {
        app.run(&format!("document.querySelector('{selector}').style.cssText = '{style}'"));
        assert!(faults(&app).iter().any(|found| found.contains(fault)), "{fault}");
        app.run(&format!("document.querySelector('{selector}').style.cssText = ''"));
    }
}

fn a_tablet_has_the_controls_beside_the_board(engine: Engine) {
    let app = App::open(engine, Saves::of_two("classic", "5"));
    app.resize(1024, 768);
    let [left, _, width, _] = bounds(&app, ".board");
    assert!(width > 560.0 && bounds(&app, ".do-undo")[0] > left + width);
    assert_laid_out(&app, "play");
    app.press("Back");
    let ([left, top, width, _], [beside, level, _, height]) =
        (bounds(&app, ".door"), bounds(&app, ".more"));
    assert!(
        beside > left + width && top < level + height,
        "the other games stand beside the front door"
    );
}

/// In a series that stands at 1 – 0, the 1 is nearer the first name and the 0 nearer the second.
pub fn assert_each_score_is_beside_its_owner(app: &App) {
    let [first, one, zero, second]: [f64; 4] = app.read(
        "(() => {
            const [first, second] = document.querySelectorAll('.series .who');
            const score = first.nextSibling;
            const digit = (text) => {
                const range = new Range();
                range.setStart(score, score.data.indexOf(text));
                range.setEnd(score, score.data.indexOf(text) + 1);
                return range;
            };
            return [first, digit('1'), digit('0'), second].map((part) => part.getBoundingClientRect().x);
        })()",
    );
    let order = [first, one, zero, second];
    assert!(order.is_sorted() || order.iter().rev().is_sorted(), "{order:?}");
}

#[test]
fn arabic_mirrors_the_screen_but_not_the_board() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", "1 4 2 5 3"));
    app.touch("Menu");
    app.press("Settings");
    app.press("العربية");
    app.answered(|| app.click(".do-back"));
    assert!(bounds(&app, ".do-back")[0] > bounds(&app, ".do-menu")[0]);
    assert!(app.place("1")[0] < app.place("3")[0]);
    assert_each_score_is_beside_its_owner(&app);
}
