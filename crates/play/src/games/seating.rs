//! Which seat plays which side in one game.

use tictactoe_protocol::{Mark, Seat};
use tictactoe_rules::{Ending, Side};

use super::Game;

#[derive(Clone, Copy)]
pub(crate) struct Seating {
    /// The seat that makes the first move.
    pub starter: Seat,
    /// The seat that plays X.
    pub x: Seat,
    /// Whether the computer has seat two.
    pub has_computer: bool,
    pub gave_up: Option<Seat>,
}

impl Seating {
    pub fn seat(self, side: Side) -> Seat {
        if side == Side::First { self.starter } else { self.starter.other() }
    }

    pub fn side(self, seat: Seat) -> Side {
        if seat == self.starter { Side::First } else { Side::Second }
    }

    pub fn mark(self, seat: Seat) -> Mark {
        if seat == self.x { Mark::X } else { Mark::O }
    }

    /// The mark of the side that moves first.
    pub fn first_mark(self) -> Mark {
        self.mark(self.starter)
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        self.has_computer && seat == Seat::Two
    }

    /// Whether a person, and not the computer, has the turn after `plies` moves.
    pub fn is_persons_turn(self, plies: usize) -> bool {
        !self.is_computer(self.seat(Side::BOTH[plies % 2]))
    }

    /// `None` for a draw, and for a game that is not over.
    pub fn winner(self, game: &dyn Game) -> Option<Seat> {
        match game.ending() {
            Some(Ending::Win(side)) => Some(self.seat(side)),
            _ => self.gave_up.map(Seat::other),
        }
    }
}
