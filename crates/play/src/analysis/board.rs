//! The board of the Review screen. It adds to a game's review a line of other moves that can be
//! tried, and the values of the moves in whatever position is shown.

use std::collections::BTreeSet;

use tictactoe_protocol::{
    self as protocol, Cause, Event, Mark, MoveValue, ReviewKind, Score, Tag, TriedLine,
};
use tictactoe_rules::{Move, Place};

use super::{MoveValues, Review, ReviewWork};
use crate::games::{Drawing, Game, LiveGame, Seating, refused};

/// How many positions' values are remembered, so that stepping back and forth searches nothing twice.
const POSITIONS_REMEMBERED: usize = 300;

pub(crate) struct AnalysisBoard {
    pub kind: ReviewKind,
    pub review: Review,
    pub is_detailed: bool,
    line: Option<Line>,
    /// The position shown, with any half-made move.
    live: LiveGame,
    /// On a marked mistake, the position before it. Like the stars, the values and the next tap are
    /// then about what could have been played instead.
    before_the_mistake: Option<LiveGame>,
    /// Whether the move shown has just been tapped, in which case the next tap is the reply to it.
    was_tapped: bool,
    /// Each position by the moves that lead to it, the latest last.
    values: Vec<(Vec<Move>, MoveValues)>,
}

/// Moves that have been tried in place of the game's.
struct Line {
    /// The game's first `from` moves, and then the line's own.
    game: Box<dyn Game>,
    from: usize,
    /// How many of its own moves are on the board. 0 while the board shows the game itself.
    shown: usize,
}

impl AnalysisBoard {
    pub fn new(kind: ReviewKind, review: Review, is_detailed: bool) -> Self {
        let live = LiveGame::new(review.game().until(review.ply()), review.seating().first_mark());
        let (line, before_the_mistake, values) = (None, None, Vec::new());
        Self {
            kind,
            review,
            is_detailed,
            line,
            live,
            before_the_mistake,
            was_tapped: false,
            values,
        }
    }

    /// A game that has been entered or imported. It is reviewed only once it is over, and then
    /// goes to its key moment unless a move has been chosen.
    pub fn review_of_an_entered_game(
        game: Box<dyn Game>,
        seating: Seating,
        score: Score,
    ) -> Review {
        let is_over = game.ending().is_some();
        let review = Review::of(game, seating, score);
        if is_over { review } else { review.without_verdicts() }
    }

    pub fn position(&self) -> &(dyn Game + 'static) {
        self.live.game()
    }

    /// The line that has been tried, with the game's moves before it.
    pub fn line(&self) -> Option<&(dyn Game + 'static)> {
        self.line.as_ref().map(|line| &*line.game)
    }

    pub fn is_on_the_line(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.shown > 0)
    }

    /// Runs after every change, since the review may have gone to another move by itself.
    pub fn follow(&mut self) {
        let (game, plies) = match &self.line {
            Some(line) if line.shown > 0 => (&*line.game, line.from + line.shown),
            _ => (self.review.game(), self.review.ply()),
        };
        if self.live.game().played() != &game.played()[..plies] {
            self.live = LiveGame::new(game.until(plies), self.review.seating().first_mark());
        }
        let is_on_a_mistake = self.review.shown_mistake().is_some() && !self.is_on_the_line();
        self.before_the_mistake = (is_on_a_mistake && !self.was_tapped).then(|| {
            LiveGame::new(self.position().until(plies - 1), self.review.seating().first_mark())
        });
    }

    /// The position whose moves are given values.
    fn valued(&self) -> &LiveGame {
        self.before_the_mistake.as_ref().unwrap_or(&self.live)
    }

    /// Shows the game after this many moves. The line is kept.
    pub fn step(&mut self, ply: usize) -> Option<()> {
        self.review.step(ply)?;
        self.was_tapped = false;
        if let Some(line) = &mut self.line {
            line.shown = 0;
        }
        Some(())
    }

    pub fn step_in_line(&mut self, shown: usize) -> Option<()> {
        let line =
            self.line.as_mut().filter(|line| shown <= line.game.played().len() - line.from)?;
        (line.shown, self.was_tapped) = (shown, false);
        self.review.step(line.from)
    }

    pub fn tap(&mut self, cell: &str) -> Event {
        if self.kind == ReviewKind::LookingBack {
            return refused(cell, Cause::InThePast);
        }
        // The review must not jump to its key moment under someone who is trying moves.
        self.review.step(self.review.ply());
        let event = self.tap_instead(cell).unwrap_or_else(|| self.live.tap(cell));
        if let Event::Moved { .. } = event {
            self.go_to(self.live.game().copy());
        }
        self.was_tapped |= !matches!(event, Event::Refused { .. });
        event
    }

    /// Takes back the marked mistake and makes the tap in its place, if the tap is legal there.
    fn tap_instead(&mut self, cell: &str) -> Option<Event> {
        let mut before = self.before_the_mistake.take()?;
        let event = before.tap(cell);
        if let Event::Refused { .. } = event {
            return None;
        }
        self.review.step(self.review.ply() - 1);
        self.live = before;
        Some(event)
    }

    /// Shows this position: in the game if the game has it, and otherwise in the line.
    pub fn go_to(&mut self, position: Box<dyn Game>) {
        let (moves, played) = (position.played(), self.review.game().played());
        let (plies, shared) =
            (moves.len(), moves.iter().zip(played).take_while(|(a, b)| a == b).count());
        if shared == plies {
            self.step(plies);
        } else if shared == played.len() && self.kind == ReviewKind::Analysis {
            self.replace_the_game(position);
        } else {
            if self.line().is_none_or(|line| !line.played().starts_with(moves)) {
                self.line = Some(Line { game: position, from: shared, shown: 0 });
            }
            self.step_in_line(plies - shared);
        }
    }

    /// Puts back half a move, or else takes back the move shown and those after it: in the line, or
    /// in a game that is being entered.
    pub fn undo(&mut self) -> Option<()> {
        let plies = self.live.plies();
        if self.live.has_half_move() {
            self.live.rewind(plies);
            return Some(());
        }
        let before = self.live.game().until(plies.checked_sub(1)?);
        if self.is_on_the_line() {
            self.line = None;
            self.go_to(before);
        } else if self.kind == ReviewKind::Analysis {
            self.line.take_if(|line| line.from >= plies - 1);
            self.replace_the_game(before);
        } else {
            return None;
        }
        Some(())
    }

    fn replace_the_game(&mut self, game: Box<dyn Game>) {
        let (seating, score, plies) =
            (self.review.seating(), self.review.score().clone(), game.played().len());
        self.review = Self::review_of_an_entered_game(game, seating, score);
        self.step(plies);
    }

    /// Show me comes first, then the first values of the position shown, and then the review. Only
    /// after that are the values improved, since settling them can take longer than a whole review.
    pub fn work(&self) -> Option<(ReviewWork, &(dyn Game + 'static))> {
        let has_values = self.shown_values().is_some_and(|values| !values.moves.is_empty());
        match self.review.work() {
            Some(pause @ ReviewWork::Pause(..)) => Some((pause, self.review.game())),
            Some(review) if has_values => Some((review, self.review.game())),
            _ if self.is_searching() => {
                let position = self.valued().game();
                Some((ReviewWork::Values(position.played().into()), position))
            }
            other => Some((other?, self.review.game())),
        }
    }

    pub fn take_in_values(&mut self, values: MoveValues) {
        // A search that was interrupted starts again from nothing. What it had found stays on the
        // board until it has caught up.
        let has_more = |shown: &MoveValues| shown.moves.len() > values.moves.len();
        if !values.is_settled && self.shown_values().is_some_and(has_more) {
            return;
        }
        let moves = self.valued().game().played().to_vec();
        self.values.retain(|(position, _)| *position != moves);
        self.values.drain(..self.values.len().saturating_sub(POSITIONS_REMEMBERED));
        self.values.push((moves, values));
    }

    fn shown_values(&self) -> Option<&MoveValues> {
        let known =
            self.values.iter().rfind(|(position, _)| position == self.valued().game().played());
        known.map(|(_, values)| values).filter(|_| self.is_detailed)
    }

    fn is_searching(&self) -> bool {
        let is_wanted = self.is_detailed && self.valued().game().ending().is_none();
        is_wanted && self.shown_values().is_none_or(|values| !values.is_settled)
    }

    /// Whether a marked mistake is shown, and every tap that is legal after it is also legal in its
    /// place. Then no tap can be a reply to the mistake.
    fn does_every_tap_replace_the_mistake(&self) -> bool {
        let Some(before) = &self.before_the_mistake else { return false };
        let first_places = |game: &dyn Game| -> BTreeSet<Place> {
            game.legal().into_iter().map(|mv| mv.from.unwrap_or(mv.to)).collect()
        };
        first_places(self.position()).is_subset(&first_places(before.game()))
    }

    /// Labels each place that can be tapped next with the value of the best move that starts there.
    /// `values` has the best move first.
    fn label_places(&self, values: &[(Move, MoveValue)], drawing: &mut Drawing) {
        let position = self.valued();
        let mut labelled = BTreeSet::new();
        for &(mv, value) in values.iter().filter(|(mv, _)| position.leads_to(*mv)) {
            let Some((place, _)) = position.next_tap(mv) else { continue };
            // A star is a better move for the player who has just moved, so the next player's value
            // would seem to contradict it.
            let has_other_sides_star =
                self.before_the_mistake.is_none() && drawing.has(place, Tag::Good);
            if labelled.insert(place) && !has_other_sides_star {
                drawing.tag(place, Tag::Value(value));
            }
        }
    }

    pub fn view(&self) -> protocol::Review {
        let values = self.shown_values().map_or(&[][..], |values| &values.moves);
        let valued = self.valued();
        let can_tap = self.kind != ReviewKind::LookingBack;
        let mut view =
            self.review.view(&self.live, can_tap, |drawing| self.label_places(values, drawing));
        if self.does_every_tap_replace_the_mistake() {
            // The piece that is previewed under a finger belongs to the side that made the mistake.
            view.board.mover = view.board.mover.map(Mark::other);
        }
        let line = |line: &Line| TriedLine {
            from: line.from,
            moves: line.game.written().split_off(line.from),
            shown: line.shown,
        };
        protocol::Review {
            kind: self.kind,
            line: self.line.as_ref().map(line),
            is_detailed: self.is_detailed,
            values: values.iter().map(|&(mv, value)| (valued.game().write(mv), value)).collect(),
            is_searching: self.is_searching(),
            ..view
        }
    }
}
