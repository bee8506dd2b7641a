//! The wins that a player passed by in their own games.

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

/// Long enough for the answer that a review gave to have faded.
const DAYS_OF_REST: u32 = 2;
/// A longer win is no fault to have missed.
const MOST_TURNS: u8 = 3;
/// Wins come near the end, and a game may have over a thousand moves.
const LAST_PLIES: usize = 120;
/// In percent of a move's usual thought, for each position.
const SHARE: u64 = 3;
/// For one sitting. Older games are not searched while so many are waiting.
const ENOUGH: usize = 5;

/// A finished game, and whether the player began it.
pub(crate) type Key = (GameId, RecordId, bool);

/// One player's part in a finished game, as a search needs it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Played {
    key: Key,
    moves: String,
    other_gave_up: bool,
}

/// What each game that has been searched gave. It follows from the histories, so it is not saved.
#[derive(Default)]
pub(crate) struct MissedWins(BTreeMap<Key, Option<Puzzle>>);

impl MissedWins {
    pub fn take_in(&mut self, found: Vec<(Key, Option<Puzzle>)>) {
        self.0.extend(found);
    }

    /// The one to offer: the latest, unless it has just been skipped.
    pub fn next(&self, games: &[Own], progress: &PuzzleProgress) -> Option<Position<'_>> {
        self.unsolved(games, progress).min_by_key(|position| progress.recency(position.id()))
    }

    /// The games to search next, while few missed wins are waiting.
    pub fn wanted(&self, games: &[Own], progress: &PuzzleProgress, at_once: usize) -> Vec<Played> {
        let is_new = |own: &&Own| !self.0.contains_key(&key(own));
        let searched = games.iter().take_while(|own| !is_new(own)).count();
        let ids = self.unsolved(&games[..searched], progress).map(Position::id);
        let waiting: BTreeSet<_> = ids.filter(|&id| progress.recency(id).is_none()).collect();
        let played = |own: &Own| Played {
            key: key(own),
            moves: own.record.log.moves().join(" "),
            other_gave_up: own.record.log.gave_up().is_some_and(|seat| seat != own.seat),
        };
        let new = games.iter().filter(is_new).map(played);
        new.take(if waiting.len() < ENOUGH { at_once } else { 0 }).collect()
    }

    fn unsolved<'a>(
        &'a self,
        games: &[Own],
        progress: &PuzzleProgress,
    ) -> impl Iterator<Item = Position<'a>> {
        let position = |own: &Own| {
            let puzzle = self.0.get(&key(own))?.as_ref()?;
            Some(Position { game: own.game, puzzle, mark: own.record.seating().mark(own.seat) })
        };
        games.iter().filter_map(position).filter(|position| !progress.has_solved(position.id()))
    }
}

/// A finished game, and the player's seat in it.
pub(crate) struct Own<'a> {
    pub game: GameId,
    pub record: &'a GameRecord,
    pub seat: Seat,
}

fn key(own: &Own) -> Key {
    (own.game, own.record.key(), own.record.starter == own.seat)
}

/// A date far ahead came from a wrong clock, and is not waited for.
pub(crate) fn has_rested(record: &GameRecord, today: Day) -> bool {
    record.when.day.is_none_or(|day| day.0.abs_diff(today.0) >= DAYS_OF_REST)
}

impl Played {
    /// Damaged moves give nothing, and so does a search that `has_failed` before.
    pub fn search(&self, has_failed: bool, stop: &Stop) -> (Key, Option<Puzzle>) {
        let (game, _, began) = self.key;
        let side = if began { Side::First } else { Side::Second };
        let game = replayed(game, &Vec::from_iter(self.moves.split_whitespace())).ok();
        let search = |game| last_missed(game, side, self.other_gave_up, stop);
        (self.key, game.filter(|_| !has_failed).and_then(search))
    }
}

/// The last, since that is where the win was let go. Whoever won all the same took their time, which
/// is a slip only if one move would have done.
fn last_missed(
    mut game: Box<dyn Game>,
    side: Side,
    other_gave_up: bool,
    stop: &Stop,
) -> Option<Puzzle> {
    let has_won = other_gave_up || game.ending() == Some(Ending::Win(side));
    let most = if has_won { 1 } else { MOST_TURNS };
    // Whoever gives up makes no move, and may leave a win of their own on the board.
    let mut chosen = None;
    for _ in 0..=LAST_PLIES {
        if game.turn() == side
            && game.ending().is_none()
            && let Some(puzzle) = quickest(&*game, most, stop)
            && chosen.map_or(!has_won, |mv| !puzzle.answers.contains(&mv))
        {
            return Some(puzzle);
        }
        chosen = Some(game.undo().filter(|_| !stop.is_stopped())?);
    }
    None
}

fn quickest(game: &dyn Game, most: u8, stop: &Stop) -> Option<Puzzle> {
    let wins = |turns| Some((turns, game.wins_in(turns, &Budget::share(SHARE, stop.clone()))?));
    let (turns, answers) = (1..=most).map_while(wins).find(|(_, answers)| !answers.is_empty())?;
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
            assert_eq!(found.map(|it| (it.moves.len(), it.turns)), wanted, "{moves}");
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
            for turns in 1..=MOST_TURNS {
                let Some(puzzle) = collection::of(id).iter().find(|it| it.turns == turns) else {
                    continue;
                };
                let mut game = crate::games::start(id);
                puzzle.moves.iter().for_each(|&mv| game.play(mv).unwrap());
                let wrong = game.legal().into_iter().find(|mv| !puzzle.answers.contains(mv));
                let found =
                    last_missed(game.after(wrong.unwrap()), game.turn(), false, &Stop::default());
                let parts = |it: &Puzzle| (it.id(), it.turns, it.answers.len());
                assert_eq!(found.as_ref().map(parts), Some(parts(puzzle)), "{id} in {turns}");
            }
        }
    }
}
