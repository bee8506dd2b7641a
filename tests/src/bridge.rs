//! Joins Chromium to the real handlers over loopback HTTP. It lives in this package alone, so no
//! build of the app contains it.

use std::{io, sync::Arc, thread, time::Duration};

use serde_json::{Value, json};
use tictactoe_protocol::Command;
use tiny_http::{HTTPVersion, Header, Request, Response, ResponseBox, Server};

use crate::Handlers;

const LONG_POLL: Duration = Duration::from_secs(5);

pub struct Bridge {
    server: Arc<Server>,
    handlers: Handlers,
}

impl Bridge {
    /// A thread for each request, so that a long poll never holds up another.
    pub fn serve(handlers: Handlers) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let bridge = Self { server: server.clone(), handlers: handlers.clone() };
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let handlers = handlers.clone();
                // An error means that the page has gone meanwhile.
                thread::spawn(move || respond(&handlers, request).ok());
            }
        });
        bridge
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        // Ends any search, as the end of the process would.
        self.handlers.send(Command::Visible(false)).ok();
        self.server.unblock();
    }
}

fn respond(handlers: &Handlers, mut request: Request) -> io::Result<()> {
    let response = answer(handlers, &mut request)?.with_header(header("Cache-Control", "no-store"));
    // HTTP/1.0 has the browser close each connection. After a burst of them, tiny_http can leave
    // one unread until another has closed.
    let mut writer = request.into_writer();
    response.raw_print(&mut writer, HTTPVersion(1, 0), &[], false, None)?;
    writer.flush()
}

fn answer(handlers: &Handlers, request: &mut Request) -> io::Result<ResponseBox> {
    let path = request.url().to_owned();
    let as_json = |value: Value| Response::from_string(value.to_string()).boxed();
    if let Some(command) = path.strip_prefix("/invoke/") {
        let arguments = serde_json::from_reader(request.as_reader())?;
        return Ok(as_json(match handlers.invoke(command, arguments) {
            Ok(answer) => json!({ "answer": answer }),
            Err(refusal) => json!({ "refusal": refusal }),
        }));
    }
    if let Some(Ok(seen)) = path.strip_prefix("/view-after/").map(str::parse::<u64>) {
        return Ok(as_json(json!(handlers.view_within(LONG_POLL, |view| view.sequence > seen))));
    }
    let Some(asset) = handlers.asset(&path) else { return Ok(Response::empty(404).boxed()) };
    let mut response = Response::from_data(asset.bytes);
    response.add_header(header("Content-Type", &asset.mime_type));
    if let Some(policy) = asset.csp_header {
        response.add_header(header("Content-Security-Policy", &policy));
    }
    Ok(response.boxed())
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).unwrap()
}
