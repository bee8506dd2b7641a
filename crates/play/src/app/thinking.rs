//! Which thinking is wanted follows from the state alone, so none can be forgotten or doubled.

use rand::RngExt;
use tictactoe_protocol::{Event, Notice};

use super::{App, HintRequest, Route};
use crate::{
    Game, Job, Report,
    job::{Finding, Work},
};

/// The job that was last handed over.
pub(super) struct Running {
    id: u64,
    turn_id: u64,
    work: Work,
}

impl App {
    /// Whether the last job is still wanted. Once it is not, the shell stops it.
    pub fn is_thinking(&self) -> bool {
        let wanted = self.wanted().map(|(work, _)| (self.turn_id, work));
        self.running.as_ref().is_some_and(|job| Some((job.turn_id, job.work.clone())) == wanted)
    }

    /// Hands over the thinking that is newly wanted. To be called after every change.
    pub fn job(&mut self) -> Option<Job> {
        if self.is_thinking() {
            return None;
        }
        self.running = None;
        self.withdraw(&Notice::CannotThink);
        let work = self.wanted()?.0;
        self.running =
            Some(Running { id: self.sequence, turn_id: self.turn_id, work: work.clone() });
        let seed = self.rng.random();
        let (is_a_review, job) =
            (work == Work::Review, Job::new(self.sequence, work, self.wanted()?.1, seed));
        Some(match self.stack.last() {
            Some(Route::Review(review)) if is_a_review => job.going_on_from(review.analysis()),
            _ => job,
        })
    }

    /// Takes in what a job found, and says whether it still counted.
    pub fn report(&mut self, report: Report) -> bool {
        let counts =
            self.is_thinking() && self.running.as_ref().is_some_and(|job| job.id == report.job);
        let take_in = |app: &mut Self| {
            app.withdraw(&Notice::CannotThink);
            app.take_in(report.finding).ok_or(())
        };
        counts && self.change(take_in).is_ok()
    }

    /// Says that the job cannot be started for now, until it reports or is no longer wanted.
    pub fn note_cannot_think(&mut self) -> bool {
        let notify = |app: &mut Self| {
            app.notify(Notice::CannotThink);
            Ok::<_, ()>(None)
        };
        self.is_thinking() && self.change(notify).is_ok()
    }

    fn wanted(&self) -> Option<(Work, &(dyn Game + 'static))> {
        if !self.is_visible || self.shows_goal {
            return None;
        }
        if let Some(wanted) = self.wanted_for_learning() {
            return Some(wanted);
        }
        match self.stack.last()? {
            Route::Review(review) => Some((review.work()?, review.game())),
            _ => {
                let series = self.series()?;
                let hint = (self.hint == HintRequest::Waiting).then_some(Work::Hint);
                Some((series.thinker().map(Work::Reply).or(hint)?, series.game()))
            }
        }
    }

    fn take_in(&mut self, finding: Finding) -> Option<Option<Event>> {
        if self.wanted_for_learning().is_some() {
            return self.take_in_for_learning(finding);
        }
        match (finding, self.stack.last_mut()?) {
            (Finding::Move(mv), _) => return Some(Some(self.series_mut()?.live.play(mv).ok()?)),
            (Finding::Hint(hint), _) => self.hint = HintRequest::Answered(hint),
            (Finding::Analysis(found), Route::Review(review)) => {
                review.take_in(found.map(|it| *it))
            }
            (Finding::Paused, Route::Review(review)) => review.show_next_frame()?,
            _ => return None,
        }
        Some(None)
    }
}
