//! Sound and speech. All of it may be missing, and none of it is ever waited for.

mod tones;
pub mod voice;

use std::cell::{Cell, OnceCell, RefCell};

use gloo_timers::callback::Timeout;
use tictactoe_protocol::{Say, Screen, Settings, View};
use web_sys::{AudioContext, AudioContextState};

use crate::words::Words;

/// A running audio context keeps a processor busy, so it rests this long after the last sound.
const REST_AFTER_SECONDS: f64 = 1.5;
const DRAWN_MILLIS: u32 = 40;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static REST: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static BUSY_UNTIL: Cell<f64> = const { Cell::new(0.0) };
}

/// Called during a tap or a key press, the only time at which a web view lets sound begin.
pub fn allow(settings: &Settings) {
    let wake = || drop(awake_for(0.0));
    match (settings.sound || settings.voice, CONTEXT.with(|cell| cell.get().is_some())) {
        (true, true) => wake(),
        (true, false) => once_drawn(wake),
        (false, _) => {}
    }
}

/// Starting the system's audio can take a while, and the answer to a tap comes first.
fn once_drawn(sound: impl FnOnce() + 'static) {
    Timeout::new(DRAWN_MILLIS, sound).forget();
}

/// Plays and says whatever the step from one View to the next calls for.
pub fn follow(words: &Words, before: Option<&View>, view: &View) {
    // A page that has just loaded has nothing new to sound.
    let Some(before) = before else { return };
    if view.settings.sound {
        tones::play(view);
    }
    // The same words are news to the other of two players, or about another move.
    let is_news = match (&before.screen, &view.screen) {
        (_, Screen::Play(play)) => {
            play.score.setup.computer.is_none() && before.turn_id != view.turn_id
        }
        (Screen::Review(before), Screen::Review(review)) => before.ply != review.ply,
        _ => false,
    };
    let (said, says) = (says(before), says(view));
    if !view.settings.voice || crate::page::document().hidden() {
        voice::hush();
    } else if is_news || said != says {
        let kept = said.iter().zip(says).take_while(|(a, b)| a == b && !is_news).count();
        if kept == 0 {
            voice::hush();
        }
        voice::say(words, &says[kept..]);
    }
}

fn says(view: &View) -> &[Say] {
    match &view.screen {
        Screen::Play(play) => &play.says,
        Screen::Review(review) => &review.says,
        Screen::Lesson(lesson) => &lesson.says,
        _ => &[],
    }
}

/// The audio context, kept running for at least this many seconds.
fn awake_for(seconds: f64) -> Option<AudioContext> {
    let context = CONTEXT.with(|cell| cell.get_or_init(|| AudioContext::new().ok()).clone())?;
    if context.state() != AudioContextState::Running {
        settle(context.resume());
    }
    let now = crate::page::now();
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
