//! How the weights of Nine Men's Morris are learnt.

use rand::{RngExt, seq::IndexedRandom};
use tictactoe_rules::{History, Move, NineMensMorris, Rules};

use super::{
    board::Board,
    knowledge::{Knowledge, WEIGHTS, features},
    think,
};
use crate::{
    Budget, Rng, Stop,
    deep::{
        Score,
        learn::{
            Pupil,
            games::Record,
            value::{self, Example},
        },
    },
};

/// The chance of a random move: in the first plies, among the other placements, and later.
const STRAYS: [f64; 3] = [0.8, 0.07, 0.02];

impl Pupil for NineMensMorris {
    const WEIGHTS: usize = WEIGHTS;
    type Knowledge = Knowledge;

    fn knowledge(weights: &[f32]) -> Knowledge {
        Knowledge::new(weights)
    }

    fn stray(game: &History<Self>, rng: &mut Rng) -> Option<Move> {
        let stage = [5, 18].iter().filter(|&&ply| game.played().len() >= ply).count();
        if rng.random_bool(STRAYS[stage]) { game.legal().choose(rng).copied() } else { None }
    }

    fn think(game: &History<Self>, known: &Knowledge, nodes: u64, rng: &mut Rng) -> (Move, Score) {
        let budget = Budget::share(100, Stop::default());
        think(game, &game.legal(), known, budget.meter(nodes), rng)
    }

    fn fit(weights: &mut [f32], records: &[Record<Self>], epochs: u32, rng: &mut Rng) -> String {
        let mut examples = Vec::new();
        for record in records {
            let mut position = NineMensMorris::start();
            for (&turn, worth) in record.game.played().iter().zip(record.worths()) {
                let board = Board::new(&position);
                let rows = |side| features(&board, side).map(|row| (row as u16, 1)).to_vec();
                examples.extend(worth.map(|worth| Example { features: [0, 1].map(rows), worth }));
                position = position.play(turn);
            }
        }
        let error = value::fit(weights, &mut examples, epochs, rng);
        format!("{} positions, error {error:.4}", examples.len())
    }
}
