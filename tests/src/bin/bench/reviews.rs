//! Measures the time from a tap on Review until the key moment is found, and until the review ends.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde::Deserialize;
use serde_json::json;
use tictactoe_opponent::{Budget, Level as Strength};
use tictactoe_play::{Game, new_game};
use tictactoe_protocol::Level;
use tictactoe_rules::{Ending, Side};
use tictactoe_tests::{App, Engine, Saves};

use crate::{percentile, report, wanted_games};

const GAMES: usize = 10;
const LONG_GAME: usize = 1200;
/// The rules draw a game after 100 slides with no capture.
const SLIDES_TO_A_CAPTURE: usize = 92;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Times {
    open: f64,
    key: f64,
    done: f64,
    steps: Vec<f64>,
    has_key: bool,
}

pub fn measure() {
    let rng = &mut StdRng::seed_from_u64(1);
    for id in wanted_games().into_iter().filter(|id| !new_game(id).unwrap().is_small()) {
        let all: Vec<Times> = (0..GAMES).map(|_| times(&*loss(id, rng), false)).collect();
        let without = all.iter().filter(|times| !times.has_key).count();
        report(
            &format!("{id}: of {GAMES} losses, those with no key moment"),
            without as f64,
            "",
            0.0,
        );
        let slowest = |what: &str, of: fn(&Times) -> f64, target| {
            let [median, slowest] =
                [0.5, 1.0].map(|share| percentile(all.iter().map(of).collect(), share));
            report(&format!("  {what}: median {median:.2}, slowest"), slowest, "s", target);
        };
        slowest("the key moment", |times| times.key, 2.0);
        slowest("done", |times| times.done, 5.0);
    }
    let game = long_game(rng);
    let Times { open, key, done, steps, .. } = times(&*game, true);
    let moves = game.played().len();
    println!(
        "  nine-mens-morris, {moves} moves: open in {open:.2} s, key moment {key:.2} s, done {done:.2} s"
    );
    report(
        &format!("  {} steps meanwhile, 95%", steps.len()),
        percentile(steps, 0.95),
        "ms",
        100.0,
    );
}

fn times(game: &dyn Game, scrub: bool) -> Times {
    let moves: Vec<String> = game.played().iter().map(|&mv| game.write(mv)).collect();
    let app = App::open(Engine::WebKit, Saves::against(Level::Medium, game.id(), &moves.join(" ")));
    app.wait(".do-review");
    app.still();
    app.read(&crate::call(include_str!("../../../page/review.js"), json!({ "scrub": scrub })))
}

/// A game that the first player loses to Medium, at the level just below it.
fn loss(id: &str, rng: &mut StdRng) -> Box<dyn Game> {
    loop {
        let mut game = new_game(id).unwrap();
        let medium = game.ladder().medium;
        for level in [medium - 1, medium].into_iter().cycle() {
            let Some(mv) = game.choose_at(level, rng.random(), &Budget::unlimited()) else { break };
            game.play(mv).unwrap();
        }
        if game.ending() == Some(Ending::Win(Side::Second)) {
            return game;
        }
    }
}

/// Random slides, with a capture whenever a draw is near, until Easy loses the rest to Medium.
fn long_game(rng: &mut StdRng) -> Box<dyn Game> {
    loop {
        let mut game = new_game("nine-mens-morris").unwrap();
        while game.played().len() < LONG_GAME {
            let slides =
                game.played().iter().rev().take_while(|mv| mv.from.is_some() && mv.take.is_none());
            let (slides, mut moves) = (slides.count(), game.legal());
            let wants_a_capture = slides >= SLIDES_TO_A_CAPTURE;
            moves.shuffle(rng);
            moves.sort_by_key(|mv| mv.take.is_some() != wants_a_capture);
            let goes_on = |mv| {
                game.play(mv).unwrap();
                game.ending().is_none() || game.undo().is_none()
            };
            if !moves.into_iter().any(goes_on) {
                break;
            }
        }
        if game.played().len() < LONG_GAME {
            continue;
        }
        for level in [Strength::Easy, Strength::Medium].into_iter().cycle() {
            let Some(mv) = game.choose(level, rng.random(), &Budget::unlimited()) else { break };
            game.play(mv).unwrap();
        }
        if game.ending() == Some(Ending::Win(Side::Second)) {
            return game;
        }
    }
}
