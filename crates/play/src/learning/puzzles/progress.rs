//! One player's puzzles in one game: which are solved, and which comes next.

use tictactoe_protocol::{Day, GameId, PuzzleKind};

use super::{Position, collection};
use crate::family::{Outcome, PuzzleId, PuzzleProgress, PuzzleStanding};

/// The puzzles, easiest first, are cut into at most so many levels, with at least two in each.
const MOST_LEVELS: usize = 20;
/// So many other puzzles come before one that was skipped is offered again.
const REST: usize = 8;

fn top_level(game: GameId) -> u8 {
    (collection::of(game).len() / 2).clamp(1, MOST_LEVELS) as u8
}

impl PuzzleProgress {
    pub fn has_solved(&self, id: PuzzleId) -> bool {
        self.solved.contains(&id)
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.daily == Some(day)
    }

    /// How many of the game's collection are solved, and its size.
    pub fn count(&self, game: GameId) -> (usize, usize) {
        let puzzles = collection::of(game);
        (puzzles.iter().filter(|puzzle| self.has_solved(puzzle.id())).count(), puzzles.len())
    }

    pub fn level(&self, game: GameId) -> u8 {
        self.standing.level.clamp(1, top_level(game))
    }

    /// The easiest unsolved puzzle of the player's level, or else of the level nearest to it.
    /// Once all are solved, each in turn.
    pub fn next(&self, game: GameId) -> Option<Position<'static>> {
        let puzzles = collection::of(game);
        if puzzles.iter().all(|puzzle| self.has_solved(puzzle.id())) {
            let index = (self.standing.tried as usize).checked_rem(puzzles.len())?;
            return Some(Position::of(game, &puzzles[index]));
        }
        let (top, own) = (usize::from(top_level(game)), usize::from(self.level(game)));
        let order = |&index: &usize| {
            let (id, level) = (puzzles[index].id(), 1 + index * top / puzzles.len());
            let is_latest = self.standing.recent.last() == Some(&id);
            (is_latest, self.has_solved(id), self.recency(id), level.abs_diff(own))
        };
        Some(Position::of(game, &puzzles[(0..puzzles.len()).min_by_key(order)?]))
    }

    /// Nothing if it has not been met lately, and otherwise higher the more lately.
    pub fn recency(&self, id: PuzzleId) -> Option<usize> {
        self.standing.recent.iter().position(|&recent| recent == id)
    }

    pub fn solve(&mut self, game: GameId, met: Met, outcome: Outcome) {
        self.solved.insert(met.id);
        if met.kind == PuzzleKind::Daily {
            self.daily = Some(met.day);
        }
        self.leave(game, met, outcome);
    }

    /// Only a puzzle that was chosen for the player's level moves it.
    pub fn leave(&mut self, game: GameId, Met { kind, id, .. }: Met, outcome: Outcome) {
        let present = self.level(game);
        let PuzzleStanding { tried, level, following, recent } = &mut self.standing;
        recent.retain(|&recent| recent != id);
        recent.push(id);
        recent.drain(..recent.len().saturating_sub(REST));
        if kind == PuzzleKind::Next {
            let step = following.after(outcome, present, top_level(game), true);
            (*tried, *following, *level) = (tried.saturating_add(1), step.following, step.level);
        }
    }
}

/// Which puzzle was opened, as what, and when.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Met {
    pub kind: PuzzleKind,
    pub id: PuzzleId,
    pub day: Day,
}
