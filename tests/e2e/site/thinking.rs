//! The worker that thinks.

use tictactoe_protocol::Level;
use tictactoe_tests::{App, Mishap, Saves, Site, wait_for};

use super::LIMITS;

const WORKER: &str = "thinking-worker.js";

/// Keeps all that the workers say.
pub const LISTEN: &str = "window.said = [];
    const { postMessage: post } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
        this.addEventListener('message', ({ data }) => said.push(data));
        post.call(this, order);
    };";

/// `change` makes the worker's script from the real one.
fn with_worker(saves: Saves, change: impl FnOnce(String) -> Option<String>) -> App {
    let site = Site::serve();
    site.change(WORKER, change(site.text(WORKER)));
    visit(&site, saves)
}

fn visit(site: &Site, saves: Saves) -> App {
    let script = format!("delete Navigator.prototype.serviceWorker; {LIMITS} {{ {LISTEN} }}");
    App::visit(site, None, saves, &script).ready()
}

#[test]
fn a_search_that_traps_costs_a_weaker_move() {
    let trap =
        "(JSON.parse(job).failures ? think : () => { throw new WebAssembly.RuntimeError() })(job";
    let saves = Saves::against(Level::Hard, "classic", "1");
    let app = with_worker(saves, |script| Some(script.replace("think(job", trap)));
    app.wait("[data-piece=o]");
    assert!(app.read::<bool>("said[0] === false && /move/i.test(said[1])"));
    app.assert_no_faults();
}

#[test]
fn a_worker_that_could_not_be_fetched_is_told_of_and_tried_again() {
    let app = with_worker(Saves::against(Level::Hard, "classic", "1"), |_| None);
    app.says(".notice", "check the connection");
    app.site().change(WORKER, Some(app.site().text(WORKER)));
    app.wait("[data-cell='5'][data-piece=o]");
    assert!(!app.has(".notice"));
}

#[test]
fn a_worker_that_dies_silently_is_replaced_and_told_of_if_the_next_dies_too() {
    let saves = Saves::against(Level::Hard, "classic", "1");
    let app = with_worker(saves, |_| Some("close()".into()));
    let run_out = |tries: usize, millis: u32| {
        wait_for("a worker", || (app.site().times_asked_for(WORKER) >= tries).then_some(()));
        assert!(!app.has(".notice"));
        app.until(&format!("runOut({millis})"));
    };
    run_out(1, 10_000);
    run_out(2, 20_000);
    app.says(".notice", "cannot think");
    let real = std::fs::read_to_string(Site::folder().join(WORKER)).unwrap();
    app.site().change(WORKER, Some(real));
    // The third may have been fetched before the change.
    app.until(
        "document.querySelector('[data-piece=o]') || (said.length === 0 && runOut(30_000), false)",
    );
    assert!(!app.has(".notice"));
    app.assert_no_faults();
}

#[test]
fn a_download_that_stalls_is_told_of_and_begun_again() {
    let site = Site::serve();
    site.spoil_once("thinker_bg.wasm", Mishap::Stall);
    let app = visit(&site, Saves::against(Level::Hard, "classic", "1"));
    wait_for("the download", || (site.times_asked_for("thinker_bg.wasm") > 0).then_some(()));
    app.until("runOut(10_000) || document.querySelector('.notice')");
    app.says(".notice", "check the connection");
    app.run("runOut(15_000)");
    app.wait("[data-cell='5'][data-piece=o]");
    assert!(!app.has(".notice"));
    app.assert_no_faults();
}

#[test]
fn taps_do_not_wait_for_a_search_and_an_unwanted_one_ends_by_itself() {
    // At its second look the search stands still until it is unwanted. The clock has each be due.
    let stand_still = "let [looks, time, url] = [0, 0, ''];
        Date.now = () => (time += 1000);
        const { open, send } = XMLHttpRequest.prototype;
        XMLHttpRequest.prototype.open = function (...how) { url = how[1]; open.apply(this, how); };
        XMLHttpRequest.prototype.send = function () {
            if (++looks === 2) postMessage('searching');
            do { this.open('GET', url, false); send.call(this); } while (looks === 2);
        };";
    let app = with_worker(Saves::of_two("gomoku", "h8 h9 g9 i8"), |it| Some(it + stand_still));
    // Chromium would end the worker too, some seconds later. Only the findings are for the shell.
    app.run(
        "Worker.prototype.terminate = () => {};
        const { addEventListener: listen } = Worker.prototype;
        Worker.prototype.addEventListener = function (kind, listener) {
            if (!this.isHeard) listen.call(this, 'message', (event) => {
                if (event.data === 'searching') window.isSearching = !event.stopImmediatePropagation();
            });
            this.isHeard = true;
            listen.call(this, kind, listener);
        }",
    );
    app.press("Hint");
    app.until("window.isSearching");
    app.play("a1");
    app.until("said.length > 0");
    assert_eq!(app.read::<String>("JSON.stringify(said)"), "[true]");
}
