//! Parties, the clock and taking back a result, by touch.

use tictactoe_tests::{App, Engine, Saves};

use crate::bounds;

fn go(app: &App, selector: &str) {
    app.until("!document.querySelector('.settling')");
    app.answered(|| app.click(selector));
}

#[test]
fn four_people_go_from_a_first_launch_to_a_podium_by_pictures_and_main_buttons() {
    let mut app = App::open(Engine::Chromium, Saves::default());
    for picture in [
        ".do-play-together",
        ".do-new-guest",
        ".do-new-guest",
        ".do-new-guest",
        ".choose-format .option:last-child",
    ] {
        assert!(app.has(&format!("{picture} svg")), "{picture}");
        go(&app, picture);
    }
    let mut winners = Vec::new();
    while !app.has("[data-screen=podium]") {
        go(&app, "[data-main]");
        if app.has(".takes-taps") {
            app.play("1 4 2 5 3");
            winners.push(app.text(".winner .name"));
            app = app.kill_and_reopen();
        }
    }
    assert_eq!((winners.len(), &app.text(".place-1 .name")), (3, &winners[2]));
    assert_eq!(app.read::<usize>("document.querySelectorAll('.place-3 .name').length"), 2);
    go(&app, "[data-main]");
    assert!(app.has("[data-screen=home]") && !app.has(".do-party"));
    app.assert_no_faults();
}

/// The text of each element, with any that is only for screen readers.
fn texts(app: &App, selector: &str) -> Vec<String> {
    app.read(&format!("[...document.querySelectorAll('{selector}')].map((it) => it.textContent)"))
}

#[test]
fn a_party_shows_who_is_waiting_by_face_and_names_them_to_screen_readers() {
    let app = App::open(Engine::Chromium, Saves::default());
    go(&app, ".do-play-together");
    (0..3).for_each(|_| go(&app, ".do-new-guest"));
    go(&app, ".do-start");
    // Before any game, the standings are in the order of joining.
    assert_eq!(texts(&app, ".waiting-line li"), texts(&app, ".standings .name")[2..]);
    assert_eq!(texts(&app, ".waiting-line li > .face").len(), 2);
    assert_eq!(
        app.computed("document.querySelector('.waiting-line ol')"),
        ("list".into(), "Waiting".into())
    );
    app.assert_no_faults();
}

#[test]
fn a_party_tells_who_wins_each_toss_and_who_wins_the_final() {
    let app = App::open(Engine::Chromium, Saves::default());
    for button in [
        ".do-play-together",
        ".do-new-guest",
        ".do-new-guest",
        ".choose-format .option:last-child",
        ".do-start",
    ] {
        go(&app, button);
    }
    for screen in ["party", "podium"] {
        for _ in 0..2 {
            go(&app, "[data-main]");
            app.play("5 1 3 7 4 6 2 8 9");
        }
        go(&app, "[data-main]");
        assert!(!app.has(".toss"));
        go(&app, ".do-flip-coin");
        app.on(screen);
        let winner = texts(&app, ".through .name").pop().unwrap();
        for place in [".toss > :last-child", "[role=log]"] {
            assert_eq!(app.text(place), format!("{winner} wins the toss!"), "{place} on {screen}");
        }
    }
    assert_eq!(texts(&app, ".through .unseen"), ["goes through", "goes through", "wins"]);
    app.assert_no_faults();
}

/// Returns a function that moves the page's time on by some seconds.
fn skippable_time(app: &App) -> impl Fn(u32) {
    app.run("const now = performance.now.bind(performance); window.skipped = 0; performance.now = () => now() + skipped");
    move |seconds| _ = app.run(&format!("skipped += {}", seconds * 1000))
}

#[test]
fn a_clock_stops_for_the_menu_hides_the_board_in_a_pause_and_warns_before_it_runs_out() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", ""));
    let skip = skippable_time(&app);
    app.touch("Menu");
    ["Options", "Clock"].into_iter().for_each(|button| app.press(button));
    go(&app, ".choose-clock-two .option");
    app.press("Back");
    let board = bounds(&app, ".board");
    assert_eq!([app.text(".one .clock"), app.text(".two .clock")], ["5:00", "1:00"]);
    app.play("5");
    app.wait(".two .clock.running");
    app.touch("Menu");
    app.until("!document.querySelector('.running')");
    skip(600);
    app.touch("Keep playing");
    app.wait(".two .clock.running");
    app.touch("Pause");
    app.wait(".paused");
    assert_eq!(bounds(&app, ".board")[2], 0.0);
    skip(600);
    app.touch("Keep playing");
    app.wait(".two .clock.running");
    assert_eq!(bounds(&app, ".board"), board);
    skip(50);
    app.says(".two [role=alert]", "Under ten seconds");
    skip(10);
    app.says(".message", "Leo ran out of time.");
    app.assert_no_faults();
}

#[test]
fn a_clock_that_the_game_has_used_up_is_refused_with_the_reason() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", ""));
    let skip = skippable_time(&app);
    app.touch("Menu");
    ["Options", "Clock", "Back"].into_iter().for_each(|button| app.press(button));
    app.play("5");
    app.wait(".two .clock.running");
    skip(120);
    app.touch("Menu");
    app.press("Options");
    app.click(".choose-clock-two .option");
    app.says("[role=alert]", "already used up that much time");
    app.assert_no_faults();
}

#[test]
fn face_to_face_the_winner_is_asked_before_their_win_is_taken_back() {
    let app = App::open(Engine::Chromium, Saves::of_two("classic", "1 4 2 5 9 6"));
    app.touch("Menu");
    ["Options", "Face to face", "Back"].into_iter().for_each(|button| app.press(button));
    for (width, height) in [(320, 568), (1180, 820), (390, 844)] {
        app.resize(width, height);
        assert!(
            [".near .series", ".far .series"].iter().all(|it| bounds(&app, it)[3] > 0.0),
            "{width}"
        );
    }
    app.click(".near .do-undo");
    app.wait("dialog.turned");
    app.touch("Keep");
    app.wait("main[data-score='0 1 0']:not(:has(dialog))");
    app.take_it_back();
    app.wait("main[data-score='0 0 0']");
}
