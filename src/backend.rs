//! The shell: Tauri's two commands, or the site's. No other file knows which it is.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo_timers::callback::Timeout;
use js_sys::{JSON, JsString, Object, Reflect};
use serde::de::DeserializeOwned;
use tictactoe_protocol::{Command, Refusal, View};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{device::property, page};

#[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn invoke(command: &str, arguments: &Object) -> Result<JsValue, JsValue>;

    type Channel;
    #[wasm_bindgen(constructor)]
    fn new() -> Channel;
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(channel: &Channel, listener: &JsValue);
}

#[wasm_bindgen]
extern "C" {
    /// From `crates/web/site/start.js`. Like a channel, it has `onmessage`.
    #[wasm_bindgen(extends = Channel)]
    type Site;
    #[wasm_bindgen(method, catch)]
    async fn watch(site: &Site) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn send(site: &Site, command: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, js_name = isElsewhere)]
    fn is_elsewhere(site: &Site) -> bool;
    #[wasm_bindgen(method, js_name = takeOver)]
    fn take_over(site: &Site);
    #[wasm_bindgen(method, getter)]
    fn offer(site: &Site) -> Option<Object>;
    #[wasm_bindgen(method)]
    fn install(site: &Site);
    #[wasm_bindgen(method, getter)]
    fn offline(site: &Site) -> String;
    #[wasm_bindgen(method, getter, js_name = sharesFiles)]
    fn shares_files(site: &Site) -> bool;
    #[wasm_bindgen(method, js_name = noteShown)]
    fn note_shown(site: &Site, is_home: bool, is_saved: bool);

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(encoder: &TextEncoder, text: &JsString) -> Vec<u8>;
}

const RETRY_MILLIS: u32 = 100;
/// The window's event for a change in what [`is_elsewhere`], [`installing`] or [`offline`] says.
pub const CHANGED: &str = "sitechange";

/// How a page can become an app on the home screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Installing {
    /// The browser offers it, and [`install`] takes that up.
    Offered,
    /// On an iPhone or iPad, through the Share button.
    ByHand,
}

/// Whether the site would open with no network.
#[derive(Clone, Copy, PartialEq)]
pub enum Offline {
    Ready,
    Downloading,
    /// The browser will not keep it, as in some private windows, or without HTTPS.
    Unavailable,
}

fn site() -> Option<Site> {
    property(&page::window(), "site")
}

pub fn is_in_a_browser() -> bool {
    site().is_some()
}

/// Whether another tab holds the games.
pub fn is_elsewhere() -> bool {
    site().is_some_and(|site| site.is_elsewhere())
}

pub fn take_over() {
    site().inspect(Site::take_over);
}

pub fn installing() -> Option<Installing> {
    let (site, navigator) = (site()?, page::window().navigator());
    // Only Safari has this property, and a Mac has no touch screen.
    let is_a_tab = Reflect::get(&navigator, &"standalone".into()).is_ok_and(|it| it == false);
    let by_hand = (is_a_tab && navigator.max_touch_points() > 0).then_some(Installing::ByHand);
    site.offer().map(|_| Installing::Offered).or(by_hand)
}

pub fn install() {
    site().inspect(Site::install);
}

/// `None` in the app, which never needs a network.
pub fn offline() -> Option<Offline> {
    Some(match site()?.offline().as_str() {
        "ready" => Offline::Ready,
        "downloading" => Offline::Downloading,
        _ => Offline::Unavailable,
    })
}

/// Whether a backup goes through the share sheet, and not to the downloads.
pub fn shares_files() -> bool {
    site().is_some_and(|site| site.shares_files())
}

/// The site switches to a new version only on Home, with everything saved.
pub fn note_shown(is_home: bool, is_saved: bool) {
    if let Some(site) = site() {
        site.note_shown(is_home, is_saved);
    }
}

#[derive(Clone)]
pub struct Backend {
    on_view: Callback<View>,
    on_refusal: Callback<Refusal>,
    /// Handlers run on several threads, so commands go one at a time to keep their order.
    /// The first in the queue is the one on its way.
    queue: Rc<RefCell<VecDeque<Command>>>,
}

impl Backend {
    pub fn connect(on_view: Callback<View>, on_refusal: Callback<Refusal>) -> Self {
        watch(on_view.clone());
        Self { on_view, on_refusal, queue: Rc::default() }
    }

    pub fn send(&self, command: Command) {
        self.queue.borrow_mut().push_back(command);
        if self.queue.borrow().len() == 1 {
            spawn_local(self.clone().deliver());
        }
    }

    async fn deliver(self) {
        let first =
            || self.queue.borrow().front().and_then(|command| serde_json::to_string(command).ok());
        while let Some(command) = first() {
            let command = JSON::parse(&command).unwrap_or_default();
            let answer = match site() {
                Some(site) => site.send(&command).await,
                None => call("send", "command", &command).await,
            };
            match answer {
                Ok(view) => read(&view).into_iter().for_each(|view| self.on_view.emit(view)),
                Err(refusal) => {
                    read(&refusal).into_iter().for_each(|refusal| self.on_refusal.emit(refusal))
                }
            }
            self.queue.borrow_mut().pop_front();
        }
    }
}

fn watch(on_view: Callback<View>) {
    let (channel, told) = (site().map_or_else(Channel::new, Into::into), on_view.clone());
    let listener = move |view: JsValue| read(&view).into_iter().for_each(|view| told.emit(view));
    channel.set_onmessage(&Closure::<dyn Fn(JsValue)>::new(listener).into_js_value());
    spawn_local(async move {
        let answer = match site() {
            Some(site) => site.watch().await,
            None => call("watch", "views", &channel).await,
        };
        match answer.ok().as_ref().and_then(read) {
            Some(view) => on_view.emit(view),
            // On a phone the page can be up before the handlers have loaded the saves.
            None => drop(Timeout::new(RETRY_MILLIS, move || watch(on_view)).forget()),
        }
    });
}

async fn call(command: &str, name: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let arguments = Object::new();
    Reflect::set(&arguments, &name.into(), argument)?;
    invoke(command, &arguments).await
}

fn read<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    // `as_string` would copy a whole board in JavaScript, a character at a time.
    let bytes = TextEncoder::new().encode(&JSON::stringify(value).ok()?);
    serde_json::from_str(str::from_utf8(&bytes).ok()?).ok()
}
