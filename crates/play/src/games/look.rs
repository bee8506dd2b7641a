//! The data that each game provides so that it can be drawn and described.

use tictactoe_protocol::{EndReason, GameId, Input, Mark, Naming, PieceKind, Prompt, Say};
use tictactoe_protocol::{Stroke, Surface};
use tictactoe_rules::{Outcome, Place, Rules};

/// The rules of a game, together with how to draw it.
pub trait Shown: Rules {
    const LOOK: &'static Look;

    fn extras(&self) -> Extras {
        Extras::default()
    }
}

/// The parts of a game's appearance and wording that are the same in every position.
pub struct Look {
    pub(crate) game: GameId,
    /// The number of columns and rows.
    pub(crate) size: (u8, u8),
    /// The number of places on the board.
    pub(crate) places: Place,
    pub(crate) surface: Surface,
    /// What X and O play with, given which of them moves first.
    pub(crate) kinds: fn(Mark) -> [PieceKind; 2],
    pub(crate) input: Input,
    pub(crate) naming: Naming,
    /// The column and row of a place.
    pub(crate) at: fn(&Look, Place) -> (u8, u8),
    /// The lines that make up the empty board.
    pub(crate) strokes: fn(&Look) -> Vec<Stroke>,
    /// The prompt to show when the player must put a piece down.
    pub(crate) prompt: Prompt,
    /// Whether a line is a mill, which takes a piece, rather than the end of the game.
    pub(crate) mills: bool,
    pub(crate) terms: Terms,
    /// The moves that produce the picture on the game's tile.
    pub(crate) tile: &'static str,
    /// The moves that produce each picture in How to play.
    pub(crate) how_to: &'static [&'static str],
    /// The sentence that says how to win, and the moves of a game that shows it.
    pub(crate) goal: (Say, &'static str),
    /// The part of a large board that pictures show: left, top and size. `None` shows the whole
    /// board.
    pub(crate) crop: Option<[u8; 3]>,
}

/// The coach's sentences for one game.
pub(crate) struct Terms {
    /// The warning that the opponent threatens to win. `None` in games where the opponent's chance
    /// to win depends on the player's own move (Reverse and Ultimate).
    pub threat: Option<Say>,
    /// The warning that some moves lose although the opponent has no threat yet.
    pub careful: Say,
    /// Whether the coach talks about forks in this game.
    pub forks: bool,
}

/// What a position shows besides its pieces.
#[derive(Default)]
pub struct Extras {
    /// How many pieces each side has left to place, in games that count them.
    pub(crate) in_hand: Option<[u8; 2]>,
    /// For each side in Nine Men's Morris, whether it may move a piece to any empty point.
    pub(crate) may_fly: [bool; 2],
    /// In Ultimate, the result of each small board, or `None` while it is undecided.
    pub(crate) small_boards: Vec<Option<Outcome>>,
    /// The small board to which each open place sends the other side.
    pub(crate) sends: Vec<(Place, u8)>,
    /// Replaces [`Look::prompt`] in this position.
    pub(crate) prompt: Option<Prompt>,
    /// Why the game is won, if it is over. `None` means that the winner completed a line.
    pub(crate) reason: Option<EndReason>,
}
