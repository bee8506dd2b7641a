//! The app with no window and no threads.

use std::collections::BTreeMap;

use tictactoe_play::{App, Job};
use tictactoe_protocol::*;

pub struct Desk {
    pub app: App,
    pub files: BTreeMap<String, String>,
}

pub fn two() -> Setup {
    Setup { names: ["Maya".into(), "Leo".into()], ..Setup::against(None) }
}

impl Desk {
    pub fn new(seed: u64) -> Self {
        Self { app: App::new(seed), files: BTreeMap::new() }
    }

    pub fn playing(game: &str, setup: Setup) -> Self {
        let mut desk = Self::new(1);
        desk.start(game, setup);
        desk
    }

    pub fn start(&mut self, game: &str, setup: Setup) {
        self.send(Command::Start { game: game.into(), setup });
    }

    #[track_caller]
    pub fn send(&mut self, command: Command) {
        self.app.handle(command).unwrap();
    }

    pub fn tap(&mut self, cell: &str) -> Option<Event> {
        self.send(Command::Tap { turn: self.app.view().turn, cell: cell.into() });
        self.app.view().event
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for cell in moves.split([' ', '-', 'x']) {
            assert!(!matches!(self.tap(cell), Some(Event::Refused { .. })), "{cell} in {moves}");
        }
    }

    /// Runs a job to its end, and says whether its last report counted.
    pub fn finish(&mut self, job: Job) -> bool {
        let mut counted = false;
        job.run(|report| counted = self.app.report(report));
        counted
    }

    pub fn think(&mut self) {
        while let Some(job) = self.app.job() {
            assert!(self.finish(job));
        }
    }

    #[track_caller]
    pub fn table(&self) -> Play {
        match self.app.view().screen {
            Screen::Play(play) => *play,
            other => panic!("not at the table: {other:?}"),
        }
    }

    pub fn score(&self) -> ([u32; 2], u32) {
        (self.table().score.wins, self.table().score.draws)
    }

    pub fn holding(&self, mark: Mark) -> Vec<String> {
        cells(&self.table().board, |place| place.piece.is_some_and(|piece| piece.mark == mark))
    }

    pub fn tagged(&self, tag: Tag) -> Vec<String> {
        cells(&self.table().board, |place| place.has(tag))
    }

    /// The app as it would be after a kill and a new launch.
    pub fn reopened(&mut self) -> Self {
        self.app.save(|name, text| {
            self.files.insert(name.into(), text.into());
            true
        });
        Self::launched(self.files.clone())
    }

    pub fn launched(files: BTreeMap<String, String>) -> Self {
        let mut app = App::new(2);
        for name in App::save_names() {
            files.get(name).inspect(|text| app.restore(name, text.as_bytes()).unwrap());
        }
        Self { app, files }
    }
}

pub fn cells(board: &Board, test: impl Fn(&Place) -> bool) -> Vec<String> {
    board.places.iter().filter(|place| test(place)).map(|place| place.cell.clone()).collect()
}
