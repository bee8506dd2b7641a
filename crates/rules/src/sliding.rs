//! The 3×3 games with three pieces each, which slide once all are placed.

use crate::{Classic, Move, Outcome, Place, Rules, Side, grid};

pub type MovingPiece = Sliding<true>;
pub type ThreeMensMorris = Sliding<false>;

const PIECES: u8 = 3;
const CENTRE: Place = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sliding<const ANY_DIAGONAL: bool> {
    pieces: [u16; 2],
    turn: Side,
}

impl<const ANY_DIAGONAL: bool> Sliding<ANY_DIAGONAL> {
    pub fn in_hand(&self, side: Side) -> u8 {
        PIECES - self.pieces[side.index()].count_ones() as u8
    }

    fn adjacent(a: Place, b: Place) -> bool {
        match ((a / 3).abs_diff(b / 3), (a % 3).abs_diff(b % 3)) {
            (1, 1) => ANY_DIAGONAL || a == CENTRE || b == CENTRE,
            (down, across) => down + across == 1,
        }
    }
}

impl<const ANY_DIAGONAL: bool> Rules for Sliding<ANY_DIAGONAL> {
    const ID: &'static str = if ANY_DIAGONAL { "moving-piece" } else { "three-mens-morris" };
    const PLACES: Place = 9;
    const SLIDE_LIMIT: Option<usize> = Some(40);

    fn start() -> Self {
        Self { pieces: [0; 2], turn: Side::First }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn piece(&self, place: Place) -> Option<Side> {
        grid::holder(self.pieces, place)
    }

    fn moves(&self) -> Vec<Move> {
        let empty = !(self.pieces[0] | self.pieces[1]) & 0o777;
        if self.outcome().is_some() {
            Vec::new()
        } else if self.in_hand(self.turn) > 0 {
            grid::places(empty).map(Move::place).collect()
        } else {
            let slides = |from| {
                let reached = grid::places(empty).filter(move |&to| Self::adjacent(from, to));
                reached.map(move |to| Move::slide(from, to))
            };
            grid::places(self.pieces[self.turn.index()]).flat_map(slides).collect()
        }
    }

    fn play(&self, legal: Move) -> Self {
        let mut next = self.pass();
        next.pieces[self.turn.index()] ^= 1 << legal.to | legal.from.map_or(0, |from| 1 << from);
        next
    }

    // Three pieces cannot be walled in by three that are not a line, so a slide always exists.
    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        grid::has_three(self.pieces[mover.index()]).then_some(Outcome::Win(mover))
    }

    fn pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    fn lines() -> &'static [Vec<Place>] {
        Classic::lines()
    }
}
