//! A storage that stops answering, as on iOS after a time in the background.

use tictactoe_tests::{App, Saves};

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
