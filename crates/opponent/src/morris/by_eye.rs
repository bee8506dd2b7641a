//! Easy and Medium, which use nothing that was learnt.

use rand::RngExt;
use tictactoe_rules::{History, Move, NineMensMorris, Rules};

use super::board::{Board, beside, third_points};
use crate::{
    Rng, casual,
    deep::{Score, WIN, Window},
};

const EASY: casual::Temper = casual::Temper { takes_a_win: 0.7, sees_danger: 0.4 };
/// How much likelier Easy is to close a mill, or to line up two, than to make another move.
const MILL_APPEAL: f64 = 25.0;
const TWO_APPEAL: f64 = 2.0;

/// Medium sees its move, the reply and its next move.
const MEDIUM_PLIES: u32 = 3;
const PIECE: Score = 100;
/// Medium misjudges each move by up to this much.
const WHIM: Score = 25;

/// Is drawn to mills and to twos, but misses some, and never guards against a mill.
pub fn easy(game: &History<NineMensMorris>, rng: &mut Rng) -> Move {
    let (position, legal) = (game.position(), game.legal());
    let board = Board::new(position);
    EASY.pick(game, rng, |turn| {
        if turn.take.is_some() {
            // A mill with many pieces to take is no easier to notice.
            let alike = |other: &&Move| (other.from, other.to) == (turn.from, turn.to);
            return MILL_APPEAL / legal.iter().filter(alike).count() as f64;
        }
        let lines_up = twos(&Board::new(&position.play(turn)), 1) > twos(&board, 0);
        if lines_up { TWO_APPEAL } else { 1.0 }
    })
}

pub fn medium(game: &History<NineMensMorris>, candidates: &[Move], rng: &mut Rng) -> Move {
    let judged = candidates.iter().map(|&turn| {
        let next = game.position().play(turn);
        let repeats = Score::from(game.run().contains(&next));
        let score = -look_ahead(&Board::new(&next), MEDIUM_PLIES - 1, Window::OPEN);
        // It shuns a repetition when it is ahead, and welcomes one when it is behind.
        (score - repeats * score / 2 + rng.random_range(0..=WHIM), turn)
    });
    judged.max().map_or(candidates[0], |(_, turn)| turn)
}

fn twos(board: &Board, side: usize) -> Score {
    (third_points(board.pieces[side]) & board.empty()).count_ones() as Score
}

fn look_ahead(board: &Board, plies: u32, mut window: Window) -> Score {
    if board.is_lost() {
        return -WIN / 2 - PIECE * plies as Score;
    }
    if plies == 0 {
        let worth = |side: usize| {
            let room = (beside(board.pieces[side]) & board.empty()).count_ones() as Score;
            PIECE * Score::from(board.left[side]) + 12 * twos(board, side) + 4 * room
        };
        return worth(0) - worth(1);
    }
    for turn in board.turns() {
        window.alpha = window.alpha.max(-look_ahead(&board.after(turn), plies - 1, window.reply()));
        if window.alpha >= window.beta {
            break;
        }
    }
    window.alpha
}
