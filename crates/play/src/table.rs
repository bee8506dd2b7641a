//! A game being played by hand: turns taps into whole moves.

use tictactoe_protocol::{Event, Mark, Prompt, Reason, Tag, Why};
use tictactoe_rules::{Draw, Ending, Illegal, Move, Place, Side};

use crate::{Game, boards::Drawing};

pub(crate) struct Table {
    game: Box<dyn Game>,
    /// The mark of the side that moved first.
    first: Mark,
    half: Half,
}

/// The part of a turn that has been tapped so far. It is outside the undo history.
#[derive(Clone, Copy, PartialEq)]
enum Half {
    Nothing,
    Lifted(Place),
    /// A mill is closed; the move lacks only its capture.
    Landed(Move),
}

impl Table {
    pub fn new(game: Box<dyn Game>, first: Mark) -> Self {
        Self { game, first, half: Half::Nothing }
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    pub fn plies(&self) -> usize {
        self.game.played().len()
    }

    pub fn written(&self) -> Vec<String> {
        self.game.played().iter().map(|&turn| self.game.write(turn)).collect()
    }

    /// Plays moves from a save, and names the first that cannot be played.
    pub fn replay(&mut self, moves: &[String]) -> Result<(), String> {
        for (n, written) in (1..).zip(moves) {
            let played = self.game.read(written).and_then(|turn| self.play(turn));
            played.map_err(|why| format!("move {n} cannot be played: {why}"))?;
        }
        Ok(())
    }

    pub fn play(&mut self, turn: Move) -> Result<Event, Illegal> {
        let mark = if self.game.turn() == Side::First { self.first } else { self.first.other() };
        self.game.play(turn)?;
        self.half = Half::Nothing;
        let name = |place| self.game.name(place);
        let (from, take) = (turn.from.map(name), turn.take.map(name));
        Ok(Event::Moved { mark, from, to: name(turn.to), take })
    }

    pub fn rewind(&mut self, plies: usize) {
        (self.game, self.half) = (self.game.until(plies), Half::Nothing);
    }

    /// The move that has closed a mill and waits for its capture.
    pub fn landed(&self) -> Option<Move> {
        if let Half::Landed(turn) = self.half { Some(turn) } else { None }
    }

    pub fn tap(&mut self, cell: &str) -> Event {
        let target = self.targets().into_iter().find(|&(place, _)| self.game.name(place) == cell);
        let Some((place, tag)) = target else { return self.refuse(cell) };
        let turn = match (tag, self.half) {
            (Tag::Movable, _) => {
                self.half = Half::Lifted(place);
                return Event::Lifted;
            }
            (_, Half::Nothing) => Move::place(place),
            (_, Half::Lifted(from)) => Move::slide(from, place),
            (_, Half::Landed(turn)) => Move { take: Some(place), ..turn },
        };
        match self.play(turn) {
            Ok(moved) => moved,
            Err(Illegal::MustTake) => {
                self.half = Half::Landed(turn);
                Event::Milled
            }
            Err(_) => self.refuse(cell),
        }
    }

    /// The place that a legal move needs tapped next, if it agrees with the taps so far.
    pub fn next_tap(&self, turn: Move) -> Option<(Place, Tag)> {
        match (self.half, turn.from) {
            (Half::Landed(landed), _) => {
                let take = turn.take.filter(|_| Move { take: None, ..turn } == landed)?;
                Some((take, Tag::Takeable))
            }
            (Half::Lifted(lifted), Some(from)) if from == lifted => Some((turn.to, Tag::Landing)),
            (_, Some(from)) => Some((from, Tag::Movable)),
            (_, None) => Some((turn.to, Tag::Open)),
        }
    }

    /// Puts a star on what to tap next to make this move: first the piece, then where it goes.
    pub fn advise(&self, turn: Move, drawing: &mut Drawing) {
        if let Some((place, _)) = self.next_tap(turn) {
            drawing.tag(place, Tag::Good);
            drawing.arrow(turn);
        }
    }

    fn targets(&self) -> Vec<(Place, Tag)> {
        let mut targets: Vec<_> =
            self.game.legal().into_iter().filter_map(|turn| self.next_tap(turn)).collect();
        if let Half::Lifted(place) = self.half {
            targets.push((place, Tag::Movable));
        }
        targets
    }

    fn refuse(&self, cell: &str) -> Event {
        let named = || (0..self.game.look().places).filter(|&place| self.game.name(place) == cell);
        let is_full = named().all(|place| self.game.piece(place).is_some());
        let is_placing = self.targets().iter().any(|&(_, tag)| tag == Tag::Open);
        let why = match self.game.ending() {
            Some(_) => Why::GameOver,
            None if is_placing && is_full && named().count() > 0 => Why::Taken,
            None => Why::NotThere,
        };
        refused(cell, why)
    }

    pub fn prompt(&self) -> Prompt {
        let extras = self.game.extras();
        let slides = self.game.legal().iter().any(|turn| turn.from.is_some());
        match self.half {
            Half::Landed(_) => Prompt::Take,
            Half::Lifted(_) => Prompt::Land,
            Half::Nothing if extras.may_fly[self.game.turn().index()] => Prompt::Fly,
            Half::Nothing if slides => Prompt::Lift,
            Half::Nothing => extras.prompt.unwrap_or(self.game.look().prompt),
        }
    }

    pub fn reason(&self) -> Option<Reason> {
        Some(match self.game.ending()? {
            Ending::Win(_) => self.game.extras().reason.unwrap_or(Reason::Line),
            Ending::Draw(Draw::FullBoard) => Reason::FullBoard,
            Ending::Draw(Draw::Repetition) => Reason::Repetition,
            Ending::Draw(Draw::SlideLimit) => Reason::SlideLimit(self.game.slide_limit()?),
        })
    }

    /// The board; with `takes_taps`, also what can be tapped on it.
    pub fn drawing(&self, takes_taps: bool) -> Drawing<'_> {
        let mut drawing = Drawing::of(self.game(), self.first);
        if takes_taps && self.game.ending().is_none() {
            match self.half {
                Half::Nothing => {}
                Half::Lifted(place) => drawing.tag(place, Tag::Lifted),
                Half::Landed(turn) => drawing.half_move(turn),
            }
            self.targets().into_iter().for_each(|(place, tag)| drawing.tag(place, tag));
            drawing.invite(self.game.look().input);
        }
        drawing
    }
}

pub(crate) fn refused(cell: &str, why: Why) -> Event {
    // No real cell is this long, and the View should not echo whatever was sent.
    Event::Refused { cell: cell.chars().take(8).collect(), why }
}
