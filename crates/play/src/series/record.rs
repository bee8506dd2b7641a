//! A finished game, as a value.

use serde::{Deserialize, Serialize};
use tictactoe_protocol::{GameId, Mark, Seat, Seated, Setup};
use tictactoe_rules::{Ending, Side};

use crate::{Game, game::replayed, names, saves::or_default};

/// Its result is not stored, since that follows from the moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: GameId,
    #[serde(deserialize_with = "or_default")]
    pub setup: Setup,
    #[serde(default)]
    pub players: Seated,
    pub starter: Seat,
    /// In the game's notation.
    pub moves: Vec<String>,
    /// Whether the person who played the computer had help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

impl Record {
    /// The final position, or why these are not the moves of a finished game.
    pub(crate) fn replayed(&self) -> Result<Box<dyn Game>, String> {
        names::checked(self.setup.clone()).or(Err("a name is too long"))?;
        let game = replayed(self.game, &self.moves)?;
        game.ending().map(|_| game).ok_or_else(|| "the game is not finished".into())
    }

    pub(crate) fn seating(&self) -> Seating<'_> {
        Seating { setup: &self.setup, starter: self.starter }
    }
}

/// Which seat plays which side in one game.
#[derive(Clone, Copy)]
pub(crate) struct Seating<'a> {
    pub setup: &'a Setup,
    pub starter: Seat,
}

impl Seating<'_> {
    pub fn seat(self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { self.starter.other() }
    }

    pub fn side(self, seat: Seat) -> Side {
        if seat == self.starter { Side::First } else { Side::Second }
    }

    pub fn first_mark(self) -> Mark {
        self.setup.mark(self.starter)
    }

    /// Whether the move after `plies` moves is made by a person.
    pub fn is_a_persons(self, plies: usize) -> bool {
        !self.setup.is_computer(self.seat(Side::BOTH[plies % 2]))
    }

    pub fn winner(self, game: &dyn Game) -> Option<Seat> {
        if let Some(Ending::Win(side)) = game.ending() { Some(self.seat(side)) } else { None }
    }
}
