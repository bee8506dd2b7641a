//! Has Hard answer a move in every game. `cargo xtask smoke` runs this under Node, where a panic
//! cannot be caught: a search that asks for a clock, a thread or a file ends the run.

use serde_json::{Value, json};
use tictactoe_play::{App, Stop, game_ids};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| log(&panic.to_string())));
    for game in game_ids() {
        log(&format!("{game}: {}", answer_to_a_move(json!(game))));
    }
}

fn answer_to_a_move(game: Value) -> Value {
    let mut app = App::new(1);
    let setup = json!({
        "names": ["", ""], "computer": "hard", "x": "one", "first": "one", "next": "same", "undo": true,
    });
    send(&mut app, json!({ "start": { "game": game, "setup": setup } }));

    let view = json!(app.view());
    let places = view["screen"]["play"]["board"]["places"].as_array().expect("a board");
    let is_open = |tags: &Vec<Value>| tags.contains(&json!("open"));
    let open = places.iter().find(|place| place["tags"].as_array().is_some_and(is_open));
    let cell = &open.expect("an open place")["cell"];
    send(&mut app, json!({ "tap": { "turn": view["turn"], "cell": cell } }));

    let job = app.job().expect("a move to think about");
    job.run(&Stop::default(), |report| assert!(app.report(report))).unwrap();
    let event = &json!(app.view())["event"];
    assert_eq!(event["moved"]["mark"], "o", "{game} ended on {event}");
    event["moved"]["to"].clone()
}

fn send(app: &mut App, command: Value) {
    app.handle(serde_json::from_value(command).unwrap()).unwrap();
}
