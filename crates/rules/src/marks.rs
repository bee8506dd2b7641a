//! The games in which marks stay put on a small square board.

use std::sync::LazyLock;

use crate::{Move, Outcome, Place, Rules, Side, grid};

pub type Classic = Marks<3, false>;
pub type Misere = Marks<3, true>;
pub type FourByFour = Marks<4, false>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks<const WIDTH: u8, const LINE_LOSES: bool> {
    marks: [u16; 2],
    turn: Side,
}

impl<const WIDTH: u8, const LINE_LOSES: bool> Marks<WIDTH, LINE_LOSES> {
    const LINES: &[u16] = if WIDTH == 3 { grid::THREES } else { grid::FOURS };

    pub fn marks_made(&self) -> u32 {
        (self.marks[0] | self.marks[1]).count_ones()
    }

    /// The empty squares, as bits, where one more mark would complete a line for `side`.
    pub fn finishing_squares(&self, side: Side) -> u16 {
        let gaps = Self::LINES.iter().map(|line| line & !self.marks[side.index()]);
        gaps.filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap) & self.empty()
    }

    /// False when blocking alone is sure to stop `side`, by the Erdős–Selfridge bound: a line that
    /// lacks n marks weighs 2^-n, and the blocker can keep a total below 1 from ever reaching 1.
    pub fn may_force_a_line(&self, side: Side) -> bool {
        let open = Self::LINES.iter().filter(|&line| line & self.marks[side.other().index()] == 0);
        let weight: u32 =
            open.map(|line| 1 << (line & self.marks[side.index()]).count_ones()).sum();
        // A move of its own first can double the weight, at most.
        weight << u32::from(side == self.turn) >= 1 << WIDTH
    }

    #[inline]
    fn empty(&self) -> u16 {
        !(self.marks[0] | self.marks[1]) & u16::MAX >> (16 - Self::PLACES)
    }
}

impl<const WIDTH: u8, const LINE_LOSES: bool> Rules for Marks<WIDTH, LINE_LOSES> {
    const ID: &'static str = match (WIDTH, LINE_LOSES) {
        (3, false) => "classic",
        (3, true) => "misere",
        (4, false) => "four-by-four",
        _ => panic!("no such game"),
    };
    const PLACES: Place = WIDTH * WIDTH;

    fn start() -> Self {
        Self { marks: [0; 2], turn: Side::First }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn piece(&self, place: Place) -> Option<Side> {
        grid::holder(self.marks, place)
    }

    fn moves(&self) -> Vec<Move> {
        let open = if self.outcome().is_some() { 0 } else { self.empty() };
        let mut moves = Vec::with_capacity(Self::PLACES.into());
        moves.extend(grid::places(open).map(Move::place));
        moves
    }

    fn play(&self, legal: Move) -> Self {
        let mut next = self.pass();
        next.marks[self.turn.index()] |= 1 << legal.to;
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if grid::has_line(self.marks[mover.index()], Self::LINES) {
            return Some(Outcome::Win(if LINE_LOSES { self.turn } else { mover }));
        }
        (self.empty() == 0).then_some(Outcome::Draw)
    }

    fn pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    fn lines() -> &'static [Vec<Place>] {
        static THREES: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| grid::lines(3, 3, 3));
        static FOURS: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| grid::lines(4, 4, 4));
        if WIDTH == 3 { &THREES } else { &FOURS }
    }
}
