//! The computer for Nine Men's Morris. See docs/nine-mens-morris.md.

mod board;
mod by_eye;
mod knowledge;
mod learn;
mod path;
mod proof;
mod search;
#[cfg(test)]
mod tests;

use rand::RngExt;
use tictactoe_rules::{History, Move, NineMensMorris};

use self::{
    board::Board,
    knowledge::{Knowledge, LEARNT},
    path::Path,
    search::Search,
};
use crate::{
    Budget, Choice, Opponent, Proof, Rng,
    budget::Meter,
    casual,
    deep::{Score, Taste},
};

const USUAL_NODES: u64 = 1_000_000;
const USUAL_PROOF_NODES: u64 = 2_000_000;
/// Hard's taste is stronger for the first placements, where many moves are about as good.
const OPENING_PLIES: usize = 4;

impl Opponent for NineMensMorris {
    const SOLVED: bool = false;

    fn easy(game: &History<Self>, rng: &mut Rng) -> Move {
        by_eye::easy(game, rng)
    }

    fn medium(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        by_eye::medium(choice.game, choice.candidates, rng)
    }

    fn hard(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        think(choice.game, choice.candidates, &LEARNT, choice.budget.meter(USUAL_NODES), rng).0
    }

    fn prove(game: &History<Self>, budget: &Budget) -> Option<Proof> {
        proof::prove(&Board::new(game.position()), Path::new(game), budget.meter(USUAL_PROOF_NODES))
    }
}

fn think(
    game: &History<NineMensMorris>,
    candidates: &[Move],
    knowledge: &Knowledge,
    meter: Meter,
    rng: &mut Rng,
) -> (Move, Score) {
    let board = Board::new(game.position());
    let mut turns = board.turns();
    turns.retain(|turn| candidates.contains(&turn.to_move()));
    let points = if game.played().len() < OPENING_PLIES { 12 } else { 2 };
    let taste = Taste { seed: rng.random(), points };
    let thought = Search::new(knowledge, meter, taste, Path::new(game), &turns).run(&board);
    thought
        .map_or_else(|| (casual::any(candidates, rng), 0), |(turn, score)| (turn.to_move(), score))
}
