//! Random touches at the interface. `cargo xtask monkey` makes the long run.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tictactoe_play::new_game;
use tictactoe_protocol::*;
use tictactoe_rules::Ending;
use tictactoe_tests::{App, Engine, Handlers, Saves, wait_for};

use crate::{ESCAPE, monkey::length};

#[test]
fn monkey_at_the_interface() {
    let family = Setup { names: ["Maya".into(), "Leo".into()], ..Setup::against(None) };
    let saves = Saves::default().with_series("classic", &family, [30, 20, 10], "5 1");
    saves.write("lessons.json", r#"{"version":1,"done":["lines","turns"],"practised":3}"#);
    let (app, rng) = (App::open(Engine::Chromium, saves), &mut StdRng::seed_from_u64(1));
    let (home, mut size): (String, _) = (app.read("location.href"), [390, 844]);
    for step in 0..length(200, 2000) {
        let mut point = || size.map(|extent| f64::from(rng.random_range(0..extent)));
        let (here, there) = (point(), point());
        match rng.random_range(0..100) {
            0..70 => app.stroke(&[here]),
            70..80 => app.strokes(&[&[here], &[here]], 20),
            80..85 => app.stroke(&[here, there]),
            85..92 => {
                app.fingers("touchStart", &[here, there]);
                app.fingers("touchMove", &[there, here]);
                app.fingers("touchEnd", &[]);
            }
            92..95 => {
                size.reverse();
                app.resize(size[0], size[1]);
            }
            // From the home screen, Back would leave the app, as it should.
            95..98 => drop(app.run("if (history.state > 0 && !document.querySelector('[data-screen=home]')) history.back()")),
            _ => app.reload(),
        }
        assert_eq!(
            app.read::<(String, f64)>("[location.href, visualViewport.scale]"),
            (home.clone(), 1.0)
        );
        if step % 20 == 0 {
            assert_the_score_is_the_saved_games(&app);
        }
    }
    // However the monkey left it, the way home is open.
    wait_for("the way home", || {
        if app.has("dialog") {
            app.keys(ESCAPE);
        } else if !app.has("[data-screen=home]") {
            app.answered(|| app.click(".do-back"));
        }
        app.has("[data-screen=home]").then_some(())
    });
    let handlers = Handlers::open(&app.saves.folder());
    let form = handlers
        .send(Command::Open(Page::Setup { game: "classic".into(), computer: false }))
        .unwrap();
    let Screen::Setup(SetupForm { current, earlier, .. }) = form.screen else {
        panic!("not the setup")
    };
    let is_kept = |score: &Score| {
        score.setup.names == family.names
            && score.wins[0] >= 30
            && score.wins[1] >= 20
            && score.draws >= 10
    };
    assert!(current.iter().chain(&earlier).any(is_kept));
    let done = app.saves.json("lessons.json").to_string();
    assert!(done.contains("lines") && done.contains("turns"));
    app.assert_no_faults();
}

/// On a board, the score that is shown comes to equal the saved games replayed.
fn assert_the_score_is_the_saved_games(app: &App) {
    let saved = |file: &str| {
        serde_json::from_slice::<Value>(&std::fs::read(app.saves.folder().join(file)).ok()?).ok()
    };
    wait_for("the score to match the games", || {
        let shown: Vec<u64> = app.read(
            "[...document.querySelectorAll('[data-screen=play] .wins')].map((e) => +e.textContent)",
        );
        if shown.is_empty() {
            return Some(());
        }
        let id = saved("settings.json")?["open"]["game"].as_str()?.to_owned();
        let (series, mut game) = (saved(&format!("{id}.json"))?["series"].take(), new_game(&id)?);
        for written in series["moves"].as_array()? {
            game.play(game.read(written.as_str()?).unwrap()).unwrap();
        }
        let mut wins = [series["wins"][0].as_u64()?, series["wins"][1].as_u64()?];
        if let Some(Ending::Win(side)) = game.ending() {
            wins[side.index() ^ usize::from(series["starter"] == "two")] += 1;
        }
        (shown == wins).then_some(())
    });
}
