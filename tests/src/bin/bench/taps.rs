//! Measures the time from a tap until its mark is in the DOM, including the save.

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;
use tictactoe_play::{Game, new_game};
use tictactoe_tests::{App, Engine, OldSetup, Saves};

use crate::{percentile, processes::Machine, report};

pub const FRAME_MILLIS: f64 = 16.0;
const TAPS: usize = 100;
/// The number of taps in one batch.
const LOT: usize = 25;
/// The most batches to try. Many may be needed, because in a random game of Gomoku most hint
/// searches finish before the tap.
const MOST_LOTS: usize = 80;
const ROUNDS: usize = 3;
const MOST_STOLEN_PER_CENT: f64 = 5.0;

pub fn coached(game: &str, moves: &str) -> Saves {
    let coached = OldSetup { coach: Some(true), ..OldSetup::default() };
    Saves::default().with_series(game, &coached, [0; 3], moves).migrated()
}

fn open(game: &str, earlier_games: usize, moves: &str) -> App {
    App::open(Engine::WebKit, coached(game, moves).with_earlier_games(earlier_games))
}

pub fn times(app: &App, count: usize, hint: bool, undo: bool) -> Vec<f64> {
    let options = json!({ "count": count, "hint": hint, "undo": undo });
    app.read(&crate::call(include_str!("../../../page/taps.js"), options))
}

pub fn in_every_game() {
    crate::wanted_games()
        .into_iter()
        .for_each(|it| with_and_without_a_hint(&open(it, 0, ""), it, it, FRAME_MILLIS));
}

pub fn with_and_without_a_hint(app: &App, game: &str, title: &str, target: f64) {
    for (hint, when) in [(false, ""), (true, ", while a hint is sought")] {
        let what = format!("{title}{when}");
        if hint
            && new_game(game).unwrap().is_small()
            && times(app, LOT, hint, false).len() < LOT / 2
        {
            println!("  {what}: the searches are over before the tap");
        } else {
            in_lots(app, hint, &what, target);
        }
    }
}

/// Measures taps in batches, because WebDriver times a script out after 30 seconds.
fn in_lots(app: &App, hint: bool, what: &str, target: f64) {
    let [calm, all] = until_calm(what, TAPS, || times(app, LOT, hint, false));
    let (median, disturbed) = (percentile(calm.clone(), 0.5), all.len() - calm.len());
    report(&format!("{what}: median {median}, 95%"), percentile(calm, 0.95), "ms", target);
    if disturbed > 0 {
        let slow = percentile(all, 0.95);
        println!("    with the {disturbed} taps that the host disturbed: {slow} ms");
    }
}

/// Runs batches until there are `enough` samples from batches with little stolen CPU time. Returns
/// those samples, and all the samples.
fn until_calm<T: Clone>(what: &str, enough: usize, lot: impl Fn() -> Vec<T>) -> [Vec<T>; 2] {
    let (mut calm, mut all) = (Vec::new(), Vec::new());
    for _ in 0..MOST_LOTS {
        let before = Machine::now();
        let samples = lot();
        if before.stolen_since() <= MOST_STOLEN_PER_CENT {
            calm.extend_from_slice(&samples);
        }
        all.extend(samples);
        if calm.len() >= enough {
            return [calm, all];
        }
    }
    panic!("too few samples for {what}: {}, of which the host left {} alone", all.len(), calm.len())
}

pub fn after_long_play() {
    let cases = [
        ("classic", "after 10,000 games", 10_000, [0, 0]),
        // Sliding has begun in both, so that the taps are of the same kind.
        ("nine-mens-morris", "after 200 moves", 0, [18, 200]),
        ("gomoku", "after 200 moves", 0, [0, 200]),
    ];
    for (game, when, earlier_games, [few, many]) in cases {
        let apps = [
            open(game, 0, &quiet_game(game, few)),
            open(game, earlier_games, &quiet_game(game, many)),
        ];
        in_turns(&apps, &format!("{game} {when}, over a fresh game"), 1.2);
        report("  its save", apps[1].saves.read("board.json").len() as f64 / 1024.0, "KiB", 16.0);
    }
}

/// The second app's tap time over the first's.
pub fn in_turns(apps: &[App; 2], what: &str, target: f64) {
    let round = || apps.each_ref().map(|app| times(app, 15, false, true).iter().sum::<f64>());
    let ratio = |rounds: &[[f64; 2]]| {
        let total = |app: usize| rounds.iter().map(|round| round[app]).sum::<f64>();
        total(1) / total(0)
    };
    // The first round is a warm-up.
    round();
    let [calm, all] = until_calm(what, ROUNDS, || vec![round()]);
    report(what, ratio(&calm), "×", target);
    if all.len() > calm.len() {
        println!("    with the rounds that the host disturbed: {:.3} ×", ratio(&all));
    }
}

/// A random game of this many moves in which nobody has a win at hand.
fn quiet_game(id: &str, plies: usize) -> String {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut extend = |game: &mut Box<dyn Game>| {
        let (mut moves, wants_capture) = (game.legal(), game.played().len() % 60 > 50);
        moves.shuffle(rng);
        moves.sort_by_key(|mv| mv.take.is_some() != wants_capture);
        moves.into_iter().any(|mv| {
            game.play(mv).unwrap();
            game.ending().is_none() && game.threats().is_empty() && game.wins().is_empty()
                || game.undo().is_none()
        })
    };
    loop {
        let mut game = new_game(id).unwrap();
        if (0..plies).all(|_| extend(&mut game)) {
            return game.played().iter().map(|&mv| game.write(mv)).collect::<Vec<_>>().join(" ");
        }
    }
}
