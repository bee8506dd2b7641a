//! The one audio context, which runs only while there is something to hear.
//!
//! After a phone call on iOS, a context can say that it runs and be silent for good. So it is
//! closed at any sign of an interruption, and the next touch or sound makes a new one.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState};

use crate::page;

/// A running audio context keeps a processor busy, so it rests this long after the last sound.
const REST_AFTER_SECONDS: f64 = 1.5;

struct Open {
    context: AudioContext,
    _interruptions: EventListener,
}

thread_local! {
    static OPEN: RefCell<Option<Open>> = const { RefCell::new(None) };
    static REST: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static BUSY_UNTIL: Cell<f64> = const { Cell::new(0.0) };
}

pub fn is_open() -> bool {
    OPEN.with_borrow(Option::is_some)
}

/// The audio context, kept running for at least this many seconds.
pub fn awake_for(seconds: f64) -> Option<AudioContext> {
    if !is_open() {
        OPEN.set(open());
    }
    let context = OPEN.with_borrow(|open| Some(open.as_ref()?.context.clone()))?;
    if context.state() != AudioContextState::Running {
        settle(context.resume());
    }
    let now = page::now();
    BUSY_UNTIL.set(BUSY_UNTIL.get().max(now + (seconds + REST_AFTER_SECONDS) * 1000.0));
    let (resting, woken_at) = (context.clone(), context.current_time());
    REST.set(Some(Timeout::new((BUSY_UNTIL.get() - now) as u32, move || {
        let is_running = resting.state() == AudioContextState::Running;
        if is_running && resting.current_time() == woken_at {
            // Its clock has stood still.
            close();
        } else {
            settle(resting.suspend());
        }
    })));
    Some(context)
}

pub fn close() {
    REST.take();
    if let Some(open) = OPEN.take() {
        settle(open.context.close());
    }
}

/// A call that comes as a banner interrupts the sound without hiding the page.
fn open() -> Option<Open> {
    let context = AudioContext::new().ok()?;
    let watched = context.clone();
    let _interruptions = EventListener::new(&context, "statechange", move |_| {
        // web-sys does not know this state.
        if Reflect::get(&watched, &"state".into()).is_ok_and(|state| state == "interrupted") {
            close();
        }
    });
    Some(Open { context, _interruptions })
}

/// Without a sound device these promises fail, which is no error of the app's.
fn settle(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        spawn_local(async { drop(JsFuture::from(promise).await) });
    }
}
