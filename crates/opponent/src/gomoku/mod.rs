//! The computer for Gomoku. See docs/gomoku.md.

mod board;
mod by_eye;
mod knowledge;
mod learn;
pub mod openings;
mod points;
mod proof;
mod search;
mod shapes;
#[cfg(test)]
mod tests;
mod threats;

use rand::RngExt;
use tictactoe_rules::{Gomoku, History, Move};

use self::{
    board::Board,
    knowledge::{Knowledge, LEARNT},
    points::{CENTRE, apart},
    search::Search,
};
use crate::{
    Budget, Choice, Opponent, Proof, Rng,
    budget::Meter,
    casual,
    deep::{Score, Taste},
};

const USUAL_NODES: u64 = 550_000;
const USUAL_PROOF_NODES: u64 = 800_000;
/// Hard's taste is stronger for the first stones, where many moves are about as good.
const OPENING_STONES: usize = 6;

impl Opponent for Gomoku {
    const SOLVED: bool = false;

    fn easy(game: &History<Self>, rng: &mut Rng) -> Move {
        by_eye::easy(game, rng)
    }

    fn medium(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        by_eye::medium(choice.game, choice.candidates, rng)
    }

    fn hard(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        if choice.game.played().is_empty() {
            let central = |turn: &Move| matches!(apart(turn.to, CENTRE), (0..=1, 0..=1));
            return casual::any(&casual::keep(choice.candidates.to_vec(), central), rng);
        }
        let thought = think(choice.game, &LEARNT, choice.budget.meter(USUAL_NODES), rng);
        let best = thought.map(|(turn, _)| turn).filter(|turn| choice.candidates.contains(turn));
        best.unwrap_or_else(|| casual::any(choice.candidates, rng))
    }

    fn prove(game: &History<Self>, budget: &Budget) -> Option<Proof> {
        proof::prove(&Board::of(game.played()), budget.meter(USUAL_PROOF_NODES))
    }
}

fn think(
    game: &History<Gomoku>,
    knowledge: &Knowledge,
    meter: Meter,
    rng: &mut Rng,
) -> Option<(Move, Score)> {
    let points = if game.played().len() < OPENING_STONES { 16 } else { 3 };
    let root = knowledge.node(game.played().iter().map(|turn| turn.to));
    let search = Search::new(knowledge, meter, Taste { seed: rng.random(), points });
    search.run(&root).map(|(point, score)| (Move::place(point), score))
}
