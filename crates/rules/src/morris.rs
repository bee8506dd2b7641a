//! Nine Men's Morris.

use std::sync::LazyLock;

use crate::{Move, Outcome, Place, Rules, Side, grid};

const POINTS: [&str; 24] = [
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4", "e4", "f4", "g4", "c3",
    "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1",
];
const ALL: u32 = (1 << POINTS.len()) - 1;

/// The sixteen drawn lines. Each is a mill, and pieces slide along them.
#[rustfmt::skip]
const LINES: [[Place; 3]; 16] = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11], [12, 13, 14], [15, 16, 17], [18, 19, 20], [21, 22, 23],
    [0, 9, 21], [3, 10, 18], [6, 11, 15], [1, 4, 7], [16, 19, 22], [8, 12, 17], [5, 13, 20], [2, 14, 23],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NineMensMorris {
    pieces: [u32; 2],
    in_hand: [u8; 2],
    turn: Side,
}

impl NineMensMorris {
    /// Each mill's points, as bits.
    pub const MILLS: [u32; 16] = {
        let mut mills = [0; 16];
        let mut n = 0;
        while n < LINES.len() {
            let [a, b, c] = LINES[n];
            mills[n] = 1 << a | 1 << b | 1 << c;
            n += 1;
        }
        mills
    };

    /// Each point's neighbours, as bits.
    pub const NEIGHBOURS: [u32; 24] = {
        let mut neighbours = [0; 24];
        let mut n = 0;
        while n < LINES.len() {
            let [a, middle, c] = LINES[n];
            neighbours[a as usize] |= 1 << middle;
            neighbours[c as usize] |= 1 << middle;
            neighbours[middle as usize] |= 1 << a | 1 << c;
            n += 1;
        }
        neighbours
    };

    pub fn in_hand(&self, side: Side) -> u8 {
        self.in_hand[side.index()]
    }

    /// Whether `side` is down to three pieces, and so may move to any empty point.
    pub fn may_fly(&self, side: Side) -> bool {
        self.in_hand(side) == 0 && self.left(side) == 3
    }

    /// `side`'s pieces on the board and in hand.
    pub fn left(&self, side: Side) -> u8 {
        self.pieces[side.index()].count_ones() as u8 + self.in_hand(side)
    }

    fn empty(&self) -> u32 {
        ALL & !(self.pieces[0] | self.pieces[1])
    }

    fn in_mills(pieces: u32) -> u32 {
        Self::MILLS.into_iter().filter(|mill| mill & !pieces == 0).fold(0, |all, mill| all | mill)
    }

    fn reach(&self, from: Place) -> u32 {
        self.empty()
            & if self.may_fly(self.turn) { ALL } else { Self::NEIGHBOURS[usize::from(from)] }
    }
}

impl Rules for NineMensMorris {
    const ID: &'static str = "nine-mens-morris";
    const PLACES: Place = POINTS.len() as Place;
    const SLIDE_LIMIT: Option<usize> = Some(100);

    fn start() -> Self {
        Self { pieces: [0; 2], in_hand: [9; 2], turn: Side::First }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn piece(&self, place: Place) -> Option<Side> {
        grid::holder(self.pieces, place)
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(24);
        if self.left(self.turn) < 3 {
            return moves;
        }
        let (own, enemy) = (self.pieces[self.turn.index()], self.pieces[self.turn.other().index()]);
        let loose = enemy & !Self::in_mills(enemy);
        let takeable = if loose == 0 { enemy } else { loose };
        let mut land = |from: Option<Place>, to: Place| {
            let after = own ^ (1 << to | from.map_or(0, |from| 1 << from));
            if Self::in_mills(after) >> to & 1 == 1 && takeable != 0 {
                moves.extend(grid::places(takeable).map(|take| Move {
                    from,
                    to,
                    take: Some(take),
                }));
            } else {
                moves.push(Move { from, to, take: None });
            }
        };
        if self.in_hand(self.turn) > 0 {
            grid::places(self.empty()).for_each(|to| land(None, to));
        } else {
            for from in grid::places(own) {
                grid::places(self.reach(from)).for_each(|to| land(Some(from), to));
            }
        }
        moves
    }

    fn play(&self, legal: Move) -> Self {
        let (mut next, mover) = (self.pass(), self.turn.index());
        match legal.from {
            Some(from) => next.pieces[mover] ^= 1 << from,
            None => next.in_hand[mover] -= 1,
        }
        next.pieces[mover] |= 1 << legal.to;
        next.pieces[1 - mover] ^= legal.take.map_or(0, |take| 1 << take);
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        let blocked = self.in_hand(self.turn) == 0
            && grid::places(self.pieces[self.turn.index()]).all(|from| self.reach(from) == 0);
        (blocked || self.left(self.turn) < 3).then_some(Outcome::Win(self.turn.other()))
    }

    fn pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    fn lines() -> &'static [Vec<Place>] {
        static LISTED: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| LINES.map(Vec::from).into());
        &LISTED
    }

    fn name(place: Place) -> String {
        POINTS[usize::from(place)].to_owned()
    }
}
