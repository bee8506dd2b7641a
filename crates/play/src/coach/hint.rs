//! A good move, and a reason for it that claims no more than is known.

use tictactoe_opponent::{Budget, Stop, Value};
use tictactoe_protocol::Say;
use tictactoe_rules::Move;

use crate::{Game, boards::Drawing, coach, series::LiveGame};

/// The part of a move's usual thought that is spent on proving what the hint says.
const PROOF_SHARE: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Hint {
    pub mv: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Reason {
    Wins,
    Blocks,
    Forks,
    StopsAFork,
    LeadsToAWin,
    Safe,
    /// Every move loses on the spot.
    NoEscape,
    /// The game is lost against best play.
    HoldsOut,
    /// Nothing could be proved.
    LooksGood,
}

impl Hint {
    pub fn explain(game: &(dyn Game + 'static), mv: Move, stop: &Stop) -> Self {
        let after = game.after(mv);
        let proof = after.prove(&Budget::share(PROOF_SHARE, stop.clone()));
        let reason = match proof.map(|proof| proof.value.a_ply_earlier()) {
            Some(Value::Win(1)) => Reason::Wins,
            Some(Value::Loss(1)) => Reason::NoEscape,
            Some(Value::Loss(_)) if !coach::is_block(game, mv) => Reason::HoldsOut,
            Some(Value::Win(_)) if after.is_forked() => Reason::Forks,
            _ if coach::is_block(game, mv) => Reason::Blocks,
            Some(Value::Win(_)) => Reason::LeadsToAWin,
            Some(Value::Draw) if game.fork_looms() && after.forks().is_empty() => {
                Reason::StopsAFork
            }
            Some(Value::Draw) => Reason::Safe,
            _ => Reason::LooksGood,
        };
        Self { mv, reason }
    }

    pub fn speak(&self, live: &LiveGame, drawing: &mut Drawing) -> Say {
        let game = live.game();
        live.advise(self.mv, drawing);
        match self.reason {
            Reason::Wins => {
                drawing.trace(game.turn(), self.mv);
                Say::HintWins
            }
            Reason::Blocks => {
                let mut threats = game.threats();
                threats.retain(|threat| threat.to == self.mv.to);
                threats.into_iter().for_each(|threat| drawing.trace(game.turn().other(), threat));
                Say::HintBlocks
            }
            Reason::Forks => Say::HintForks,
            Reason::StopsAFork => Say::HintStopsFork,
            Reason::LeadsToAWin => Say::HintLeadsToWin,
            Reason::Safe => Say::HintSafe,
            Reason::NoEscape => Say::NoEscape,
            Reason::HoldsOut => Say::HintHoldsOut,
            Reason::LooksGood => Say::HintLooksGood,
        }
    }
}
