//! Owns the app's state, and carries out what it asks for: saving, thinking and file requests.

use std::{
    rc::Rc,
    sync::atomic::{AtomicBool, Ordering},
};

use futures_util::{
    TryFutureExt,
    future::join,
    lock::{Mutex, MutexGuard},
};
use js_sys::{Date, JSON, Math, Promise};
use serde::Serialize;
use tictactoe_play::{App, FileRequest, Job, Moment, Report, Storage, Store};
use tictactoe_protocol::{Command, Refusal, SaveId};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use super::{
    database::{Database, Failure},
    device::{self, Device},
    log, picker,
    thinking::Search,
    window,
};
use crate::files::Files;

static HAS_HAD_A_COMMAND: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen]
extern "C" {
    /// `window.site`, from `site/start.js`.
    #[derive(Clone)]
    pub type Site;
    /// Of the database.
    #[wasm_bindgen(method, getter)]
    fn name(site: &Site) -> String;
    /// Whether another tab holds the games.
    #[wasm_bindgen(method, getter, js_name = isElsewhere)]
    fn is_elsewhere(site: &Site) -> bool;
    /// Gives them up to another tab.
    #[wasm_bindgen(method)]
    fn resign(site: &Site);
    /// Shows a View that no command asked for.
    #[wasm_bindgen(method)]
    fn onmessage(site: &Site, view: JsValue);
    /// Gives the compiled module that thinks.
    #[wasm_bindgen(method)]
    pub fn thinker(site: &Site) -> Promise;
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Host {
    /// Held while a change is stored, so that the next one waits its turn.
    state: Rc<Mutex<State>>,
    site: Site,
}

struct State {
    app: App,
    store: Store<Files>,
    /// Nothing if it could not be read at launch. Then it is never written either.
    database: Option<Database>,
    search: Option<Search>,
    device: Device,
}

#[wasm_bindgen]
impl Host {
    /// Loads the saves.
    pub async fn open(site: Site) -> Host {
        std::panic::set_hook(Box::new(|panic| {
            log(panic.to_string());
            // A trap ends this module for good, and all that was shown has been stored. One that
            // comes unasked would only come again.
            if HAS_HAD_A_COMMAND.load(Ordering::Relaxed) {
                window().location().reload().ok();
            }
        }));
        let open = || Database::open(site.name());
        let (mut database, mut files) = match open().or_else(|_| open()).await {
            Ok((database, files)) => (Some(database), files),
            Err(_) => (None, Files::unlisted()),
        };
        if let Some(database) = &mut database {
            let names = files.unfetched(|save| SaveId::AT_LAUNCH.contains(&save));
            database.fetch(names, &mut files).await;
        }
        let mut store = Store::new(files, log);
        let app = App::open(&mut store, seed());
        let state = State { app, store, database, search: None, device: Device::default() };
        Self { state: Rc::new(Mutex::new(state)), site }
    }

    /// Gives the present View. In a tab that does not hold the games, it also ends any search.
    pub fn watch(&self) -> Promise {
        let host = self.clone();
        future_to_promise(async move {
            let mut state = host.lock().await;
            state.app.handle(Command::Visible(device::is_visible())).ok();
            Ok(host.settle(state).await)
        })
    }

    /// Gives the new View, or is rejected with a refusal.
    pub fn send(&self, command: &JsValue) -> Promise {
        HAS_HAD_A_COMMAND.store(true, Ordering::Relaxed);
        let (host, text) = (self.clone(), JSON::stringify(command));
        future_to_promise(async move {
            let text = text?.as_string().unwrap_or_default();
            let command = serde_json::from_str(&text).map_err(|error| error.to_string())?;
            let mut state = host.lock().await;
            if host.site.is_elsewhere() {
                return Err(to_js(&Refusal::NotNow));
            }
            state.app.handle(command).map_err(|refusal| to_js(&refusal))?;
            Ok(host.settle(state).await)
        })
    }
}

impl Host {
    /// After any change: store it, then give its View, and think about what follows.
    async fn settle(&self, mut state: MutexGuard<'_, State>) -> JsValue {
        if !state.app.is_thinking() {
            state.search = None;
        }
        if self.site.is_elsewhere() {
            return state.stand_down();
        }
        state.write().await;
        let State { app, store, database, device, .. } = &mut *state;
        let (job, was_behind) = (app.job(), store.storage().is_behind());
        let is_first = database.as_ref().is_some_and(|database| !database.has_been_written());
        // Storing is mostly waiting, so the View is made meanwhile.
        let meanwhile = async {
            let view = app.view();
            device.follow(&view);
            to_js(&view)
        };
        let (stored, mut view) = join(store_changes(database, store.storage()), meanwhile).await;
        match stored {
            Some(Ok(())) => device.ask_to_keep_the_saves(is_first),
            Some(Err(Failure::Overtaken)) => self.site.resign(),
            Some(Err(Failure::Refused)) | None => {}
        }
        if store.storage().is_behind() != was_behind {
            // There is nothing more to write, but something to say or to take back.
            app.save(store);
            view = to_js(&app.view());
        }
        if self.site.is_elsewhere() {
            return state.stand_down();
        }
        if let Some(job) = job {
            state.search = Some(self.think(job));
        }
        if let Some(request) = state.app.file_request() {
            spawn_local(self.clone().run(request));
        }
        view
    }

    fn think(&self, job: Job) -> Search {
        let host = self.clone();
        let report = move |report| spawn_local(host.clone().report(report));
        let host = self.clone();
        let cannot_start = || spawn_local(async move { host.tell(App::note_cannot_think).await });
        Search::start(job, self.site.clone(), report, cannot_start)
    }

    async fn report(self, report: Report) {
        self.tell(|app| app.report(report)).await;
    }

    async fn run(self, request: FileRequest) {
        let done = picker::run(request).await;
        self.tell(|app| app.file_request_done(done)).await;
    }

    /// For a change that no command asked for. It says whether it changed anything.
    async fn tell(&self, change: impl FnOnce(&mut App) -> bool) {
        let mut state = self.lock().await;
        if change(&mut state.app) {
            self.site.onmessage(self.settle(state).await);
        }
    }

    /// The state, told the time.
    async fn lock(&self) -> MutexGuard<'_, State> {
        let (mut state, now) = (self.state.lock().await, Date::new_0());
        let (seconds, offset) = (now.get_time() / 1000.0, now.get_timezone_offset() * -60.0);
        state.app.set_clock(Moment { seconds: seconds as i64, offset: offset as i32 });
        state
    }
}

impl State {
    /// Brings the files in memory up to date.
    async fn write(&mut self) {
        let Self { app, store, database, .. } = self;
        if let Some(database) = database {
            let wanted = app.histories_wanted();
            let is_wanted = |save| matches!(save, SaveId::History(id) if wanted.contains(&id));
            database.fetch(store.storage().unfetched(is_wanted), store.storage()).await;
        }
        app.save(store);
    }

    /// In a tab that does not hold the games. Gives the View.
    fn stand_down(&mut self) -> JsValue {
        (self.search, self.device) = Default::default();
        to_js(&self.app.view())
    }
}

/// Gives nothing if there is nothing to store, or nowhere to store it.
async fn store_changes(
    database: &mut Option<Database>,
    files: &mut Files,
) -> Option<Result<(), Failure>> {
    let database = database.as_mut().filter(|_| files.changes().next().is_some())?;
    let stored = database.store(files).await;
    files.note_stored(stored.is_ok());
    Some(stored)
}

fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&serde_json::to_string(value).unwrap_or_default()).unwrap_or_default()
}

/// A debug build can be given its seed, so that tests repeat.
fn seed() -> u64 {
    let given = js_sys::Reflect::get(&window(), &"TICTACTOE_SEED".into()).ok();
    let given = given.and_then(|seed| seed.as_f64()).filter(|_| cfg!(debug_assertions));
    given.map_or_else(|| Math::random().to_bits() ^ Date::now().to_bits(), |seed| seed as u64)
}
