//! What each command does.

use tictactoe_protocol::{Command, Event, Page, Refusal, Settings, Setup};

use super::{App, Asked, Open};
use crate::{
    Game, game::CLASSIC, lessons::Class, names, new_game, review::Review, series::Series,
    shelf::Shelf,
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
            Command::Start { game, setup } => return self.start(&game, setup),
            Command::Resume { game, earlier } => self.resume(&game, earlier)?,
            Command::Tap { turn, .. } | Command::Next { turn } if turn != self.turn => {}
            Command::Tap { cell, .. } => return self.tap(&cell),
            Command::Next { .. } => self.next()?,
            Command::Undo => return self.undo(),
            Command::Rematch => return self.rematch(),
            Command::Hint => self.ask_for_a_hint()?,
            Command::Coach(is_on) => {
                self.series_mut().ok_or(Refusal::NotNow)?.setup.coach = Some(is_on);
                self.note_series_changed();
            }
            Command::Step(ply) => self.step(ply)?,
            Command::Retry => self.retry()?,
            Command::Settings(settings) => self.set(settings)?,
            Command::DismissNotice => drop(self.notices.pop()),
            Command::Visible(_) => {}
        }
        Ok(None)
    }

    pub(super) fn open(&mut self, page: Page) -> Result<(), Refusal> {
        // Each screen has its place in the stack, so the stack cannot grow without end.
        let (under, open): (fn(&Open) -> bool, _) = match page {
            Page::Game(game) if game == CLASSIC => (|_| false, None),
            Page::Game(game) => (|_| false, Some(Open::Game(known(&game)?.id()))),
            Page::Setup { game, computer } => (
                |open| matches!(open, Open::Game(_) | Open::Play(_)),
                Some(Open::Setup { game: known(&game)?.id(), computer }),
            ),
            Page::Play(game) => {
                let (&game, _) =
                    self.shelves.get_key_value(known(&game)?.id()).ok_or(Refusal::NoSuchSeries)?;
                (|_| false, Some(Open::Play(game)))
            }
            Page::HowTo(game) => {
                (|open| !matches!(open, Open::HowTo(_)), Some(Open::HowTo(known(&game)?.id())))
            }
            Page::Review => {
                let series =
                    self.series().filter(|series| series.is_over() && series.retry_from.is_none());
                let series = series.ok_or(Refusal::NotNow)?;
                (|_| true, Some(Open::Review(series.game().id(), Review::of(series))))
            }
            Page::Learn => (|_| false, Some(Open::Learn)),
            Page::Lesson(id) => {
                let class = Class::lesson(&id, &self.progress)
                    .ok_or_else(|| Refusal::UnknownLesson(short(&id)))?;
                (|open| matches!(open, Open::Learn), Some(Open::Class(class)))
            }
            Page::Practice => (
                |open| matches!(open, Open::Learn),
                Some(Open::Class(Class::practice(&mut self.rng))),
            ),
            Page::Words => (|open| !matches!(open, Open::Words), Some(Open::Words)),
            Page::Settings => (|open| !matches!(open, Open::Settings), Some(Open::Settings)),
            Page::About => (|open| !matches!(open, Open::About), Some(Open::About)),
        };
        self.stack.truncate(self.stack.iter().take_while(|open| under(open)).count());
        self.stack.extend(open);
        self.next_turn();
        Ok(())
    }

    fn back(&mut self) -> Result<(), Refusal> {
        self.stack.pop().ok_or(Refusal::NotNow)?;
        self.next_turn();
        Ok(())
    }

    fn start(&mut self, id: &str, setup: Setup) -> Handled {
        let (game, setup) = (known(id)?, names::checked(setup)?);
        let id = game.id();
        *self.preferences.setup_mut(setup.computer.is_some()) = setup.clone();
        let series = Series::begin(game, setup, &mut self.rng);
        match self.shelves.get_mut(id) {
            Some(shelf) => shelf.switch_to(series),
            None => drop(self.shelves.insert(id, Shelf::of(series))),
        }
        self.open(Page::Play(id.into()))?;
        Ok(Some(Event::Began))
    }

    fn resume(&mut self, id: &str, earlier: usize) -> Result<(), Refusal> {
        let id = known(id)?.id();
        self.shelves
            .get_mut(id)
            .and_then(|shelf| shelf.resume(earlier))
            .ok_or(Refusal::NoSuchSeries)?;
        self.unsaved.insert(id);
        self.open(Page::Play(id.into()))
    }

    fn tap(&mut self, cell: &str) -> Handled {
        if let Some(Open::Class(class)) = self.stack.last_mut() {
            return Ok(class.tap(cell, &mut self.progress));
        }
        Ok(Some(self.series_mut().ok_or(Refusal::NotNow)?.tap(cell)))
    }

    fn next(&mut self) -> Result<(), Refusal> {
        let Some(Open::Class(class)) = self.stack.last_mut() else { return Err(Refusal::NotNow) };
        class.next(&mut self.rng).ok_or(Refusal::NotNow)?;
        self.next_turn();
        Ok(())
    }

    fn undo(&mut self) -> Handled {
        let plies = self.series().and_then(Series::undo_point).ok_or(Refusal::NotNow)?;
        self.series_mut().ok_or(Refusal::NotNow)?.table.rewind(plies);
        Ok(Some(Event::Undone))
    }

    fn rematch(&mut self) -> Handled {
        self.series_mut().filter(|series| series.is_over()).ok_or(Refusal::NotNow)?.rematch();
        Ok(Some(Event::Began))
    }

    fn ask_for_a_hint(&mut self) -> Result<(), Refusal> {
        self.series().filter(|series| series.can_take_a_hint()).ok_or(Refusal::NotNow)?;
        if self.hint == Asked::No {
            self.hint = Asked::Waiting;
        }
        Ok(())
    }

    fn step(&mut self, ply: usize) -> Result<(), Refusal> {
        let Some(Open::Review(game, review)) = self.stack.last_mut() else {
            return Err(Refusal::NotNow);
        };
        self.shelves
            .get(game)
            .filter(|shelf| ply <= shelf.current.table.plies())
            .ok_or(Refusal::NotNow)?;
        review.step(ply);
        Ok(())
    }

    fn retry(&mut self) -> Result<(), Refusal> {
        let Some(Open::Review(game, review)) = self.stack.last() else {
            return Err(Refusal::NotNow);
        };
        let series = &self.shelves.get(game).ok_or(Refusal::NoSuchSeries)?.current;
        self.stack.push(Open::Retry(series.retry(review.ply().saturating_sub(1))));
        self.next_turn();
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

fn known(id: &str) -> Result<Box<dyn Game>, Refusal> {
    new_game(id).ok_or_else(|| Refusal::UnknownGame(short(id)))
}

fn short(id: &str) -> String {
    id.chars().take(40).collect()
}
