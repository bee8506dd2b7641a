//! What is saved: a file for each game, one for the settings and one for the lessons, so that
//! damage stays local.

use serde::{Deserialize, Serialize};
use tictactoe_protocol::{Level, Page, Settings, Setup};

use super::{App, Open};
use crate::{Unusable, game_ids, lessons::Progress, names, new_game, save, shelf::Shelf};

const SETTINGS: &str = "settings";
const LESSONS: &str = "lessons";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Preferences {
    pub settings: Settings,
    /// The last setup of each kind.
    against_computer: Setup,
    two_players: Setup,
    /// The game that Continue continues.
    pub last_game: Option<String>,
    /// The board that was open, to come back to at the next launch.
    open: Option<Reopen>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reopen {
    Game(String),
    Lesson(String),
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            against_computer: Setup::against(Some(Level::Easy)),
            two_players: Setup::against(None),
            last_game: None,
            open: None,
        }
    }
}

impl Preferences {
    pub fn setup(&self, computer: bool) -> &Setup {
        if computer { &self.against_computer } else { &self.two_players }
    }

    pub fn setup_mut(&mut self, computer: bool) -> &mut Setup {
        if computer { &mut self.against_computer } else { &mut self.two_players }
    }

    fn checked(mut self) -> Result<Self, String> {
        for computer in [true, false] {
            let setup = names::checked(self.setup(computer).clone()).ok();
            let setup = setup.filter(|setup| setup.computer.is_some() == computer);
            *self.setup_mut(computer) = setup.ok_or("a remembered setup is not valid")?;
        }
        Ok(self)
    }
}

impl App {
    /// The name of every save, in the order in which to restore them.
    pub fn save_names() -> Vec<&'static str> {
        game_ids().chain([LESSONS, SETTINGS]).collect()
    }

    /// Takes in one save, at launch. Unless all of it is valid, nothing changes.
    pub fn restore(&mut self, name: &str, bytes: &[u8]) -> Result<(), Unusable> {
        match (name, new_game(name)) {
            (LESSONS, _) => self.progress = save::read(bytes)?,
            (SETTINGS, _) => {
                self.preferences =
                    save::read::<Preferences>(bytes)?.checked().map_err(Unusable::Damaged)?;
                let pages = match self.preferences.open.clone() {
                    Some(Reopen::Game(game)) => vec![Page::Play(game)],
                    Some(Reopen::Lesson(id)) => vec![Page::Learn, Page::Lesson(id)],
                    None => Vec::new(),
                };
                // If that board's own save was lost, the app opens on the screen before it.
                pages.into_iter().try_for_each(|page| self.open(page)).ok();
            }
            (_, Some(empty)) => {
                let shelf =
                    Shelf::restore(&*empty, save::read(bytes)?).map_err(Unusable::Damaged)?;
                self.shelves.insert(empty.id(), shelf);
            }
            (_, None) => return Err(Unusable::Damaged(format!("there is no save called {name}"))),
        }
        Ok(())
    }

    /// Offers each save that is out of date to `write`, which says whether it has dealt with it.
    /// One that it has not is offered again next time.
    pub fn save(&mut self, mut write: impl FnMut(&str, &str) -> bool) {
        // The settings go last, since they point at the others.
        let mut names: Vec<_> = std::mem::take(&mut self.unsaved).into_iter().collect();
        names.sort_by_key(|&name| name == SETTINGS);
        for name in names {
            let text = match name {
                SETTINGS => Some(save::write(&self.preferences)),
                LESSONS => Some(save::write(&self.progress)),
                game => self.shelves.get(game).map(|shelf| save::write(shelf.saved())),
            };
            if text.is_some_and(|text| !write(name, &text)) {
                self.unsaved.insert(name);
            }
        }
    }

    pub(super) fn note_what_changed(&mut self, preferences: &Preferences, progress: &Progress) {
        self.preferences.open = None;
        for open in &self.stack {
            match open {
                Open::Play(game) => {
                    self.preferences.last_game = Some((*game).into());
                    self.preferences.open = Some(Reopen::Game((*game).into()));
                }
                Open::Class(class) => {
                    class.record(&mut self.progress);
                    self.preferences.open = class.id().map(|id| Reopen::Lesson(id.into()));
                }
                _ => {}
            }
        }
        self.unsaved.extend((self.preferences != *preferences).then_some(SETTINGS));
        self.unsaved.extend((self.progress != *progress).then_some(LESSONS));
    }
}
