//! The review of a finished game, as a reader steps through it.

use std::time::Duration;

use tictactoe_opponent::Value;
use tictactoe_protocol::{self as protocol, Help, Options, Say, Score, Seat};
use tictactoe_rules::{Move, Side};

use super::{Analysis, Mistake, search::MOST_MARKED, showing::Frame};
use crate::games::{Drawing, Game, Seating, Table};

/// In points, of which a draw has a half.
const ABOUT_EVEN: f32 = 0.35;

/// What a review needs done away from the taps.
pub(crate) enum ReviewWork {
    Analyse,
    /// Wait before the next frame of Show me. The number tells one frame's wait from the next.
    Pause(Duration, usize),
}

/// A review being stepped through.
pub(crate) struct Review {
    seating: Seating,
    game: Box<dyn Game>,
    score: Score,
    ply: usize,
    /// Whether the reader has moved, or the key moment has been shown. After either, the review no
    /// longer moves for them.
    is_placed: bool,
    analysis: Analysis,
    has_failed: bool,
    /// Where Show me has got to.
    frame: Option<Frame>,
}

impl Review {
    /// `score` is shown above the board, and says who played.
    pub fn of(game: Box<dyn Game>, seating: Seating, score: Score) -> Self {
        let winner = seating.winner(&*game);
        let people = [0, 1].map(|side| seating.is_persons_turn(side));
        let analysis = Analysis::of(&*game, people, winner.map(|seat| seating.side(seat).index()));
        let ply = game.played().len();
        Self {
            seating,
            game,
            score,
            ply,
            is_placed: false,
            analysis,
            has_failed: false,
            frame: None,
        }
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Show me comes first. The analysis goes on from where it was.
    pub fn work(&self) -> Option<ReviewWork> {
        let pause =
            self.next_frame().map(|(frame, pause)| ReviewWork::Pause(pause, frame.number()));
        pause.or((!self.analysis.is_done).then_some(ReviewWork::Analyse))
    }

    /// Takes the analysis so far, or nothing if it has failed, and opens on the key moment.
    pub fn take_in(&mut self, analysis: Option<Analysis>) {
        match analysis {
            Some(analysis) => self.analysis = analysis,
            None => (self.analysis.is_done, self.has_failed) = (true, true),
        }
        let opening = self
            .given_up_too_soon()
            .or(self.analysis.key)
            .or(self.analysis.winning_move())
            .or(self.good_move().filter(|_| !self.game.is_small()));
        if let Some(ply) = opening.filter(|_| !self.is_placed) {
            (self.ply, self.is_placed) = (ply, true);
        }
    }

    pub fn step(&mut self, ply: usize) -> Option<()> {
        let is_in_the_game = ply <= self.game.played().len();
        is_in_the_game.then(|| (self.ply, self.is_placed, self.frame) = (ply, true, None))
    }

    /// Begins Show me for the mistake that is shown, or ends it.
    pub fn show(&mut self) -> Option<()> {
        self.shown_mistake()?;
        self.frame = self.frame.is_none().then_some(Frame::FIRST);
        self.is_placed = true;
        Some(())
    }

    pub fn stop_showing(&mut self) {
        self.frame = None;
    }

    pub fn show_next_frame(&mut self) -> Option<()> {
        self.frame = Some(self.next_frame()?.0);
        Some(())
    }

    fn next_frame(&self) -> Option<(Frame, Duration)> {
        self.frame?.next(self.shown_mistake()?)
    }

    /// At most so many for each player: the key moment, and then those that cost the most.
    fn marks(&self) -> impl Iterator<Item = &Mistake> {
        let all = &self.analysis.mistakes;
        let order = |it: &Mistake| (Some(it.ply) == self.analysis.key, it.cost, it.ply);
        all.iter().filter(move |mistake| {
            let is_worse =
                |it: &&Mistake| it.side() == mistake.side() && order(it) > order(mistake);
            all.iter().filter(is_worse).count() < MOST_MARKED
        })
    }

    fn shown_mistake(&self) -> Option<&Mistake> {
        self.marks().find(|mistake| mistake.ply == self.ply)
    }

    /// The last ply, if a player gave up there with a game that looked about even, or better.
    fn given_up_too_soon(&self) -> Option<usize> {
        let (side, plies) = (self.seating.side(self.seating.gave_up?), self.game.played().len());
        let worth = self.analysis.worth(plies)?;
        let own = if self.game.turn() == side { worth } else { worth.a_ply_earlier() };
        (own.points >= ABOUT_EVEN).then_some(plies)
    }

    fn good_move(&self) -> Option<usize> {
        self.analysis.good.map(|(ply, _)| ply)
    }

    /// A second try from where the game could still be saved, and the seat that the person who takes
    /// it had in the game. They now have seat one, and the computer plays at `level(that seat)`.
    /// `None` until enough is known.
    pub fn try_again(&self, level: impl FnOnce(Seat) -> u8) -> Option<(Table, Seat)> {
        let wanted = self.turning_back()?;
        let end = self.game.played().len() + usize::from(self.seating.gave_up.is_some());
        let mut nearest = [wanted, wanted + 1, wanted.saturating_sub(1)].into_iter();
        let plies =
            nearest.find(|&ply| ply < end && self.seating.is_persons_turn(ply)).unwrap_or(0);
        let game = self.game.until(plies);
        let seat = self.seating.seat(game.turn());
        let options = Options {
            x: if seat == self.seating.x { Seat::One } else { Seat::Two },
            help: [Help { hints: true, ..self.score.options.help(seat) }, Help::default()],
            ..Options::default()
        };
        let starter = Seat::BOTH[game.turn().index()];
        let table = Table::new(game, starter, options, Some(level(seat)));
        Some((Table { retry_from: Some(plies), ..table }, seat))
    }

    /// How many moves Try again leaves on the board: those before the move shown, or fewer if the
    /// game was past saving by then.
    fn turning_back(&self) -> Option<usize> {
        let analysis = &self.analysis;
        analysis.knows_what_could_be_saved().then_some(())?;
        let marked = self.shown_mistake().map(Mistake::side);
        let side = marked.filter(|&side| self.seating.is_persons_turn(side));
        let side = side.unwrap_or(analysis.pupil());
        // After a mistake of the computer's, the person has its chance to take.
        let latest = if self.ply % 2 == side { self.ply } else { self.ply.saturating_sub(1) };
        let end = self.game.played().len() + usize::from(self.seating.gave_up.is_some());
        let turns = || (side..end).step_by(2).filter(|&at| at <= latest.max(side));
        let before_a_mark = |&at: &usize| analysis.mistake(at + 1).is_some();
        let is_open =
            |&at: &usize| analysis.closest_worth(at).is_some_and(|worth| !worth.is_lost());
        // Where the game was always uphill, it is enough that it was not yet lost.
        let found = turns()
            .rfind(|&at| analysis.has_hope(at))
            .or_else(|| turns().filter(is_open).find(before_a_mark))
            .or_else(|| turns().rfind(is_open));
        Some(found.unwrap_or(side))
    }

    /// What to say of the first move of a second try.
    pub fn judge(&self, retry: &Table) -> Option<Say> {
        let from = retry.retry_from?;
        let (mistake, played) = (self.analysis.mistake(from + 1), &retry.game().played()[from..]);
        match (mistake, played) {
            (_, []) if from + 2 < self.ply => Some(Say::RetryEarlier),
            (_, []) => Some(Say::Retry),
            (Some(mistake), [mv] | [mv, _]) if mistake.better.contains(mv) => {
                Some(Say::RetryBetter)
            }
            _ => None,
        }
    }

    pub fn view(&self) -> protocol::Review {
        let (seating, mistake) = (self.seating, self.shown_mistake());
        let showing = self.frame.zip(mistake);
        let game = match showing {
            Some((frame, mistake)) => frame.game(mistake, self.game()),
            None => self.game.until(self.ply),
        };
        let mut drawing = Drawing::of(&*game, seating.first_mark());
        let says = match (showing, mistake) {
            (Some((frame, mistake)), _) => vec![frame.speak(mistake, &*game, &mut drawing)],
            (_, Some(mistake)) => mistake.explain(&*game, &mut drawing),
            _ => self.remarks(&mut drawing),
        };
        let plies = self.game.played().len();
        protocol::Review {
            score: self.score.clone(),
            board: drawing.finish(),
            ply: self.ply,
            plies,
            mover: game.played().last().map(|_| seating.seat(game.turn().other())),
            mistakes: self.marks().map(|mistake| mistake.ply).collect(),
            progress: (!self.analysis.is_done).then(|| self.analysis.progress()),
            says,
            key: self.analysis.key,
            good: self.good_move(),
            chart: (0..=plies).map(|plies| self.lead(plies)).collect(),
            lesson: mistake.and_then(|mistake| mistake.lesson(self.score.game)),
            showing: showing.map(|(frame, _)| frame.showing),
            can_show: mistake.is_some(),
            can_try_again: self.analysis.knows_what_could_be_saved(),
        }
    }

    /// What there is to say of a move that is not marked.
    fn remarks(&self, drawing: &mut Drawing) -> Vec<Say> {
        let analysis = &self.analysis;
        if self.given_up_too_soon() == Some(self.ply) {
            return vec![Say::ReviewTooSoon];
        }
        if let Some((ply, reason)) = analysis.good.filter(|&(ply, _)| ply == self.ply) {
            let mv = self.game.played()[ply - 1];
            let why = reason.map(|reason| {
                drawing.point_at(Move::place(mv.to));
                reason.draw(&*self.game.until(ply - 1), mv, drawing);
                reason.say()
            });
            return [Say::ReviewGood].into_iter().chain(why).collect();
        }
        let is_clean = self.game.is_small() && !self.has_failed;
        let none = if is_clean { Say::ReviewClean } else { Say::ReviewNothingFound };
        let decides = (analysis.winning_move() == Some(self.ply)).then_some(Say::HintLeadsToWin);
        let has_none = analysis.is_done && analysis.mistakes.is_empty();
        decides.into_iter().chain(has_none.then_some(none)).collect()
    }

    /// How far the first seat was ahead after so many moves, from -100 to 100.
    fn lead(&self, plies: usize) -> Option<i8> {
        let worth = self.analysis.worth(plies)?;
        let lead = match worth.proved {
            // A solver knows the result long before a person could, so a win that is far off counts less.
            Some(Value::Win(off) | Value::Loss(off)) if self.game.is_solved() => {
                (2.0 * worth.points - 1.0) * (100 - 2 * off.min(25)) as f32
            }
            _ if self.game.is_solved() => 100.0 * worth.points - 50.0,
            _ => 200.0 * worth.points - 100.0,
        };
        let is_first_seat = self.seating.seat(Side::BOTH[plies % 2]) == Seat::One;
        Some(if is_first_seat { lead } else { -lead } as i8)
    }
}
