//! Fits the network's weights to lessons, by Adam on the cross-entropy.

use rand::{RngExt, SeedableRng};

use super::{
    features::{self, FEATURES, ON_A_BOARD, OVERALL},
    network::{BIASES, FULL, OUTPUT_UNIT, OUTPUTS, ROWS, WIDTH, Weights},
    self_play::{Lesson, share_of},
};
use crate::Rng;

type Row = [[f32; WIDTH]; 2];

const BATCH: usize = 1024;
const DECAY: f32 = 0.02;
/// Keeps the sums and the products of the quantised network within 16 bits.
const LARGEST_WEIGHT: f32 = 0.99;
const ZERO: Row = [[0.0; WIDTH]; 2];

pub struct Learner {
    rows: Vec<Row>,
    /// Where each feature goes under each of the board's eight symmetries.
    images: [[usize; FEATURES]; 8],
}

impl Learner {
    pub fn at_random(seed: u64) -> Self {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut row = || ZERO.map(|view| view.map(|_| rng.random_range(-0.08..0.08)));
        let mut rows: Vec<_> = (0..ROWS).map(|_| row()).collect();
        // Every situation starts alike, with its neurons awake.
        rows[BIASES..OUTPUTS].fill([[0.25; WIDTH]; 2]);
        rows[OUTPUTS..].fill(row());
        Self::with(rows)
    }

    /// Nothing if these are not the contents of a weights file.
    pub fn new(weights: &[u8]) -> Option<Self> {
        let weights = <&Weights>::try_from(weights).ok()?.as_chunks().0;
        let mut rows = vec![ZERO; ROWS];
        for (at, (weight, &bytes)) in flat(&mut rows).zip(weights).enumerate() {
            *weight = f32::from(i16::from_le_bytes(bytes)) / unit(at / (2 * WIDTH));
        }
        Some(Self::with(rows))
    }

    fn with(rows: Vec<Row>) -> Self {
        Self { rows, images: std::array::from_fn(|way| std::array::from_fn(|it| image(it, way))) }
    }

    /// The contents of a weights file.
    pub fn weights(&self) -> Vec<u8> {
        let rows = self.rows.iter().enumerate();
        let weights =
            rows.flat_map(|(at, row)| row.as_flattened().iter().map(move |it| it * unit(at)));
        weights.flat_map(|it| (it.round() as i16).to_le_bytes()).collect()
    }

    /// Learns from `count` lessons drawn at random, at a rate that falls to nothing.
    /// Gives the mean squared error of the share over the last tenth.
    pub fn fit(&mut self, lessons: &[Lesson], count: usize, rate: f32, seed: u64) -> f32 {
        let rng = &mut Rng::seed_from_u64(seed);
        let (mut slopes, mut moments) = (vec![ZERO; ROWS], [(); 2].map(|()| vec![ZERO; ROWS]));
        let steps = if lessons.is_empty() { 0 } else { count.div_ceil(BATCH) };
        let (mut error, mut counted) = (0.0, 0.0f64);
        for step in 0..steps {
            // Copying a batch out first overlaps the waits for memory.
            let batch: Vec<Lesson> =
                (0..BATCH).map(|_| lessons[rng.random_range(0..lessons.len())]).collect();
            for lesson in &batch {
                let miss = self.add_slopes(lesson, rng.random_range(0..8), &mut slopes);
                if step >= steps * 9 / 10 {
                    (error, counted) = (error + f64::from(miss * miss), counted + 1.0);
                }
            }
            let warm_up = (step as f32 / 200.0).min(1.0);
            self.step(
                &mut slopes,
                &mut moments,
                rate * warm_up * (1.0 - step as f32 / steps as f32),
            );
        }
        (error / counted.max(1.0)) as f32
    }

    /// Adds the gradient for one lesson, turned one `way`, and gives the error of the share.
    fn add_slopes(&self, Lesson { board, share }: &Lesson, way: usize, slopes: &mut [Row]) -> f32 {
        let situation = features::situation(board);
        let situation =
            if situation < 18 { turned(situation / 2, way) * 2 + situation % 2 } else { situation };
        let mut active = Vec::with_capacity(128);
        for (view, side) in [board.mover(), board.waiter()].into_iter().enumerate() {
            features::all(board, side).for_each(|it| active.push((self.images[way][it], view)));
        }
        active.push((BIASES + situation, 0));

        let outputs = &self.rows[OUTPUTS + situation];
        let mut inputs = ZERO;
        for (view, inputs) in inputs.iter_mut().enumerate() {
            active.iter().for_each(|&(row, owner)| add(inputs, &self.rows[row][view ^ owner]));
            inputs.iter_mut().for_each(|input| *input = input.clamp(0.0, 1.0));
        }
        // Sixteen running totals, which the compiler can keep in vectors.
        let mut totals = [0.0; 16];
        for (inputs, outputs) in
            inputs.as_flattened().chunks_exact(16).zip(outputs.as_flattened().chunks_exact(16))
        {
            (0..16).for_each(|at| totals[at] += inputs[at] * inputs[at] * outputs[at]);
        }
        let miss = share_of(totals.iter().sum()) - share;

        for (view, inputs) in inputs.iter().enumerate() {
            add(&mut slopes[OUTPUTS + situation][view], &inputs.map(|input| miss * input * input));
            let back = std::array::from_fn(|at| {
                if inputs[at] < 1.0 { 2.0 * miss * inputs[at] * outputs[view][at] } else { 0.0 }
            });
            active.iter().for_each(|&(row, owner)| add(&mut slopes[row][view ^ owner], &back));
        }
        miss
    }

    fn step(&mut self, slopes: &mut [Row], [means, squares]: &mut [Vec<Row>; 2], rate: f32) {
        let moments = flat(means).zip(flat(squares));
        for ((weight, slope), (mean, square)) in flat(&mut self.rows).zip(flat(slopes)).zip(moments)
        {
            // The tiny addition keeps the moments of an unused weight from turning subnormal and slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            let change = *mean / (square.sqrt() + 1e-5) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

fn flat(rows: &mut [Row]) -> impl Iterator<Item = &mut f32> {
    rows.as_flattened_mut().as_flattened_mut().iter_mut()
}

#[inline]
fn add(sums: &mut [f32; WIDTH], more: &[f32; WIDTH]) {
    sums.iter_mut().zip(more).for_each(|(sum, it)| *sum += it);
}

/// The integer that stands for a weight of 1 in a row.
fn unit(row: usize) -> f32 {
    f32::from(if row < OUTPUTS { FULL } else { OUTPUT_UNIT })
}

/// Where a square, or a board, goes under one of the eight symmetries.
fn turned(square: usize, way: usize) -> usize {
    let flip = |at: usize, bit: usize| if way & bit == 0 { at } else { 2 - at };
    let (x, y) = (flip(square % 3, 1), flip(square / 3, 2));
    if way & 4 == 0 { y * 3 + x } else { x * 3 + y }
}

fn image(feature: usize, way: usize) -> usize {
    let in_nines = |bit: usize| if bit < 18 { bit / 9 * 9 + turned(bit % 9, way) } else { bit };
    match feature.checked_sub(OVERALL) {
        Some(bit) => OVERALL + in_nines(bit),
        None => turned(feature / ON_A_BOARD, way) * ON_A_BOARD + in_nines(feature % ON_A_BOARD),
    }
}
