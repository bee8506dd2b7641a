//! What `tictactoe-workshop` needs to remake the book and the weights. Not a stable interface.

pub use crate::{
    deep::learn::{Fit, Round},
    four_in_a_row::author::Author,
    gomoku::openings::even_openings,
    ultimate::{
        learn::Learner,
        self_play::{Lesson, SelfPlay, lessons},
    },
};
