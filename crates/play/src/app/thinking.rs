//! Which thinking is wanted follows from the state alone, so none can be forgotten or doubled.

use rand::RngExt;
use tictactoe_opponent::Stop;

use super::{App, Asked, Open};
use crate::{
    Game, Job, Report,
    job::{Finding, Work},
};

pub(super) struct Running {
    id: u64,
    turn: u64,
    work: Work,
    stop: Stop,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl App {
    /// Stops the thinking that is no longer wanted, and hands over any that newly is.
    pub fn job(&mut self) -> Option<Job> {
        if self.is_running_wanted() {
            return None;
        }
        self.running = None;
        let (work, game) = self.wanted().map(|(work, game)| (work, game.copy()))?;
        let (id, stop) = (self.sequence, Stop::default());
        self.running = Some(Running { id, turn: self.turn, work, stop: stop.clone() });
        Some(Job { id, work, game, seed: self.rng.random(), stop })
    }

    /// Takes in what a job found, and says whether it still counted.
    pub fn report(&mut self, report: Report) -> bool {
        let counts = self.is_running_wanted()
            && self.running.as_ref().is_some_and(|job| job.id == report.job);
        counts && self.change(|app| app.take_in(report.finding).ok_or(())).is_ok()
    }

    fn is_running_wanted(&self) -> bool {
        let wanted = self.wanted().map(|(work, _)| (self.turn, work));
        self.running.as_ref().is_some_and(|job| Some((job.turn, job.work)) == wanted)
    }

    fn wanted(&self) -> Option<(Work, &(dyn Game + 'static))> {
        match self.stack.last().filter(|_| self.is_visible)? {
            Open::Class(class) => Some((class.exercise.work()?, class.exercise.table.game())),
            Open::Review(game, review) if !review.is_ready() => {
                Some((Work::Review, self.shelves.get(game)?.current.game()))
            }
            _ => {
                let series = self.series()?;
                let hint = (self.hint == Asked::Waiting).then_some(Work::Hint);
                Some((series.thinker().map(Work::Reply).or(hint)?, series.game()))
            }
        }
    }

    fn take_in(&mut self, finding: Finding) -> Option<Option<tictactoe_protocol::Event>> {
        match (finding, self.stack.last_mut()?) {
            (Finding::Move(turn), Open::Class(class)) => {
                return Some(Some(class.exercise.table.play(turn).ok()?));
            }
            (Finding::Move(turn), _) => {
                return Some(Some(self.series_mut()?.table.play(turn).ok()?));
            }
            (Finding::Hint(hint), _) => self.hint = Asked::Answered(hint),
            (Finding::LookedAt(plies), Open::Review(_, review)) => review.advance(plies),
            (Finding::Mistakes(found), Open::Review(game, review)) => {
                review.conclude(&self.shelves.get(game)?.current, found);
            }
            _ => return None,
        }
        Some(None)
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_protocol::{Command, Level, Setup};

    use super::*;

    #[test]
    fn a_search_is_told_to_stop_once_it_is_not_wanted() {
        let start =
            || Command::Start { game: "gomoku".into(), setup: Setup::against(Some(Level::Hard)) };
        for command in [Command::Undo, Command::Back, Command::Visible(false), start()] {
            let mut app = App::new(1);
            app.handle(start()).unwrap();
            app.handle(Command::Tap { turn: app.turn, cell: "h8".into() }).unwrap();
            let job = app.job().unwrap();
            assert!(app.job().is_none() && !job.stop.is_stopped());
            app.handle(command.clone()).unwrap();
            assert!(app.job().is_none() && job.stop.is_stopped(), "{command:?}");
        }
    }
}
