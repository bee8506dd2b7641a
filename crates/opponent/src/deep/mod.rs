//! What the deep searches of Gomoku and Nine Men's Morris share: scores, iterative deepening,
//! a table of positions and a small network.

pub mod learn;
pub mod net;
pub mod table;

/// For the player to move. [`PER_LOGIT`] points make the odds of winning e times as good.
pub type Score = i32;

pub const PER_LOGIT: f32 = 200.0;
/// A win on the spot. Each ply further off is worth a point less.
pub const WIN: Score = 30_000;
/// Scores beyond this are forced wins, and no estimate reaches it.
pub const DECIDED: Score = WIN - 1000;

const DEEPEST: i32 = 60;
const FIRST_WINDOW: Score = 30;
/// How many deeper searches look for a quicker win, or a longer defence, once the end is in sight.
const SECOND_LOOKS: u32 = 6;

/// The scores that matter at a node: one at or below `alpha`, or at or above `beta`, is a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const OPEN: Window = Window { alpha: -WIN, beta: WIN };

    /// The other player's view, a ply later.
    pub fn reply(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a move beats `alpha`.
    pub fn scout(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    pub fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// The bound to return if no game that ends after `ply` could fall inside the window.
    pub fn out_of_reach(self, ply: usize) -> Option<Score> {
        let best = WIN - ply as Score;
        (self.alpha >= best).then_some(best).or((self.beta <= -best).then_some(-best))
    }
}

/// Searches ever deeper until the budget is spent, and gives the last whole score.
pub fn deepen(mut search: impl FnMut(i32, Window) -> Option<Score>) -> Score {
    let (mut score, mut looks): (Score, u32) = (0, 0);
    for depth in 1..=DEEPEST {
        let mut width = if depth < 4 || score.abs() > DECIDED { 2 * WIN } else { FIRST_WINDOW };
        let mut window =
            Window { alpha: (score - width).max(-WIN), beta: (score + width).min(WIN) };
        score = loop {
            width *= 2;
            match search(depth, window) {
                None => return score,
                Some(low) if low <= window.alpha && low > -WIN => {
                    window.alpha = (low - width).max(-WIN);
                }
                Some(high) if high >= window.beta && high < WIN => {
                    window.beta = (high + width).min(WIN);
                }
                Some(inside) => break inside,
            }
        };
        looks = if score.abs() > DECIDED { looks + 1 } else { 0 };
        if looks > SECOND_LOOKS {
            break;
        }
    }
    score
}

/// Scrambles a number. Different numbers stay different.
pub const fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 32
}

/// A slight taste for some positions over others. It varies Hard's games by seed, and being fixed
/// for each position it does not unsettle the table.
#[derive(Clone, Copy)]
pub struct Taste {
    pub seed: u64,
    pub points: Score,
}

impl Taste {
    pub fn of(self, key: u64) -> Score {
        Score::from(mix(key ^ self.seed) as i8) * self.points / 128
    }
}

/// Moves the highest-ranked of `moves` to the front and gives it. Most nodes need only a few.
pub fn take_best<Rank: PartialOrd + Copy, T: Copy>(moves: &mut [(Rank, T)]) -> (Rank, T) {
    let (mut best, mut highest) = (0, moves[0].0);
    for (n, &(rank, _)) in moves.iter().enumerate().skip(1) {
        if rank > highest {
            (best, highest) = (n, rank);
        }
    }
    moves.swap(0, best);
    moves[0]
}
