//! Joins Chromium to the real handlers over loopback HTTP. It lives in this package alone, so no
//! build of the app contains it.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use serde_json::json;
use tictactoe_protocol::Command;

use crate::Handlers;

const LONG_POLL: Duration = Duration::from_secs(5);

pub struct Bridge {
    address: SocketAddr,
    handlers: Handlers,
    is_closed: Arc<AtomicBool>,
}

impl Bridge {
    /// A thread for each request, so that a long poll never holds up another.
    pub fn serve(handlers: Handlers) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let bridge =
            Self { address: listener.local_addr().unwrap(), handlers, is_closed: Arc::default() };
        let (handlers, is_closed) = (bridge.handlers.clone(), bridge.is_closed.clone());
        thread::spawn(move || {
            for stream in
                listener.incoming().flatten().take_while(|_| !is_closed.load(Ordering::SeqCst))
            {
                let handlers = handlers.clone();
                // An error means that the page has gone meanwhile.
                thread::spawn(move || answer(&handlers, stream).ok());
            }
        });
        bridge
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        // Ends any search, as the end of the process would.
        self.handlers.send(Command::Visible(false)).ok();
        self.is_closed.store(true, Ordering::SeqCst);
        TcpStream::connect(self.address).ok();
    }
}

fn answer(handlers: &Handlers, mut stream: TcpStream) -> io::Result<()> {
    let mut request = BufReader::new(&stream);
    let head: Vec<String> = request
        .by_ref()
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());

    let (headers, body) = if let Some(command) = path.strip_prefix("/invoke/") {
        let answer = match handlers
            .invoke(command, serde_json::from_reader(request.take(length.unwrap_or(0)))?)
        {
            Ok(answer) => json!({ "answer": answer }),
            Err(refusal) => json!({ "refusal": refusal }),
        };
        (String::new(), answer.to_string().into_bytes())
    } else if let Some(seen) =
        path.strip_prefix("/view-after/").and_then(|seen| seen.parse::<u64>().ok())
    {
        let view = handlers.view_within(LONG_POLL, |view| view.sequence > seen);
        (String::new(), json!(view).to_string().into_bytes())
    } else {
        let asset = handlers.asset(path).ok_or(io::ErrorKind::NotFound)?;
        let policy =
            asset.csp_header.map(|policy| format!("Content-Security-Policy: {policy}\r\n"));
        (
            format!("Content-Type: {}\r\n{}", asset.mime_type, policy.unwrap_or_default()),
            asset.bytes,
        )
    };
    let head = format!(
        "HTTP/1.1 200 OK\r\nConnection: close\r\nCache-Control: no-store\r\nContent-Length: {}\r\n{headers}\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), &body].concat())
}
