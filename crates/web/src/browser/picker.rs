//! The file of a backup: a download one way, and the browser's picker the other.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use tictactoe_play::{Backup, FileOutcome, FileRequest, LARGEST_BACKUP};
use tictactoe_protocol::BackupProblem;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, HtmlInputElement, Url};

use super::{Events, window};

/// Nothing says when a download has begun, and Safari first asks whether it may.
const DOWNLOAD_MILLIS: u32 = 10 * 60 * 1000;

pub async fn run(request: FileRequest) -> FileOutcome {
    let done = match request {
        FileRequest::Write { name, text } => {
            download(&name, &text).or(Err(BackupProblem::Unwritable))
        }
        FileRequest::Read => match pick().await {
            Ok(Some(file)) => read(&file).await,
            Ok(None) => Ok(FileOutcome::Cancelled),
            Err(_) => Err(BackupProblem::Unreadable),
        },
    };
    done.unwrap_or_else(FileOutcome::Failed)
}

fn download(name: &str, text: &str) -> Result<FileOutcome, JsValue> {
    let (parts, options) = (Array::of1(&Uint8Array::from(text.as_bytes())), BlobPropertyBag::new());
    options.set_type("application/json");
    let file = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let address = Url::create_object_url_with_blob(&file)?;
    let link = hidden("a", &[("href", &address), ("download", name)])?;
    link.click();
    link.remove();
    Timeout::new(DOWNLOAD_MILLIS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(FileOutcome::Written)
}

/// Of any name, since a backup may have been renamed.
async fn pick() -> Result<Option<File>, JsValue> {
    let input: HtmlInputElement = hidden("input", &[("type", "file")])?.unchecked_into();
    let mut events = Events::of(&input, ["change", "cancel"]);
    input.click();
    let picked = events.next("change").await.and_then(|_| input.files()?.get(0));
    input.remove();
    Ok(picked)
}

async fn read(file: &File) -> Result<FileOutcome, BackupProblem> {
    if file.size() > LARGEST_BACKUP as f64 {
        return Err(BackupProblem::TooLarge);
    }
    let bytes = JsFuture::from(file.array_buffer()).await.or(Err(BackupProblem::Unreadable))?;
    Backup::read(&Uint8Array::new(&bytes).to_vec()).map(FileOutcome::Read)
}

/// In the page, since Safari tells an input nothing otherwise.
fn hidden(tag: &str, attributes: &[(&str, &str)]) -> Result<HtmlElement, JsValue> {
    let document = window().document().ok_or("no document")?;
    let element: HtmlElement = document.create_element(tag)?.unchecked_into();
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
    element.set_hidden(true);
    document.body().ok_or("no body")?.append_child(&element)?;
    Ok(element)
}
