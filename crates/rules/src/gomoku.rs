//! Gomoku, freestyle: five or more in a line wins, and no opening is barred.

use std::sync::LazyLock;

use crate::{Move, Outcome, Place, Rules, Side, grid};

const SIZE: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gomoku {
    rows: [[u16; 2]; SIZE as usize],
    stones: u8,
    winner: Option<Side>,
    turn: Side,
}

impl Gomoku {
    /// How many of `side`'s stones follow `place` without a gap, going one way.
    fn run(&self, side: Side, place: Place, (across, down): (i8, i8)) -> usize {
        let step = |&(x, y): &(u8, u8)| {
            let (x, y) = (x.checked_add_signed(across)?, y.checked_add_signed(down)?);
            let row = self.rows.get(usize::from(y))?;
            (row[side.index()] >> x & 1 == 1).then_some((x, y))
        };
        std::iter::successors(Some((place % SIZE, place / SIZE)), step).count() - 1
    }
}

impl Rules for Gomoku {
    const ID: &'static str = "gomoku";
    const PLACES: Place = SIZE * SIZE;

    fn start() -> Self {
        Self { rows: [[0; 2]; SIZE as usize], stones: 0, winner: None, turn: Side::First }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn piece(&self, place: Place) -> Option<Side> {
        grid::holder(self.rows[usize::from(place / SIZE)], place % SIZE)
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(Self::PLACES.into());
        if self.winner.is_none() {
            for (y, [first, second]) in (0..).zip(self.rows) {
                let empty = grid::places(!(first | second) & ((1 << SIZE) - 1));
                moves.extend(empty.map(|x| Move::place(y * SIZE + x)));
            }
        }
        moves
    }

    fn play(&self, legal: Move) -> Self {
        let five = |(x, y): (i8, i8)| {
            self.run(self.turn, legal.to, (x, y)) + self.run(self.turn, legal.to, (-x, -y)) >= 4
        };
        let mut next = self.pass();
        next.rows[usize::from(legal.to / SIZE)][self.turn.index()] |= 1 << (legal.to % SIZE);
        next.stones += 1;
        next.winner = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(five).then_some(self.turn);
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Win).or((self.stones == Self::PLACES).then_some(Outcome::Draw))
    }

    /// A row at a time, since the coach asks this of every move in every position.
    fn wins(&self) -> Vec<Move> {
        // Four empty rows above and below, and four empty bits on either side.
        let mut own = [0u32; SIZE as usize + 8];
        for (row, stones) in own[4..].iter_mut().zip(self.rows) {
            *row = u32::from(stones[self.turn.index()]) << 4;
        }
        let mut wins = Vec::new();
        for (y, [first, second]) in (0..).zip(self.rows).filter(|_| self.winner.is_none()) {
            let mut fives = 0;
            for (across, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                // The points of this row that have an own stone so many steps along the line.
                let near = |steps: i32| {
                    own[(i32::from(y) + 4 + steps * down) as usize] >> (4 + steps * across)
                };
                let (behind, ahead) = (near(-1) & near(-2), near(1) & near(2));
                // Any five has two stones in a row beside the point.
                if behind | ahead != 0 {
                    fives |= behind & ahead
                        | behind & near(-3) & (near(-4) | near(1))
                        | ahead & near(3) & (near(4) | near(-1));
                }
            }
            let points = fives as u16 & !(first | second) & ((1 << SIZE) - 1);
            wins.extend(grid::places(points).map(|x| Move::place(y * SIZE + x)));
        }
        wins
    }

    fn pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    fn lines() -> &'static [Vec<Place>] {
        static LINES: LazyLock<Vec<Vec<Place>>> =
            LazyLock::new(|| grid::lines(SIZE.into(), SIZE.into(), 5));
        &LINES
    }

    fn name(place: Place) -> String {
        format!("{}{}", char::from(b'a' + place % SIZE), SIZE - place / SIZE)
    }
}
