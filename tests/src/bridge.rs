//! Joins Chromium to the real handlers over loopback HTTP. It lives in this package alone, so no
//! build of the app contains it.

use std::{sync::Arc, thread, time::Duration};

use serde_json::{Value, json};
use tiny_http::{Header, Request, Response, Server};

use crate::Handlers;

const LONG_POLL: Duration = Duration::from_secs(5);

pub struct Bridge {
    server: Arc<Server>,
    handlers: Handlers,
}

impl Bridge {
    pub fn serve(handlers: Handlers) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let (listening, served) = (server.clone(), handlers.clone());
        thread::spawn(move || {
            for request in listening.incoming_requests() {
                let handlers = served.clone();
                thread::spawn(move || answer(&handlers, request));
            }
        });
        Self { server, handlers }
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        // Ends any search, as the end of the process would.
        self.handlers.send(tictactoe_protocol::Command::Visible(false)).ok();
        self.server.unblock();
    }
}

fn answer(handlers: &Handlers, mut request: Request) {
    let path = request.url().to_owned();
    let header = |name: &str, value: &str| Header::from_bytes(name, value).unwrap();
    let response = if let Some(command) = path.strip_prefix("/invoke/") {
        let arguments: Value = serde_json::from_reader(request.as_reader()).unwrap_or_default();
        match handlers.invoke(command, arguments) {
            Ok(answer) => Response::from_string(json!({ "answer": answer }).to_string()),
            Err(refusal) => Response::from_string(json!({ "refusal": refusal }).to_string()),
        }
    } else if let Some(seen) =
        path.strip_prefix("/view-after/").and_then(|seen| seen.parse::<u64>().ok())
    {
        Response::from_string(
            json!(handlers.view_within(LONG_POLL, |view| view.sequence > seen)).to_string(),
        )
    } else if let Some(asset) = handlers.asset(&path) {
        let response =
            Response::from_data(asset.bytes).with_header(header("Content-Type", &asset.mime_type));
        asset.csp_header.iter().fold(response, |response, csp| {
            response.with_header(header("Content-Security-Policy", csp))
        })
    } else {
        Response::from_string("").with_status_code(404)
    };
    // The page may have gone meanwhile.
    request.respond(response).ok();
}
