//! A puzzle on a board, whether it is from the collection or from a player's own game.

use tictactoe_protocol::{Day, GameId, Mark, PuzzleKind, PuzzleTile};
use tictactoe_rules::Side;

use super::collection::{self, Puzzle};
use crate::{
    family::PuzzleId,
    games::{Drawing, Game, start},
};

/// A puzzle, with the game and the mark that are needed to show it.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub game: GameId,
    pub puzzle: &'a Puzzle,
    /// The mark of the player who solves the puzzle.
    pub mark: Mark,
}

/// The puzzle of the day, which is the same for every player. Sorting by id, which is a hash, mixes
/// easy and hard puzzles.
pub(crate) fn daily(game: GameId, day: Day) -> Option<Position<'static>> {
    let mut puzzles = Vec::from_iter(collection::of(game));
    puzzles.sort_by_cached_key(|puzzle| puzzle.id());
    let index = day.0.checked_rem_euclid(puzzles.len() as i32)?;
    Some(Position::of(game, puzzles[index as usize]))
}

impl<'a> Position<'a> {
    pub(super) fn of(game: GameId, puzzle: &'a Puzzle) -> Self {
        Self { game, puzzle, mark: Mark::X }
    }

    pub fn id(self) -> PuzzleId {
        self.puzzle.id()
    }

    pub fn game(self) -> Box<dyn Game> {
        let mut game = start(self.game);
        let played = self.puzzle.moves.iter().try_for_each(|&mv| game.play(mv));
        debug_assert_eq!(played, Ok(()));
        game
    }

    pub fn tile(self, kind: PuzzleKind, done: bool) -> PuzzleTile {
        let game = self.game();
        let first = if game.turn() == Side::First { self.mark } else { self.mark.other() };
        let mut picture = Drawing::of(&*game, first).whole_picture();
        // The arrow of the last move would be taken for a hint.
        picture.board.lines.clear();
        PuzzleTile { kind, turns: self.puzzle.turns, picture, done }
    }
}
