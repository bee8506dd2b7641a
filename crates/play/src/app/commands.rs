//! What each command does.

use tictactoe_protocol::{Command, Event, GameId, Refusal, Settings, Setup};

use super::{App, HintRequest, Route, navigation::known_game};
use crate::{
    game::start,
    names,
    series::{Series, SeriesList},
};

const LONGEST_LANGUAGE_TAG: usize = 35;

type Handled = Result<Option<Event>, Refusal>;

impl App {
    /// A refused command changes nothing.
    pub fn handle(&mut self, command: Command) -> Result<(), Refusal> {
        // Systems repeat themselves, and that is no change.
        if command == Command::Visible(self.is_visible) {
            self.event = None;
            return Ok(());
        }
        self.change(|app| {
            // A command can only come from someone who is looking, whatever the system last said.
            let is_visible = command != Command::Visible(false);
            let event = app.dispatch(command)?;
            app.is_visible = is_visible;
            Ok(event)
        })
    }

    fn dispatch(&mut self, command: Command) -> Handled {
        match command {
            Command::Open(page) => self.open(page)?,
            Command::Back => self.back()?,
            Command::Start { game, setup } => return self.start(known_game(game)?, setup),
            Command::Resume { game, earlier } => self.resume(known_game(game)?, earlier)?,
            Command::Tap { turn_id, .. } | Command::Next { turn_id } if turn_id != self.turn_id => {
            }
            Command::Tap { cell, .. } => return self.tap(&cell),
            Command::Next { .. } => self.next()?,
            Command::Undo => return self.undo(),
            Command::Rematch => return self.rematch(),
            Command::Hint => self.ask_for_a_hint()?,
            Command::Coach(is_on) => {
                self.series_mut().ok_or(Refusal::NotNow)?.setup.coach = Some(is_on);
            }
            Command::Step(ply) => self.step(ply)?,
            Command::Retry => self.retry()?,
            Command::Settings(settings) => self.set(settings)?,
            Command::DismissNotice => drop(self.notices.pop()),
            Command::Visible(_) => {}
        }
        Ok(None)
    }

    fn start(&mut self, game: GameId, setup: Setup) -> Handled {
        let setup = names::checked(setup)?;
        *self.preferences.setup_mut(setup.computer.is_some()) = setup.clone();
        let series = Series::begin(start(game), setup, &mut self.rng);
        match self.list_mut(game) {
            Some(list) => list.switch_to(series),
            None => drop(self.lists.insert(game, SeriesList::of(series))),
        }
        self.go_to(Route::Play(game));
        Ok(Some(Event::Began))
    }

    fn resume(&mut self, game: GameId, earlier: usize) -> Result<(), Refusal> {
        self.list_mut(game).and_then(|list| list.resume(earlier)).ok_or(Refusal::NoSuchSeries)?;
        self.go_to(Route::Play(game));
        Ok(())
    }

    fn tap(&mut self, cell: &str) -> Handled {
        if let Some(Route::Lesson(lesson)) = self.stack.last_mut() {
            return Ok(lesson.tap(cell, &mut self.progress));
        }
        Ok(Some(self.series_mut().ok_or(Refusal::NotNow)?.tap(cell)))
    }

    fn next(&mut self) -> Result<(), Refusal> {
        let Some(Route::Lesson(lesson)) = self.stack.last_mut() else {
            return Err(Refusal::NotNow);
        };
        lesson.next(&self.progress, &mut self.rng).ok_or(Refusal::NotNow)?;
        self.next_turn_id();
        Ok(())
    }

    fn undo(&mut self) -> Handled {
        let plies = self.series().and_then(Series::undo_point).ok_or(Refusal::NotNow)?;
        self.series_mut().ok_or(Refusal::NotNow)?.live.rewind(plies);
        self.next_turn_id();
        Ok(Some(Event::Undone))
    }

    fn rematch(&mut self) -> Handled {
        let series = self.series_mut().filter(|series| series.is_over()).ok_or(Refusal::NotNow)?;
        let record = series.record();
        series.rematch();
        if let Some(list) = record.as_ref().and_then(|record| self.list_mut(record.game)) {
            list.last_game = record;
        }
        Ok(Some(Event::Began))
    }

    fn ask_for_a_hint(&mut self) -> Result<(), Refusal> {
        self.series().filter(|series| series.can_take_a_hint()).ok_or(Refusal::NotNow)?;
        if self.hint == HintRequest::None {
            self.hint = HintRequest::Waiting;
        }
        Ok(())
    }

    fn step(&mut self, ply: usize) -> Result<(), Refusal> {
        let Some(Route::Review(review)) = self.stack.last_mut() else {
            return Err(Refusal::NotNow);
        };
        review.step(ply).ok_or(Refusal::NotNow)
    }

    fn retry(&mut self) -> Result<(), Refusal> {
        let Some(Route::Review(review)) = self.stack.last() else { return Err(Refusal::NotNow) };
        self.go_to(Route::Retry(review.retry()));
        Ok(())
    }

    fn set(&mut self, settings: Settings) -> Result<(), Refusal> {
        if settings.language.as_ref().is_some_and(|tag| tag.len() > LONGEST_LANGUAGE_TAG) {
            return Err(Refusal::LanguageTooLong { limit: LONGEST_LANGUAGE_TAG });
        }
        self.preferences.settings = settings;
        Ok(())
    }
}
