//! What programs and saves of a release can rely on. The files in release/ were recorded from that
//! release, and never change.
//!
//! A line of a script sends a command, or lets the computer `think`, or does neither, and has the
//! `answer`. Every field of that must stay; new ones may appear. Those named in `by_shape` are the
//! computer's choice, and need only keep their form.

use std::{collections::BTreeSet, fs, path::PathBuf};

use serde_json::{Value, json};

use crate::{desk::Desk, disk::Disk};

/// The coach's sentences and a review's marks may improve.
const ALWAYS_BY_SHAPE: [&str; 2] = ["says", "mistakes"];
/// Only whether these have changed means anything.
const COUNTERS: [&str; 2] = ["sequence", "turn"];

fn recorded(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/app/release/1", path].iter().collect()
}

fn script(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(recorded(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The path to the first part of `then` that `now` has not kept.
fn difference(then: &Value, now: &Value, by_shape: &[&str], is_exact: bool) -> Option<String> {
    let is_kept = match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            return then.iter().find_map(|(key, then)| {
                let is_exact = is_exact && !by_shape.contains(&key.as_str());
                let Some(now) = now.get(key) else { return Some(format!("/{key} is gone")) };
                Some(format!("/{key}{}", difference(then, now, by_shape, is_exact)?))
            });
        }
        (Value::Array(then), Value::Array(now)) if is_exact && then.len() == now.len() => {
            return (0..).zip(then.iter().zip(now)).find_map(|(n, (then, now))| {
                Some(format!("/{n}{}", difference(then, now, by_shape, true)?))
            });
        }
        _ if is_exact => then == now,
        (Value::Array(then), Value::Array(now)) => {
            let is_alike =
                |now| then.iter().any(|then| difference(then, now, &[], false).is_none());
            then.is_empty() || now.iter().all(is_alike)
        }
        _ => std::mem::discriminant(then) == std::mem::discriminant(now),
    };
    (!is_kept).then(|| format!(" was {then}, and is {now}"))
}

fn replay(name: &str, mut desk: Desk) {
    let (mut then, mut now) = (Value::Null, Value::Null);
    for (line, mut step) in (1..).zip(script(name)) {
        let mut outcome = Ok(());
        if let Some(command) = step.get_mut("send") {
            for pointer in ["/tap/turn", "/next/turn"] {
                if let Some(turn) = command.pointer_mut(pointer) {
                    *turn = json!(now["turn"].as_u64().unwrap() - u64::from(*turn != then["turn"]));
                }
            }
            outcome = desk.app.handle(serde_json::from_value(command.clone()).unwrap());
        } else if step["think"] == true {
            desk.think();
        }
        let answer = match outcome {
            // Through text, as on the wire, where an `f32` has its shortest spelling.
            Ok(()) => serde_json::to_string(&desk.app.view()).unwrap().parse().unwrap(),
            Err(refusal) => json!({ "refusal": refusal }),
        };
        let named = step["by_shape"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let by_shape: Vec<&str> = named.chain(ALWAYS_BY_SHAPE).chain(COUNTERS).collect();
        let found = difference(&step["answer"], &answer, &by_shape, true);
        assert_eq!(found, None, "{name}:{line}: {}", step["send"]);
        if answer.get("refusal").is_none() {
            for counter in COUNTERS {
                let rose = |from: &Value, to: &Value| from[counter].as_u64() < to[counter].as_u64();
                let [rose, rises] = [rose(&then, &step["answer"]), rose(&now, &answer)];
                assert_eq!(rose, rises, "{name}:{line}: whether {counter} rises");
            }
            (then, now) = (step["answer"].take(), answer);
        }
    }
}

#[test]
fn every_command_is_answered_as_it_was() {
    replay("commands.jsonl", Desk::new(1));
}

#[test]
fn the_saves_of_every_game_open_as_they_did() {
    let disk = Disk::default();
    for file in fs::read_dir(recorded("saves")).unwrap().map(Result::unwrap) {
        disk.put(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    replay("saves.jsonl", Desk::on(disk, 2));
}

#[test]
fn the_scripts_have_all_fifteen_commands_and_eleven_pages() {
    let name = |value: &Value| {
        value.as_str().or_else(|| Some(value.as_object()?.keys().next()?)).map(String::from)
    };
    let script = ["commands.jsonl", "saves.jsonl"].map(script).concat();
    let served = || script.iter().filter(|step| step["answer"].get("refusal").is_none());
    let commands: BTreeSet<_> = served().filter_map(|step| name(&step["send"])).collect();
    let pages: BTreeSet<_> = served().filter_map(|step| name(&step["send"]["open"])).collect();
    assert_eq!((commands.len(), pages.len()), (15, 11), "{pages:?}");
}

#[test]
fn the_comparison_allows_new_fields_and_nothing_else() {
    let then = json!({ "wins": [1, 0], "says": ["say-won"] });
    let differs = |now| difference(&then, &now, &ALWAYS_BY_SHAPE, true).is_some();
    assert!(!differs(json!({ "wins": [1, 0], "says": ["say-a", "say-b"], "new": 1 })));
    assert!(differs(json!({ "wins": [0, 1], "says": [] })));
    assert!(differs(json!({ "wins": [1, 0, 0], "says": [] })));
    assert!(differs(json!({ "wins": [1, 0], "says": [{ "id": "say-won" }] })));
    assert!(differs(json!({ "wins": [1, 0] })));
}
