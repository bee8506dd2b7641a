//! From a tap to its mark in the DOM, the save included.

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;
use tictactoe_play::{Game, game_ids, new_game};
use tictactoe_protocol::Setup;
use tictactoe_tests::{App, Engine, Saves};

use crate::{percentile, report};

const FRAME_MILLIS: f64 = 16.0;
const TAPS: usize = 100;
const LOT: usize = 25;
/// In a random game of Gomoku, most searches are over before the tap.
const MOST_LOTS: usize = 80;

fn open(game: &str, score: [u32; 3], moves: &str) -> App {
    let coached = Setup { coach: Some(true), ..Setup::against(None) };
    App::open(Engine::WebKit, Saves::default().with_series(game, &coached, score, moves))
}

fn times(app: &App, count: usize, hint: bool, undo: bool) -> Vec<f64> {
    let timer = include_str!("../../../page/taps.js").trim_end().trim_end_matches(';');
    app.read(&format!("({timer})({})", json!({ "count": count, "hint": hint, "undo": undo })))
}

pub fn in_every_game() {
    let wanted = crate::wanted();
    let named: Vec<_> = game_ids().filter(|game| wanted.contains(game)).collect();
    for game in game_ids().filter(|game| named.is_empty() || named.contains(game)) {
        let app = open(game, [0; 3], "");
        for (hint, when) in [(false, ""), (true, ", while a hint is sought")] {
            // In lots, since the driver gives a script only half a minute.
            let mut lots = (0..MOST_LOTS).map(|_| times(&app, LOT, hint, false)).peekable();
            if lots.peek().is_some_and(|lot| lot.len() < LOT / 2)
                && new_game(game).unwrap().is_small()
            {
                println!("  {game}{when}: the searches are over before the tap");
                continue;
            }
            let times: Vec<_> = lots.flatten().take(TAPS).collect();
            assert_eq!(times.len(), TAPS, "too few taps interrupted a search in {game}");
            let median = percentile(times.clone(), 0.5);
            let what = format!("{game}{when}: median {median}, 95%");
            report(&what, percentile(times, 0.95), "ms", FRAME_MILLIS);
        }
    }
}

pub fn after_long_play() {
    let cases = [
        ("classic", "after 10,000 games", [4000, 4000, 2000], [0, 0]),
        // Sliding has begun in both, so that the taps are of the same kind.
        ("nine-mens-morris", "after 200 moves", [0; 3], [18, 200]),
        ("gomoku", "after 200 moves", [0; 3], [0, 200]),
    ];
    for (game, when, score, [few, many]) in cases {
        let apps = [
            open(game, [0; 3], &quiet_game(game, few)),
            open(game, score, &quiet_game(game, many)),
        ];
        let mut totals = [0.0; 2];
        // In turns, and the first round only warms up.
        for round in 0..4 {
            for (app, total) in apps.iter().zip(&mut totals) {
                *total += times(app, 15, false, true).iter().sum::<f64>() * f64::from(round > 0);
            }
        }
        report(&format!("{game} {when}, over a fresh game"), totals[1] / totals[0], "×", 1.2);
        report(
            "  its save",
            apps[1].saves.read(&format!("{game}.json")).len() as f64 / 1024.0,
            "KiB",
            16.0,
        );
    }
}

/// A random game of this many moves in which nobody has a win at hand.
fn quiet_game(id: &str, plies: usize) -> String {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut extend = |game: &mut Box<dyn Game>| {
        let (mut moves, wants_capture) = (game.legal(), game.played().len() % 60 > 50);
        moves.shuffle(rng);
        moves.sort_by_key(|turn| turn.take.is_some() != wants_capture);
        moves.into_iter().any(|turn| {
            game.play(turn).unwrap();
            game.ending().is_none() && game.threats().is_empty() && game.wins().is_empty()
                || game.undo().is_none()
        })
    };
    loop {
        let mut game = new_game(id).unwrap();
        if (0..plies).all(|_| extend(&mut game)) {
            return game
                .played()
                .iter()
                .map(|&turn| game.write(turn))
                .collect::<Vec<_>>()
                .join(" ");
        }
    }
}
