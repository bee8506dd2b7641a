//! The trained evaluation, an efficiently updatable neural network (NNUE): one hidden layer, seen
//! from both sides, updated a move at a time.

use wide::{i16x8, i32x4};

use super::{
    board::Board,
    features::{self, BUCKETS, FEATURES, ON_A_BOARD, OVERALL},
    squares::each,
};

/// Neurons for each side's view.
pub const WIDTH: usize = 128;
/// A neuron's input is clipped to `0..=FULL`, then squared.
pub const FULL: i16 = 255;
/// An output weight of 1. Smaller ones times [`FULL`] fit 16 bits.
pub const OUTPUT_UNIT: i16 = 128;
/// The score for odds of e to 1.
pub const PER_LOGIT: i32 = 256;

/// The rows: one for each feature, then each bucket's biases, then its output weights.
pub const BIASES: usize = FEATURES;
pub const OUTPUTS: usize = BIASES + BUCKETS;
pub const ROWS: usize = OUTPUTS + BUCKETS;

/// A feature's row is for its owner's view, then the other side's. A bucket's rows are for the
/// mover's view, then the other side's.
type Row = [View; 2];
type View = [i16x8; WIDTH / 8];

#[repr(align(64))]
#[cfg_attr(any(test, feature = "training"), derive(Clone))]
pub struct Network([Row; ROWS]);

/// The rows in order, as little-endian 16-bit numbers. A file of another length fails the build.
pub type Weights = [u8; ROWS * 2 * WIDTH * 2];

pub static NETWORK: Network = Network::read(include_bytes!("weights.bin"));

/// The neurons' inputs from a position's features, by side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Accumulator(Row);

const ZERO: Row = [[i16x8::ZERO; WIDTH / 8]; 2];

impl Accumulator {
    #[inline(always)]
    fn apply(&mut self, row: &Row, side: usize, how: impl Fn(i16x8, i16x8) -> i16x8) {
        for (view, sums) in self.0.iter_mut().enumerate() {
            for (sum, &weight) in sums.iter_mut().zip(&row[(view ^ side) & 1]) {
                *sum = how(*sum, weight);
            }
        }
    }
}

impl Network {
    pub const fn read(weights: &Weights) -> Self {
        let (mut rows, mut lanes, mut at) = ([ZERO; ROWS], [0; 8], 0);
        while at < ROWS * 2 * WIDTH {
            lanes[at % 8] = i16::from_le_bytes([weights[2 * at], weights[2 * at + 1]]);
            rows[at / (2 * WIDTH)][at / WIDTH % 2][at % WIDTH / 8] = i16x8::from_array(lanes);
            at += 1;
        }
        Self(rows)
    }

    pub fn accumulate(&self, board: &Board) -> Accumulator {
        let mut sums = Accumulator(ZERO);
        for side in 0..2 {
            features::all(board, side).for_each(|it| sums.apply(&self.0[it], side, |a, b| a + b));
        }
        sums
    }

    /// Makes the sums of `after`, which has one more mark on board `at`, from those of `before`.
    #[inline]
    pub fn update(
        &self,
        (before, old): (&Board, &Accumulator),
        (after, new): (&Board, &mut Accumulator),
        at: usize,
    ) {
        // Both sides' features in one word, so that there are half as many loops to predict.
        let both = |first: u32, second: u32| u64::from(first) | u64::from(second) << 32;
        let small =
            |board| both(features::on_board(board, at, 0), features::on_board(board, at, 1));
        let (had, has, first) = (small(before), small(after), at * ON_A_BOARD);
        let gained = has & !had;

        // Most moves gain a single feature, which is added in the course of copying.
        let bit = each(gained).next();
        let (row, side) = bit.map_or((&ZERO, 0), |bit| (&self.0[first + bit % 32], bit / 32));
        for (view, sums) in new.0.iter_mut().enumerate() {
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum = old.0[view][at] + row[(view ^ side) & 1][at];
            }
        }
        self.change(new, first, gained & gained.wrapping_sub(1), had & !has);

        if (before.won, before.unwinnable) != (after.won, after.unwinnable) {
            let overall = |board| both(features::overall(board, 0), features::overall(board, 1));
            let (had, has) = (overall(before), overall(after));
            self.change(new, OVERALL, has & !had, had & !has);
        }
    }

    #[inline(always)]
    fn change(&self, sums: &mut Accumulator, first: usize, gained: u64, lost: u64) {
        for bit in each(gained) {
            sums.apply(&self.0[first + bit % 32], bit / 32, |a, b| a + b);
        }
        for bit in each(lost) {
            sums.apply(&self.0[first + bit % 32], bit / 32, |a, b| a - b);
        }
    }

    /// The logarithm of the mover's odds, in [`PER_LOGIT`]s. A draw is half a win.
    #[inline]
    pub fn evaluate(&self, board: &Board, sums: &Accumulator) -> i32 {
        let bucket = features::bucket(board);
        let (biases, outputs) = (&self.0[BIASES + bucket], &self.0[OUTPUTS + bucket]);
        let total = weigh(&sums.0[board.mover()], &biases[0], &outputs[0])
            + weigh(&sums.0[board.enemy()], &biases[1], &outputs[1]);
        total.reduce_add() / (i32::from(FULL).pow(2) * i32::from(OUTPUT_UNIT) / PER_LOGIT)
    }
}

#[inline(always)]
fn weigh(sums: &View, biases: &View, outputs: &View) -> i32x4 {
    let mut total = i32x4::ZERO;
    for at in 0..WIDTH / 8 {
        let input = (sums[at] + biases[at]).max(i16x8::ZERO).min(i16x8::splat(FULL));
        total += (input * outputs[at]).dot(input);
    }
    total
}
