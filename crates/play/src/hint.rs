//! A good move, and a reason for it that claims no more than is known.

use tictactoe_opponent::{Budget, Stop, Value};
use tictactoe_rules::Move;

use crate::{Game, boards::Drawing, coach, table::Table};

/// The part of a move's usual thought that is spent on proving what the hint says.
const PROOF_SHARE: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub turn: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub fn explain(game: &(dyn Game + 'static), turn: Move, stop: &Stop) -> Self {
        let after = game.after(turn);
        let proof = after.prove(&Budget::share(PROOF_SHARE, stop.clone()));
        let reason = match proof.map(|proof| proof.value.a_ply_earlier()) {
            Some(Value::Win(1)) => Reason::Wins,
            Some(Value::Loss(1)) => Reason::NoEscape,
            Some(Value::Loss(_)) if !coach::is_block(game, turn) => Reason::HoldsOut,
            Some(Value::Win(_)) if after.is_forked() => Reason::Forks,
            _ if coach::is_block(game, turn) => Reason::Blocks,
            Some(Value::Win(_)) => Reason::LeadsToAWin,
            Some(Value::Draw) if game.fork_looms() && after.forks().is_empty() => {
                Reason::StopsAFork
            }
            Some(Value::Draw) => Reason::Safe,
            _ => Reason::LooksGood,
        };
        Self { turn, reason }
    }

    pub fn speak(&self, table: &Table, drawing: &mut Drawing) -> &'static str {
        let game = table.game();
        table.advise(self.turn, drawing);
        match self.reason {
            Reason::Wins => {
                drawing.trace(game.turn(), self.turn);
                "say-hint-wins"
            }
            Reason::Blocks => {
                let mut threats = game.threats();
                threats.retain(|threat| threat.to == self.turn.to);
                threats.into_iter().for_each(|threat| drawing.trace(game.turn().other(), threat));
                "say-hint-blocks"
            }
            Reason::Forks => "say-hint-forks",
            Reason::StopsAFork => "say-hint-stops-fork",
            Reason::LeadsToAWin => "say-hint-leads-to-win",
            Reason::Safe => "say-hint-safe",
            Reason::NoEscape => "say-no-escape",
            Reason::HoldsOut => "say-hint-holds-out",
            Reason::LooksGood => "say-hint-looks-good",
        }
    }
}
