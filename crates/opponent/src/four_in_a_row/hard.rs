//! Hard's choice off the book: first make sure of the value, then improve on it while there is time.

use super::{
    board::{Board, Slots, each},
    order::Order,
    solver::{Solver, win_on},
};

/// Nodes spent looking for a quick win, which a search for just any win can be slow to find.
const QUICK_LOOK: u64 = 4_000;

/// What has been proved so far about the moves of one position.
pub struct Verdicts {
    board: Board,
    /// The safe moves, the most promising first.
    moves: Vec<Verdict>,
}

struct Verdict {
    slot: Slots,
    floor: i32,
    ceiling: i32,
}

impl Verdicts {
    /// For a position where the player to move has no win at once.
    pub fn new(board: &Board) -> Self {
        let (floor, ceiling) = (-win_on(board.ply + 4).max(0), win_on(board.ply + 3).max(0));
        let mut moves: Vec<_> =
            each(board.safe()).map(|slot| Verdict { slot, floor, ceiling }).collect();
        moves.sort_by_key(|it| -Order::new(board).promise(it.slot, &board.play(it.slot)));
        Self { board: *board, moves }
    }

    /// The score that some move is sure to reach.
    pub fn floor(&self) -> i32 {
        self.moves.iter().map(|it| it.floor).max().unwrap_or(-win_on(self.board.ply + 2))
    }

    /// The first move that is sure to reach the floor.
    pub fn best(&self) -> Option<Slots> {
        self.moves.iter().find(|it| it.floor == self.floor()).map(|it| it.slot)
    }

    pub fn slots(&self) -> Vec<Slots> {
        self.moves.iter().map(|it| it.slot).collect()
    }

    fn ceiling(&self) -> i32 {
        self.moves.iter().map(|it| it.ceiling).max().unwrap_or(self.floor())
    }

    /// Finds out whether the position is won, drawn or lost, and a move that keeps it so.
    /// The work depends on the position alone, which lets the book leave out what is quick.
    pub fn find_value(&mut self, solver: &mut Solver) -> Option<()> {
        let start = solver.meter.nodes();
        while self.floor() < 1 && self.ceiling() > 1 && solver.meter.nodes() - start < QUICK_LOOK {
            self.any_reaches(self.ceiling(), solver)?;
        }
        if self.any_reaches(0, solver)? {
            self.any_reaches(1, solver)?;
        }
        Some(())
    }

    /// Goes on to the quickest win or the longest defence, by the cheapest searches first.
    pub fn find_score(&mut self, solver: &mut Solver) -> Option<()> {
        while self.floor() < self.ceiling() {
            let target = if self.floor() > 0 { self.ceiling() } else { self.floor() + 1 };
            self.any_reaches(target, solver)?;
        }
        Some(())
    }

    fn any_reaches(&mut self, target: i32, solver: &mut Solver) -> Option<bool> {
        for index in 0..self.moves.len() {
            if self.floor() < target {
                self.reaches(self.moves[index].slot, target, solver)?;
            }
        }
        Some(self.floor() >= target)
    }

    /// Whether the move to `slot` scores at least `target`.
    pub fn reaches(&mut self, slot: Slots, target: i32, solver: &mut Solver) -> Option<bool> {
        let Some(verdict) = self.moves.iter_mut().find(|it| it.slot == slot) else {
            return Some(false);
        };
        if verdict.floor < target && target <= verdict.ceiling {
            match solver.bound_of_move(&self.board, slot, target)? {
                bound if bound >= target => verdict.floor = bound,
                bound => verdict.ceiling = bound,
            }
        }
        Some(verdict.floor >= target)
    }

    /// The first of `ranked` that is as good as the best move found, as far as the budget can tell.
    pub fn pick(&mut self, ranked: &[Slots], solver: &mut Solver) -> Option<Slots> {
        let (floor, ceiling) = (self.floor(), self.ceiling());
        if floor < 0 && ceiling >= 0 {
            // The value is unknown, so all that counts is not to play a move known to lose.
            let hopeful = |slot| self.moves.iter().any(|it| it.slot == slot && it.ceiling >= 0);
            return ranked.iter().copied().find(|&slot| hopeful(slot));
        }
        ranked.iter().copied().find(|&slot| self.reaches(slot, floor, solver) == Some(true))
    }
}
