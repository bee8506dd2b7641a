//! The Show me animation. It plays what follows a mistake, and then what the better move leads to,
//! one move at a time.

use std::time::Duration;

use tictactoe_protocol::{Say, Showing, Tag};
use tictactoe_rules::{Ending, Move};

use super::Mistake;
use crate::games::{Drawing, Game};

/// A pause that is long enough to hear a sentence.
const SENTENCE_PAUSE: Duration = Duration::from_millis(2200);
/// A pause that is long enough to follow a move.
const MOVE_PAUSE: Duration = Duration::from_millis(1000);
/// The pause between the moves of a line that has more than [`LONG_LINE`] moves.
const QUICK_MOVE_PAUSE: Duration = Duration::from_millis(600);
const LONG_LINE: usize = 12;

/// One frame of the animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub showing: Showing,
    /// How many moves of the line selected by `showing` are on the board.
    moves: usize,
}

impl Frame {
    pub const FIRST: Self = Self { showing: Showing::WhatFollows, moves: 1 };

    /// A number that differs between consecutive frames.
    pub fn number(self) -> usize {
        self.moves
    }

    fn line(self, mistake: &Mistake) -> &[Move] {
        &mistake.lines[usize::from(self.showing == Showing::BetterMove)]
    }

    fn is_last(self, mistake: &Mistake) -> bool {
        self.moves >= self.line(mistake).len()
    }

    /// The next frame, and how long to show this one first. `None` for the last frame, which stays
    /// on screen.
    pub fn next(self, mistake: &Mistake) -> Option<(Self, Duration)> {
        if self.is_last(mistake) {
            let better = Self { showing: Showing::BetterMove, moves: 0 };
            return (self.showing == Showing::WhatFollows).then_some((better, SENTENCE_PAUSE));
        }
        let pause = match self.moves {
            0 => SENTENCE_PAUSE,
            _ if self.line(mistake).len() > LONG_LINE => QUICK_MOVE_PAUSE,
            _ => MOVE_PAUSE,
        };
        Some((Self { moves: self.moves + 1, ..self }, pause))
    }

    /// The position in this frame. `whole` is the game under review.
    pub fn game(self, mistake: &Mistake, whole: &(dyn Game + 'static)) -> Box<dyn Game> {
        let moves = self.line(mistake).iter().take(self.moves);
        moves.fold(whole.until(mistake.ply - 1), |game, &mv| game.after(mv))
    }

    /// Returns this frame's sentence and draws its markers. `game` is the position from
    /// [`Self::game`].
    pub fn speak(
        self,
        mistake: &Mistake,
        game: &(dyn Game + 'static),
        drawing: &mut Drawing,
    ) -> Say {
        if self.moves == 0 {
            drawing.point_at(mistake.better[0]);
        } else if game.look().terms.threat.is_some() {
            // Draw the threats, to show why the next move is forced.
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
