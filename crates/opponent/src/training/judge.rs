//! Hard's opinion of a position, by which the arena weighs the levels' mistakes.

use rand::SeedableRng;
use tictactoe_rules::{Gomoku, History, Move, NineMensMorris, Rules, Ultimate};

use super::{Trainable, sigmoid};
use crate::{Budget, Rng, Stop, gomoku, morris, ultimate};

/// The points that the player to move can expect, by a search of so many nodes. Nothing if the game
/// has no trained weights, or the moves are not an unfinished game.
pub fn expected_points(game: &str, moves: &[Move], nodes: u64) -> Option<f64> {
    match game {
        Ultimate::ID => judge::<Ultimate>(moves, &Box::new(ultimate::nnue::NETWORK.clone()), nodes),
        Gomoku::ID => judge::<Gomoku>(moves, &gomoku::evaluation::EVALUATOR, nodes),
        NineMensMorris::ID => judge::<NineMensMorris>(moves, &morris::evaluation::EVALUATOR, nodes),
        _ => None,
    }
}

fn judge<R: Trainable>(moves: &[Move], evaluator: &R::Evaluator, nodes: u64) -> Option<f64> {
    let mut game = History::<R>::default();
    moves.iter().try_for_each(|&mv| game.play(mv)).ok().filter(|()| game.ending().is_none())?;
    let budget = Budget::share(100, Stop::default());
    let (_, score) = R::search(&game, evaluator, budget.counter(nodes), &mut Rng::seed_from_u64(0));
    Some(sigmoid(score as f32 / R::PER_LOGIT).into())
}
