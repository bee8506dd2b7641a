//! What the browser can do for the app on some devices. Each may be missing, or refused.

use std::rc::{Rc, Weak};

use futures_channel::oneshot;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use tictactoe_play::feedback::{Feel, IDLE, feel, is_watched};
use tictactoe_protocol::{Theme, View};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::window;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(pattern: Array) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    type WakeLock;
    #[wasm_bindgen(method, catch)]
    async fn release(lock: &WakeLock) -> Result<JsValue, JsValue>;

    type MediaQuery;
    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQuery;
    #[wasm_bindgen(method, getter)]
    fn matches(query: &MediaQuery) -> bool;
}

#[derive(Default)]
pub struct Device {
    /// While the screen is kept on. The timer owns the wake lock, so its end is the lock's.
    awake: Option<(Timeout, Weak<Awake>)>,
    theme: Option<Theme>,
    /// The sequence of the last View that was followed.
    followed: Option<u64>,
    has_asked: bool,
}

impl Device {
    pub fn follow(&mut self, view: &View) {
        if self.theme.replace(view.settings.theme) != Some(view.settings.theme) {
            colour_the_bars(view.settings.theme);
        }
        // Another try at the storage makes a View with the same event again.
        if self.followed.replace(view.sequence) == Some(view.sequence) {
            return;
        }
        if let Some(feel) = feel(view) {
            vibrate(pulses(feel).iter().copied().map(JsValue::from).collect()).ok();
        }
        // The browser takes the lock from a hidden page, so it is asked for again on return.
        self.awake = (is_watched(&view.screen) && is_visible()).then(|| {
            let held = self.awake.as_ref().and_then(|(_, awake)| awake.upgrade());
            // Safari refuses until the page has been touched.
            let held = held.filter(|awake| !awake.is_refused());
            let awake = held.unwrap_or_else(Awake::request);
            let weak = Rc::downgrade(&awake);
            (Timeout::new(IDLE.as_millis() as u32, move || drop(awake)), weak)
        });
    }

    /// Firefox puts this question to the user, so it is asked only for the first save ever, and in
    /// the installed app, where the other browsers are likeliest to agree.
    pub fn ask_to_keep_the_saves(&mut self, is_first: bool) {
        let is_new = !std::mem::replace(&mut self.has_asked, true);
        if is_new && (is_first || match_media("(display-mode: standalone)").matches()) {
            spawn_local(async { drop(granted(persist()).await) });
        }
    }
}

pub fn is_visible() -> bool {
    window().document().is_some_and(|document| !document.hidden())
}

/// An `async` import would catch a refusal, but not the lack of the function.
async fn granted(asked: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(asked?).await
}

/// Milliseconds, on and off in turn.
fn pulses(feel: Feel) -> &'static [u8] {
    match feel {
        Feel::Touch => &[8],
        Feel::Move => &[18],
        Feel::Success => &[30, 70, 50],
        Feel::Refusal => &[25, 50, 25, 50, 25],
    }
}

/// The page names a colour for each theme, and the browser takes the first whose query holds.
fn colour_the_bars(theme: Theme) -> Option<()> {
    let query = match theme {
        Theme::System => "(prefers-color-scheme: dark)",
        Theme::Light => "not all",
        Theme::Dark => "all",
    };
    window().document()?.get_element_by_id("dark-bars")?.set_attribute("media", query).ok()
}

/// Keeps the screen on until it is dropped.
struct Awake {
    hold: oneshot::Sender<()>,
}

impl Awake {
    fn request() -> Rc<Self> {
        let (hold, dropped) = oneshot::channel();
        spawn_local(async {
            if let Ok(lock) = granted(request_wake_lock("screen")).await {
                dropped.await.ok();
                lock.unchecked_into::<WakeLock>().release().await.ok();
            }
        });
        Rc::new(Self { hold })
    }

    fn is_refused(&self) -> bool {
        self.hold.is_canceled()
    }
}
