//! The rules of the nine games. Nothing here knows of chance, clocks, players' names or I/O.

mod four_in_a_row;
mod gomoku;
mod grid;
mod history;
mod marks;
mod morris;
mod notation;
mod sliding;
mod ultimate;

use std::{fmt::Debug, hash::Hash};

pub use four_in_a_row::FourInARow;
pub use gomoku::Gomoku;
pub use history::{Draw, Ending, History};
pub use marks::{Classic, FourByFour, Marks, Misere};
pub use morris::NineMensMorris;
pub use notation::{Illegal, write_move};
pub use sliding::{MovingPiece, Sliding, ThreeMensMorris};
pub use ultimate::Ultimate;

/// A square or point, numbered from 0 in reading order unless a game says otherwise.
pub type Place = u8;

/// The rules know only who moved first. Who is X belongs to the series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    #[inline]
    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}

/// One whole move: an optional lift, a landing, and an optional capture.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Move {
    pub from: Option<Place>,
    pub to: Place,
    pub take: Option<Place>,
}

impl Move {
    #[inline]
    pub const fn place(to: Place) -> Move {
        Move { from: None, to, take: None }
    }

    #[inline]
    pub const fn slide(from: Place, to: Place) -> Move {
        Move { from: Some(from), to, take: None }
    }

    /// A slide without a capture: the only kind of move after which a position can recur.
    #[inline]
    pub fn is_quiet(self) -> bool {
        self.from.is_some() && self.take.is_none()
    }

    /// The places touched to make this move, in order.
    pub fn taps(self) -> impl Iterator<Item = Place> {
        [self.from, Some(self.to), self.take].into_iter().flatten()
    }
}

/// A position of one game. It holds no history, so the draws that need one are in [`History`].
pub trait Rules: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The game's name in saves and in the engine's protocol.
    const ID: &'static str;
    const PLACES: Place;
    /// In a sliding game, how many quiet slides in a row make a draw.
    const SLIDE_LIMIT: Option<usize> = None;

    fn start() -> Self;

    fn turn(&self) -> Side;

    fn piece(&self, place: Place) -> Option<Side>;

    /// The legal moves; none once the position has an outcome.
    fn moves(&self) -> Vec<Move>;

    /// The position after one of [`Rules::moves`].
    fn play(&self, legal: Move) -> Self;

    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves that win at once.
    fn wins(&self) -> Vec<Move> {
        let (mut moves, won) = (self.moves(), Some(Outcome::Win(self.turn())));
        moves.retain(|&mv| self.play(mv).outcome() == won);
        moves
    }

    /// The same board with the other side to move. Nobody may pass; this is for finding threats.
    fn pass(&self) -> Self;

    /// Every line that counts in this game, each in order from one end to the other.
    fn lines() -> &'static [Vec<Place>];

    /// How a place is written in a move.
    fn name(place: Place) -> String {
        (u16::from(place) + 1).to_string()
    }

    /// The lines that `side` has completed.
    fn full_lines(&self, side: Side) -> Vec<&'static [Place]> {
        let held = |line: &&Vec<Place>| line.iter().all(|&place| self.piece(place) == Some(side));
        Self::lines().iter().filter(held).map(Vec::as_slice).collect()
    }
}
