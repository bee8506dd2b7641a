//! The computer for Ultimate. See docs/ultimate.md.

mod board;
mod by_eye;
mod deepen;
mod features;
pub(crate) mod learn;
mod network;
mod search;
pub(crate) mod self_play;
mod squares;
mod table;
#[cfg(test)]
mod tests;

use rand::{RngExt, seq::SliceRandom};
use tictactoe_rules::{History, Move, Ultimate};

use self::{
    board::Board,
    deepen::{Candidate, Finding, deepen},
    network::NETWORK,
    search::{Search, TO_THE_END},
    table::Table,
};
use crate::{Budget, Choice, Opponent, Proof, Rng, casual};

const USUAL_NODES: u64 = 3_000_000;
/// 4 MiB.
const TABLE_BITS: u32 = 18;
/// For so many plies Hard picks at random among moves within so much of the best.
const OPENING_PLIES: usize = 6;
const OPENING_WHIM: i32 = 12;
/// With no more empty squares than this, a proof goes straight to the end of the game.
const ENDGAME_SQUARES: u32 = 18;

impl Opponent for Ultimate {
    const SOLVED: bool = false;

    fn easy(game: &History<Self>, rng: &mut Rng) -> Move {
        let board = Board::of(game.position());
        let (mover, won, ripe) = (board.mover(), board.won, board.ripe);
        // It goes for small boards, and gives no thought to where it sends the other side.
        let appeal = |turn: Move| match board.play(turn.to) {
            next if next.won != won => 6.0,
            next if next.ripe[mover] != ripe[mover] => 1.5,
            _ => 1.0,
        };
        casual::Temper { takes_a_win: 0.8, sees_danger: 0.4 }.pick(game, rng, appeal)
    }

    fn medium(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        let (board, mut moves) = (Board::of(choice.game.position()), choice.candidates.to_vec());
        moves.shuffle(rng);
        moves.sort_by_cached_key(|turn| -by_eye::worth(&board, turn.to, rng));
        moves[0]
    }

    fn hard(choice: &Choice<Self>, rng: &mut Rng) -> Move {
        let most = if choice.game.played().len() < OPENING_PLIES { OPENING_WHIM } else { 0 };
        let candidate =
            |turn: &Move| Candidate { place: turn.to, whim: rng.random_range(0..=most) };
        let mut candidates: Vec<_> = choice.candidates.iter().map(candidate).collect();
        candidates.shuffle(rng);
        let board = Board::of(choice.game.position());
        Move::place(think(&board, &mut candidates, 0, choice.budget).0.best)
    }

    fn prove(game: &History<Self>, budget: &Budget) -> Option<Proof> {
        let board = Board::of(game.position());
        let mut all: Vec<_> = board.moves().map(|place| Candidate { place, whim: 0 }).collect();
        let is_endgame = board.empty_squares() <= ENDGAME_SQUARES || board.is_drawn();
        let (finding, nodes) =
            think(&board, &mut all, if is_endgame { TO_THE_END } else { 0 }, budget);
        Some(Proof { value: finding.value?, nodes })
    }
}

fn think(
    board: &Board,
    candidates: &mut [Candidate],
    depth: i32,
    budget: &Budget,
) -> (Finding, u64) {
    let table = &mut Table::new(TABLE_BITS);
    let search = &mut Search::new(board, &NETWORK, table, budget.meter(USUAL_NODES));
    (deepen(search, board, candidates, depth), search.meter.nodes())
}
