//! All that needs a browser.

mod database;
mod device;
mod host;
mod picker;
mod thinking;

use std::pin::pin;

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_util::{
    StreamExt,
    future::{Either, select},
};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, EventTarget, Window};

fn window() -> Window {
    web_sys::window().expect_throw("the shell runs in a page")
}

fn log(line: String) {
    web_sys::console::error_1(&format!("tictactoe: {line}").into());
}

/// Gives `None`, and drops the work, if it takes longer than this.
async fn within<T>(millis: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(millis)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

/// A target's events of some kinds, in order, for as long as this is kept.
struct Events {
    received: UnboundedReceiver<Event>,
    _listeners: [EventListener; 2],
}

impl Events {
    fn of(target: &EventTarget, kinds: [&'static str; 2]) -> Self {
        let (sender, received) = unbounded();
        let listen = |kind| {
            let sender = sender.clone();
            EventListener::new(target, kind, move |event| {
                drop(sender.unbounded_send(event.clone()))
            })
        };
        Self { received, _listeners: kinds.map(listen) }
    }

    /// The next event, if it is of this kind.
    async fn next(&mut self, kind: &str) -> Option<Event> {
        self.received.next().await.filter(|event| event.type_() == kind)
    }
}
