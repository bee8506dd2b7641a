//! Makes puzzles from the wins that a player missed in their own games.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Budget, Stop};
use tictactoe_protocol::{Day, GameId, RecordId, Seat};
use tictactoe_rules::{Ending, Side};

use super::{Position, collection::Puzzle};
use crate::{
    family::{GameRecord, PuzzleProgress},
    games::{Game, replayed},
};

/// How old a game must be to give a puzzle, so that the player has forgotten the answer from its
/// review.
const MIN_AGE_DAYS: u32 = 2;
/// A win that takes more turns than this is too hard to count as missed.
const MAX_TURNS: u8 = 3;
/// Only this many plies at the end of a game are searched. Wins come near the end, and a game may
/// have over a thousand moves.
const LAST_PLIES: usize = 120;
/// The budget for each search of a position, in percent of the usual search budget for a move.
const SEARCH_BUDGET: u64 = 3;
/// Older games are not searched while this many missed wins are waiting to be solved.
const MAX_WAITING: usize = 5;

/// Identifies one player's side of a finished game. The `bool` is true if they moved first.
pub(crate) type GameKey = (GameId, RecordId, bool);

/// The data that a background job needs to search one player's side of a finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameToSearch {
    key: GameKey,
    moves: String,
    other_gave_up: bool,
}

/// The missed win in each game searched so far, or `None` if the game had none. This cache can be
/// rebuilt from the history, so it is not saved.
#[derive(Default)]
pub(crate) struct MissedWins(BTreeMap<GameKey, Option<Puzzle>>);

impl MissedWins {
    pub fn take_in(&mut self, found: Vec<(GameKey, Option<Puzzle>)>) {
        self.0.extend(found);
    }

    /// The missed win to offer: the first unsolved one in `games`, which are newest first. Recently
    /// skipped ones come last.
    pub fn next(&self, games: &[FinishedGame], progress: &PuzzleProgress) -> Option<Position<'_>> {
        self.unsolved(games, progress).min_by_key(|position| progress.recency(position.id()))
    }

    /// Up to `at_once` games to search next. Empty if enough missed wins are already waiting.
    pub fn wanted(
        &self,
        games: &[FinishedGame],
        progress: &PuzzleProgress,
        at_once: usize,
    ) -> Vec<GameToSearch> {
        let is_new = |finished: &&FinishedGame| !self.0.contains_key(&key(finished));
        let searched = games.iter().take_while(|finished| !is_new(finished)).count();
        let ids = self.unsolved(&games[..searched], progress).map(Position::id);
        let waiting: BTreeSet<_> = ids.filter(|&id| progress.recency(id).is_none()).collect();
        let played = |finished: &FinishedGame| GameToSearch {
            key: key(finished),
            moves: finished.record.log.moves().join(" "),
            other_gave_up: finished.record.log.gave_up().is_some_and(|seat| seat != finished.seat),
        };
        let new = games.iter().filter(is_new).map(played);
        new.take(if waiting.len() < MAX_WAITING { at_once } else { 0 }).collect()
    }

    fn unsolved<'a>(
        &'a self,
        games: &[FinishedGame],
        progress: &PuzzleProgress,
    ) -> impl Iterator<Item = Position<'a>> {
        let position = |finished: &FinishedGame| {
            let puzzle = self.0.get(&key(finished))?.as_ref()?;
            Some(Position {
                game: finished.game,
                puzzle,
                mark: finished.record.seating().mark(finished.seat),
            })
        };
        games.iter().filter_map(position).filter(|position| !progress.has_solved(position.id()))
    }
}

/// A finished game, and the player's seat in it.
pub(crate) struct FinishedGame<'a> {
    pub game: GameId,
    pub record: &'a GameRecord,
    pub seat: Seat,
}

fn key(finished: &FinishedGame) -> GameKey {
    (finished.game, finished.record.key(), finished.record.starter == finished.seat)
}

/// Whether the game is old enough to give a puzzle. A date far in the future came from a wrong
/// clock, so it counts as old enough, as does a missing date.
pub(crate) fn is_old_enough(record: &GameRecord, today: Day) -> bool {
    record.when.day.is_none_or(|day| day.0.abs_diff(today.0) >= MIN_AGE_DAYS)
}

impl GameToSearch {
    /// Searches the game for a missed win. The puzzle is `None` if there is none, if the moves are
    /// damaged, or if an earlier attempt `has_failed`.
    pub fn search(&self, has_failed: bool, stop: &Stop) -> (GameKey, Option<Puzzle>) {
        let (game, _, began) = self.key;
        let side = if began { Side::First } else { Side::Second };
        let game = replayed(game, &Vec::from_iter(self.moves.split_whitespace())).ok();
        let search = |game| last_missed(game, side, self.other_gave_up, stop);
        (self.key, game.filter(|_| !has_failed).and_then(search))
    }
}

/// Finds the last win that `side` missed, because that is where the win was finally lost. If `side`
/// won anyway, only a missed win in one move counts.
fn last_missed(
    mut game: Box<dyn Game>,
    side: Side,
    other_gave_up: bool,
    stop: &Stop,
) -> Option<Puzzle> {
    let has_won = other_gave_up || game.ending() == Some(Ending::Win(side));
    let max_turns = if has_won { 1 } else { MAX_TURNS };
    // `chosen` is the move played from the current position. The final position has none, but a
    // player who gave up there may have had a win.
    let mut chosen = None;
    for _ in 0..=LAST_PLIES {
        if game.turn() == side
            && game.ending().is_none()
            && let Some(puzzle) = quickest_win(&*game, max_turns, stop)
            && chosen.map_or(!has_won, |mv| !puzzle.answers.contains(&mv))
        {
            return Some(puzzle);
        }
        if stop.is_stopped() {
            return None;
        }
        chosen = Some(game.undo()?);
    }
    None
}

/// The position as a puzzle, if the player to move can force a win within `max_turns`.
fn quickest_win(game: &dyn Game, max_turns: u8, stop: &Stop) -> Option<Puzzle> {
    let wins =
        |turns| Some((turns, game.wins_in(turns, &Budget::share(SEARCH_BUDGET, stop.clone()))?));
    let (turns, answers) =
        (1..=max_turns).map_while(wins).find(|(_, answers)| !answers.is_empty())?;
    Some(Puzzle { moves: game.played().into(), turns, answers })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::example, learning::puzzles::collection};

    #[test]
    fn the_last_win_that_was_let_go_is_found() {
        for (moves, side, wanted) in [
            ("1 4 2 5 9 6", Side::First, Some((4, 1))),
            ("1 4 2 5 9 6", Side::Second, None),
            ("1 5 9 3 7 4 8", Side::First, None),
            // A fork was there to be made.
            ("1 2 5 9 3 7 8 4 6", Side::First, Some((4, 2))),
            // Won all the same.
            ("1 4 2 5 6 7 3", Side::First, Some((4, 1))),
            // Given up.
            ("1 4 2 5", Side::First, Some((4, 1))),
            ("5 1 3 7 4 6 2 8 9", Side::First, None),
        ] {
            let found = last_missed(example(GameId::Classic, moves), side, false, &Stop::default());
            assert_eq!(found.map(|puzzle| (puzzle.moves.len(), puzzle.turns)), wanted, "{moves}");
        }
    }

    #[test]
    fn a_win_is_not_missed_if_the_other_side_gives_up_first() {
        let game = example(GameId::Classic, "1 4 2 5");
        assert_eq!(last_missed(game, Side::First, true, &Stop::default()), None);
    }

    #[test]
    fn in_every_game_a_short_puzzle_that_is_answered_wrongly_is_found_again() {
        for &id in GameId::ALL {
            for turns in 1..=MAX_TURNS {
                let Some(puzzle) = collection::of(id).iter().find(|puzzle| puzzle.turns == turns)
                else {
                    continue;
                };
                let mut game = crate::games::start(id);
                for &mv in &puzzle.moves {
                    game.play(mv).unwrap();
                }
                let wrong = game.legal().into_iter().find(|mv| !puzzle.answers.contains(mv));
                let found =
                    last_missed(game.after(wrong.unwrap()), game.turn(), false, &Stop::default());
                let parts = |puzzle: &Puzzle| (puzzle.id(), puzzle.turns, puzzle.answers.len());
                assert_eq!(found.as_ref().map(parts), Some(parts(puzzle)), "{id} in {turns}");
            }
        }
    }
}
