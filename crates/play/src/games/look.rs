//! What a game must say about itself in order to be drawn.

use tictactoe_protocol::{EndReason, GameId, Input, Naming, Prompt, Say, Stroke, Surface};
use tictactoe_rules::{Outcome, Place, Rules};

/// A game that can be put on the screen.
pub trait Shown: Rules {
    const LOOK: &'static Look;

    fn extras(&self) -> Extras {
        Extras::default()
    }
}

/// What is the same in every position of a game.
pub struct Look {
    pub(crate) game: GameId,
    pub(crate) size: (u8, u8),
    pub(crate) places: Place,
    pub(crate) surface: Surface,
    pub(crate) input: Input,
    pub(crate) naming: Naming,
    /// The column and row of a place.
    pub(crate) at: fn(&Look, Place) -> (u8, u8),
    pub(crate) strokes: fn(&Look) -> Vec<Stroke>,
    /// What to ask for when a piece is to be put down.
    pub(crate) prompt: Prompt,
    /// Whether a line is a mill, which takes a piece, rather than the end of the game.
    pub(crate) mills: bool,
    pub(crate) terms: Terms,
    /// The moves behind the game's tile, then behind each picture of How to play.
    pub(crate) tile: &'static str,
    pub(crate) how_to: &'static [&'static str],
    /// How the game is won, as a sentence and as the moves of a board that shows it.
    pub(crate) goal: (Say, &'static str),
    /// The part of a large board that its pictures show.
    pub(crate) crop: Option<[u8; 3]>,
}

/// The coach's sentences for one game.
pub(crate) struct Terms {
    /// For a win that the other side has ready; nothing where only a move can give them one.
    pub threat: Option<Say>,
    /// For moves that lose although nothing threatens.
    pub careful: Say,
    pub forks: bool,
}

/// What a position shows besides its pieces.
#[derive(Default)]
pub struct Extras {
    pub(crate) in_hand: Option<[u8; 2]>,
    pub(crate) may_fly: [bool; 2],
    /// How each small board has ended, if it has.
    pub(crate) small_boards: Vec<Option<Outcome>>,
    /// The small board to which each open place sends the other side.
    pub(crate) sends: Vec<(Place, u8)>,
    pub(crate) prompt: Option<Prompt>,
    /// Why the game is won, where a line does not win it.
    pub(crate) reason: Option<EndReason>,
}
