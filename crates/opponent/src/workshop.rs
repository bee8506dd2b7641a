//! What `tictactoe-workshop` needs to remake the book and the weights. Not a stable interface.

pub use crate::{
    four_in_a_row::author::Author,
    ultimate::{
        learn::Learner,
        self_play::{Lesson, SelfPlay, lessons},
    },
};
