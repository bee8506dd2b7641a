//! Learns the weights of Gomoku and Nine Men's Morris from the engine's games against itself.

pub(crate) mod adam;
pub(crate) mod games;
pub(crate) mod value;

use rand::SeedableRng;
use tictactoe_rules::{Gomoku, History, Move, NineMensMorris, Rules};

use super::{Score, net::read_weights};
use crate::Rng;
use games::Record;

/// A game whose Hard is learnt.
pub(crate) trait Pupil: Rules {
    const WEIGHTS: usize;
    /// The weights, made ready for a search.
    type Knowledge;

    fn knowledge(weights: &[f32]) -> Self::Knowledge;

    /// A random move, if it is time for one: to open the game, or to stray from the usual paths.
    fn stray(game: &History<Self>, rng: &mut Rng) -> Option<Move>;

    fn think(
        game: &History<Self>,
        knowledge: &Self::Knowledge,
        nodes: u64,
        rng: &mut Rng,
    ) -> (Move, Score);

    /// Improves the weights, and says how well they now fit.
    fn fit(weights: &mut [f32], records: &[Record<Self>], epochs: u32, rng: &mut Rng) -> String;
}

/// Some games of self-play, and then a fit of the weights to the latest games.
pub struct Round {
    pub games: u32,
    /// For each move.
    pub nodes: u64,
    /// How many games are learnt from, counting back into earlier rounds.
    pub latest: usize,
    pub epochs: u32,
}

pub struct Fit {
    pub weights: Vec<u8>,
    /// How well they fit, in words.
    pub report: String,
}

impl Round {
    /// Adds a line to `store` for each game, and calls `played`. No weights at all are a fresh
    /// start. Gives nothing if the game is not learnt this way, or a stored game is damaged.
    pub fn run(
        &self,
        game: &str,
        weights: &[u8],
        store: &mut String,
        played: impl Fn(),
    ) -> Option<Fit> {
        match game {
            Gomoku::ID => self.teach::<Gomoku>(weights, store, played),
            NineMensMorris::ID => self.teach::<NineMensMorris>(weights, store, played),
            _ => None,
        }
    }

    fn teach<R: Pupil>(
        &self,
        weights: &[u8],
        store: &mut String,
        played: impl Fn(),
    ) -> Option<Fit> {
        let mut weights = read_weights(weights, R::WEIGHTS);
        // The store grows with each round, so no round repeats the games of another.
        let rng = &mut Rng::seed_from_u64(store.len() as u64);
        let knowledge = R::knowledge(&weights);
        for _ in 0..self.games {
            *store += &(Record::<R>::play(&knowledge, self.nodes, rng).write() + "\n");
            played();
        }
        let latest = store.lines().rev().take(self.latest);
        let records = latest.map(Record::<R>::read).collect::<Option<Vec<_>>>()?;
        let report = R::fit(&mut weights, &records, self.epochs, rng);
        Some(Fit {
            weights: weights.iter().flat_map(|weight| weight.to_le_bytes()).collect(),
            report,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_starts_from_nothing_and_refuses_a_damaged_store() {
        let round = Round { games: 3, nodes: 256, latest: 4, epochs: 1 };
        for (game, count) in
            [(Gomoku::ID, Gomoku::WEIGHTS), (NineMensMorris::ID, NineMensMorris::WEIGHTS)]
        {
            let mut store = String::new();
            let fit = round.run(game, &[], &mut store, || {}).unwrap();
            assert_eq!((store.lines().count(), fit.weights.len()), (3, 4 * count));
            let weights = read_weights(&fit.weights, count);
            assert!(weights.iter().all(|weight| weight.is_finite()) && weights[0] != 0.0);
            store += "z9:0\n";
            assert!(round.run(game, &fit.weights, &mut store, || {}).is_none());
        }
    }
}
