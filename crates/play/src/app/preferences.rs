//! What the save called `settings` holds.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tictactoe_protocol::{GameId, LessonId, Level, SavePart, Settings, Setup};

use crate::{
    Damage, Unusable, names,
    saves::{Format, or_default, part},
};

const FORMAT: Format = Format { migrations: &[] };

#[derive(Serialize, Deserialize)]
pub(super) struct Preferences<S = Setup> {
    #[serde(default, deserialize_with = "or_default")]
    pub settings: Settings,
    /// The last setup of each kind.
    against_computer: S,
    two_players: S,
    /// The game that Continue continues.
    pub last_game: Option<GameId>,
    /// The board that was open, to come back to at the next launch.
    pub open: Option<Reopen>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reopen {
    Game(GameId),
    Lesson(LessonId),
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

    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    pub fn read(bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let Preferences::<Option<Value>> {
            settings,
            against_computer,
            two_players,
            last_game,
            open,
        } = FORMAT.read(bytes)?;
        let mut setup = |saved: Option<Value>| {
            let checked = |saved: Value| {
                let setup = or_default(saved).map_err(|error| error.to_string())?;
                names::checked(setup).or(Err("a name is too long".into()))
            };
            saved
                .and_then(|saved| part(SavePart::Options, saved, damage, checked))
                .unwrap_or_default()
        };
        let (mut against_computer, two_players) =
            (setup(against_computer), Setup { computer: None, ..setup(two_players) });
        against_computer.computer.get_or_insert(Level::Easy);
        Ok(Self { settings, against_computer, two_players, last_game, open })
    }
}
