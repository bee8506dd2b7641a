//! What Hard has learnt: how good a position is, and which moves are likely to be best.

use std::sync::LazyLock;

use tictactoe_rules::Place;

use super::{
    board::Board,
    points::apart,
    shapes::{CLOSED_TWO, CROSSINGS, Crossing, DEAD, SHAPES, TABLES, Threat, rank},
};
use crate::deep::{
    Score,
    net::{HEAD_ROWS, Head, WIDTH, add_scaled, read_weights},
};

/// A crossing is learnt as the sum of its parts: each shape, each pair, and its strongest three.
/// Rare crossings then share what common ones have taught.
pub const PARTS: usize = SHAPES + 136 + 816;
pub const VALUE_WEIGHTS: usize = (HEAD_ROWS + PARTS) * WIDTH;

/// Moves are judged apart when all is quiet, when a fork is coming, and when an open four is.
pub const MOODS: usize = 3;
const REACH: usize = 7;
/// Cues that are not crossings: both sides' strongest shapes, and the way to the last two moves.
pub const PLAIN_CUES: usize = SHAPES * SHAPES + 2 * REACH * REACH;
const CUES_A_MOOD: usize = 2 * CROSSINGS + PLAIN_CUES;
const WEIGHTS_A_MOOD: usize = 2 * PARTS + PLAIN_CUES;
pub const CUES: usize = MOODS * CUES_A_MOOD;
pub const WEIGHTS: usize = VALUE_WEIGHTS + MOODS * WEIGHTS_A_MOOD;

/// Sums of rows are whole numbers, so that they come out the same in any order of moves.
const UNIT: f32 = 1024.0;

/// 230 KiB of constants, worked out on first use.
pub static LEARNT: LazyLock<Knowledge> =
    LazyLock::new(|| Knowledge::new(&read_weights(include_bytes!("weights.bin"), WEIGHTS)));

pub struct Knowledge {
    head: Head,
    /// By crossing.
    rows: Box<[[i16; WIDTH]; 1 << 12]>,
    /// By cue.
    appeals: Vec<f32>,
}

/// A board, with each side's sum of rows, counted from the empty board's.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    pub sums: [[i16; WIDTH]; 2],
}

pub fn parts(crossing: usize) -> impl Iterator<Item = usize> {
    let shapes @ [a, b, c, d] = TABLES.strongest_first[crossing];
    let singles = shapes.into_iter().filter(|&shape| shape != DEAD).map(usize::from);
    let pairs = [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]].into_iter();
    let pairs = pairs.filter(|pair| pair[1] != DEAD).map(|pair| SHAPES + rank(&pair));
    singles.chain(pairs).chain((c >= CLOSED_TWO).then(|| SHAPES + 136 + rank(&[a, b, c])))
}

/// Calls `link` with each cue and each of the weights that add up to its appeal.
pub fn for_each_link(mut link: impl FnMut(usize, usize)) {
    for mood in 0..MOODS {
        let (cues, weights) = (mood * CUES_A_MOOD, mood * WEIGHTS_A_MOOD);
        for crossing in 0..CROSSINGS {
            for part in parts(crossing) {
                link(cues + crossing, weights + part);
                link(cues + CROSSINGS + crossing, weights + PARTS + part);
            }
        }
        (0..PLAIN_CUES).for_each(|n| link(cues + 2 * CROSSINGS + n, weights + 2 * PARTS + n));
    }
}

/// What there is to notice about each move on this board.
#[inline]
pub fn cues(board: &Board) -> impl Fn(Place) -> [usize; 5] {
    let mood = if board.is_threatened() { 2 } else { board.enemy(Threat::Fork).any_left().into() };
    let sides = [board.mover(), 1 - board.mover()];
    move |point| {
        let [own, enemy] = sides.map(|side| board.crossing(point, side).index());
        let [best, worst] = sides.map(|side| usize::from(board.strongest_first(point, side)[0]));
        let [last, before] = board.latest.map(|stone| {
            let (across, down) = apart(point, stone);
            let [far, near] = [across.max(down), across.min(down)].map(usize::from);
            far.min(REACH - 1) * REACH + near.min(REACH - 1)
        });
        let (plain, ways) = (2 * CROSSINGS, 2 * CROSSINGS + SHAPES * SHAPES);
        [
            own,
            CROSSINGS + enemy,
            plain + best * SHAPES + worst,
            ways + last,
            ways + REACH * REACH + before,
        ]
        .map(|cue| mood * CUES_A_MOOD + cue)
    }
}

impl Knowledge {
    pub fn new(weights: &[f32]) -> Self {
        let (value, moves) = weights.split_at(VALUE_WEIGHTS);
        let part_rows = &value.as_chunks().0[HEAD_ROWS..];
        let mut rows = Box::new([[0; WIDTH]; 1 << 12]);
        for (crossing, row) in rows[..CROSSINGS].iter_mut().enumerate() {
            let mut sum = [0.0; WIDTH];
            parts(crossing).for_each(|part| add_scaled(&mut sum, &part_rows[part], UNIT));
            *row = sum.map(|weight| weight.round() as i16);
        }
        let mut appeals = vec![0.0; CUES];
        for_each_link(|cue, weight| appeals[cue] += moves[weight]);
        Self { head: Head::new(value), rows, appeals }
    }

    /// The log of a move's odds of being the best, up to a constant for the board.
    #[inline]
    pub fn appeal(&self, cues: [usize; 5]) -> f32 {
        cues.into_iter().map(|cue| self.appeals[cue]).sum()
    }

    #[inline]
    pub fn row(&self, crossing: Crossing) -> &[i16; WIDTH] {
        &self.rows[crossing.index()]
    }

    pub fn play(&self, node: &mut Node, point: Place) {
        let mut sums = node.sums;
        node.board.play_watched(point, |side, before, after| {
            let (before, after) = (self.row(before), self.row(after));
            for n in 0..WIDTH {
                sums[side][n] = sums[side][n].wrapping_add(after[n]).wrapping_sub(before[n]);
            }
        });
        node.sums = sums;
    }

    pub fn node(&self, stones: impl Iterator<Item = Place>) -> Node {
        let mut node = Node { board: Board::new(), sums: [[0; WIDTH]; 2] };
        stones.for_each(|point| self.play(&mut node, point));
        node
    }

    pub fn estimate(&self, node: &Node) -> Score {
        let mover = node.board.mover();
        let sums = [mover, 1 - mover].map(|side| node.sums[side].map(|sum| f32::from(sum) / UNIT));
        self.head.score(&sums)
    }
}
