//! Openings that leave both sides a game. Most random ones in Gomoku are won by whoever has the
//! better of them, and a match from those comes out even whoever plays.

use std::collections::BTreeSet;

use rand::SeedableRng;
use tictactoe_rules::{Gomoku, History, write_move};

use super::Trainable;
use crate::{Budget, Rng, Stop, gomoku::evaluation::EVALUATOR, search::Score};

/// A short search rules most openings out, and a longer one the rest: nodes, and the most score.
const SEARCHES: [(u64, Score); 2] = [(1_000, 90), (40_000, 50)];

/// Different random Gomoku openings of three to five stones that Hard judges to be even.
pub fn even_openings(seed: u64) -> impl Iterator<Item = String> {
    let (mut rng, mut seen) = (Rng::seed_from_u64(seed), BTreeSet::new());
    let budget = Budget::share(100, Stop::default());
    (3..=5).cycle().filter_map(move |stones| {
        let mut game = History::default();
        while game.played().len() < stones {
            game.play(Gomoku::explore(&game, &mut rng)?).ok()?;
        }
        let is_even = |(nodes, most): (u64, Score)| {
            Gomoku::search(&game, &EVALUATOR, budget.counter(nodes), &mut rng).1.abs() <= most
        };
        let moves: Vec<_> = game.played().iter().map(|&mv| write_move::<Gomoku>(mv)).collect();
        (SEARCHES.into_iter().all(is_even) && seen.insert(moves.clone())).then(|| moves.join(" "))
    })
}
