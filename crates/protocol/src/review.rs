//! The data of the Review screen, which steps through a finished game.

use crate::{Board, LessonId, Say, Score, Seat};

crate::wire! {
    pub struct Review {
        pub score: Score,
        pub board: Board,
        /// The number of the move shown, counted from 1. 0 is the empty board.
        pub ply: usize,
        /// The number of moves in the game.
        pub plies: usize,
        /// Who made the last move on the board.
        pub mover: Option<Seat>,
        /// The numbers of the moves that are marked as mistakes.
        pub mistakes: Vec<usize>,
        /// How far the analysis has got, out of `plies`. `None` once it has finished.
        pub progress: Option<usize>,
        pub says: Vec<Say>,
        /// The number of the mistaken move that decided the game.
        pub key: Option<usize>,
        /// The number of the one move that the review praises.
        pub good: Option<usize>,
        /// Who was ahead after each number of moves, starting at 0 moves. 100 is a win for the
        /// first seat, and -100 for the second. `None` means not yet evaluated.
        pub chart: Vec<Option<i8>>,
        /// The lesson that teaches how to avoid the mistake shown.
        pub lesson: Option<LessonId>,
        /// The line that the Show me animation is playing, or `None` if it is off.
        pub showing: Option<Showing>,
        pub can_show: bool,
        /// False until the analysis knows where the game could still be saved.
        pub can_try_again: bool,
    }

    /// The two lines that Show me plays: what follows the mistake, and then the better move.
    #[derive(Copy, Eq)]
    pub enum Showing {
        WhatFollows,
        BetterMove,
    }
}
