//! Chooses the one good move that a review praises.

use std::cmp::Reverse;

use tictactoe_opponent::{Stop, Value};

use super::{Analysis, evaluation::Search, search::SUSPECT_COST};
use crate::{coach::Reason, games::Game};

/// The budget of each search that checks a candidate, in percent of a move's usual budget.
const CHECK_BUDGET: f32 = 3.0;
/// The maximum number of candidate moves to check.
const MAX_CANDIDATES: usize = 6;

impl Analysis {
    /// Finds a move by the reviewed side that was about as good as any alternative, preferring one
    /// with a [`Reason`], and returns its ply and that reason.
    ///
    /// Returns `Some(None)` if there is no such move, and `None` if the search was stopped.
    pub(super) fn good_move(
        &self,
        game: &(dyn Game + 'static),
        stop: &Stop,
    ) -> Option<Option<(usize, Option<Reason>)>> {
        let reasons = Reason::all_in(game.game_id());
        let mut candidates = Vec::new();
        for ply in self.plies_of(self.reviewed_side()).filter(|&ply| self.mistake(ply).is_none()) {
            let (before, was_best) = (game.until(ply - 1), self.was_best(game, ply));
            if before.legal().len() > 1 && (was_best || self.cost(ply) <= SUSPECT_COST) {
                let reason = Reason::of(&*before, game.played()[ply - 1]);
                // The final winning move teaches least, so it ranks with moves that have no reason.
                let rank = reasons
                    .iter()
                    .position(|&listed| Some(listed) == reason && listed != Reason::Wins);
                // In a large game, almost any first move is good.
                let is_first_move = ply <= 2 && !game.is_small();
                let order =
                    (is_first_move, rank.is_none(), !self.could_be_saved(ply - 1), rank, !was_best);
                candidates.push((order, Reverse(ply), reason));
            }
        }
        candidates.sort();
        let search = Search { share: CHECK_BUDGET, stop };
        for (_, Reverse(ply), reason) in candidates.into_iter().take(MAX_CANDIDATES) {
            let (before, mv) = (&*game.until(ply - 1), game.played()[ply - 1]);
            let mut others = before.legal();
            others.retain(|&other| other != mv);
            let played = search.of_move(before, mv)?;
            let alternative = search.of_move(before, search.best(before, Some(&others))?)?;
            let is_good = match played.proved {
                Some(Value::Loss(..=2)) => false,
                Some(Value::Loss(_)) => played.weight() >= alternative.weight(),
                // In a solved game, accept an unproved move only if it is the search's first
                // choice.
                None if game.is_solved() => search.best(before, None)? == mv,
                _ => played.weight() + SUSPECT_COST >= alternative.weight(),
            };
            if is_good {
                return Some(Some((ply, reason)));
            }
        }
        Some(None)
    }
}
