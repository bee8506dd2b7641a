//! Puzzles, in which the player must win within a given number of moves.

pub mod collection;
pub(crate) mod missed;
mod position;
mod progress;

pub(crate) use position::{Position, daily};
pub(crate) use progress::OpenedPuzzle;
