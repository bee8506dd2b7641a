//! Show me: what follows a mistake, and then what the better move leads to, a move at a time.

use std::time::Duration;

use tictactoe_protocol::{Say, Showing, Tag};
use tictactoe_rules::{Ending, Move};

use super::Mistake;
use crate::games::{Drawing, Game};

/// Long enough to hear a sentence, to follow a move, and to follow one of a long line.
const SENTENCE: Duration = Duration::from_millis(2200);
const MOVE: Duration = Duration::from_millis(1000);
const QUICK_MOVE: Duration = Duration::from_millis(600);
const LONG_LINE: usize = 12;

/// One picture of the showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub showing: Showing,
    /// How many moves of that line are on the board.
    moves: usize,
}

impl Frame {
    pub const FIRST: Self = Self { showing: Showing::WhatFollows, moves: 1 };

    /// Differs from one frame to the next.
    pub fn number(self) -> usize {
        self.moves
    }

    fn line(self, mistake: &Mistake) -> &[Move] {
        &mistake.lines[usize::from(self.showing == Showing::BetterMove)]
    }

    fn is_last(self, mistake: &Mistake) -> bool {
        self.moves >= self.line(mistake).len()
    }

    /// The next frame, and how long this one stays before it. The last one stays for good.
    pub fn next(self, mistake: &Mistake) -> Option<(Self, Duration)> {
        if self.is_last(mistake) {
            let better = Self { showing: Showing::BetterMove, moves: 0 };
            return (self.showing == Showing::WhatFollows).then_some((better, SENTENCE));
        }
        let pause = match self.moves {
            0 => SENTENCE,
            _ if self.line(mistake).len() > LONG_LINE => QUICK_MOVE,
            _ => MOVE,
        };
        Some((Self { moves: self.moves + 1, ..self }, pause))
    }

    pub fn game(self, mistake: &Mistake, whole: &(dyn Game + 'static)) -> Box<dyn Game> {
        let moves = self.line(mistake).iter().take(self.moves);
        moves.fold(whole.until(mistake.ply - 1), |game, &mv| game.after(mv))
    }

    /// `game` is this frame's.
    pub fn speak(
        self,
        mistake: &Mistake,
        game: &(dyn Game + 'static),
        drawing: &mut Drawing,
    ) -> Say {
        if self.moves == 0 {
            drawing.point_at(mistake.better[0]);
        } else if game.look().terms.threat.is_some() {
            // So that it is plain why the next move is forced.
            drawing.threats(game.turn().other(), &game.threats(), Tag::Threat);
        }
        match (game.ending(), self.showing) {
            (Some(Ending::Win(side)), _) if side.index() == mistake.side() => Say::ShowWon,
            (Some(Ending::Win(_)), _) => Say::ShowLost,
            (Some(Ending::Draw(_)), _) => Say::ShowDrawn,
            (None, Showing::WhatFollows) => Say::Watch,
            (None, Showing::BetterMove) if self.is_last(mistake) => Say::ShowGoesOn,
            (None, Showing::BetterMove) => Say::ShowBetter,
        }
    }
}
