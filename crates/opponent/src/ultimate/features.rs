//! What the network is told about a position. Each side has the same numbered features.

use super::{
    board::Board,
    squares::{ALL, completions, each, in_lines},
};

/// On each small board: nine marks, nine squares that would win it, unwinnable, and won.
pub const ON_A_BOARD: usize = 20;
/// Then for each board: whether it decides the game, and whether it is of no use for a line.
pub const OVERALL: usize = 9 * ON_A_BOARD;
pub const FEATURES: usize = OVERALL + 18;
/// The output buckets: where the mover must play, and whether a board can be won there.
pub const BUCKETS: usize = 20;

#[inline]
pub fn on_board(board: &Board, at: usize, side: usize) -> u32 {
    let (own, other, empty) = (board.marks[at][side], board.marks[at][1 - side], board.empty(at));
    let marks = if empty == 0 { 0 } else { own };
    u32::from(marks)
        | u32::from(completions(own) & empty) << 9
        | u32::from(in_lines(!other) == 0) << 18
        | u32::from(board.won[side] >> at & 1) << 19
}

#[inline]
pub fn overall(board: &Board, side: usize) -> u32 {
    u32::from(board.deciding(side)) | u32::from(ALL & !board.useful(side)) << 9
}

pub fn all(board: &Board, side: usize) -> impl Iterator<Item = usize> {
    let small = move |at| each(on_board(board, at, side)).map(move |bit| at * ON_A_BOARD + bit);
    (0..9).flat_map(small).chain(each(overall(board, side)).map(|bit| OVERALL + bit))
}

#[inline]
pub fn bucket(board: &Board) -> usize {
    usize::from(board.forced) * 2 + usize::from(board.threats[board.mover()] & board.allowed() != 0)
}
