//! Finds nearly complete lines: twos, open threes, fours, and mills that are about to close.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use tictactoe_protocol::GameId;
use tictactoe_rules::{Classic, Place, Rules, Side};

use crate::games::Game;

/// A line that holds only one side's pieces.
pub(crate) struct OpenLine {
    pub places: &'static [Place],
    /// The line's empty places.
    pub gaps: Vec<Place>,
}

/// Three stones that one more stone turns into four in a row with both ends open.
pub(crate) struct OpenThree {
    pub stones: Vec<Place>,
    /// The places where one more stone makes that open four.
    pub fours: Vec<Place>,
    /// The difference between neighbouring place numbers on the line, which identifies its
    /// direction.
    pub step: Place,
}

/// A snapshot of a position's pieces and lines, for finding patterns in them.
pub(crate) struct Shapes {
    pieces: Vec<Option<Side>>,
    /// The lines that can be completed. In Ultimate, these are the lines of the undecided small
    /// boards.
    lines: Vec<&'static [Place]>,
    /// For each side in Nine Men's Morris, whether it can only slide to a neighbouring point,
    /// rather than place or fly.
    slides: [bool; 2],
}

/// The eight lines of each of Ultimate's nine small boards.
static SMALL_BOARD_LINES: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| {
    let on = |board: Place| {
        Classic::lines().iter().map(move |line| line.iter().map(|at| board * 9 + at).collect())
    };
    (0..9).flat_map(on).collect()
});

impl Shapes {
    pub fn of(game: &(dyn Game + 'static)) -> Self {
        let extras = game.extras();
        let is_open = |line: &&Vec<Place>| extras.small_boards[usize::from(line[0] / 9)].is_none();
        let lines = match game.game_id() {
            GameId::Ultimate => {
                SMALL_BOARD_LINES.iter().filter(is_open).map(Vec::as_slice).collect()
            }
            _ => game.lines().iter().map(Vec::as_slice).collect(),
        };
        let slides = |side: usize| {
            game.look().mills
                && extras.in_hand.is_some_and(|in_hand| in_hand[side] == 0)
                && !extras.may_fly[side]
        };
        let pieces = (0..game.look().places).map(|place| game.piece(place)).collect();
        Self { pieces, lines, slides: [0, 1].map(slides) }
    }

    /// Adds a piece of `side` at `place`, whether or not that is a legal move.
    pub fn with(mut self, place: Place, side: Side) -> Self {
        self.pieces[usize::from(place)] = Some(side);
        self
    }

    fn piece(&self, place: Place) -> Option<Side> {
        self.pieces[usize::from(place)]
    }

    /// The lines that `side` could complete with exactly `pieces` more pieces.
    pub fn lacking(&self, side: Side, pieces: usize) -> Vec<OpenLine> {
        let open = |&places: &&'static [Place]| {
            let held = places.iter().filter(|&&place| self.piece(place) == Some(side)).count();
            let gaps = places.iter().copied().filter(|&place| self.piece(place).is_none());
            (held + pieces == places.len() && gaps.clone().count() == pieces)
                .then(|| OpenLine { places, gaps: gaps.collect() })
        };
        self.lines.iter().filter_map(open).collect()
    }

    /// The lines through `place` on which the opponent of `side` has no piece.
    pub fn open_through(&self, place: Place, side: Side) -> Vec<&'static [Place]> {
        let is_open = |line: &&[Place]| line.iter().all(|&at| self.piece(at) != Some(side.other()));
        self.lines.iter().copied().filter(|line| line.contains(&place)).filter(is_open).collect()
    }

    /// The pieces of `side` on open lines through `place`, grouped by direction. Directions with
    /// fewer than two pieces are left out.
    pub fn in_line_with(&self, place: Place, side: Side) -> Vec<Vec<Place>> {
        let mut by_step = BTreeMap::<Place, BTreeSet<Place>>::new();
        for line in self.open_through(place, side) {
            let own = line.iter().filter(|&&at| self.piece(at) == Some(side));
            by_step.entry(line[1].abs_diff(line[0])).or_default().extend(own);
        }
        by_step.into_values().filter(|pieces| pieces.len() > 1).map(Vec::from_iter).collect()
    }

    /// The lines that `side` needs one more piece to complete. A mill counts only if a piece can
    /// reach its empty point.
    pub fn ready(&self, side: Side) -> Vec<OpenLine> {
        let mut lines = self.lacking(side, 1);
        lines.retain(|line| {
            let can_come = |from| self.piece(from) == Some(side) && !line.places.contains(&from);
            !self.slides[side.index()] || self.neighbours(line.gaps[0]).any(can_come)
        });
        lines
    }

    /// The empty places of the [`Self::ready`] lines, sorted and without duplicates.
    pub fn gaps(&self, side: Side) -> Vec<Place> {
        let mut gaps: Vec<Place> = self.ready(side).iter().map(|line| line.gaps[0]).collect();
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    /// The open threes of `side`. An open four is two lines of five that share four stones, so this
    /// looks for two such overlapping lines that each lack two stones.
    pub fn open_threes(&self, side: Side) -> Vec<OpenThree> {
        let (lines, mut found) = (self.lacking(side, 2), Vec::<OpenThree>::new());
        for line in &lines {
            let follows = |next: &OpenLine| {
                next.places[..4] == line.places[1..] && next.gaps[1] == next.places[4]
            };
            if line.gaps[0] != line.places[0] || !lines.iter().any(follows) {
                continue;
            }
            let is_held = |place: &Place| !line.gaps.contains(place);
            let stones: Vec<Place> = line.places.iter().copied().filter(is_held).collect();
            match found.iter_mut().find(|three| three.stones == stones) {
                Some(three) => three.fours.push(line.gaps[1]),
                None => {
                    found.push(OpenThree { stones, fours: vec![line.gaps[1]], step: line.step() })
                }
            }
        }
        found
    }

    /// The number of slides to a neighbouring empty point that the pieces of `side` have.
    pub fn room(&self, side: Side) -> usize {
        let own = (0..).zip(&self.pieces).filter(|(_, piece)| **piece == Some(side));
        let reached = own.flat_map(|(place, _)| self.neighbours(place));
        reached.filter(|&place| self.piece(place).is_none()).count()
    }

    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> {
        let pairs = self.lines.iter().flat_map(|line| line.windows(2));
        pairs
            .filter(move |pair| pair.contains(&place))
            .map(move |pair| if pair[0] == place { pair[1] } else { pair[0] })
    }
}

impl OpenLine {
    /// The difference between neighbouring place numbers, which identifies the line's direction.
    pub fn step(&self) -> Place {
        self.places[1] - self.places[0]
    }
}

impl OpenThree {
    /// The first and last place of the three, counting the points that would make it a four.
    pub fn span(&self) -> [Place; 2] {
        let places = || self.stones.iter().chain(&self.fours).copied();
        [places().min(), places().max()].map(Option::unwrap_or_default)
    }
}
