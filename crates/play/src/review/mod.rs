//! Looking back over a finished game.

mod mistakes;

use tictactoe_protocol as protocol;
use tictactoe_rules::Side;

use crate::{boards::Drawing, series::Series};
pub use mistakes::{Mistake, mistakes};

/// A review being stepped through.
pub(crate) struct Review {
    ply: usize,
    /// Whether the reader has moved, after which the review no longer moves for them.
    stepped: bool,
    looked_at: usize,
    mistakes: Option<Vec<Mistake>>,
    /// Whether the mistakes are known to be all that there were.
    is_complete: bool,
}

impl Review {
    pub fn of(series: &Series) -> Self {
        Self {
            ply: series.table.plies(),
            stepped: false,
            looked_at: 0,
            mistakes: None,
            is_complete: false,
        }
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn is_ready(&self) -> bool {
        self.mistakes.is_some()
    }

    pub fn step(&mut self, ply: usize) {
        (self.ply, self.stepped) = (ply, true);
    }

    pub fn advance(&mut self, looked_at: usize) {
        self.looked_at = looked_at;
    }

    /// Takes the findings, and opens on the last mistake that a person made, or else the last of all.
    pub fn conclude(&mut self, series: &Series, found: Option<Vec<Mistake>>) {
        self.is_complete = found.is_some() && series.game().is_small();
        let mistakes = found.unwrap_or_default();
        let telling = mistakes.iter().max_by_key(|mistake| {
            let side = Side::BOTH[(mistake.ply - 1) % 2];
            let has_won = series.game().ending() == Some(tictactoe_rules::Ending::Win(side));
            (!has_won, series.is_a_persons(mistake.ply - 1), mistake.ply)
        });
        if let Some(mistake) = telling.filter(|_| !self.stepped) {
            self.ply = mistake.ply;
        }
        self.mistakes = Some(mistakes);
    }

    fn mistake(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().flatten().find(|mistake| mistake.ply == ply)
    }

    /// What to say of the first move of a second try.
    pub fn judge(&self, retry: &Series) -> Option<&'static str> {
        let from = retry.retry_from?;
        let (mistake, played) = (self.mistake(from + 1), &retry.game().played()[from..]);
        match (mistake, played) {
            (_, []) => Some("say-retry"),
            (Some(mistake), [turn] | [turn, _]) if mistake.better.contains(turn) => {
                Some("say-retry-better")
            }
            _ => None,
        }
    }

    pub fn view(&self, series: &Series) -> protocol::Review {
        let game = series.game().until(self.ply);
        let mut drawing = Drawing::of(&*game, series.setup.mark(series.seat(Side::First)));
        let says = match (self.mistake(self.ply), self.mistakes.as_deref()) {
            (Some(mistake), _) => mistake.speak(&*game, &mut drawing),
            (None, Some([])) if self.is_complete => vec!["say-review-clean"],
            (None, Some([])) => vec!["say-review-nothing-found"],
            _ => Vec::new(),
        };
        protocol::Review {
            score: series.score(),
            board: drawing.finish(),
            ply: self.ply,
            plies: series.table.plies(),
            mover: (self.ply > 0).then(|| series.seat(game.turn().other())),
            mistakes: self.mistakes.iter().flatten().map(|mistake| mistake.ply).collect(),
            progress: self.mistakes.is_none().then_some(self.looked_at),
            says: says.into_iter().map(Into::into).collect(),
        }
    }
}
