//! Learns the weights of Gomoku and Nine Men's Morris from the engine's games against itself.

pub(crate) mod adam;
pub(crate) mod games;
pub(crate) mod value;

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::Path,
};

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

/// One round: play some games, add them to the store, and fit the weights to the latest ones.
pub struct Round<'a> {
    pub weights: &'a Path,
    pub store: &'a Path,
    pub games: u32,
    pub nodes: u64,
    pub latest: usize,
    pub epochs: u32,
}

impl Round<'_> {
    /// Calls `played` after each game, and gives a line about the fit.
    pub fn run(&self, game: &str, played: impl Fn()) -> io::Result<String> {
        match game {
            Gomoku::ID => self.teach::<Gomoku>(played),
            NineMensMorris::ID => self.teach::<NineMensMorris>(played),
            _ => Err(io::Error::other(format!("{game} is not learnt by this command"))),
        }
    }

    fn teach<R: Pupil>(&self, played: impl Fn()) -> io::Result<String> {
        let mut weights = read_weights(&fs::read(self.weights)?, R::WEIGHTS);
        let mut store = OpenOptions::new().append(true).create(true).open(self.store)?;
        // The store grows with each round, so no round repeats the games of another.
        let rng = &mut Rng::seed_from_u64(store.metadata()?.len());
        let knowledge = R::knowledge(&weights);
        for _ in 0..self.games {
            let line = Record::<R>::play(&knowledge, self.nodes, rng).write() + "\n";
            store.write_all(line.as_bytes())?;
            played();
        }
        let stored = fs::read_to_string(self.store)?;
        let records: Option<Vec<_>> =
            stored.lines().rev().take(self.latest).map(Record::<R>::read).collect();
        let records = records.ok_or_else(|| io::Error::other("the store holds a damaged game"))?;
        let report = R::fit(&mut weights, &records, self.epochs, rng);
        let bytes: Vec<u8> = weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        fs::write(self.weights, bytes)?;
        Ok(format!("{} games: {report}", records.len()))
    }
}
