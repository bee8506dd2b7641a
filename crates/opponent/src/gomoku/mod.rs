//! The computer for Gomoku. See docs/gomoku.md.

pub mod board;
pub mod evaluation;
mod heuristic;
pub mod points;
mod proof;
pub mod search;
pub mod shapes;
#[cfg(test)]
mod tests;
pub mod threats;

use rand::RngExt;
use tictactoe_rules::{Gomoku, History, Move};

use self::{
    board::Board,
    evaluation::{EVALUATOR, Evaluator},
    points::{CENTRE, apart},
    search::Search,
};
use crate::{
    Budget, Choice, Opponent, Proof, Rng,
    budget::NodeCounter,
    casual,
    search::{EvalNoise, Score},
};

const USUAL_NODES: u64 = 550_000;
const USUAL_PROOF_NODES: u64 = 800_000;
/// Hard's noise is stronger for the first stones, where many moves are about as good.
const OPENING_STONES: usize = 6;

impl Opponent for Gomoku {
    const SOLVED: bool = false;

    fn easy(game: &History<Self>, rng: &mut Rng) -> Move {
        heuristic::easy(game, rng)
    }

    fn medium(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        heuristic::medium(choice.game, choice.candidates, rng)
    }

    fn hard(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        if choice.game.played().is_empty() {
            let central = |mv: &Move| matches!(apart(mv.to, CENTRE), (0..=1, 0..=1));
            return casual::any(&casual::keep(choice.candidates.to_vec(), central), rng);
        }
        let found = think(choice.game, &EVALUATOR, choice.budget.counter(USUAL_NODES), rng);
        let best = found.map(|(mv, _)| mv).filter(|mv| choice.candidates.contains(mv));
        best.unwrap_or_else(|| casual::any(choice.candidates, rng))
    }

    fn prove(game: &History<Self>, budget: &Budget) -> Option<Proof> {
        proof::prove(&Board::of(game.played()), budget.counter(USUAL_PROOF_NODES))
    }
}

pub fn think(
    game: &History<Gomoku>,
    evaluator: &Evaluator,
    counter: NodeCounter,
    rng: &mut Rng,
) -> Option<(Move, Score)> {
    let amplitude = if game.played().len() < OPENING_STONES { 16 } else { 3 };
    let root = evaluator.node(game.played().iter().map(|mv| mv.to));
    let search = Search::new(evaluator, counter, EvalNoise { seed: rng.random(), amplitude });
    search.run(&root).map(|(point, score)| (Move::place(point), score))
}
