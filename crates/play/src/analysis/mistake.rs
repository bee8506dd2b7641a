//! Analyses one move in depth: whether it was a mistake, which move was better, and why.

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Stop, Value};
use tictactoe_protocol::{GameId, LessonId, Say};
use tictactoe_rules::{Ending, Move, Place};

use super::evaluation::{Evaluation, FAR_BEHIND, Search};
use crate::{
    coach::{self, Comparison, Fault, Reason},
    games::Drawing,
    games::Game,
};

/// The budget for evaluating a move, in percent of the usual search budget for a move.
const DEEP_SEARCH_BUDGET: f32 = 8.0;
/// Replaces [`DEEP_SEARCH_BUDGET`] for the better move, once the played move is proved to lose.
const PROOF_BUDGET: f32 = 40.0;
/// Replaces it in a solved game, where a search ends soon after it has the result.
pub(super) const SOLVER_BUDGET: f32 = 70.0;
/// The budget for each move of a continuation, in the same unit.
const CONTINUATION_BUDGET: f32 = 1.5;
/// A block is easier to understand, so it replaces the best move if it scores at most this many
/// points less.
const BLOCK_TOLERANCE: f32 = 0.06;
/// The number of plies that the Show me button normally plays.
const USUAL_LINE_PLIES: usize = 8;
/// The maximum number of plies that Show me plays to reach a proved win or loss.
const MAX_LINE_PLIES: usize = 81;

/// A move that was worse than an alternative, with what a review needs to explain it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The number of the move in the game, counted from 1.
    pub ply: usize,
    /// The better moves, best first. In a small game, these are all the moves that keep the
    /// position's value, unless it was already lost.
    pub better: Vec<Move>,
    pub(super) verdict: Verdict,
    /// Why the move was worse, or `None` if no explanation was found.
    pub(super) fault: Option<Fault>,
    /// In a large game, what the better move does and the one played does not.
    merit: Option<Reason>,
    /// The evaluation of the better move.
    pub(super) kept: Evaluation,
    /// How much lower the played move scores than the better one, by [`Evaluation::weight`].
    pub(super) cost: f32,
    /// The played move and then the better move, each followed by the best play after it.
    pub(super) lines: [Vec<Move>; 2],
}

/// What is proved about the harm that a mistake did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Verdict {
    /// The move is proved to lose, and the better one not to.
    Lost,
    /// The move is proved to lose, and nothing is proved of the better one.
    LostFromHere,
    /// The move is proved to lose, and the better one is estimated to leave the player far behind.
    LostFromBehind,
    /// Both are proved to lose, and the better one to hold out longer.
    LostSooner,
    /// The better move is proved to win. The played move is proved to draw, or it missed an
    /// immediate win.
    LetGo,
    /// The search only estimates that the move is worse.
    Harder,
}

impl Mistake {
    /// Analyses the move at `ply`. Returns `Some(None)` if it is not a mistake that cost at least
    /// `min_cost`, and `None` if the search was stopped.
    ///
    /// `answer` is the opponent's actual reply. If it is given and the move's result is unproved,
    /// the continuation starts with it.
    pub(super) fn at(
        game: &(dyn Game + 'static),
        ply: usize,
        min_cost: f32,
        answer: Option<Move>,
        stop: &Stop,
    ) -> Option<Option<Self>> {
        let (before, mv) = (&*game.until(ply - 1), game.played()[ply - 1]);
        let share = if before.is_solved() { SOLVER_BUDGET } else { DEEP_SEARCH_BUDGET };
        let search = Search { share, stop };
        let (mut best, mut kept) = better_move(before, mv, answer, search)?;
        if best == mv {
            return Some(None);
        }
        let played_value = search.of_move(before, mv)?;
        if played_value.is_lost() && kept.proved.is_none() && !before.is_solved() {
            // The better move may lose too, by a line that the same search just fails to reach.
            let proof_search = Search { share: PROOF_BUDGET, stop };
            kept = proof_search.of_move(before, best)?;
            if kept.is_lost() {
                (best, kept) = better_move(before, mv, answer, proof_search)?;
            }
            if best == mv {
                return Some(None);
            }
        }
        let is_missed_win = kept.proved == Some(Value::Win(1)) && played_value != kept;
        let cost =
            (kept.weight() - played_value.weight()).max(if is_missed_win { 0.3 } else { 0.0 });
        let holds_out = || holds_out_longer(before, best, kept, played_value, search);
        let verdict = match (kept.sign(), played_value.sign()) {
            _ if cost < min_cost => None,
            (Some(0 | 1), Some(-1)) => Some(Verdict::Lost),
            (Some(1), Some(0)) => Some(Verdict::LetGo),
            _ if is_missed_win => Some(Verdict::LetGo),
            (Some(-1), Some(-1)) => holds_out().then_some(Verdict::LostSooner),
            // In a solved game, an estimate is not enough to call a move a mistake.
            (None, Some(-1)) => {
                let is_better = !before.is_solved() && kept.points >= min_cost || holds_out();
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
            [mv].into_iter().chain(answer.filter(|_| played_value.proved.is_none())).collect();
        let found =
            Self::explained(game, ply, verdict, (&played, played_value), (best, kept), stop)?;
        Some(Some(Self { cost, ..found }))
    }

    /// Builds the `Mistake` for the move at `ply`, by playing out both moves and comparing the
    /// lines. `played` is that move, followed by the reply to show, if any.
    fn explained(
        game: &(dyn Game + 'static),
        ply: usize,
        verdict: Verdict,
        (played, played_value): (&[Move], Evaluation),
        (best, kept): (Move, Evaluation),
        stop: &Stop,
    ) -> Option<Self> {
        let before = &*game.until(ply - 1);
        let search = Search { share: CONTINUATION_BUDGET, stop };
        let mut better = vec![best];
        if before.is_small() && verdict != Verdict::LostSooner {
            for other in before.legal().into_iter().filter(|&other| other != best) {
                if search.of_move(before, other)?.sign() == kept.sign() {
                    better.push(other);
                }
            }
        }
        let lines = [
            play_out(before, played, played_value, -1, search)?,
            play_out(before, &[best], kept, 1, search)?,
        ];
        let comparison = Comparison { before, played: &lines[0], better: &lines[1] };
        let (fault, merit) =
            (comparison.fault(), comparison.merit().filter(|_| !before.is_small()));
        let cost = kept.weight() - played_value.weight();
        Some(Self { ply, better, verdict, fault, merit, kept, cost, lines })
    }

    /// The index of the side that made the mistake.
    pub(super) fn side(&self) -> usize {
        (self.ply - 1) % 2
    }

    /// Whether the game was already lost, or nearly lost, before the mistake.
    pub(super) fn came_too_late(&self) -> bool {
        matches!(self.verdict, Verdict::LostSooner | Verdict::LostFromBehind)
    }

    pub(super) fn lesson(&self, game: GameId) -> Option<LessonId> {
        self.fault?.lesson(game)
    }

    /// Returns sentences about what the move cost and why, and draws the explanation. `game` is the
    /// position just after the move.
    pub(crate) fn speak(&self, game: &(dyn Game + 'static), drawing: &mut Drawing) -> Vec<Say> {
        self.speak_with(Say::ReviewBetter, game, drawing)
    }

    /// Like [`Self::speak`], with the sentence to say about the star when no reason is known.
    fn speak_with(
        &self,
        about_the_star: Say,
        game: &(dyn Game + 'static),
        drawing: &mut Drawing,
    ) -> Vec<Say> {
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
        if self.fault.is_none_or(Fault::mentions_better_move) {
            self.point_at_better(drawing);
        }
        let better = self.other_piece().map_or(about_the_star, |(_, say)| say);
        let why = self.fault.and_then(Fault::say).unwrap_or(better);
        verdict.into_iter().chain([why]).collect()
    }

    /// Like [`Self::speak`], but always points out the better move too.
    pub(super) fn explain(&self, game: &(dyn Game + 'static), drawing: &mut Drawing) -> Vec<Say> {
        let wins = self.kept.sign() == Some(1) && !game.is_small();
        let about_the_star =
            if wins && self.fault.is_none() { Say::StarLeadsToAWin } else { Say::ReviewBetter };
        let mut says = self.speak_with(about_the_star, game, drawing);
        if let Some((_, say)) = self.other_piece() {
            if !says.contains(&say) {
                if !self.fault.is_none_or(Fault::mentions_better_move) {
                    self.point_at_better(drawing);
                }
                says.push(say);
            }
            return says;
        }
        match self.fault {
            None => {}
            Some(fault) if !fault.mentions_better_move() => {
                self.point_at_better(drawing);
                let before = &*game.until(self.ply - 1);
                let stops_a_three =
                    |line: &Vec<Move>| Reason::StopsAnOpenThree.holds(before, line[0]);
                let merit = match self.lines.iter().all(stops_a_three) {
                    true => Say::ReviewOtherBlock,
                    false => self.merit.map_or(Say::ReviewBetter, Reason::say),
                };
                says.push(if wins { Say::StarLeadsToAWin } else { merit });
            }
            Some(Fault::Missed(Reason::Wins) | Fault::MissedALaterWin | Fault::WrongCapture) => {}
            Some(_) if wins => says.push(Say::StarAlsoWins),
            Some(_) => {}
        }
        says
    }

    /// If the better move lands where the played one did: the piece that it moves or takes instead,
    /// and the sentence that says so.
    fn other_piece(&self) -> Option<(Place, Say)> {
        let (played, better) = (self.lines[0][0], self.better[0]);
        if played.to != better.to {
            None
        } else if played.from != better.from {
            Some((better.from?, Say::ReviewOtherPiece))
        } else {
            Some((better.take?, Say::ReviewWhyCapture))
        }
    }

    fn point_at_better(&self, drawing: &mut Drawing) {
        // A star where the move lands would be on the piece that was just played.
        if let Some((piece, say)) = self.other_piece() {
            drawing.point_at(Move::place(piece));
            if say == Say::ReviewOtherPiece {
                drawing.arrow(self.better[0]);
            }
            return;
        }
        // Show only the best move if the moves touch several places each, because their markers
        // would be confused, or if the sentence may be false of the other moves.
        let is_simple = self.better.iter().all(|mv| mv.taps().count() == 1);
        let describes_one_move = self.fault.is_some_and(Fault::describes_one_move);
        let shown = if is_simple && !describes_one_move { self.better.len() } else { 1 };
        for &mv in self.better.iter().take(shown) {
            drawing.point_at(mv);
        }
    }
}

/// The move to recommend, and its evaluation. This is the best move, unless a block is nearly as
/// good, because a beginner learns more from the block.
///
/// If the best move is `played`, the evaluation is only a placeholder.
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
    let evaluation = search.of_move(game, best)?;
    let blocks = coach::blocks(game, played, answer);
    if blocks.is_empty() || blocks.contains(&best) || evaluation.sign() == Some(1) {
        return Some((best, evaluation));
    }
    let block = search.best(game, Some(&blocks))?;
    let blocked = search.of_move(game, block)?;
    let is_as_good = blocked.sign() == evaluation.sign()
        && blocked.points + BLOCK_TOLERANCE >= evaluation.points;
    Some(if is_as_good { (block, blocked) } else { (best, evaluation) })
}

/// Whether it is proved that the opponent needs longer to win after `best` than after the played
/// move.
fn holds_out_longer(
    game: &(dyn Game + 'static),
    best: Move,
    kept: Evaluation,
    played_value: Evaluation,
    search: Search,
) -> bool {
    let Some(Value::Loss(plies)) = played_value.proved else { return false };
    match kept.proved {
        // Lengths can be compared only in a solved game. In others, a proof may be longer than the
        // quickest win.
        Some(value @ Value::Loss(longer)) if game.is_solved() && value.plies().is_some() => {
            longer > plies
        }
        _ => {
            let (turns, max_turns) = (plies / 2, if game.is_solved() { 6 } else { 3 });
            let wins = || game.after(best).wins_in(turns as u8, &search.budget());
            (1..=max_turns).contains(&turns) && wins().is_some_and(|wins| wins.is_empty())
        }
    }
}

/// Returns `start` followed by the best play after it. `sign` is the result that the line should
/// demonstrate: 1 (a win) for the better move, and -1 (a loss) for the mistake. If that result is
/// proved, the line runs to the end of the game.
fn play_out(
    game: &(dyn Game + 'static),
    start: &[Move],
    evaluation: Evaluation,
    sign: i32,
    search: Search,
) -> Option<Vec<Move>> {
    let side = if sign > 0 { game.turn() } else { game.turn().other() };
    let winner = (evaluation.sign() == Some(sign)).then_some(side);
    let plies = match evaluation.proved {
        _ if winner.is_some() => MAX_LINE_PLIES,
        // The better move only delays the loss, so stop before the loss.
        Some(Value::Loss(plies)) => USUAL_LINE_PLIES.min(plies as usize - 1),
        _ => USUAL_LINE_PLIES,
    };
    let (mut line, end) = search.line(game, start, plies, winner)?;
    let result = end.map(|ending| match ending {
        Ending::Win(side) if side == game.turn() => 1,
        Ending::Win(_) => -1,
        Ending::Draw(_) => 0,
    });
    // These short searches can misplay, so cut off an ending that differs from the proved result.
    if result.is_some() && result != evaluation.sign() {
        line.truncate(line.len().saturating_sub(2).clamp(1, USUAL_LINE_PLIES));
    }
    Some(line)
}

/// The sentence to use for `say` when the mistake was the computer's, so that the player who gains
/// by it is "you". Only the small games mark such mistakes.
pub(super) fn to_the_other_player(say: Say) -> Say {
    match say {
        Say::ReviewLost => Say::ReviewLetsYouWin,
        Say::ReviewLostSooner => Say::ReviewYouWinSooner,
        Say::ReviewWhyWin => Say::ReviewYouWinNext,
        Say::ReviewWhyFork => Say::ReviewYouFork,
        Say::ReviewLaterFork => Say::ReviewYouForkLater,
        Say::ReviewLaterThreats => Say::ReviewYouThreaten,
        Say::StarBlocks => Say::StarBlocksYou,
        Say::ShowLost => Say::ShowYouWin,
        _ => say,
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_protocol::{Mark, Tag};

    use super::*;
    use crate::games::example;

    /// What a review says, and the cells that it stars, if `better` should have been played in place
    /// of the last of `moves`.
    fn explained(id: GameId, moves: &str, better: &str) -> (Vec<Say>, Vec<String>) {
        let (game, even) = (example(id, moves), Evaluation { points: 0.5, proved: None });
        let ply = game.played().len();
        let played = (&game.played()[ply - 1..], even);
        let better = (game.until(ply - 1).read(better).unwrap(), even);
        let mistake =
            Mistake::explained(&*game, ply, Verdict::Harder, played, better, &Stop::default());
        let mut drawing = Drawing::of(&*game, Mark::X);
        let says = mistake.unwrap().explain(&*game, &mut drawing);
        let starred = drawing.finish().places.into_iter().filter(|place| place.has(Tag::Good));
        (says, starred.map(|place| place.cell).collect())
    }

    #[test]
    fn a_wrong_capture_stars_only_the_piece_to_take() {
        for (moves, better, reason) in [
            ("a1 b2 d1 e5 g1xe5", "g1xb2", None),
            ("a1 b2 d1 d2 c5 e4 g1xe4", "g1xd2", Some(Say::ReviewWhyMill)),
        ] {
            let (says, stars) = explained(GameId::NineMensMorris, moves, better);
            assert_eq!(
                says[1..],
                Vec::from_iter(reason.into_iter().chain([Say::ReviewWhyCapture]))
            );
            assert_eq!(stars, [&better[3..]]);
        }
    }

    #[test]
    fn a_better_move_that_is_proved_to_win_says_so_even_with_no_reason() {
        let game = example(GameId::Gomoku, "h8 h9 i8");
        let (played, better) = (game.played()[2], game.read("g8").unwrap());
        for (proved, wanted) in
            [(None, Say::ReviewBetter), (Some(Value::Win(21)), Say::StarLeadsToAWin)]
        {
            let mistake = Mistake {
                ply: 3,
                better: vec![better],
                verdict: Verdict::Harder,
                fault: None,
                merit: None,
                kept: Evaluation { points: 1.0, proved },
                cost: 0.4,
                lines: [vec![played], vec![better]],
            };
            let says = mistake.explain(&*game, &mut Drawing::of(&*game, Mark::X));
            assert_eq!(says, [Say::ReviewHarder, wanted]);
        }
    }

    #[test]
    fn a_slide_by_the_wrong_piece_stars_the_piece_to_move() {
        let (says, stars) = explained(GameId::MovingPiece, "1 2 6 7 8 9 6-5", "8-5");
        assert_eq!((says.last(), stars), (Some(&Say::ReviewOtherPiece), vec!["8".to_owned()]));
    }
}
