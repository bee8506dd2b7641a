//! The one good move that a review names.

use std::cmp::Reverse;

use tictactoe_opponent::{Stop, Value};

use super::{Analysis, evaluation::Search, search::SUSPECT};
use crate::{coach::Reason, games::Game};

/// The share of a move's usual thought for each of its searches, and the most moves that are tried.
const CHECK: f32 = 3.0;
const MOST_TRIED: usize = 6;

impl Analysis {
    /// A move of the pupil's that was as good as any, with a plain reason if one has that. Nothing
    /// if that was stopped.
    pub(super) fn good_move(
        &self,
        game: &(dyn Game + 'static),
        stop: &Stop,
    ) -> Option<Option<(usize, Option<Reason>)>> {
        let reasons = Reason::all_in(game.game_id());
        let mut found = Vec::new();
        for ply in self.plies_of(self.pupil()).filter(|&ply| self.mistake(ply).is_none()) {
            let (before, was_best) = (game.until(ply - 1), self.was_best(game, ply));
            if before.legal().len() > 1 && (was_best || self.cost(ply) <= SUSPECT) {
                let reason = Reason::of(&*before, game.played()[ply - 1]);
                // The winning move is the least news.
                let rank = reasons.iter().position(|&it| Some(it) == reason && it != Reason::Wins);
                let order = (rank.is_none(), !self.has_hope(ply - 1), rank, !was_best);
                found.push((order, Reverse(ply), reason));
            }
        }
        found.sort();
        let search = Search { share: CHECK, stop };
        for (_, Reverse(ply), reason) in found.into_iter().take(MOST_TRIED) {
            let (before, mv) = (&*game.until(ply - 1), game.played()[ply - 1]);
            let mut others = before.legal();
            others.retain(|&other| other != mv);
            let played = search.of_move(before, mv)?;
            let rival = search.of_move(before, search.best(before, Some(&others))?)?;
            let is_good = match played.proved {
                Some(Value::Loss(..=2)) => false,
                Some(Value::Loss(_)) => played.weight() >= rival.weight(),
                // Where a solver could tell, an opinion counts only if it is of the best move.
                None if game.is_solved() => search.best(before, None)? == mv,
                _ => played.weight() + SUSPECT >= rival.weight(),
            };
            if is_good {
                return Some(Some((ply, reason)));
            }
        }
        Some(None)
    }
}
