//! Thinking, away from the taps. Each job has a worker of its own, which runs `crates/thinker`, so a
//! trap spoils nothing and a search's memory goes when it ends.

use futures_util::future::{AbortHandle, abortable};
use gloo_timers::future::TimeoutFuture;
use js_sys::Array;
use tictactoe_play::{Job, Report};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, MessageEvent, Url, WorkerOptions, WorkerType};

use super::{Events, host::Site};

/// A worker cannot start if the network goes before a first visit has fetched its files.
const RETRY_MILLIS: u32 = 1000;

/// Stops when it is dropped.
pub struct Search(AbortHandle);

impl Search {
    /// `cannot_start` is called the first time that a worker cannot.
    pub fn start(
        job: Job,
        site: Site,
        report: impl Fn(Report) + 'static,
        cannot_start: impl FnOnce() + 'static,
    ) -> Self {
        let (search, handle) = abortable(async move {
            let mut cannot_start = Some(cannot_start);
            let mut pause = Some(TimeoutFuture::new(job.pause().as_millis() as u32));
            let mut report = async |found| {
                if let Some(pause) = pause.take() {
                    pause.await;
                }
                report(found);
            };
            // The tap is drawn first.
            TimeoutFuture::new(0).await;
            for job in job.and_weaker() {
                let is_done = loop {
                    match in_a_worker(&job, &site, &mut report).await {
                        Ok(is_done) => break is_done,
                        Err(_) => cannot_start.take().into_iter().for_each(|tell| tell()),
                    }
                    TimeoutFuture::new(RETRY_MILLIS).await;
                };
                if is_done {
                    return;
                }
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

/// Says whether the job was done. It is an error if the worker could not be started.
async fn in_a_worker(
    job: &Job,
    site: &Site,
    report: &mut impl AsyncFnMut(Report),
) -> Result<bool, JsValue> {
    let module = JsFuture::from(site.thinker()).await?;
    let Worker { worker, sign } = &Worker::start()?;
    let mut events = Events::of(worker, ["message", "error"]);
    let job = serde_json::to_string(job).unwrap_or_default();
    worker.post_message(&Array::of3(&module, &job.into(), &sign.into()))?;
    loop {
        let message: MessageEvent =
            events.next("message").await.ok_or("no worker")?.unchecked_into();
        let (said, read) = (message.data(), |text: String| serde_json::from_str(&text).ok());
        match said.as_string().and_then(read) {
            Some(found) => report(found).await,
            None => return said.as_bool().ok_or(said),
        }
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
