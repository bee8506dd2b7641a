//! Ends the web view's process under a game. No driver is used, since a driver gives up at that.

use tictactoe_tests::{Handlers, Saves, Undriven, wait_for};

use crate::piece_count;

const RELOADED: &str = "tictactoe: the page died, and is reloaded";

#[test]
fn a_page_whose_process_dies_is_reloaded_in_mid_game_but_not_for_ever() {
    let saves = Saves::of_two("classic", "5 1");
    let app = Undriven::launch(&saves);
    assert_eq!(app.next_line(), "tictactoe: interface ready");
    app.kill_the_page();
    assert_eq!(app.next_line(), RELOADED);

    // Only a page that shows the board takes a digit for a move.
    let pieces = || {
        let copy = saves.snapshot();
        piece_count(&Handlers::open(&copy.folder()).watch())
    };
    assert_eq!(pieces(), 2);
    wait_for("the move to be saved", || {
        app.press_key("9");
        (pieces() == 3).then_some(())
    });

    for _ in 0..2 {
        app.kill_the_page();
        assert_eq!(app.next_line(), RELOADED);
    }
    app.kill_the_page();
    assert_eq!(app.next_line(), "tictactoe: the page keeps dying, and is not reloaded");
}
