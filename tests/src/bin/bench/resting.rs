//! What the app uses while it thinks, and while it does nothing.

use std::{thread::sleep, time::Duration};

use tictactoe_protocol::Level;
use tictactoe_tests::{App, Engine, Saves, given};

use crate::{processes, report};

/// Long enough for a spoken sentence to end and the audio to rest.
const SETTLE: Duration = Duration::from_secs(8);
const WATCH: Duration = Duration::from_secs(3);

pub fn idle() {
    let floor = App::launch(&given("TICTACTOE_ONE_BUTTON"), Saves::default());
    sleep(SETTLE);
    println!("  one-button app: {:.2} % of a core", busy(&floor));
    drop(floor);

    let app = App::open(Engine::WebKit, Saves::of_two("classic", "1 4 2"));
    app.run(
        "window.stirs = 0;
        new MutationObserver(() => stirs++).observe(document, { subtree: true, childList: true, attributes: true });
        for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
            const real = window[name];
            window[name] = (call, ...rest) => real(() => { stirs++; call(); }, ...rest);
        }",
    );
    let rest_on = |screen: &str| {
        sleep(SETTLE);
        app.run("stirs = 0");
        report(&format!("{screen}: processor"), busy(&app), "%", 0.5);
        let stirs = "stirs + document.getAnimations().filter((animation) => animation.playState === 'running').length";
        report("  timers, changes to the page and animations", app.read(stirs), "", 0.0);
    };
    app.play("5");
    rest_on("a game");
    app.play("3");
    app.press("Review");
    rest_on("a review");
    ["Back", "Back"].into_iter().for_each(|label| app.press(label));
    rest_on("home");
    ["Learn", "Next lesson"].into_iter().for_each(|label| app.press(label));
    rest_on("a lesson");
}

/// Per cent of one core.
fn busy(app: &App) -> f64 {
    let before = processes::thread_times(app);
    sleep(WATCH);
    let used = processes::thread_times(app)
        .into_iter()
        .map(|(thread, time)| time - before.get(&thread).unwrap_or(&0.0));
    used.sum::<f64>() / WATCH.as_secs_f64() / 10.0
}

pub fn memory() {
    let one_button = App::launch(&given("TICTACTOE_ONE_BUTTON"), Saves::default());
    one_button.resize(390, 844);
    sleep(WATCH);
    let floor = processes::mebibytes(&one_button);
    println!("  one-button app: {floor:.0} MiB");
    drop(one_button);

    for (game, moves) in [
        ("ultimate", "5/1 1/5"),
        ("four-in-a-row", "1 7 2 7"),
        ("gomoku", "h8 h9 g9 i7"),
        ("nine-mens-morris", "a7 f4"),
    ] {
        let app = App::open(Engine::WebKit, Saves::against(Level::Hard, game, moves));
        // The first touch starts the system's audio, which is no part of what a search takes.
        app.touch("Menu");
        app.touch("Keep playing");
        sleep(WATCH);
        let (before, mut peak) = (processes::mebibytes(&app), 0f64);
        for _ in 0..3 {
            app.answered(|| drop(app.run("(document.querySelector('[aria-label*=playable]') ?? document.querySelector('[aria-label*=empty]')).click()")));
            while app.text(".headline") == "Thinking…" {
                peak = peak.max(processes::mebibytes(&app));
            }
        }
        sleep(WATCH);
        let after = processes::mebibytes(&app);
        report(&format!("{game}: while Hard thinks, over one button"), peak - floor, "MiB", 64.0);
        println!(
            "    idle before: {:.1} MiB over, idle after: {:.1}",
            before - floor,
            after - floor
        );
    }
}
