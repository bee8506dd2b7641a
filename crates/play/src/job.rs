//! Thinking that is done off the main thread, and what comes back from it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use tictactoe_opponent::{Budget, Level, Stop};
use tictactoe_protocol as protocol;
use tictactoe_rules::Move;

use crate::{
    Game, Mistake,
    hint::{Hint, Reason},
    mistakes,
};

/// A move that came at once would be missed, so the computer seems to think for this long.
const REPLY_PAUSE: Duration = Duration::from_millis(500);
/// In a lesson, long enough to follow each move of a game played out.
const SHOW_PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Work {
    Reply(protocol::Level),
    Show,
    Hint,
    Review,
}

pub struct Job {
    pub(crate) id: u64,
    pub(crate) work: Work,
    pub(crate) game: Box<dyn Game>,
    pub(crate) seed: u64,
    pub(crate) stop: Stop,
}

/// Counts only while the job that made it is still wanted.
pub struct Report {
    pub(crate) job: u64,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Move(Move),
    Hint(Hint),
    LookedAt(usize),
    /// Nothing if the search failed.
    Mistakes(Option<Vec<Mistake>>),
}

impl Job {
    /// How long after its start the job's result should appear, at the earliest.
    pub fn pause(&self) -> Duration {
        match self.work {
            Work::Reply(_) => REPLY_PAUSE,
            Work::Show => SHOW_PAUSE,
            Work::Hint | Work::Review => Duration::ZERO,
        }
    }

    pub fn run(self, mut report: impl FnMut(Report)) {
        let mut report = |finding| report(Report { job: self.id, finding });
        let finding = match self.work {
            Work::Reply(protocol::Level::Easy) => self.choose(Level::Easy).map(Finding::Move),
            Work::Reply(protocol::Level::Medium) => self.choose(Level::Medium).map(Finding::Move),
            Work::Reply(protocol::Level::Hard) | Work::Show => {
                self.choose(Level::Hard).map(Finding::Move)
            }
            Work::Hint => self.hint().map(Finding::Hint),
            Work::Review => {
                let is_slow = !self.game.is_small();
                let progress = |plies| {
                    if is_slow {
                        report(Finding::LookedAt(plies))
                    }
                };
                let found = surviving(|| mistakes(&*self.game, &self.stop, progress));
                Some(Finding::Mistakes(found))
            }
        };
        finding.into_iter().for_each(report);
    }

    fn hint(&self) -> Option<Hint> {
        // The reason takes a second search, which would compete with the tap that stopped the first.
        let turn = self.choose(Level::Hard).filter(|_| !self.stop.is_stopped())?;
        let hint = surviving(|| Hint::explain(&*self.game, turn, &self.stop));
        Some(hint.unwrap_or(Hint { turn, reason: Reason::LooksGood }))
    }

    fn choose(&self, level: Level) -> Option<Move> {
        let search = |level| self.game.choose(level, self.seed, &Budget::usual(self.stop.clone()));
        strongest_that_works(level, &self.game.legal(), search)
    }
}

/// A search that fails, or names an illegal move, costs a weaker move rather than the game.
fn strongest_that_works(
    level: Level,
    legal: &[Move],
    search: impl Fn(Level) -> Option<Move>,
) -> Option<Move> {
    let levels = [Level::Hard, Level::Medium, Level::Easy].into_iter().skip_while(|&l| l != level);
    let mut moves = levels.filter_map(|level| surviving(|| search(level)).flatten());
    moves.find(|turn| legal.contains(turn)).or(legal.first().copied())
}

fn surviving<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_that_was_stopped_is_not_explained() {
        let reports = |stop: Stop| {
            let (game, mut count) = (crate::game::example("classic", ""), 0);
            Job { id: 1, work: Work::Hint, game, seed: 1, stop }.run(|_| count += 1);
            count
        };
        let stopped = Stop::default();
        stopped.stop();
        assert_eq!([reports(Stop::default()), reports(stopped)], [1, 0]);
    }

    #[test]
    fn a_failed_search_costs_a_weaker_move() {
        let legal = [1, 2, 3].map(Move::place);
        let hard_fails = |level| match level {
            Level::Hard => panic!("the search failed"),
            Level::Medium => Some(Move::place(2)),
            Level::Easy => Some(Move::place(3)),
        };
        assert_eq!(strongest_that_works(Level::Hard, &legal, hard_fails), Some(legal[1]));
        assert_eq!(strongest_that_works(Level::Easy, &legal, hard_fails), Some(legal[2]));
        assert_eq!(
            strongest_that_works(Level::Hard, &legal, |_| Some(Move::place(8))),
            Some(legal[0])
        );
    }
}
