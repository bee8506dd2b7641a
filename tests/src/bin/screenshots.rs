//! Remakes the README's pictures from the real window. Given a folder, it pictures every screen
//! there instead, in a language if one is named, and only the screens named after that.

use std::{fs, path::Path};

use tictactoe_protocol::{Level, Setup};
use tictactoe_tests::{App, Engine, Saves, tour};

fn main() {
    let mut arguments = std::env::args().skip(1);
    match arguments.next() {
        Some(folder) => {
            let language = arguments.next().unwrap_or("en-US".into());
            every_screen(Path::new(&folder), &language, &arguments.collect::<Vec<_>>())
        }
        None => readme(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/pictures")),
    }
}

fn readme(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let shoot = |app: &App, name: &str| {
        // The pointer would leave a preview of a move on the board.
        app.stroke(&[[2.0, 2.0]]);
        app.screenshot(folder.join(name));
    };
    let child =
        Setup { names: ["Maya".into(), String::new()], ..Setup::against(Some(Level::Easy)) };
    let app = App::open(
        Engine::WebKit,
        Saves::default().with_series("classic", &child, [2, 0, 0], "1 5 9 4"),
    );
    shoot(&app, "coach.png");

    let two = Setup { names: ["Maya".into(), "Leo".into()], ..Setup::against(None) };
    let app = App::open(
        Engine::WebKit,
        Saves::default().with_series("classic", &two, [2, 2, 1], "1 2 5 3 9"),
    );
    shoot(&app, "won.png");
    app.press("Back");
    shoot(&app, "home.png");

    let moves = "5/1 1/5 5/9 9/5 5/3 3/7 7/3 3/5 5/2 2/3 3/1 1/3 3/9 9/3 3/2 2/7";
    let saves = Saves::of_two("ultimate", moves);
    let mut settings = saves.json("settings.json");
    settings["settings"]["theme"] = "dark".into();
    saves.write("settings.json", settings.to_string());
    shoot(&App::open(Engine::WebKit, saves), "ultimate.png");
}

fn every_screen(folder: &Path, language: &str, only: &[String]) {
    fs::create_dir_all(folder).unwrap();
    tour(Engine::WebKit, Some(language), |app, name| {
        if !only.is_empty() && !only.iter().any(|wanted| wanted == name) {
            return;
        }
        for (look, width, height, theme, text) in [
            ("large-text", 390, 844, "light", "200%"),
            ("phone", 390, 844, "light", "100%"),
            ("phone-dark", 390, 844, "dark", "100%"),
            ("tablet", 1180, 820, "light", "100%"),
            ("tablet-dark", 1180, 820, "dark", "100%"),
            ("small-dark", 320, 568, "dark", "100%"),
            ("small", 320, 568, "light", "100%"),
        ] {
            app.resize(width, height);
            app.run(&format!(
                "document.documentElement.dataset.theme = '{theme}';
                document.documentElement.style.fontSize = '{text}';"
            ));
            app.screenshot(folder.join(format!("{look}-{name}.png")));
        }
    });
}
