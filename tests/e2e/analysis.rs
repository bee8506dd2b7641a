//! The analysis board, sharing and importing, in the interface.

use tictactoe_tests::{App, Engine, Saves};

use crate::{LEFT, cells_that_say};

in_both_engines! { a_game_is_entered_with_its_values_and_played_on_from_a_position }

fn a_game_is_entered_with_its_values_and_played_on_from_a_position(engine: Engine) {
    let app = App::open(engine, Saves::default());
    app.press("Analyze");
    app.play("1 5 9");
    app.wait(".do-values:not([aria-busy])");
    app.says("[role=log]", "2: draws");
    assert_eq!(cells_that_say(&app, "loses in 2"), ["3", "7"]);
    app.run("document.querySelector('.move-list :checked').focus()");
    app.keys(LEFT);
    app.says(".headline", "Move 2 of 3");
    app.play("2");
    app.wait(".not-the-game .move.tried.chosen");
    let app = app.kill_and_reopen();
    app.touch("Play from here");
    app.touch("X");
    app.press("Play");
    app.wait("[data-screen=retry][data-state=turn]");
    assert_eq!((app.pieces("x"), app.pieces("o").len()), (vec!["1".into(), "2".into()], 2));
    app.assert_no_faults();
}

#[test]
fn a_shared_link_opens_its_game_offline_and_leaves_the_saved_one_alone() {
    let app = App::offline(Saves::of_two("classic", "5"));
    app.run("navigator.share = async ({ text }) => void (window.shared = text)");
    ["Back", "Gomoku", "Analyze"].into_iter().for_each(|button| app.press(button));
    let import = |text: &str| {
        app.run(&format!(
            "const field = document.querySelector('textarea');
            field.value = {text:?};
            field.dispatchEvent(new InputEvent('input', {{ bubbles: true }}));"
        ));
        app.touch("Import");
    };
    app.touch("Share or import");
    app.wait("dialog[open]");
    import("h8 i9 h8");
    app.says("dialog [role=alert]", "Move 3, “h8”, cannot be played.");
    import("H8I9J10");
    app.wait("main:not(:has(dialog)) [data-cell=j10][data-piece=x]");
    app.touch("Share or import");
    app.touch("Share the game");
    app.until("window.shared");
    let link: String = app.read("shared");
    assert!(link.starts_with("http") && link.ends_with("#tictactoe:gomoku:h8,i9,j10"), "{link}");

    // Once in a page that is open, and once in one that loads.
    app.touch("Cancel");
    app.press("Back");
    app.on("home");
    app.run("location.hash = 'tictactoe:four-in-a-row:4,4'");
    app.says(".bar", "Four in a Row");
    app.run(&format!("history.replaceState(null, '', {link:?})"));
    app.reload();
    app.wait("[data-screen=analysis] [data-cell=j10][data-piece=x]");
    assert_eq!(app.read::<String>("location.hash"), "");
    ["Back", "Tic-Tac-Toe", "Continue"].into_iter().for_each(|button| app.press(button));
    assert_eq!(app.pieces("x"), ["5"]);
    app.assert_no_faults();
}

#[test]
fn show_me_plays_out_the_key_moment_of_an_imported_game() {
    let app = App::offline(Saves::default());
    app.run("location.hash = 'tictactoe:classic:1,5,9,3,7,4,8'");
    app.says(".headline", "Key moment");
    app.touch("Show me");
    app.wait(".showing");
    app.assert_no_faults();
}
