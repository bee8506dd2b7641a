//! Sound and speech. All of it may be missing, and none of it is ever waited for.

mod clips;
mod cues;
mod queue;
mod synthesis;
mod tunes;
mod voice;

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use tictactoe_protocol::{Screen, View};
use web_sys::{AudioContext, AudioContextState};

pub use self::{
    cues::ids,
    voice::{ask, can_speak, hush, watch},
};
use crate::{page, screen_id, words::Words};

/// A running audio context keeps a processor busy, so it rests this long after the last sound.
const REST_AFTER_SECONDS: f64 = 1.5;
const DRAWN_MILLIS: u32 = 40;
/// A change that comes this soon after a touch is the touch's doing, and not a timer's.
const ANSWER_MILLIS: f64 = 500.0;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static REST: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static BUSY_UNTIL: Cell<f64> = const { Cell::new(0.0) };
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static TOUCHED_AT: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    static IS_RETURNING: Cell<bool> = const { Cell::new(false) };
}

/// What sound needs to know that no View tells it.
pub fn listen() -> [EventListener; 6] {
    let on = |name: &'static str, then: fn()| {
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&page::window(), name, first, move |_| then())
    };
    [
        on("pointerdown", || TOUCHED_AT.set(page::now())),
        // Tracing a line makes no click, and a screen reader makes nothing else.
        on("pointerup", allow),
        on("click", allow),
        on("keydown", allow),
        on("voiceschanged", voice::proceed),
        on("visibilitychange", || {
            if page::document().hidden() {
                IS_RETURNING.set(true);
                voice::hush();
            }
        }),
    ]
}

/// A tap or a key press is the only time at which some web views let sound begin.
fn allow() {
    TOUCHED_AT.set(page::now());
    let wake = || drop(awake_for(0.0));
    match (IS_WANTED.get(), CONTEXT.with(|cell| cell.get().is_some())) {
        (true, true) => wake(),
        (true, false) => once_drawn(wake),
        (false, _) => {}
    }
    voice::proceed();
}

/// Starting the system's audio can take a while, and the answer to a tap comes first.
fn once_drawn(sound: impl FnOnce() + 'static) {
    Timeout::new(DRAWN_MILLIS, sound).forget();
}

/// Plays and says whatever the step from one View to the next calls for.
pub fn follow(words: &Rc<Words>, before: Option<&View>, view: &View) {
    IS_WANTED.set(view.settings.sound || view.settings.voice);
    let is_seen = !page::document().hidden();
    let is_lesson = matches!(view.screen, Screen::Lesson(_));
    let show = |is_news| voice::show(words, cues::sentences(&view.screen), is_news, is_lesson);
    let Some(before) = before else {
        show(true);
        // A page that has just loaded has nothing new to say, but a lesson must give its task.
        if !(is_lesson && is_seen && view.settings.voice) {
            voice::hush();
        } else if voice::has_clips(words) {
            // A system's voice would lose a sentence that came before the first touch.
            page::after_paint(voice::proceed);
        }
        return;
    };

    let has_left = screen_id::identity(&before.screen) != screen_id::identity(&view.screen);
    let is_touched = page::now() - TOUCHED_AT.get() < ANSWER_MILLIS;
    if has_left || (is_touched && cues::ends_the_goal(before, view)) {
        voice::hush();
    }
    let has_returned = is_seen && IS_RETURNING.take();
    show(has_left || (has_returned && is_lesson) || cues::is_news(before, view));
    // Asking also has the system list its voices, in time for the first sentence.
    if is_seen && view.settings.voice {
        can_speak(words);
    } else {
        voice::hush();
    }
    if let Some(tune) = cues::tune(before, view).filter(|_| is_seen && view.settings.sound) {
        voice::play(tune);
    }
    voice::proceed();
}

/// The audio context, kept running for at least this many seconds.
fn awake_for(seconds: f64) -> Option<AudioContext> {
    let context = CONTEXT.with(|cell| cell.get_or_init(|| AudioContext::new().ok()).clone())?;
    if context.state() != AudioContextState::Running {
        settle(context.resume());
    }
    let now = page::now();
    BUSY_UNTIL.set(BUSY_UNTIL.get().max(now + (seconds + REST_AFTER_SECONDS) * 1000.0));
    let resting = context.clone();
    REST.set(Some(Timeout::new((BUSY_UNTIL.get() - now) as u32, move || {
        settle(resting.suspend())
    })));
    Some(context)
}

/// Without a sound device these promises fail, which is no error of the app's.
fn settle(promise: Result<js_sys::Promise, wasm_bindgen::JsValue>) {
    if let Ok(promise) = promise {
        wasm_bindgen_futures::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(promise).await)
        });
    }
}
