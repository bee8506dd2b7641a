//! What the arena asks of either side.

use std::time::Duration;

use anyhow::{Context, Result};
use tictactoe_opponent::{Budget, Level};
use tictactoe_play::Game;

pub trait Player {
    /// Called before each game, off the clock.
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    /// Called before each of its moves, off the clock.
    fn get_ready(&mut self) {}

    /// The most plies it can follow. A game that gets so far counts as drawn.
    fn longest_game(&self) -> usize {
        usize::MAX
    }

    /// A whole move in an unfinished game, in this project's notation. The arena checks it.
    fn reply(&mut self, game: &dyn Game, seed: u32) -> Result<String>;
}

/// The Hard that the arena was built with, and its time for a move.
pub struct ThisBuild(pub Duration);

impl Player for ThisBuild {
    fn reply(&mut self, game: &dyn Game, seed: u32) -> Result<String> {
        let mv = game.choose(Level::Hard, seed.into(), &Budget::timed(self.0));
        Ok(game.write(mv.context("the game is over")?))
    }
}

/// The moves so far.
pub fn written(game: &dyn Game) -> Vec<String> {
    game.played().iter().map(|&mv| game.write(mv)).collect()
}
