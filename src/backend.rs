//! The two Tauri commands.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo_timers::callback::Timeout;
use js_sys::{JSON, JsString, Object, Reflect};
use serde::de::DeserializeOwned;
use tictactoe_protocol::{Command, Refusal, View};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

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
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(encoder: &TextEncoder, text: &JsString) -> Vec<u8>;
}

const RETRY_MILLIS: u32 = 100;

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
            match call("send", "command", &JSON::parse(&command).unwrap_or_default()).await {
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
    let (channel, told) = (Channel::new(), on_view.clone());
    let listener = move |view: JsValue| read(&view).into_iter().for_each(|view| told.emit(view));
    channel.set_onmessage(&Closure::<dyn Fn(JsValue)>::new(listener).into_js_value());
    spawn_local(async move {
        match call("watch", "views", &channel).await.ok().as_ref().and_then(read) {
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
