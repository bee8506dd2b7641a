//! What the save called `settings` holds.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tictactoe_protocol::{GameId, LessonId, PlayerId, Settings};

use crate::{
    Damage, Unusable,
    players::Players,
    saves::{Format, Object, or_default},
};

const FORMAT: Format = Format { migrations: &[make_the_first_player] };

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Preferences<P = Players> {
    #[serde(default, deserialize_with = "or_default")]
    pub settings: Settings,
    #[serde(flatten)]
    pub players: P,
    /// The board that was open, to come back to at the next launch.
    pub open: Option<Reopen>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reopen {
    Game(GameId),
    Lesson(LessonId),
}

impl Preferences {
    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    pub fn read(bytes: &[u8], damage: &mut Vec<Damage>) -> Result<Self, Unusable> {
        let Preferences::<Players<Value>> { settings, players, open } = FORMAT.read(bytes)?;
        Ok(Self {
            settings,
            players: Players::read(players, damage).map_err(Unusable::Damaged)?,
            open,
        })
    }
}

fn make_the_first_player(save: &mut Object) {
    let recent = Vec::from_iter(save.remove("last_game").filter(|game| !game.is_null()));
    let two = save.remove("two_players").unwrap_or_default();
    // A name in the first seat stays there, as a guest's.
    let seated = two["names"][0].as_str().is_some_and(|name| !name.is_empty()).then_some([(); 2]);
    let player = json!({
        "id": PlayerId::FIRST, "face": "star", "colour": "pink", "recent": recent,
        "against_computer": save.remove("against_computer"), "two_players": two,
        "seated": seated, "help": { "coach": two["coach"] == true },
    });
    save.insert("players".into(), json!([player]));
    save.insert("current".into(), json!(PlayerId::FIRST));
}
