//! The value network of Gomoku and Nine Men's Morris. Each game describes a side by features, and
//! each feature has a trained row; the two sides' sums of rows go through one hidden layer.
//!
//! A file of weights holds little-endian `f32`s: the head, then the game's rows, then anything else.

use crate::search::{PER_LOGIT, Score};

pub const WIDTH: usize = 16;
pub type Row = [f32; WIDTH];

/// The rows of the head: one for each input, the hidden layer's bias, the output, the inputs' bias.
pub const HIDDEN_BIAS: usize = 2 * WIDTH;
pub const OUTPUT: usize = HIDDEN_BIAS + 1;
pub const INPUT_BIAS: usize = OUTPUT + 1;
pub const HEAD_ROWS: usize = INPUT_BIAS + 2;

/// No evaluation comes near the score of a forced win.
const MAX_LOGIT: f32 = 20.0;

pub fn read_weights(file: &[u8]) -> Vec<f32> {
    file.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
}

#[inline]
pub fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

#[inline]
pub fn dot(a: &Row, b: &Row) -> f32 {
    // Four running sums, since the compiler may not reorder a single one into vector code.
    let lanes: [f32; 4] = std::array::from_fn(|n| (n..WIDTH).step_by(4).map(|n| a[n] * b[n]).sum());
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Everything that the head works out from the sums, which training needs too.
pub struct Layers {
    pub inputs: [Row; 2],
    pub hidden: Row,
}

pub struct Head(pub [Row; HEAD_ROWS]);

impl Head {
    pub fn new(weights: &[f32]) -> Self {
        let rows = weights.as_chunks().0;
        Self(std::array::from_fn(|n| rows[n]))
    }

    /// `sums` has the player to move first.
    #[inline]
    pub fn layers(&self, sums: &[Row; 2]) -> Layers {
        let relu = |x: f32| if x > 0.0 { x } else { 0.0 };
        let mut layers = Layers { inputs: *sums, hidden: [0.0; WIDTH] };
        // One sum for each side, so that the additions need not wait for each other.
        let mut halves = [self.0[HIDDEN_BIAS], [0.0; WIDTH]];
        for (side, (inputs, half)) in layers.inputs.iter_mut().zip(&mut halves).enumerate() {
            for (input, bias) in inputs.iter_mut().zip(&self.0[INPUT_BIAS + side]) {
                *input = relu(*input + bias);
            }
            for (&input, row) in inputs.iter().zip(&self.0[side * WIDTH..]) {
                add_scaled(half, row, input);
            }
        }
        layers.hidden = std::array::from_fn(|n| relu(halves[0][n] + halves[1][n]));
        layers
    }

    #[inline]
    pub fn logit(&self, layers: &Layers) -> f32 {
        dot(&layers.hidden, &self.0[OUTPUT])
    }

    #[inline]
    pub fn score(&self, sums: &[Row; 2]) -> Score {
        (self.logit(&self.layers(sums)).clamp(-MAX_LOGIT, MAX_LOGIT) * PER_LOGIT) as Score
    }
}
