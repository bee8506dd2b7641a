//! Four in a Row. A move's place is the slot where the disc comes to rest; its name is the column.

use std::sync::LazyLock;

use crate::{Move, Outcome, Place, Rules, Side, grid};

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FourInARow {
    /// Seven bits a column, from the bottom. The spare top bit stops lines from wrapping round.
    discs: [u64; 2],
    turn: Side,
}

#[inline]
fn bit(place: Place) -> u8 {
    place % COLUMNS * (ROWS + 1) + (ROWS - 1 - place / COLUMNS)
}

impl Rules for FourInARow {
    const ID: &'static str = "four-in-a-row";
    const PLACES: Place = COLUMNS * ROWS;

    fn start() -> Self {
        Self { discs: [0; 2], turn: Side::First }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn piece(&self, place: Place) -> Option<Side> {
        grid::holder(self.discs, bit(place))
    }

    fn moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let landing = |column: u8| {
            let stack = (self.discs[0] | self.discs[1]) >> (column * (ROWS + 1));
            let row = (ROWS - 1).checked_sub(stack.trailing_ones() as u8)?;
            Some(Move::place(row * COLUMNS + column))
        };
        (0..COLUMNS).filter_map(landing).collect()
    }

    fn play(&self, legal: Move) -> Self {
        let mut next = self.pass();
        next.discs[self.turn.index()] |= 1 << bit(legal.to);
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        let discs = self.discs[mover.index()];
        let four_along = |step: u8| {
            let pairs = discs & discs >> step;
            pairs & pairs >> (2 * step) != 0
        };
        if [1, ROWS, ROWS + 1, ROWS + 2].into_iter().any(four_along) {
            return Some(Outcome::Win(mover));
        }
        let full = (self.discs[0] | self.discs[1]).count_ones() == u32::from(Self::PLACES);
        full.then_some(Outcome::Draw)
    }

    fn pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    fn lines() -> &'static [Vec<Place>] {
        static LINES: LazyLock<Vec<Vec<Place>>> =
            LazyLock::new(|| grid::lines(COLUMNS.into(), ROWS.into(), 4));
        &LINES
    }

    fn name(place: Place) -> String {
        (place % COLUMNS + 1).to_string()
    }
}
