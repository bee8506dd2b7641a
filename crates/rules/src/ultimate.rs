//! Ultimate: nine small boards. A place is `board * 9 + square`.

use std::sync::LazyLock;

use crate::{Classic, Move, Outcome, Place, Rules, Side, grid};

const ALL: u16 = 0o777;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    marks: [[u16; 2]; 9],
    won: [u16; 2],
    closed: u16,
    forced: Option<u8>,
    turn: Side,
}

impl Ultimate {
    /// The board that the next move must be in, unless the choice is free.
    pub fn forced_board(&self) -> Option<u8> {
        self.forced
    }

    /// How a small board ended, if it is closed.
    pub fn board_outcome(&self, board: u8) -> Option<Outcome> {
        let closed = self.closed >> board & 1 == 1;
        closed.then(|| grid::holder(self.won, board).map_or(Outcome::Draw, Outcome::Win))
    }
}

impl Rules for Ultimate {
    const ID: &'static str = "ultimate";
    const PLACES: Place = 81;

    fn start() -> Self {
        Self { marks: [[0; 2]; 9], won: [0; 2], closed: 0, forced: None, turn: Side::First }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn piece(&self, place: Place) -> Option<Side> {
        grid::holder(self.marks[usize::from(place / 9)], place % 9)
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(9);
        if self.outcome().is_none() {
            for board in grid::places(self.forced.map_or(!self.closed & ALL, |board| 1 << board)) {
                let [first, second] = self.marks[usize::from(board)];
                let squares = grid::places(!(first | second) & ALL);
                moves.extend(squares.map(|square| Move::place(board * 9 + square)));
            }
        }
        moves
    }

    fn play(&self, legal: Move) -> Self {
        let (board, square, mover) = (legal.to / 9, legal.to % 9, self.turn.index());
        let mut next = self.pass();
        let marks = &mut next.marks[usize::from(board)];
        marks[mover] |= 1 << square;
        let won = grid::has_three(marks[mover]);
        next.won[mover] |= u16::from(won) << board;
        next.closed |= u16::from(won || marks[0] | marks[1] == ALL) << board;
        next.forced = (next.closed >> square & 1 == 0).then_some(square);
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if grid::has_three(self.won[mover.index()]) {
            return Some(Outcome::Win(mover));
        }
        (self.closed == ALL).then_some(Outcome::Draw)
    }

    fn pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    /// Lines of boards, each board standing as its centre square.
    fn lines() -> &'static [Vec<Place>] {
        static LINES: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| {
            let centres = |line: &Vec<Place>| line.iter().map(|board| board * 9 + 4).collect();
            Classic::lines().iter().map(centres).collect()
        });
        &LINES
    }

    fn name(place: Place) -> String {
        format!("{}/{}", place / 9 + 1, place % 9 + 1)
    }

    fn full_lines(&self, side: Side) -> Vec<&'static [Place]> {
        let won = |centre: &Place| self.won[side.index()] >> (centre / 9) & 1 == 1;
        Self::lines().iter().filter(|line| line.iter().all(won)).map(Vec::as_slice).collect()
    }
}
