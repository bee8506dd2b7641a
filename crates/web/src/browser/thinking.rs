//! Thinking, away from the taps. Each job has a worker of its own, which runs `crates/thinker`, so a
//! trap spoils nothing and a search's memory goes when it ends.

use futures_util::future::{AbortHandle, abortable};
use gloo_timers::future::TimeoutFuture;
use js_sys::Array;
use tictactoe_play::{Job, Report};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, MessageEvent, Url, WorkerOptions, WorkerType};

use super::{Events, host::Site, within};

/// A worker cannot start if the network goes before a first visit has fetched its files.
const RETRY_MILLIS: u32 = 1000;
/// A worker that the system kills sends no event, so one that says nothing for this long is taken
/// for dead. A search reports within a second or two. Each further try is given this much more.
const SILENCE_MILLIS: u32 = 10_000;
/// After this many, the job may be too much for the device, and a weaker one is tried.
const MOST_SILENCES: u32 = 3;

enum Outcome {
    Done,
    /// The search trapped, or found no move.
    Failed,
    /// The worker died, or its script never arrived.
    Silent,
    CannotStart,
}

/// Stops when it is dropped.
pub struct Search(AbortHandle);

impl Search {
    /// `is_stuck` is called once, when a worker cannot start or a second one has gone silent.
    pub fn start(
        job: Job,
        site: Site,
        report: impl Fn(Report) + 'static,
        is_stuck: impl FnOnce() + 'static,
    ) -> Self {
        let (search, handle) = abortable(async move {
            let mut is_stuck = Some(is_stuck);
            let mut pause = Some(TimeoutFuture::new(job.pause().as_millis() as u32));
            let mut report = async |found| {
                if let Some(pause) = pause.take() {
                    pause.await;
                }
                report(found);
            };
            // The tap is drawn first.
            TimeoutFuture::new(0).await;
            let (mut job, mut silences) = (job, 0);
            loop {
                let limit = SILENCE_MILLIS * (1 + silences.min(MOST_SILENCES));
                let outcome = in_a_worker(&job, &site, limit, &mut report).await;
                match outcome.unwrap_or(Outcome::CannotStart) {
                    Outcome::Done => return,
                    Outcome::Failed => {
                        let Some(weaker) = job.weaker() else { return };
                        job = weaker;
                        continue;
                    }
                    Outcome::Silent => {
                        silences += 1;
                        if silences == 1 {
                            continue;
                        }
                        if silences >= MOST_SILENCES {
                            job = job.clone().weaker().unwrap_or(job);
                        }
                    }
                    Outcome::CannotStart => {}
                }
                if let Some(tell) = is_stuck.take() {
                    tell();
                }
                TimeoutFuture::new(RETRY_MILLIS).await;
            }
        });
        spawn_local(async { search.await.unwrap_or_default() });
        Self(handle)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// `limit` is for each wait: for the module, and for the worker's next message.
async fn in_a_worker(
    job: &Job,
    site: &Site,
    limit: u32,
    report: &mut impl AsyncFnMut(Report),
) -> Result<Outcome, JsValue> {
    // The download goes on, and the next try waits for the same one.
    let Some(module) = within(limit, JsFuture::from(site.thinker())).await else {
        return Ok(Outcome::CannotStart);
    };
    let module = module?;
    let Worker { worker, sign } = &Worker::start()?;
    let mut events = Events::of(worker, ["message", "error"]);
    let job = serde_json::to_string(job).unwrap_or_default();
    worker.post_message(&Array::of3(&module, &job.into(), &sign.into()))?;
    loop {
        let Some(message) = within(limit, events.next("message")).await else {
            return Ok(Outcome::Silent);
        };
        let said = message.ok_or("no worker")?.unchecked_into::<MessageEvent>().data();
        if let Some(found) = said.as_string().and_then(|text| serde_json::from_str(&text).ok()) {
            report(found).await;
            continue;
        }
        return Ok(match said.as_bool() {
            Some(true) => Outcome::Done,
            Some(false) => Outcome::Failed,
            None => Outcome::CannotStart,
        });
    }
}

struct Worker {
    worker: web_sys::Worker,
    /// An address that answers while the job is wanted. Chromium lets a terminated worker run for
    /// two more seconds, and without special headers there is no shared memory to tell it by.
    sign: String,
}

impl Worker {
    fn start() -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options("thinking-worker.js", &options)?;
        Ok(Self { worker, sign: Url::create_object_url_with_blob(&Blob::new()?)? })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.sign).ok();
        self.worker.terminate();
    }
}
