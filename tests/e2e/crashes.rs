//! Crashes the page under a game.

use tictactoe_tests::{App, Engine, Handlers, Saves, Undriven, wait_for};

use crate::piece_count;

const RELOADED: &str = "tictactoe: the page died, and is reloaded";

#[test]
fn a_page_whose_webassembly_traps_is_reloaded_in_mid_game() {
    let app = App::open(Engine::WebKit, Saves::of_two("classic", "5"));
    app.play("1");
    app.run("setTimeout(() => { throw new WebAssembly.RuntimeError('out of bounds') })");
    // The tests' own script is gone once the page has been reloaded.
    app.until("!window.faults && document.querySelector('[data-state=turn]')");
    assert_eq!((app.pieces("x"), app.pieces("o")), (vec!["5".into()], vec!["1".into()]));
}

/// No driver is used, since a driver gives up when the process dies.
#[test]
fn a_page_whose_process_dies_is_reloaded_in_mid_game_but_not_for_ever() {
    let saves = Saves::of_two("classic", "5 1");
    let app = Undriven::launch(&saves);
    assert_eq!(app.next_line(), "tictactoe: interface ready");
    let pieces = || {
        let copy = saves.snapshot();
        piece_count(&Handlers::open(&copy.folder()).watch())
    };
    // Three reloads are allowed in a minute, so a slow machine may see more before the last.
    for (reloads, key) in ["3", "7", "4", "6", "2", "8", "9"].into_iter().enumerate() {
        app.kill_the_page();
        let line = app.next_line();
        if reloads >= 3 && line == "tictactoe: the page keeps dying, and is not reloaded" {
            return;
        }
        assert_eq!((&*line, pieces()), (RELOADED, 2 + reloads));
        // Only a page that shows the board takes a digit for a move. Waiting for that also keeps the
        // next kill from hitting a process that is still starting.
        wait_for("the move to be saved", || {
            app.press_key(key);
            (pieces() == 3 + reloads).then_some(())
        });
    }
    panic!("the page is reloaded without end");
}
