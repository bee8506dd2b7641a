//! Puzzles: win in so many moves.

pub mod collection;
pub(crate) mod missed;
mod position;
mod progress;

pub(crate) use position::{Position, daily};
pub(crate) use progress::Met;
