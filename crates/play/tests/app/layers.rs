//! The rule that the crate's modules are layers.

use std::{fs, path::Path};

/// From the bottom. Each may use only those before it.
const LAYERS: [&str; 9] =
    ["games", "family", "storage", "coach", "analysis", "learning", "session", "screens", "app"];

/// The first name in each path that starts with `crate::`, in braces too.
fn used_from_the_root(source: &str) -> Vec<String> {
    let mut used = Vec::new();
    for path in source.split("crate::").skip(1) {
        let (mut depth, mut starts) = (0, vec![path]);
        for (at, letter) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(path[at + 1..].trim_start()),
                _ => {}
            }
        }
        let name =
            |text: &str| text.chars().take_while(|c| c.is_alphanumeric()).collect::<String>();
        used.extend(starts.into_iter().map(name).filter(|name| !name.is_empty()));
    }
    used
}

fn check(path: &Path, allowed: &[&str]) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            check(&entry.unwrap().path(), allowed);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let is_a_test = path.to_string_lossy().ends_with("tests.rs");
        let source = fs::read_to_string(path).unwrap();
        for used in used_from_the_root(&source).iter().filter(|_| !is_a_test) {
            assert!(allowed.contains(&&**used), "{} uses crate::{used}", path.display());
        }
    }
}

#[test]
fn no_module_uses_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, layer) in LAYERS.iter().enumerate() {
        let path = source.join(if *layer == "app" { "app.rs" } else { layer });
        assert!(path.exists(), "{layer}");
        check(&path, &LAYERS[..=index]);
    }
}

#[test]
fn the_check_sees_every_module_in_a_use() {
    let source =
        "use crate::{\n  games::{Game, start},\n  App,\n};\nfn f(_: crate::family::Clock) {}";
    assert_eq!(used_from_the_root(source), ["games", "App", "family"]);
}
