//! A storage that refuses or stops answering for a while, as on iOS after a time in the background.

use serde_json::json;
use tictactoe_protocol::{FirstTo, GameId, NextStarter, OptionChange};
use tictactoe_tests::{App, Saves, commands_to_start};

use super::{LIMITS, storage::saved_moves};
use crate::phone::with_script;

/// While `fault` is set, a connection is lost and no other opens: `silent` never answers, and
/// `refusing` throws. `unanswered` counts the requests that were left waiting.
const FAULTY: &str = "window.unanswered = 0;
    const { open: openDatabase } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...how) {
        if (window.fault === 'refusing') throw new DOMException('', 'UnknownError');
        if (window.fault !== 'silent') return openDatabase.apply(this, how);
        unanswered++;
        return new EventTarget();
    };
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...how) {
        if (window.fault) throw new DOMException('', 'InvalidStateError');
        return transaction.apply(this, how);
    };";

/// Whoever starts wins each, and Rematch follows. It goes past the interface, which is quicker.
fn play_games(app: &App, count: usize) {
    app.run(&format!(
        "return (async () => {{
            let view = await site.watch();
            for (let game = 0; game < {count}; game++) {{
                if (view.screen.play.plies > 0) view = await site.send('rematch');
                for (const cell of '14253') view = await site.send({{ tap: {{ turn: view.turn, cell }} }});
            }}
            site.onmessage(view);
        }})()"
    ));
}

fn start(app: &App, changes: &[OptionChange]) {
    for command in commands_to_start(GameId::Classic, None, changes) {
        app.run(&format!("return site.send({}).then(site.onmessage)", json!(command)));
    }
}

/// The current player's, in whichever save each is.
fn finished_games(app: &App) -> usize {
    app.read(
        "saved('device.json').then(({ current }) => Promise.all(
            ['board.json', 'series.json', `games-${current}.json`].map(saved))).then((saves) =>
            new Set(saves.flatMap((save) => save?.series ?? []).flatMap((series) => series.games ?? [])
                .filter((game) => game.result).map((game) => game.id)).size)",
    )
}

#[test]
fn no_game_is_lost_when_the_database_refuses_for_one_rematch() {
    let app = with_script(Saves::default(), FAULTY);
    start(
        &app,
        &[OptionChange::FirstTo(Some(FirstTo::ALL[0])), OptionChange::Next(NextStarter::Same)],
    );
    play_games(&app, 2);
    app.reload();
    assert_eq!(finished_games(&app), 2);

    app.run("window.fault = 'refusing'");
    app.run("return site.send('rematch').then(site.onmessage)");
    app.says(".unsaved", "Not saved");
    app.run("window.fault = null");
    play_games(&app, 6);
    app.reload();
    assert_eq!((finished_games(&app), app.has(".notice, .unsaved")), (8, false));
}

#[test]
fn what_is_played_while_the_database_will_not_open_at_launch_is_merged_with_what_it_holds() {
    let saves = Saves::of_two("classic", "").migrated();
    saves.write_history(saves.player(), &[GameId::Classic], 10);
    let first_launch = "if (!sessionStorage.hasLaunched) window.fault = 'refusing'; sessionStorage.hasLaunched = 1;";
    let app = with_script(saves, &[FAULTY, first_launch].concat());
    app.says(".unsaved", "Not saved");
    start(&app, &[]);
    play_games(&app, 2);

    app.run("window.fault = null");
    app.until("!document.querySelector('.notice, .unsaved')");
    app.reload();
    assert_eq!(finished_games(&app), 12);
}

#[test]
fn when_the_database_stops_answering_play_goes_on_and_is_saved_once_it_answers() {
    let app = with_script(Saves::of_two("classic", "5"), &[LIMITS, FAULTY].concat());
    app.run("window.fault = 'silent'");
    app.answered(|| {
        app.stroke(&[app.place("1")]);
        app.until("unanswered === 1 && runOut(5000)");
    });
    app.says(".unsaved", "Not saved");
    app.press("OK");

    // The page's own next try is left waiting too, and these taps are answered meanwhile.
    app.until("unanswered >= 2");
    app.play("9 2");
    assert!(app.has(".unsaved"));

    app.run("window.fault = null; runOut(10_000)");
    app.until("!document.querySelector('.unsaved')");
    assert_eq!(saved_moves(&app), "5 1 9 2");
    app.assert_no_faults();
}

#[test]
fn a_first_opening_that_is_answered_after_its_time_limit_still_makes_a_database_that_works() {
    // The test's own look at the saves has made one, so the page's opening waits for its deletion.
    let late = "const name = `tictactoe ${location.pathname}`;
        const holding = indexedDB.open(name, 1);
        holding.onsuccess = () => (window.letGo = () => holding.result.close());
        indexedDB.deleteDatabase(name);
        const { open: openDatabase } = IDBFactory.prototype;
        IDBFactory.prototype.open = function (...how) { window.isOpening = true; return openDatabase.apply(this, how); };";
    let app = App::in_chromium(Saves::default(), &format!("{LIMITS} {{ {late} }}"));
    app.until("window.letGo && window.isOpening && runOut(5000)");
    let app = app.ready();
    app.says(".unsaved", "Not saved");
    app.run("letGo()");
    app.until("!document.querySelector('.unsaved')");
    app.press("Play the computer");
    app.play("5");
    assert!(!app.has(".unsaved") && saved_moves(&app).starts_with('5'));
}
