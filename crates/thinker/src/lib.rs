//! What the site's worker runs: one job. `crates/web/src/browser/thinking.rs` is the other end.
#![cfg(target_arch = "wasm32")]

use std::cell::{Cell, RefCell};

use js_sys::{Date, Function};
use tictactoe_play::{Job, Stop};
use wasm_bindgen::prelude::*;
use web_sys::{XmlHttpRequest, console};

/// Between two looks at whether the job is still wanted.
const LOOK_MILLIS: f64 = 20.0;

thread_local! {
    static SIGN: RefCell<String> = const { RefCell::new(String::new()) };
    static LOOKED_AT: Cell<f64> = const { Cell::new(0.0) };
    static IS_UNWANTED: Cell<bool> = const { Cell::new(false) };
}

/// Gives `report` each finding, and says whether the job was done. It stops once `sign`, an
/// address, no longer answers.
#[wasm_bindgen]
pub fn think(job: &str, sign: String, report: &Function) -> bool {
    std::panic::set_hook(Box::new(|panic| console::error_1(&panic.to_string().into())));
    SIGN.set(sign);
    // A host's own security policy may forbid looking. Then only the browser stops the worker.
    let stop = if look().is_ok() { Stop::asking(is_unwanted) } else { Stop::default() };
    let report = |found| {
        let text = serde_json::to_string(&found).unwrap_or_default();
        report.call1(&JsValue::NULL, &text.into()).ok();
    };
    serde_json::from_str(job).is_ok_and(|job: Job| job.run(&stop, report).is_ok())
}

fn is_unwanted() -> bool {
    if !IS_UNWANTED.get() && (Date::now() - LOOKED_AT.get()).abs() >= LOOK_MILLIS {
        IS_UNWANTED.set(look().is_err());
    }
    IS_UNWANTED.get()
}

fn look() -> Result<(), JsValue> {
    let request = XmlHttpRequest::new()?;
    SIGN.with_borrow(|sign| request.open_with_async("GET", sign, false))?;
    request.send()?;
    LOOKED_AT.set(Date::now());
    if request.status()? == 200 { Ok(()) } else { Err(JsValue::NULL) }
}
