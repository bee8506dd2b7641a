//! What an exercise draws and says. Whoever cannot read must still know what to do next.

use tictactoe_protocol::{Board, Input, LineKind, Say, Stage, Tag};
use tictactoe_rules::{Ending, Place};

use super::{Exercise, course::Task, exercise::first_mark};
use crate::boards::Drawing;

const MISSES_FOR_A_STAR: u32 = 3;

impl Exercise {
    pub(super) fn show(&self) -> (Board, Vec<Say>) {
        if let Some(shown) = self.show_mistake() {
            return shown;
        }
        let stage = self.stage();
        let takes_moves =
            stage == Stage::Asking && matches!(self.task, Task::Answer(_) | Task::Play { .. });
        let mut drawing = self.live.drawing(takes_moves);
        let star = self.star().inspect(|&place| drawing.tag(place, Tag::Good));
        let say = match self.task {
            Task::Look { .. } => {
                drawing.threats(self.game().turn().other(), &self.game().threats(), Tag::Threat);
                self.say
            }
            Task::Trace(_, praise) => self.show_trace(praise, &mut drawing),
            Task::Find(_, praise) => self.show_find(praise, &mut drawing),
            Task::Answer(praise) => self.show_answer(praise, &mut drawing),
            Task::Play { .. } => match self.game().ending() {
                None => self.say,
                Some(Ending::Draw(_)) => Say::Draw,
                Some(_) if self.has_lost() => Say::GoodTry,
                Some(_) => Say::Won,
            },
        };
        let says = match (stage, self.correction()) {
            (Stage::Done, _) => vec![say, Say::TapNext],
            (Stage::TryAgain, _) if self.work().is_some() => vec![say, Say::SeeWhy],
            (Stage::TryAgain, _) => vec![say, Say::TapTryAgain],
            (Stage::Showing, wrong) => vec![wrong.unwrap_or(say)],
            (_, wrong) if star.is_some() => vec![wrong.unwrap_or(say), Say::TapStar],
            (_, wrong) => wrong.into_iter().chain([say]).collect(),
        };
        (drawing.finish(), says)
    }

    /// A lost game, as it stood after the move that lost it.
    fn show_mistake(&self) -> Option<(Board, Vec<Say>)> {
        let mistake = self.mistakes.as_ref()?.last()?;
        let game = self.game().until(mistake.ply);
        let mut drawing = Drawing::of(&*game, first_mark(self.child));
        let mut says = mistake.speak(&*game, &mut drawing);
        if let Some(correction) = self.correction() {
            says.truncate(1);
            says.push(correction);
        }
        Some((drawing.finish(), says))
    }

    /// The next place to tap, for a child who keeps missing it.
    fn star(&self) -> Option<Place> {
        if self.misses < MISSES_FOR_A_STAR || self.stage() != Stage::Asking {
            return None;
        }
        match self.task {
            Task::Trace(..) => {
                let line = &self.game().lines()[*self.lines_in_reach().first()?];
                line.iter().copied().find(|place| !self.touched.contains(place))
            }
            Task::Find(count, _) => (0..self.game().look().places)
                .find(|&place| self.lines_through(place).len() == count),
            Task::Answer(_) => Some(self.live.next_tap(*self.answers.first()?)?.0),
            Task::Look { .. } | Task::Play { .. } => None,
        }
    }

    fn show_trace(&self, praise: Say, drawing: &mut Drawing) -> Say {
        let lines = self.game().lines();
        self.traced.iter().for_each(|&n| drawing.line(&lines[n], LineKind::Traced));
        // Beside the one star that is to be tapped, others would mislead.
        let tag = if self.star().is_some() { Tag::Last } else { Tag::Good };
        self.touched.iter().for_each(|&place| drawing.tag(place, tag));
        let Some(&next) = self.lines_in_reach().first() else { return praise };
        drawing.line(&lines[next], LineKind::Guide);
        drawing.invite(Input::Trace);
        self.say
    }

    fn show_find(&self, praise: Say, drawing: &mut Drawing) -> Say {
        let is_done = self.stage() == Stage::Done;
        if !is_done {
            drawing.invite(Input::Tap);
        }
        for &place in &self.touched {
            drawing.tag(place, if is_done { Tag::Good } else { Tag::Last });
            self.lines_through(place)
                .into_iter()
                .for_each(|line| drawing.line(line, LineKind::Guide));
        }
        if is_done { praise } else { self.say }
    }

    fn show_answer(&self, praise: Say, drawing: &mut Drawing) -> Say {
        let (game, stage) = (self.game(), self.stage());
        // After a right answer the child's threats matter; after a wrong one, the other side's.
        let side = if stage == Stage::Done { self.child } else { self.child.other() };
        if stage != Stage::Asking {
            let wins = if game.turn() == side { game.wins() } else { game.threats() };
            drawing.threats(side, &wins, Tag::Threat);
        }
        match stage {
            Stage::Done => praise,
            Stage::Showing => Say::Watch,
            Stage::TryAgain if self.has_lost() => Say::WrongLost,
            Stage::TryAgain if matches!(game.ending(), Some(Ending::Draw(_))) => Say::WrongDrawn,
            Stage::TryAgain => Say::WrongSlow,
            _ => self.say,
        }
    }
}
