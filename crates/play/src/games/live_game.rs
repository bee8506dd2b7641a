//! Turns taps on the board into moves.

use tictactoe_protocol::{Cause, EndReason, Event, Input, Mark, Prompt, Surface, Tag};
use tictactoe_rules::{Draw, Ending, Illegal, Move, Place, Side};

use super::{Drawing, Game};

/// A game that a person is playing, including a move that needs more taps to finish.
pub(crate) struct LiveGame {
    game: Box<dyn Game>,
    /// The mark of the side that moved first.
    first_mark: Mark,
    half: HalfMove,
}

/// The part of a move that has been tapped so far. It is not in the undo history.
#[derive(Clone, Copy, PartialEq)]
enum HalfMove {
    Nothing,
    /// The piece on this place has been picked up.
    Lifted(Place),
    /// The move closes a mill, and the player must still choose a piece to take.
    Landed(Move),
}

impl Clone for LiveGame {
    fn clone(&self) -> Self {
        Self { game: self.game.copy(), ..*self }
    }
}

impl LiveGame {
    pub fn new(game: Box<dyn Game>, first_mark: Mark) -> Self {
        Self { game, first_mark, half: HalfMove::Nothing }
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    pub fn into_game(self) -> Box<dyn Game> {
        self.game
    }

    pub fn set_first_mark(&mut self, first_mark: Mark) {
        self.first_mark = first_mark;
    }

    pub fn plies(&self) -> usize {
        self.game.played().len()
    }

    pub fn play(&mut self, mv: Move) -> Result<Event, Illegal> {
        let mark =
            if self.game.turn() == Side::First { self.first_mark } else { self.first_mark.other() };
        self.game.play(mv)?;
        self.half = HalfMove::Nothing;
        let name = |place| self.game.name(place);
        let (from, take) = (mv.from.map(name), mv.take.map(name));
        Ok(Event::Moved { mark, from, to: name(mv.to), take })
    }

    /// Keeps only the first `plies` moves, and cancels any unfinished move.
    pub fn rewind(&mut self, plies: usize) {
        (self.game, self.half) = (self.game.until(plies), HalfMove::Nothing);
    }

    /// The move that has closed a mill and waits for its capture.
    pub fn landed(&self) -> Option<Move> {
        if let HalfMove::Landed(mv) = self.half { Some(mv) } else { None }
    }

    pub fn has_half_move(&self) -> bool {
        self.half != HalfMove::Nothing
    }

    /// Whether the taps so far are the start of this move.
    pub fn leads_to(&self, mv: Move) -> bool {
        match self.half {
            HalfMove::Lifted(lifted) => mv.from == Some(lifted),
            _ => self.next_tap(mv).is_some(),
        }
    }

    /// Handles a tap on the place named `cell`, which continues a move, completes it or is refused.
    pub fn tap(&mut self, cell: &str) -> Event {
        let target = self.targets().into_iter().find(|&(place, _)| self.game.name(place) == cell);
        let Some((place, tag)) = target else { return self.refuse(cell) };
        let mv = match (tag, self.half) {
            (Tag::Movable, half) => {
                let lifted = HalfMove::Lifted(place);
                self.half = if half == lifted { HalfMove::Nothing } else { lifted };
                return Event::Lifted;
            }
            (_, HalfMove::Nothing) => Move::place(place),
            (_, HalfMove::Lifted(from)) => Move::slide(from, place),
            (_, HalfMove::Landed(mv)) => Move { take: Some(place), ..mv },
        };
        match self.play(mv) {
            Ok(moved) => moved,
            Err(Illegal::MustTake) => {
                self.half = HalfMove::Landed(mv);
                Event::Milled
            }
            Err(_) => self.refuse(cell),
        }
    }

    /// The place to tap next to make the legal move `mv`, and the tag to draw there. `None` if a
    /// different move has already closed a mill.
    pub fn next_tap(&self, mv: Move) -> Option<(Place, Tag)> {
        match (self.half, mv.from) {
            (HalfMove::Landed(landed), _) => {
                let take = mv.take.filter(|_| Move { take: None, ..mv } == landed)?;
                Some((take, Tag::Takeable))
            }
            (HalfMove::Lifted(lifted), Some(from)) if from == lifted => Some((mv.to, Tag::Landing)),
            (_, Some(from)) => Some((from, Tag::Movable)),
            (_, None) => Some((mv.to, Tag::Open)),
        }
    }

    /// Puts a star on what to tap next to make this move: first the piece, then where it goes.
    pub fn advise(&self, mv: Move, drawing: &mut Drawing) {
        if let Some((place, _)) = self.next_tap(mv) {
            drawing.tag(place, Tag::Good);
            drawing.arrow(mv);
        }
    }

    /// Every place that can be tapped now, with its tag.
    fn targets(&self) -> Vec<(Place, Tag)> {
        let mut targets: Vec<_> =
            self.game.legal().into_iter().filter_map(|mv| self.next_tap(mv)).collect();
        if let HalfMove::Lifted(place) = self.half {
            targets.push((place, Tag::Movable));
        }
        targets
    }

    /// The event that explains why `cell` cannot be tapped.
    fn refuse(&self, cell: &str) -> Event {
        let named = || (0..self.game.look().places).filter(|&place| self.game.name(place) == cell);
        let is_full = named().all(|place| self.game.piece(place).is_some());
        let is_placing = self.targets().iter().any(|&(_, tag)| tag == Tag::Open);
        let cause = match named().next() {
            _ if self.game.ending().is_some() => Cause::GameOver,
            None => Cause::NotThere,
            Some(_) if is_placing => self.why_not_placed(is_full),
            Some(place) => self.why_not_moved(place),
        };
        refused(cell, cause)
    }

    fn why_not_placed(&self, is_full: bool) -> Cause {
        match is_full {
            true if self.game.look().input == Input::Drop => Cause::ColumnFull,
            true => Cause::Taken,
            false if self.prompt() == Prompt::PlayAnywhere => Cause::BoardClosed,
            false => Cause::WrongBoard,
        }
    }

    /// Why a tap on this place neither picks up a piece, puts one down, nor takes one.
    fn why_not_moved(&self, place: Place) -> Cause {
        let is_own = self.game.piece(place).map(|side| side == self.game.turn());
        match (self.half, is_own) {
            (HalfMove::Landed(_), Some(false)) => Cause::InMill,
            (HalfMove::Landed(_), _) => Cause::MustTake,
            (_, Some(true)) => Cause::CannotMove,
            (HalfMove::Nothing, Some(false)) => Cause::NotYours,
            (HalfMove::Nothing, None) => Cause::LiftFirst,
            (HalfMove::Lifted(_), Some(false)) => Cause::Taken,
            (HalfMove::Lifted(from), None) if self.lacks_a_line(from, place) => Cause::NoLine,
            (HalfMove::Lifted(_), None) => Cause::TooFar,
        }
    }

    /// Whether pieces slide along drawn lines, and none passes through both of these places.
    fn lacks_a_line(&self, from: Place, to: Place) -> bool {
        let joins = |line: &Vec<Place>| line.contains(&from) && line.contains(&to);
        self.game.look().surface == Surface::Points && !self.game.lines().iter().any(joins)
    }

    pub fn prompt(&self) -> Prompt {
        let extras = self.game.extras();
        let slides = self.game.legal().iter().any(|mv| mv.from.is_some());
        match self.half {
            HalfMove::Landed(_) => Prompt::Take,
            HalfMove::Lifted(_) => Prompt::Land,
            HalfMove::Nothing if extras.may_fly[self.game.turn().index()] => Prompt::Fly,
            HalfMove::Nothing if slides => Prompt::Lift,
            HalfMove::Nothing => extras.prompt.unwrap_or(self.game.look().prompt),
        }
    }

    pub fn reason(&self) -> Option<EndReason> {
        Some(match self.game.ending()? {
            Ending::Win(_) => self.game.extras().reason.unwrap_or(EndReason::Line),
            Ending::Draw(Draw::FullBoard) => EndReason::FullBoard,
            Ending::Draw(Draw::Repetition) => EndReason::Repetition,
            Ending::Draw(Draw::SlideLimit) => EndReason::SlideLimit(self.game.slide_limit()?),
        })
    }

    /// Draws the board. If `takes_taps` is true, also draws the unfinished move and the places that
    /// can be tapped.
    pub fn drawing(&self, takes_taps: bool) -> Drawing<'_> {
        let mut drawing = Drawing::of(self.game(), self.first_mark);
        if takes_taps && self.game.ending().is_none() {
            match self.half {
                HalfMove::Nothing => {}
                HalfMove::Lifted(place) => drawing.tag(place, Tag::Lifted),
                HalfMove::Landed(mv) => drawing.half_move(mv),
            }
            for (place, tag) in self.targets() {
                drawing.tag(place, tag);
            }
            drawing.invite(self.game.look().input);
        }
        drawing
    }
}

/// The event for a tap that made no move.
pub(crate) fn refused(cell: &str, cause: Cause) -> Event {
    // No real cell's name is this long, and the View should not echo whatever was sent.
    Event::Refused { cell: cell.chars().take(8).collect(), cause }
}
