//! Writes the book, by walking every game that Hard can find itself in, from either side.
//!
//! A line is followed until Hard can work out the value in a small part of its budget. Then so it
//! can in the positions that follow, except in an opening that is not yet won: there a slip by the
//! other side can set a harder problem than good play did.

use std::collections::BTreeMap;

use super::{
    board::{Board, Slots, column_of, each},
    book,
    hard::Verdicts,
    solver::Solver,
    table::{self, Table},
};
use crate::{Budget, Stop};

/// A position whose value takes more nodes than this is listed.
const QUICK_NODES: u64 = 300_000;
/// Before this ply, so is every position that is not won.
const OPENING_PLIES: i32 = 12;
/// Before this ply, Hard is given a second move where there is one nearly as good.
const VARIED_PLIES: i32 = 6;
/// 512 MiB, shared by all the positions.
const TABLE_BITS: u32 = 24;

pub struct Author {
    /// The columns for each key that has been looked at; none if the position is left out.
    decided: BTreeMap<u64, u8>,
    /// The positions yet to be looked at, by ply and key, each with Hard to move.
    waiting: BTreeMap<(i32, u64), Board>,
    table: Option<Table>,
}

impl Author {
    /// Goes on from an earlier [`Author::draft`], or starts afresh from an empty one.
    pub fn new(draft: &[u8]) -> Self {
        let decided = book::entries(draft).collect();
        let mut author = Self { decided, waiting: BTreeMap::new(), table: None };
        author.wait_for(Board::default());
        each(Board::default().safe()).for_each(|slot| author.wait_for(Board::default().play(slot)));
        author
    }

    /// Looks at one more position, and gives its ply. Gives nothing once the book is whole.
    pub fn advance(&mut self) -> Option<i32> {
        let ((ply, key), board) = self.waiting.pop_first()?;
        let known = self.decided.get(&key).copied();
        let columns = known.or_else(|| self.decide(&board))?;
        self.decided.insert(key, columns);
        for next in each(book::landings(&board, columns)).map(|slot| board.play(slot)) {
            each(next.safe()).for_each(|reply| self.wait_for(next.play(reply)));
        }
        Some(ply)
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The work so far: a book that also lists, with no columns, the positions left out.
    pub fn draft(&self) -> Vec<u8> {
        book::write(self.decided.clone())
    }

    pub fn book(&self) -> Vec<u8> {
        book::write(self.decided.clone().into_iter().filter(|&(_, columns)| columns != 0))
    }

    fn wait_for(&mut self, board: Board) {
        let (board, _) = board.upright();
        self.waiting.insert((board.ply, board.key()), board);
    }

    fn decide(&mut self, board: &Board) -> Option<u8> {
        let mut verdicts = Verdicts::new(board);
        let budget = Budget::share(100, Stop::default());
        let mut hard =
            Solver { table: Table::new(table::USUAL_BITS), meter: budget.meter(QUICK_NODES) };
        let is_quick = verdicts.find_value(&mut hard).is_some();
        if board.safe() == 0 || is_quick && (verdicts.floor() > 0 || board.ply >= OPENING_PLIES) {
            return Some(0);
        }
        let table = self.table.take().unwrap_or_else(|| Table::new(TABLE_BITS));
        let mut solver = Solver { table, meter: budget.meter(u64::MAX) };
        let moves = best_moves(board, &mut verdicts, &mut solver);
        self.table = Some(solver.table);
        Some(each(moves?).map(|slot| 1 << column_of(slot)).sum())
    }
}

/// The quickest win leaves the least to list after it, and the longest defence is what Hard owes.
fn best_moves(board: &Board, verdicts: &mut Verdicts, solver: &mut Solver) -> Option<Slots> {
    verdicts.find_value(solver)?;
    verdicts.find_score(solver)?;
    let (score, best) = (verdicts.floor(), verdicts.best()?);
    let enough = if score == 0 || score == 1 { score } else { score - 1 };
    for other in verdicts.slots().into_iter().filter(|&slot| slot != best) {
        if board.ply < VARIED_PLIES && verdicts.reaches(other, enough, solver)? {
            return Some(best | other);
        }
    }
    Some(best)
}
