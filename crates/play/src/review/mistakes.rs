//! Which moves lost a game or let a win go, and why.

use tictactoe_opponent::{Budget, Level, Stop, Value};
use tictactoe_protocol::{Say, Tag};
use tictactoe_rules::Move;

use crate::{Game, boards::Drawing};

/// The part of a move's usual thought that each position gets. The small games need none of it.
const SHARE: u64 = 12;
/// Where there are more moves than this, only Hard's choice is tried as a better one.
const MOVES_TRIED: usize = 18;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Mistake {
    /// Counted from 1.
    pub ply: usize,
    /// Moves that are proven better; in the small games, all of them.
    pub better: Vec<Move>,
    /// What is known of the game after the move, for the player who made it.
    left: Option<Value>,
    /// How the other side makes use of it.
    answer: Option<Move>,
}

/// The game's mistakes, in order. `progress` is told how many moves have been looked at.
pub fn mistakes(
    game: &(dyn Game + 'static),
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Vec<Mistake> {
    let budget = Budget::share(SHARE, stop.clone());
    let value = |game: &dyn Game| game.prove(&budget).map(|proof| proof.value);
    let (mut found, mut next) = (Vec::new(), value(&*game.until(0)));
    for ply in (1..=game.played().len()).take_while(|_| !stop.is_stopped()) {
        let (before, after) = (game.until(ply - 1), game.until(ply));
        let had = std::mem::replace(&mut next, value(&*after));
        let left = next.map(Value::a_ply_earlier);
        let is_mistake = match (had, left) {
            (Some(had), Some(left)) => sign(left) < sign(had),
            (Some(had), None) => had == Value::Win(1),
            // The first moment at which the loss is certain; it may have been decided earlier.
            (None, Some(left)) => sign(left) < 0 && !is_blamed(&found, ply),
            (None, None) => false,
        };
        if is_mistake {
            let keeps = |mv: &Move| {
                let kept = value(&*before.after(*mv)).map(Value::a_ply_earlier);
                kept.is_some_and(|kept| sign(kept) >= had.map_or(0, sign))
            };
            let mut better = before.legal();
            if better.len() > MOVES_TRIED {
                better = before.choose(Level::Hard, 0, &budget).into_iter().collect();
            }
            better.retain(keeps);
            let is_lost = left.is_some_and(|left| sign(left) < 0);
            let answer = is_lost.then(|| after.choose(Level::Hard, 0, &budget)).flatten();
            // A win that was let go is marked only where the move that kept it can be shown.
            if is_lost || !better.is_empty() || had == Some(Value::Win(1)) {
                found.push(Mistake { ply, better, left, answer });
            }
        }
        progress(ply);
    }
    found
}

/// Whether the same player's previous move has been marked already.
fn is_blamed(found: &[Mistake], ply: usize) -> bool {
    found.iter().any(|mistake| mistake.ply + 2 == ply && mistake.is_loss())
}

fn sign(value: Value) -> i32 {
    value.rank().signum()
}

impl Mistake {
    fn is_loss(&self) -> bool {
        self.left.is_some_and(|left| sign(left) < 0)
    }

    /// Draws why the move was a mistake, on the board just after it.
    pub(crate) fn speak(&self, game: &(dyn Game + 'static), drawing: &mut Drawing) -> Vec<Say> {
        let missed = game.until(self.ply - 1).wins();
        if let Some(&win) = missed.first() {
            drawing.point_at(win);
            return vec![Say::ReviewMissedWin];
        }
        let Some(answer) = self.answer else {
            self.point_at_better(drawing);
            return vec![if self.is_loss() { Say::ReviewLostAtOnce } else { Say::ReviewLetGo }];
        };
        // Without a proven better move, it cannot be said that this one lost the game.
        let verdict = if self.better.is_empty() { Say::ReviewLostByNow } else { Say::ReviewLost };
        let (wins, answered) = (game.wins(), game.after(answer));
        let why = if !wins.is_empty() {
            drawing.threats(game.turn(), &wins, Tag::Threat);
            Some(Say::ReviewWhyWin)
        } else if answered.is_forked() {
            drawing.foresee(answer, &answered.threats());
            Some(Say::ReviewWhyFork)
        } else {
            self.point_at_better(drawing);
            self.better.first().map(|_| Say::ReviewBetter)
        };
        [verdict].into_iter().chain(why).collect()
    }

    fn point_at_better(&self, drawing: &mut Drawing) {
        // The signs of two moves that each touch several places could not be told apart.
        let is_simple = self.better.iter().all(|mv| mv.taps().count() == 1);
        let shown = if is_simple { self.better.len() } else { 1 };
        self.better.iter().take(shown).for_each(|&mv| drawing.point_at(mv));
    }
}
