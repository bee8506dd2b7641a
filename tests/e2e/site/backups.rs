//! Saving a backup from an iPhone's Home Screen, where a download does not work.

use tictactoe_tests::{App, Saves};

use crate::phone::with_script;

/// A share sheet that stays open until the test calls `sheet.resolve` or `sheet.reject`. Like
/// Safari's, it opens only just after a touch.
const HOME_SCREEN: &str = "navigator.standalone = true;
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
    navigator.canShare = ({ files }) => files[0].type === 'application/json';
    navigator.share = (what) => navigator.userActivation.isActive
        ? new Promise((resolve, reject) => (window.sheet = { what, resolve, reject }))
        : Promise.reject(new DOMException('', 'NotAllowedError'));
    HTMLAnchorElement.prototype.click = () => (window.isDownloaded = true);";

fn open_the_sheet(app: &App) {
    app.run("window.sheet = null");
    app.answered(|| app.click(".do-save-backup"));
    app.until("window.sheet");
    assert!(!app.has(".good-news, .problem"));
}

#[test]
fn on_an_iphones_home_screen_a_backup_counts_only_once_the_share_sheet_has_taken_it() {
    let app = with_script(Saves::of_two("classic", "5"), HOME_SCREEN);
    app.press("Back");
    app.open_the_backups();

    open_the_sheet(&app);
    app.answered(|| drop(app.run("sheet.reject(new DOMException('', 'AbortError'))")));
    assert_eq!(app.text(".status"), "");

    open_the_sheet(&app);
    app.run("sheet.reject(new DOMException('', 'DataError'))");
    app.says(".status .problem", "could not be written");

    open_the_sheet(&app);
    app.run("sheet.resolve()");
    app.says(".status .good-news", "handed to the place that you chose");
    assert_eq!(app.read::<Vec<String>>("Object.keys(sheet.what)"), ["files"]);
    assert!(app.read::<bool>("/^tic-tac-toe-.*json$/.test(sheet.what.files[0].name)"));
    assert!(app.read::<bool>("!window.isDownloaded"));

    let backup: String = app.read("sheet.what.files[0].text()");
    assert!(backup.contains("Maya"));
    app.restore_from(&backup);
    app.assert_no_faults();
}
