//! One move looked at closely: whether it was a mistake, what was better, and why.

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Stop, Value};
use tictactoe_protocol::{GameId, LessonId, Say};
use tictactoe_rules::{Ending, Move};

use super::evaluation::{Evaluation, FAR_BEHIND, Search, UNCOUNTED};
use crate::{
    coach::{self, Comparison, Fault, Reason},
    games::Drawing,
    games::Game,
};

/// The shares of a move's usual thought, for weighing a move and for each move of what follows.
const CLOSE_LOOK: f32 = 8.0;
const PLAYING_ON: f32 = 1.5;
/// A plain block is shown in place of the best move, if it is worth at most this much less.
const PLAINER_BY: f32 = 0.06;
/// Show me plays this far, or else to an end that is no further off than `LONGEST_LINE`.
const USUAL_LINE: usize = 8;
const LONGEST_LINE: usize = 42;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Counted from 1.
    pub ply: usize,
    /// The best first. In the small games, every move that kept the value.
    pub better: Vec<Move>,
    pub(super) verdict: Verdict,
    pub(super) fault: Option<Fault>,
    /// In a large game, what the better move does and the one played does not.
    merit: Option<Reason>,
    /// What the better move is worth, and how much more that is than the one played.
    pub(super) kept: Evaluation,
    pub(super) cost: f32,
    /// The move played and the better one, each with the best play after it.
    pub(super) lines: [Vec<Move>; 2],
}

/// How much is known of the harm done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Verdict {
    /// The move is proved to lose, and the better one not to.
    Lost,
    /// The move is proved to lose, and nothing is proved of the better one.
    LostFromHere,
    /// The same, and even the better one leaves the player far behind.
    LostFromBehind,
    /// Both are proved to lose, and the better one to hold out longer.
    LostSooner,
    /// The better move is proved to win, and this one not to, or not at once.
    LetGo,
    /// The search's judgement alone.
    Harder,
}

impl Mistake {
    /// The move at `ply` as a mistake, if it cost at least `least`. Nothing if that was stopped.
    /// What follows it begins with `answer`, if there is one and nothing is proved.
    pub(super) fn at(
        game: &(dyn Game + 'static),
        ply: usize,
        least: f32,
        answer: Option<Move>,
        stop: &Stop,
    ) -> Option<Option<Self>> {
        let (before, mv) = (&*game.until(ply - 1), game.played()[ply - 1]);
        let search = Search { share: CLOSE_LOOK, stop };
        let (best, kept) = better_move(before, mv, answer, search)?;
        if best == mv {
            return Some(None);
        }
        let left = search.of_move(before, mv)?;
        let is_missed_win = kept.proved == Some(Value::Win(1)) && left != kept;
        let cost = (kept.weight() - left.weight()).max(if is_missed_win { 0.3 } else { 0.0 });
        let holds_out = || holds_out_longer(before, best, kept, left, search);
        let verdict = match (kept.sign(), left.sign()) {
            _ if cost < least => None,
            (Some(0 | 1), Some(-1)) => Some(Verdict::Lost),
            (Some(1), Some(0)) => Some(Verdict::LetGo),
            _ if is_missed_win => Some(Verdict::LetGo),
            (Some(-1), Some(-1)) => holds_out().then_some(Verdict::LostSooner),
            // Where a solver could tell, an opinion is not enough.
            (None, Some(-1)) => {
                let is_better = !before.is_solved() && kept.points >= least || holds_out();
                let is_behind = !before.is_solved() && kept.points < FAR_BEHIND;
                is_better.then_some(if is_behind {
                    Verdict::LostFromBehind
                } else {
                    Verdict::LostFromHere
                })
            }
            (Some(-1), _) | (_, Some(1)) => None,
            _ => (!before.is_solved()).then_some(Verdict::Harder),
        };
        let Some(verdict) = verdict else { return (!stop.is_stopped()).then_some(None) };
        let played: Vec<Move> =
            [mv].into_iter().chain(answer.filter(|_| left.proved.is_none())).collect();
        let found = Self::explained(game, ply, verdict, (&played, left), (best, kept), stop)?;
        Some(Some(Self { cost, ..found }))
    }

    /// Given the move at `ply`, with any answer that is to be shown, the best move, and their worths.
    pub(super) fn explained(
        game: &(dyn Game + 'static),
        ply: usize,
        verdict: Verdict,
        (played, left): (&[Move], Evaluation),
        (best, kept): (Move, Evaluation),
        stop: &Stop,
    ) -> Option<Self> {
        let before = &*game.until(ply - 1);
        let search = Search { share: PLAYING_ON, stop };
        let mut better = vec![best];
        if before.is_small() && verdict != Verdict::LostSooner {
            for other in before.legal().into_iter().filter(|&other| other != best) {
                better.extend(
                    (search.of_move(before, other)?.sign() == kept.sign()).then_some(other),
                );
            }
        }
        let lines = [
            play_out(before, played, left, -1, search)?,
            play_out(before, &[best], kept, 1, search)?,
        ];
        let comparison = Comparison { before, played: &lines[0], better: &lines[1] };
        let (fault, merit) =
            (comparison.fault(), comparison.merit().filter(|_| !before.is_small()));
        let cost = kept.weight() - left.weight();
        Some(Self { ply, better, verdict, fault, merit, kept, cost, lines })
    }

    /// The index of the side that made it.
    pub(super) fn side(&self) -> usize {
        (self.ply - 1) % 2
    }

    /// Whether the game was as good as lost before it.
    pub(super) fn came_too_late(&self) -> bool {
        matches!(self.verdict, Verdict::LostSooner | Verdict::LostFromBehind)
    }

    pub(super) fn lesson(&self, game: GameId) -> Option<LessonId> {
        self.fault?.lesson(game)
    }

    /// Says what the move cost and why, and draws that on `game`, which is the board just after it.
    pub(crate) fn speak(&self, game: &(dyn Game + 'static), drawing: &mut Drawing) -> Vec<Say> {
        let before = &*game.until(self.ply - 1);
        Comparison { before, played: &self.lines[0], better: &self.lines[1] }
            .draw(self.fault, drawing);
        let verdict = match (self.verdict, self.fault) {
            (_, Some(Fault::MadeALine | Fault::Missed(Reason::Wins))) => None,
            (Verdict::Lost, _) => Some(Say::ReviewLost),
            (Verdict::LostFromHere, _) => Some(Say::ReviewLostByNow),
            (Verdict::LostFromBehind, _) => Some(Say::ReviewLostFromBehind),
            (Verdict::LostSooner, _) => Some(Say::ReviewLostSooner),
            (Verdict::LetGo, _) => Some(Say::ReviewLetGo),
            (Verdict::Harder, _) => Some(Say::ReviewHarder),
        };
        if self.fault.is_none_or(Fault::names_the_star) {
            self.point_at_better(drawing);
        }
        let why = self.fault.and_then(Fault::say).unwrap_or(Say::ReviewBetter);
        verdict.into_iter().chain([why]).collect()
    }

    /// The same, and always with the better move.
    pub(super) fn explain(&self, game: &(dyn Game + 'static), drawing: &mut Drawing) -> Vec<Say> {
        let mut says = self.speak(game, drawing);
        let wins = self.kept.sign() == Some(1) && !game.is_small();
        match self.fault {
            None => {}
            Some(fault) if !fault.names_the_star() => {
                self.point_at_better(drawing);
                let merit = self.merit.map_or(Say::ReviewBetter, Reason::say);
                says.push(if wins { Say::StarLeadsToAWin } else { merit });
            }
            Some(Fault::Missed(Reason::Wins) | Fault::MissedALaterWin | Fault::WrongCapture) => {}
            Some(_) => says.extend(wins.then_some(Say::StarAlsoWins)),
        }
        says
    }

    fn point_at_better(&self, drawing: &mut Drawing) {
        // The signs of two moves that each touch several places could not be told apart, and what is
        // said of the best move may not be true of the others.
        let is_simple = self.better.iter().all(|mv| mv.taps().count() == 1);
        let is_of_one = self.fault.is_some_and(Fault::is_of_one_move);
        let shown = if is_simple && !is_of_one { self.better.len() } else { 1 };
        for &mv in self.better.iter().take(shown) {
            match mv.take.filter(|_| self.fault == Some(Fault::WrongCapture)) {
                Some(take) => drawing.point_at(Move::place(take)),
                None => drawing.point_at(mv),
            }
        }
    }
}

/// The best move and its worth. A beginner learns more from a plain block that is nearly as good.
fn better_move(
    game: &(dyn Game + 'static),
    played: Move,
    answer: Option<Move>,
    search: Search,
) -> Option<(Move, Evaluation)> {
    let best = search.best(game, None)?;
    if best == played {
        return Some((best, Evaluation { points: 0.5, proved: None }));
    }
    let worth = search.of_move(game, best)?;
    let blocks = coach::blocks(game, played, answer);
    if blocks.is_empty() || blocks.contains(&best) || worth.sign() == Some(1) {
        return Some((best, worth));
    }
    let block = search.best(game, Some(&blocks))?;
    let blocked = search.of_move(game, block)?;
    let is_as_good = blocked.sign() == worth.sign() && blocked.points + PLAINER_BY >= worth.points;
    Some(if is_as_good { (block, blocked) } else { (best, worth) })
}

/// Whether it is certain that the other side cannot win as soon after `best` as after the move played.
fn holds_out_longer(
    game: &(dyn Game + 'static),
    best: Move,
    kept: Evaluation,
    left: Evaluation,
    search: Search,
) -> bool {
    let Some(Value::Loss(plies)) = left.proved else { return false };
    match kept.proved {
        // Elsewhere a proof may be longer than the quickest win.
        Some(Value::Loss(longer)) if game.is_solved() && longer < UNCOUNTED => longer > plies,
        _ => {
            let (turns, most) = (plies / 2, if game.is_solved() { 6 } else { 3 });
            let wins = || game.after(best).wins_in(turns as u8, &search.budget());
            (1..=most).contains(&turns) && wins().is_some_and(|wins| wins.is_empty())
        }
    }
}

/// These moves and what follows them. `sign` is 1 for the better move, and -1 for the mistake.
fn play_out(
    game: &(dyn Game + 'static),
    start: &[Move],
    worth: Evaluation,
    sign: i32,
    search: Search,
) -> Option<Vec<Move>> {
    let (mut line, end) = search.line(game, start, length(game, worth, sign))?;
    let result = end.map(|ending| match ending {
        Ending::Win(side) if side == game.turn() => 1,
        Ending::Win(_) => -1,
        Ending::Draw(_) => 0,
    });
    // These searches are quick, and must not show an end that is not proved.
    if result.is_some() && result != worth.sign() {
        line.truncate(line.len().saturating_sub(2).clamp(1, USUAL_LINE));
    }
    Some(line)
}

/// How far to play on from a move: to the end, if it is sure to be the one that `sign` stands for.
fn length(game: &(dyn Game + 'static), worth: Evaluation, sign: i32) -> usize {
    let is_near = |plies: u32| plies <= 16 || game.is_solved();
    match worth.proved {
        Some(Value::Win(plies) | Value::Loss(plies))
            if worth.sign() == Some(sign) && is_near(plies) =>
        {
            LONGEST_LINE
        }
        // The better move only puts the end off, which is all that there is to show.
        Some(Value::Loss(plies)) if sign > 0 => USUAL_LINE.min(plies as usize - 1),
        _ => USUAL_LINE,
    }
}
