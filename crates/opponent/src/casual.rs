//! Playing by eye, with lapses: what Easy does in every game.

use rand::{RngExt, seq::IndexedRandom};
use tictactoe_rules::{History, Move, Rules};

use crate::{Rng, tactics};

/// The chances, each move, that Easy does the obvious thing.
pub(crate) struct Temper {
    pub takes_a_win: f64,
    pub sees_danger: f64,
}

impl Temper {
    /// A move picked in proportion to its `appeal`, among those that the lapses allow.
    pub fn pick<R: Rules>(
        &self,
        game: &History<R>,
        rng: &mut Rng,
        appeal: impl Fn(Move) -> f64,
    ) -> Move {
        let (wins, losing) = (tactics::wins(game), tactics::losing(game));
        if !wins.is_empty() && rng.random_bool(self.takes_a_win) {
            return any(&wins, rng);
        }
        let others = keep(game.legal(), |turn| !wins.contains(turn));
        // A lapse is on purpose: it leaves a win for the child to find.
        let careful = rng.random_bool(self.sees_danger);
        weighted(&keep(others, |turn| losing.contains(turn) != careful), rng, appeal)
    }
}

/// The moves that pass the test, or all of them if none does.
pub(crate) fn keep(moves: Vec<Move>, test: impl Fn(&Move) -> bool) -> Vec<Move> {
    let kept: Vec<Move> = moves.iter().copied().filter(test).collect();
    if kept.is_empty() { moves } else { kept }
}

/// One of a non-empty list of moves.
pub(crate) fn any(moves: &[Move], rng: &mut Rng) -> Move {
    moves[rng.random_range(0..moves.len())]
}

/// One of a non-empty list of moves, in proportion to its appeal.
pub(crate) fn weighted(moves: &[Move], rng: &mut Rng, appeal: impl Fn(Move) -> f64) -> Move {
    moves.choose_weighted(rng, |&turn| appeal(turn)).copied().unwrap_or_else(|_| any(moves, rng))
}
