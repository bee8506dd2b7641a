//! Medium: a move and the reply, judged by boards and threats as a person would count them.

use rand::RngExt;
use tictactoe_rules::Place;

use super::{
    board::{ANYWHERE, Board},
    squares::{LINES, Squares, each},
};
use crate::Rng;

const DEPTH: u32 = 2;
const WHIM: i32 = 8;
const WIN: i32 = 10_000;

/// A move's worth, with a little chance in it. The move must not win at once.
pub fn worth(board: &Board, place: Place, rng: &mut Rng) -> i32 {
    rng.random_range(0..=WHIM) - search(&board.play(place), DEPTH - 1)
}

fn search(board: &Board, depth: u32) -> i32 {
    if board.can_win() {
        return WIN;
    }
    if board.is_drawn() {
        return 0;
    }
    if depth == 0 {
        let freedom = if board.forced == ANYWHERE { 6 } else { 0 };
        return freedom + holdings(board, board.mover()) - holdings(board, board.waiter());
    }
    board.moves().map(|place| -search(&board.play(place), depth - 1)).max().unwrap_or(0)
}

fn holdings(board: &Board, side: usize) -> i32 {
    let lines_through = |at: usize| {
        let alive = |&&line: &&Squares| line >> at & 1 == 1 && line & board.hopeless[side] == 0;
        LINES.iter().filter(alive).count() as i32
    };
    let won: i32 = each(board.won[side]).map(|at| 12 + 5 * lines_through(at)).sum();
    let ripe: i32 = each(board.ripe[side]).map(|at| 3 + lines_through(at)).sum();
    won + ripe + 20 * board.deciding(side).count_ones() as i32
}
