//! What a position or a move is worth: proved where it can be, and else in the search's judgement.

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Budget, Stop, Value};
use tictactoe_protocol::GameId;
use tictactoe_rules::{Ending, Move};

use crate::games::Game;

/// Stands for the length of a win that is proved, but not counted.
pub(super) const UNCOUNTED: u32 = 99;

/// With fewer points than this, the chart says that the other side is far ahead.
pub(super) const FAR_BEHIND: f32 = 0.125;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Evaluation {
    /// 1 for a win, a half for a draw, 0 for a loss.
    pub points: f32,
    pub proved: Option<Value>,
}

impl Evaluation {
    pub fn sure(value: Value) -> Self {
        Self { points: (value.rank().signum() + 1) as f32 / 2.0, proved: Some(value) }
    }

    /// For the player who made the move before.
    pub fn a_ply_earlier(self) -> Self {
        Self { points: 1.0 - self.points, proved: self.proved.map(Value::a_ply_earlier) }
    }

    /// 1, 0 or -1, where that is proved.
    pub fn sign(self) -> Option<i32> {
        self.proved.map(|value| value.rank().signum())
    }

    pub fn is_lost(self) -> bool {
        self.sign() == Some(-1)
    }

    /// The points, and a little more for an end that is near: a loss in two is worse than one in twenty.
    pub fn weight(self) -> f32 {
        let nearness = |plies: u32| 1.2 / (plies + 3) as f32;
        match self.proved {
            Some(Value::Win(plies)) => 1.0 + nearness(plies),
            Some(Value::Loss(plies)) => -nearness(plies),
            _ => self.points,
        }
    }
}

/// Searches of one size. All give nothing once they are stopped.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    /// In hundredths of a move's usual thought, each about 4 ms.
    pub share: f32,
    pub stop: &'a Stop,
}

impl Search<'_> {
    fn nodes(self, game: &(dyn Game + 'static)) -> u64 {
        let hundredth = match game.game_id() {
            GameId::Gomoku => 5_500.0,
            GameId::NineMensMorris => 10_000.0,
            // Four times its share, since it is soon solved and then costs nothing.
            GameId::FourInARow => 100_000.0,
            _ => 30_000.0,
        };
        (hundredth * self.share) as u64
    }

    pub fn budget(self) -> Budget {
        Budget::share(self.share.ceil() as u64, self.stop.clone())
    }

    pub fn best(self, game: &(dyn Game + 'static), among: Option<&[Move]>) -> Option<Move> {
        Some(game.judge(among, self.nodes(game), self.stop)?.best)
    }

    /// For the player to move, with their best move unless the game is over.
    pub fn position(self, game: &(dyn Game + 'static)) -> Option<(Evaluation, Option<Move>)> {
        let prove = |share: f32| {
            let budget = Self { share, ..self }.budget();
            game.prove(&budget).map(|proof| Evaluation::sure(proof.value))
        };
        if game.ending().is_some() || game.is_small() {
            return Some((prove(1.0)?, None));
        }
        let judged = game.judge(None, self.nodes(game), self.stop)?;
        let opinion = Evaluation { points: judged.points as f32, proved: None };
        let worth = match judged.points {
            // Where the game is solved, only the solver gives all or none of the points.
            0.0 if game.is_solved() => {
                prove(2.0 * self.share).or(Some(Evaluation::sure(Value::Loss(UNCOUNTED))))
            }
            1.0 if game.is_solved() => {
                prove(2.0 * self.share).or(Some(Evaluation::sure(Value::Win(UNCOUNTED))))
            }
            0.5 if game.is_solved() => prove(4.0 * self.share),
            0.0 | 0.5 | 1.0 => prove(self.share),
            _ => None,
        };
        (!self.stop.is_stopped()).then_some((worth.unwrap_or(opinion), Some(judged.best)))
    }

    /// In a solved game, the same without counting the moves to the end, which can take far longer.
    pub fn verdict(self, game: &(dyn Game + 'static)) -> Option<(Evaluation, Move)> {
        let judged = game.judge(None, self.nodes(game), self.stop)?;
        let proved = match judged.points {
            0.0 => Some(Value::Loss(UNCOUNTED)),
            1.0 => Some(Value::Win(UNCOUNTED)),
            // A guess can be a half too.
            0.5 => {
                game.prove(&Self { share: 2.0 * self.share, ..self }.budget()).map(|it| it.value)
            }
            _ => None,
        };
        let opinion = Evaluation { points: judged.points as f32, proved: None };
        (!self.stop.is_stopped()).then_some((proved.map_or(opinion, Evaluation::sure), judged.best))
    }

    /// For the player who makes it.
    pub fn of_move(self, game: &(dyn Game + 'static), mv: Move) -> Option<Evaluation> {
        Some(self.position(&*game.after(mv))?.0.a_ply_earlier())
    }

    /// These moves, and then the best play of both sides, for at most so many plies in all, and the end
    /// that it comes to.
    pub fn line(
        self,
        game: &(dyn Game + 'static),
        start: &[Move],
        plies: usize,
    ) -> Option<(Vec<Move>, Option<Ending>)> {
        let (mut line, mut game) = (start.to_vec(), game.copy());
        start.iter().try_for_each(|&mv| game.play(mv)).ok()?;
        while line.len() < plies && game.ending().is_none() {
            let (legal, threats) = (game.legal(), game.threats());
            let block = legal.iter().find(|mv| threats.iter().any(|threat| threat.to == mv.to));
            // With every move lost, a person would still block.
            let is_cornered = || game.wins().is_empty() && game.losing().len() == legal.len();
            let block = block.filter(|_| game.look().terms.threat.is_some() && is_cornered());
            let best = block.copied().or_else(|| self.best(&*game, None))?;
            game.play(best).ok()?;
            line.push(best);
        }
        Some((line, game.ending()))
    }
}

/// The side that has won on the board, by its index.
pub(super) fn winner(game: &dyn Game) -> Option<usize> {
    if let Some(Ending::Win(side)) = game.ending() { Some(side.index()) } else { None }
}
