//! Owns the app's state, and carries out what it asks for: saving and thinking.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use tictactoe_play::{App, Job};
use tictactoe_protocol::{Command, Refusal, View};

use crate::store::Store;

/// Searches recurse deeply, and a phone's default stack is small.
const THINKING_STACK: usize = 8 << 20;

type Listener = Box<dyn Fn(&View) + Send>;

#[derive(Clone)]
pub struct Host {
    state: Arc<Mutex<State>>,
    wait: fn(Duration),
}

struct State {
    app: App,
    store: Store,
    page: Option<Box<dyn Fn(View) + Send>>,
    listener: Option<Listener>,
}

impl Host {
    /// Loads the saves in `folder`. `wait` makes the pause before the computer's move.
    pub fn open(folder: Option<PathBuf>, seed: u64, wait: fn(Duration)) -> Self {
        let (mut app, mut store) = (App::new(seed), Store::new(folder));
        store.load(&mut app);
        Self { state: Arc::new(Mutex::new(State { app, store, page: None, listener: None })), wait }
    }

    /// Calls `listener` with every new View.
    #[cfg(mobile)]
    pub(crate) fn on_view(&self, listener: impl Fn(&View) + Send + 'static) {
        self.lock().listener = Some(Box::new(listener));
    }

    pub(crate) fn watch(&self, page: impl Fn(View) + Send + 'static) -> View {
        let mut state = self.lock();
        state.page = Some(Box::new(page));
        state.app.handle(Command::Visible(true)).ok();
        self.settle(state, false)
    }

    pub(crate) fn send(&self, command: Command) -> Result<View, Refusal> {
        let mut state = self.lock();
        state.app.handle(command)?;
        Ok(self.settle(state, false))
    }

    /// For a command that comes from the system rather than the page.
    pub(crate) fn tell(&self, command: Command) {
        let mut state = self.lock();
        if state.app.handle(command).is_ok() {
            self.settle(state, true);
        }
    }

    /// After any change: save it, then show it, then think about what follows.
    fn settle(&self, mut guard: MutexGuard<State>, tell_page: bool) -> View {
        let state = &mut *guard;
        // First, so that a search that is no longer wanted gives up its processor to the rest.
        let job = state.app.job();
        state.store.save(&mut state.app);
        let view = state.app.view();
        state.listener.iter().for_each(|listener| listener(&view));
        state.page.iter().filter(|_| tell_page).for_each(|page| page(view.clone()));
        drop(guard);
        if let Some(job) = job {
            self.think_aside(job);
        }
        view
    }

    fn think_aside(&self, job: Job) {
        let (hand_over, take) = std::sync::mpsc::channel();
        let host = self.clone();
        let thinker = thread::Builder::new().name("thinking".into()).stack_size(THINKING_STACK);
        let think = move || {
            #[cfg(any(target_os = "android", target_os = "linux"))]
            give_way();
            take.recv().map(|job| host.think(job))
        };
        thinker.spawn(think).ok();
        // If the system has no thread to spare, a slow answer is better than none.
        if let Err(unsent) = hand_over.send(job) {
            self.think(unsent.0);
        }
    }

    fn think(&self, job: Job) {
        let due = Instant::now() + job.pause();
        job.run(|report| {
            (self.wait)(due.saturating_duration_since(Instant::now()));
            let mut state = self.lock();
            if state.app.report(report) {
                self.settle(state, true);
            }
        });
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        // A fault in one command must not end every later one.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// With few cores, a search must not keep the answer to a tap waiting for one.
#[cfg(any(target_os = "android", target_os = "linux"))]
#[expect(unsafe_code, reason = "the scheduler has no safe interface")]
fn give_way() {
    // Android counts 10 and above as work for the background.
    const NICENESS: i32 = 9;
    // SAFETY: it takes three integers. On this kernel, process 0 means the calling thread alone.
    unsafe { libc::setpriority(libc::PRIO_PROCESS, 0, NICENESS) };
}
