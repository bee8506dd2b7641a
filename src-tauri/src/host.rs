//! Owns the `App` and does its I/O: saving, running searches and handling file requests.

use std::{
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use chrono::{DateTime, Local};
use tictactoe_play::{App, FileRequest, Job, Moment, Stop, Store};
use tictactoe_protocol::{Command, Refusal, View};

use crate::{
    folder::Folder,
    picker::{self, Picker},
};

/// The search thread's stack size. Searches recurse deeply, and a phone's default stack is small.
const THINKING_STACK: usize = 8 << 20;

/// How long a search waits before it starts. Setting up its memory would otherwise compete with
/// drawing the move that led to it.
const TIME_TO_DRAW: Duration = Duration::from_millis(30);

type Listener = Box<dyn Fn(&View) + Send>;

/// A shared handle to the running app. Clones refer to the same state.
#[derive(Clone)]
pub struct Host {
    state: Arc<Mutex<State>>,
    wait: fn(Duration),
    picker: Arc<dyn Picker>,
}

struct State {
    app: App,
    store: Store<Folder>,
    /// Cancels the most recent search.
    stop: Stop,
    /// Sends the page a View that does not answer one of its commands.
    page: Option<Box<dyn Fn(View) + Send>>,
    listeners: Vec<Listener>,
}

impl Host {
    /// Loads the saves in `folder`. `wait` is called to pause before a search, and before the
    /// computer's move.
    pub fn open(
        folder: Option<PathBuf>,
        seed: u64,
        wait: fn(Duration),
        picker: impl Picker,
    ) -> Self {
        let log = |cause| drop(writeln!(std::io::stderr(), "tictactoe: {cause}"));
        let mut store = Store::new(Folder::new(folder), log);
        let app = App::open(&mut store, seed);
        let state = State { app, store, stop: Stop::default(), page: None, listeners: Vec::new() };
        Self { state: Arc::new(Mutex::new(state)), wait, picker: Arc::new(picker) }
    }

    /// Calls `listener` with every new View.
    #[cfg(mobile)]
    pub(crate) fn on_view(&self, listener: impl Fn(&View) + Send + 'static) {
        self.lock().listeners.push(Box::new(listener));
    }

    /// Registers the page's callback and returns the current View.
    pub(crate) fn watch(&self, page: impl Fn(View) + Send + 'static) -> View {
        let mut state = self.lock();
        state.page = Some(Box::new(page));
        state.app.handle(Command::Visible(true)).ok();
        self.finish_change(state, false)
    }

    /// Applies a command from the page and returns the new View.
    pub(crate) fn send(&self, command: Command) -> Result<View, Refusal> {
        let mut state = self.lock();
        state.app.handle(command)?;
        Ok(self.finish_change(state, false))
    }

    /// Applies a command that comes from the system, and sends the new View to the page.
    pub(crate) fn send_from_system(&self, command: Command) {
        let mut state = self.lock();
        if state.app.handle(command).is_ok() {
            self.finish_change(state, true);
        }
    }

    /// Finishes any change to the app: saves it, builds the View, and starts any search or file
    /// request that is now due. With `tell_page`, the View is also sent to the page.
    fn finish_change(&self, mut guard: MutexGuard<State>, tell_page: bool) -> View {
        let state = &mut *guard;
        // Cancel an unwanted search first, so that it does not compete with the save for a core.
        if !state.app.is_thinking() {
            std::mem::take(&mut state.stop).stop();
        }
        let request = state.app.file_request();
        state.app.save(&mut state.store);
        // Ask for the job after saving, because saving also loads any game history that the job
        // needs.
        let job = state.app.job().map(|job| (job, state.stop.clone()));
        let view = state.app.view();
        state.listeners.iter().for_each(|listener| listener(&view));
        state.page.iter().filter(|_| tell_page).for_each(|page| page(view.clone()));
        drop(guard);
        if let Some(job) = job {
            self.think_in_background(job);
        }
        if let Some(request) = request {
            let host = self.clone();
            tauri::async_runtime::spawn_blocking(move || host.run_file_request(request));
        }
        view
    }

    fn run_file_request(&self, request: FileRequest) {
        let done = picker::run(&*self.picker, request);
        let mut state = self.lock();
        if state.app.file_request_done(done) {
            self.finish_change(state, true);
        }
    }

    /// Runs a job on a new thread.
    fn think_in_background(&self, job: (Job, Stop)) {
        let (sender, receiver) = std::sync::mpsc::channel();
        let host = self.clone();
        let thinker = thread::Builder::new().name("thinking".into()).stack_size(THINKING_STACK);
        let think = move || {
            #[cfg(any(target_os = "android", target_os = "linux"))]
            lower_thread_priority();
            receiver.recv().map(|job| host.think(job))
        };
        thinker.spawn(think).ok();
        // If the thread could not start, run the job here: a slow answer is better than none.
        if let Err(unsent) = sender.send(job) {
            self.think(unsent.0);
        }
    }

    /// Runs a job on the current thread, and gives each of its reports to the app.
    fn think(&self, (job, stop): (Job, Stop)) {
        let due = Instant::now() + job.pause();
        (self.wait)(TIME_TO_DRAW);
        if stop.is_stopped() {
            return;
        }
        let report = |report| {
            (self.wait)(due.saturating_duration_since(Instant::now()));
            let mut state = self.lock();
            if state.app.report(report) {
                self.finish_change(state, true);
            }
        };
        run_or_weaken(job, |job| job.run(&stop, report).is_ok());
    }

    /// Locks the state and updates the app's clock.
    fn lock(&self) -> MutexGuard<'_, State> {
        // Ignore poisoning, so that a panic in one command does not break every later command.
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        state.app.set_clock(now());
        state.app.set_uptime(START.elapsed());
        state
    }
}

fn now() -> Moment {
    // `Local::now` panics on a clock that is set before 1970.
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let seconds = i64::try_from(seconds).unwrap_or(i64::MAX);
    let local = DateTime::from_timestamp(seconds, 0).map(|time| time.with_timezone(&Local));
    Moment { seconds, offset: local.map_or(0, |time| time.offset().local_minus_utc()) }
}

/// Runs the job, and retries with weaker versions of it while it fails or panics. A bug in a search
/// then costs only a weaker move.
fn run_or_weaken(job: Job, mut run: impl FnMut(&Job) -> bool) {
    job.and_weaker().any(|job| catch_unwind(AssertUnwindSafe(|| run(&job))).unwrap_or(false));
}

/// Lowers the calling thread's priority, so that a search does not delay taps on a device with few
/// cores.
#[cfg(any(target_os = "android", target_os = "linux"))]
#[expect(unsafe_code, reason = "the scheduler has no safe interface")]
fn lower_thread_priority() {
    // Android treats a niceness of 10 or more as background work.
    const NICENESS: i32 = 9;
    // SAFETY: the call takes only integers. On Linux, id 0 means the calling thread alone.
    unsafe { libc::setpriority(libc::PRIO_PROCESS, 0, NICENESS) };
}

#[cfg(test)]
mod tests {
    use tictactoe_protocol::{Event, FirstStarter, GameId, OptionChange, Page};

    use super::*;

    #[test]
    fn a_move_is_made_though_one_search_panics_and_the_next_fails() {
        let mut app = App::new(1);
        let hard = tictactoe_play::new_game("classic").unwrap().ladder().hard;
        let set = |change| Command::SetOption { change, may_begin_series: false };
        for command in [
            Command::PickLevel { game: GameId::Classic, level: hard, follows: true },
            Command::Open(Page::Options { game: GameId::Classic, computer: true }),
            set(OptionChange::First(FirstStarter::Two)),
            Command::Start,
            Command::SkipGoal,
        ] {
            app.handle(command).unwrap();
        }
        let mut tries = 0;
        run_or_weaken(app.job().unwrap(), |job| {
            tries += 1;
            assert!(tries > 1, "a fault in the search");
            tries > 2 && job.run(&Stop::default(), |report| assert!(app.report(report))).is_ok()
        });
        assert_eq!(tries, 3);
        assert!(matches!(app.view().event, Some(Event::Moved { .. })));
    }
}
