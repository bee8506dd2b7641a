//! From a move on the analysis board to its first values, and to settled ones.

use serde_json::json;
use tictactoe_play::new_game;
use tictactoe_tests::{App, Engine, Saves};

use crate::{
    baseline, percentile, report,
    taps::{self, FRAME_MILLIS},
    wanted_games,
};

const POSITIONS: usize = 16;
/// Taps in analysis and taps during a hint are timed in turns: this many rounds of so many each.
const ROUNDS: usize = 4;
const TAPS_PER_ROUND: usize = 20;
/// The driver gives a script only half a minute.
const POSITIONS_PER_SCRIPT: usize = 4;
const FIRST_VALUES_MILLIS: f64 = 300.0;

pub fn measure() {
    let program = baseline::or_this_build("APP");
    let app = App::open(Engine::WebKit, Saves::default());
    in_every_game(&app, |game| baseline::app_at_a_board(&program, game));
}

pub fn on_the_site() {
    let (folder, profiles) = (baseline::or_this_build("SITE"), tempfile::tempdir().unwrap());
    let at_a_board =
        |game: &str| baseline::site_at_a_board(&folder, &profiles.path().join(game), game);
    in_every_game(&App::offline(Saves::default()), at_a_board);
}

/// `at_a_board` opens the game whose hints the analysis board is compared with.
fn in_every_game(app: &App, at_a_board: impl Fn(&str) -> App) {
    for game in wanted_games() {
        let waited = times(app, game, "settled", POSITIONS);
        let spread = |moment: usize| {
            [0.5, 0.95].map(|share| percentile(waited.iter().map(|it| it[moment]).collect(), share))
        };
        let ([median, slow], [settled, slowest]) = (spread(1), spread(2));
        let what = format!("{game}: first values: median {median:.0}, 95%");
        report(&what, slow, "ms", FIRST_VALUES_MILLIS);
        println!("    settled: median {settled:.0} ms, 95% {slowest:.0} ms");
        if new_game(game).unwrap().is_small() {
            continue;
        }
        beside_a_hint(app, &at_a_board(game), game);
        let hurried = tap_times(app, game, "answered", POSITIONS);
        report_taps("the same while the last piece still moves", hurried);
    }
}

fn beside_a_hint(app: &App, with_hints: &App, game: &str) {
    let (mut in_analysis, mut during_hints) = (Vec::new(), Vec::new());
    for round in 1..=ROUNDS {
        in_analysis.extend(tap_times(app, game, "drawn", TAPS_PER_ROUND));
        while during_hints.len() < round * TAPS_PER_ROUND {
            during_hints.extend(taps::times(with_hints, TAPS_PER_ROUND / 2, true, false));
        }
    }
    report_taps("a tap during the search", in_analysis.clone());
    for (name, share) in [("median", 0.5), ("95%", 0.95)] {
        let [own, hint] = [&in_analysis, &during_hints].map(|it| percentile(it.clone(), share));
        report(&format!("    its {name} over the {hint} ms during a hint"), own / hint, "×", 1.0);
    }
}

fn report_taps(what: &str, taps: Vec<f64>) {
    let what = format!("  {what}: median {:.0}, 95%", percentile(taps.clone(), 0.5));
    report(&what, percentile(taps, 0.95), "ms", FRAME_MILLIS);
}

fn tap_times(app: &App, game: &str, pace: &str, samples: usize) -> Vec<f64> {
    times(app, game, pace, samples).iter().map(|moments| moments[0]).collect()
}

/// Plays random games from the empty board until there are enough samples.
fn times(app: &App, game: &str, pace: &str, samples: usize) -> Vec<Vec<f64>> {
    let options = json!({ "count": POSITIONS_PER_SCRIPT, "pace": pace });
    let script = crate::call(include_str!("../../../page/values.js"), options);
    let mut times = Vec::new();
    while times.len() < samples {
        app.run(&format!("document.querySelector('.tile[data-game={game}]').click()"));
        app.wait(&format!(".tile[data-game={game}][aria-pressed=true]"));
        app.press("Analyze");
        app.wait("[data-screen=analysis] .do-values:not([aria-busy])");
        while times.len() < samples && !app.has(".chart") {
            times.extend(app.read::<Vec<Vec<f64>>>(&script));
        }
        app.press("Back");
        // The View that followed the press may have brought only more values.
        app.on("home");
    }
    times
}
