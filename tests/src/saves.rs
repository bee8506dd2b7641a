//! A data folder of a test's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tictactoe_protocol::{Level, Settings, Setup};

pub struct Saves(TempDir);

impl Default for Saves {
    fn default() -> Self {
        // A space and a letter outside ASCII, as people's folders have.
        Self(TempDir::with_prefix("tic tac tö ").unwrap())
    }
}

impl Saves {
    /// What `XDG_DATA_HOME` is set to.
    pub fn home(&self) -> &Path {
        self.0.path()
    }

    pub fn folder(&self) -> PathBuf {
        self.home().join("app.tictactoe.game/saves")
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.folder().join(file), content).unwrap();
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.folder().join(file)).unwrap()
    }

    pub fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&self.read(file)).unwrap()
    }

    /// Saves a series of `game`, and has the app open on it.
    pub fn with_series(
        self,
        game: &str,
        setup: &Setup,
        [one, two, draws]: [u32; 3],
        moves: &str,
    ) -> Self {
        let moves: Vec<&str> = moves.split_whitespace().collect();
        let series = json!({ "setup": setup, "starter": "one", "wins": [one, two], "draws": draws, "moves": moves });
        self.write(
            &format!("{game}.json"),
            json!({ "version": 1, "game": game, "series": series }).to_string(),
        );
        let settings = json!({
            "version": 1, "settings": Settings::default(), "last_game": game, "open": { "game": game },
            "against_computer": Setup::against(Some(Level::Easy)), "two_players": Setup::against(None),
        });
        self.write("settings.json", settings.to_string());
        self
    }

    /// Two wins at `level`, and `moves` on the board: one more win, and the level is to change.
    pub fn on_a_run(self, game: &str, level: u8, follows: bool, moves: &str) -> Self {
        let setup = Setup { level: Some(level), follows, ..Setup::against(Some(Level::Easy)) };
        let saves = self.with_series(game, &setup, [2, 0, 0], moves);
        let file = format!("{game}.json");
        let mut save = saves.json(&file);
        save["series"]["following"] = json!({ "placed": true, "run": 2 });
        save["series"]["beaten"] = json!(Vec::from_iter(1..=level));
        saves.write(&file, save.to_string());
        saves
    }

    /// Maya and Leo, with these moves on the board.
    pub fn of_two(game: &str, moves: &str) -> Self {
        let setup = Setup { names: ["Maya".into(), "Leo".into()], ..Setup::against(None) };
        Self::default().with_series(game, &setup, [0; 3], moves)
    }

    pub fn against(level: Level, game: &str, moves: &str) -> Self {
        Self::default().with_series(game, &Setup::against(Some(level)), [0; 3], moves)
    }
}
