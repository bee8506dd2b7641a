//! Stickers, picture pieces and the grown-up's section, by touch.

use tictactoe_protocol::Level;
use tictactoe_tests::{App, Engine, Saves};

use crate::{bounds, cells_that_say};

fn about_to_win() -> App {
    App::open(Engine::Chromium, Saves::against(Level::Easy, "classic", "1 4 2 5"))
}

#[test]
fn new_stickers_move_nothing_and_the_album_says_how_to_earn_the_rest() {
    let app = about_to_win();
    let board = bounds(&app, ".board");
    app.play("3");
    app.says(".new-stickers", "3 new stickers!");
    app.says("[role=log]", "First win, Beat Pip, Win at Tic-Tac-Toe");
    assert_eq!(bounds(&app, ".board"), board);
    app.press("Rematch");
    assert!(!app.has(".new-stickers"));
    app.press("Back");
    app.press("Stickers");
    app.says(".bar", "3 of 28");
    app.touch("First fork");
    app.says("[role=status]", "Make two ways to win");
}

#[test]
fn one_tap_puts_pictures_on_the_board_and_a_stars_piece_is_no_hint() {
    // This player is from an older version, and so has the star.
    let app = about_to_win();
    let count = |selector: &str| -> usize {
        app.read(&format!("document.querySelectorAll('{selector}').length"))
    };
    app.answered(|| app.stroke(&[app.spot(".one .do-picture-pieces")]));
    assert_eq!([".piece .x .token", ".piece .o .token"].map(count), [2, 2]);
    assert_eq!(
        (app.pieces("x"), cells_that_say(&app, "star").len()),
        (vec!["1".into(), "2".into()], 0)
    );
    app.press("Hint");
    app.wait(".star");
    assert_eq!(cells_that_say(&app, "star"), ["3"]);
    let app = app.kill_and_reopen();
    assert!(app.has(".piece .token"));
    app.answered(|| app.click(".do-picture-pieces"));
    assert!(!app.has(".token"));
}

#[test]
fn the_question_varies_and_one_answer_lasts_for_the_visit() {
    let app = App::open(Engine::Chromium, Saves::default());
    for control in [".do-add-player", "[data-face=cat]", ".member[aria-current]"] {
        app.answered(|| app.click(control));
    }
    let ask = || {
        app.touch("For grown-ups");
        app.wait("dialog[open] .sum");
        app.text(".sum")
    };
    let first = ask();
    app.touch("Cancel");
    assert_ne!(ask(), first);
    assert!(!app.has(".limits"));
    let field = app.read("document.querySelectorAll('input[type=text]').length - 1");
    app.name(field, "9999");
    app.says("dialog [role=alert]", "That is not it.");
    app.touch("Cancel");
    ask();
    app.do_the_sum();
    app.touch("Continue");
    app.press("Gomoku");
    app.touch("Remove this player");
    app.wait("dialog .do-remove:not([aria-disabled])");
    app.touch("Keep");
    app.press("Done");
    assert_eq!((app.has("[data-game=gomoku]"), app.has(".no-tile:nth-child(8)")), (false, true));
    app.answered(|| app.click(".member[aria-current]"));
    assert!(app.has(".do-for-grown-ups") && !app.has(".limits"));
}
