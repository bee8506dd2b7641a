//! A toddler at the interface, who rests a palm, drifts, swipes and taps twice. Whatever comes of
//! it must be what a finger tapped, or dragged from start to end. `cargo xtask monkey` is longer.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde::Deserialize;
use serde_json::{Value, json};
use tictactoe_play::new_game;
use tictactoe_protocol::*;
use tictactoe_rules::Ending;
use tictactoe_tests::{
    App, Engine, Saves, wait_for,
    witness::{Edges, Report, Sent},
};

use crate::{ESCAPE, monkey::length};

type Spot = [f64; 2];

const PALM: u8 = 5;
const LEO: u64 = 4_503_599_627_370_501;
/// How far outside a control a touch may be: the browser forgives a near miss.
const NEAR: f64 = 24.0;

/// What the toddler sees before each touch.
#[derive(Deserialize)]
struct Sight {
    places: Vec<Spot>,
    controls: Vec<Spot>,
    is_aimed_board: bool,
    aim: Option<Spot>,
    is_lesson: bool,
    chart: Option<Edges>,
}

const LOOK: &str = "(() => {
    const middles = (selector) => [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector)]
        .map((e) => e.getBoundingClientRect()).map((b) => [b.x + b.width / 2, b.y + b.height / 2])
        .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
    return {
        places: middles('[data-cell]'), controls: middles('button:not([data-cell], .do-back), .option'),
        is_aimed_board: middles('.shortcut').length > 0, aim: middles('.ring.aimed')[0],
        is_lesson: document.querySelector('[data-screen=lesson]') !== null,
        chart: ((b) => b && [b.left, b.top, b.right, b.bottom])(document.querySelector('.chart')?.getBoundingClientRect()),
    };
})()";

/// Maya and Leo, with a series of each and their lessons, and some games under way.
fn family() -> Saves {
    let two = Setup::against(None);
    let saves = Saves::default()
        .with_series("three-mens-morris", &two, [0; 3], "1 2 6 7 8 9")
        .with_series("moving-piece", &two, [0; 3], "1 2 3 7 8 9")
        .with_series("nine-mens-morris", &two, [0; 3], "a7 f4 d7 d2");
    macro_rules! sample {
        ($($file:literal),*) => {
            $(saves.write($file, include_str!(concat!("../../crates/play/tests/app/saves/2/", $file)));)*
        };
    }
    sample!("classic.json", "lessons.json", "settings.json");
    saves
}

/// Every so often it is handed the device at another screen, so that it gets to all of them.
fn hand_over(app: &App, time: usize) {
    let two = |game: GameId| Command::Start {
        game: game.into(),
        setup: Setup::against(None),
        players: None,
    };
    let slid = |game: GameId| {
        vec![Command::SwitchPlayer(PlayerId(1)), Command::Open(Page::Play(game.into()))]
    };
    let open = |page| vec![Command::Open(page)];
    let screens = [
        open(Page::Play(GameId::Classic.into())),
        open(Page::Player(PlayerId(LEO))),
        slid(GameId::ThreeMensMorris),
        vec![two(GameId::Gomoku)],
        open(Page::NewPlayer),
        vec![Command::PlayComputer(GameId::FourInARow.into())],
        open(Page::Lesson(LessonId::Lines.into())),
        slid(GameId::NineMensMorris),
        vec![two(GameId::Ultimate)],
        open(Page::Game(GameId::Classic.into())),
        slid(GameId::MovingPiece),
        vec![Command::PlayComputer(GameId::Misere.into())],
        vec![two(GameId::FourByFour)],
        open(Page::Settings),
        open(Page::Ladder(GameId::Classic.into())),
        vec![two(GameId::FourByFour), Command::Open(Page::Review)],
    ];
    go_home(app);
    for command in &screens[time % screens.len()] {
        if *command == Command::Open(Page::Review) {
            app.play("1 5 2 6 3 7 4");
        }
        app.send(command.clone());
    }
    if app.has(".do-remove-player") {
        app.click(".do-remove-player");
        app.wait("dialog[open] .do-remove");
    }
}

/// However the toddler left it, the way home is open.
fn go_home(app: &App) {
    wait_for("the way home", || {
        if app.has("dialog") {
            app.keys(ESCAPE);
        } else if !app.has("[data-screen=home]") {
            app.answered(|| app.click(".do-back"));
        }
        app.has("[data-screen=home]").then_some(())
    });
}

#[test]
fn monkey_at_the_interface_is_a_toddler() {
    let (app, rng) = (App::open(Engine::Chromium, family()), &mut StdRng::seed_from_u64(1));
    let (home, mut size): (String, _) = (app.read("location.href"), [390, 844]);
    let (mut palm, mut moves_past_a_palm) = (None::<Spot>, 0);
    for step in 0..length(240, 2400) {
        if step % 15 == 0 {
            assert_the_score_is_the_saved_games(&app);
            hand_over(&app, step / 15);
        }
        let sight: Sight = app.read(LOOK);
        let [here, there] = [(); 2].map(|()| any_spot(&sight, size, rng));
        let near = |[x, y]: Spot, reach: f64, rng: &mut StdRng| {
            [x, y].map(|n| (n + rng.random_range(-reach..reach)).max(0.0))
        };
        let strokes = match (rng.random_range(0..100), palm) {
            (0..30, _) => vec![vec![here]],
            (30..45, _) => vec![vec![here, near(here, 28.0, rng)]],
            (45..70, _) => vec![vec![here], vec![near(here, 5.0, rng)]],
            (70..84, _) => vec![vec![here, there]],
            (84..88, None) => {
                size.reverse();
                app.resize(size[0], size[1]);
                continue;
            }
            (88, None) => {
                app.reload();
                continue;
            }
            (89, _) => {
                // From the home screen, Back would leave the app, as it should.
                if app.read("history.state > 0 && !document.querySelector('[data-screen=home]')") {
                    let open = "document.querySelector('main').dataset.screen + !document.querySelector('dialog')";
                    let before: String = app.read(open);
                    app.back();
                    app.until(&format!("{open} !== {before:?}"));
                }
                continue;
            }
            (_, None) | (90..95, Some(_)) => {
                let report = app.witness(|| {
                    app.pause(2000);
                    match palm.take() {
                        Some(_) => app.finger_up(PALM),
                        None => app.finger_down(PALM, *palm.insert(here)),
                    }
                });
                assert!(is_by_no_finger(&report), "step {step}, a palm: {report:?}");
                continue;
            }
            (_, Some(at)) => {
                let report = app.witness(|| app.finger_to(PALM, near(at, 5.0, rng)));
                assert!(is_by_no_finger(&report), "step {step}, a trembling palm: {report:?}");
                continue;
            }
        };
        let paths: Vec<&[Spot]> = strokes.iter().map(Vec::as_slice).collect();
        let report = app.witness(|| app.strokes(&paths, rng.random_range(120..=280)));
        if let Err(fault) = judge(&sight, &paths, &report) {
            panic!("step {step}: {fault}, by {paths:?} with a palm at {palm:?}: {report:?}");
        }
        let has_moved =
            report.sent.iter().any(|sent| matches!(sent.event, Some(Event::Moved { .. })));
        moves_past_a_palm += usize::from(has_moved && palm.is_some());
        assert_eq!(
            app.read::<(String, f64)>("[location.href, visualViewport.scale]"),
            (home.clone(), 1.0)
        );
    }
    assert!(moves_past_a_palm >= 3, "only {moves_past_a_palm} moves were made past a palm");
    go_home(&app);
    assert_the_family_has_lost_nothing(&app);
    app.assert_no_faults();
}

/// Mostly on something, and seldom in its middle.
fn any_spot(sight: &Sight, size: [u32; 2], rng: &mut StdRng) -> Spot {
    let things = if rng.random_bool(0.8) && !sight.places.is_empty() {
        &sight.places
    } else {
        &sight.controls
    };
    match things.choose(rng).filter(|_| rng.random_bool(0.85)) {
        Some(middle) => middle.map(|n| (n + rng.random_range(-18.0..18.0)).max(0.0)),
        None => size.map(|extent| f64::from(rng.random_range(0..extent))),
    }
}

/// The system's Back is answered in its own time.
fn is_by_no_finger(report: &Report) -> bool {
    report.pressed.is_empty() && report.sent.iter().all(|sent| sent.command == Command::Back)
}

fn holds([left, top, right, bottom]: Edges, [x, y]: Spot, margin: f64) -> bool {
    (left - margin..=right + margin).contains(&x) && (top - margin..=bottom + margin).contains(&y)
}

/// Whether all that came of one stroke, or of a double tap, was meant by it.
fn judge(sight: &Sight, paths: &[&[Spot]], report: &Report) -> Result<(), &'static str> {
    let (start, end) = (paths[0][0], *paths[0].last().unwrap());
    let check = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
    let is_removal = |command: &Command| matches!(command, Command::RemovePlayer(_));
    check(!report.sent.iter().any(|sent| is_removal(&sent.command)), "a player was removed")?;

    if let [first, rest @ ..] = &report.pressed[..] {
        let repeats = first.name.contains("do-undo") || first.name.contains("do-step-");
        let is_repeated = rest.iter().all(|again| repeats && again.name == first.name);
        check(rest.len() < paths.len() && is_repeated, "a second control was pressed")?;
        let is_under = [start, end].iter().all(|&at| holds(first.edges, at, NEAR + 5.0));
        check(is_under || first.name == "DIALOG", "a control was pressed from afar")?;
        let taps = report.sent.iter().filter(|sent| matches!(sent.command, Command::Tap { .. }));
        let allowed = usize::from(first.name.contains("do-play-here"));
        return check(taps.count() <= allowed, "a press also played");
    }

    let sent: Vec<_> = report.sent.iter().filter(|sent| sent.command != Command::Back).collect();
    // A review's chart steps to every move on the way.
    if sight.chart.is_some_and(|chart| holds(chart, start, NEAR)) {
        let is_a_step = |sent: &&Sent| matches!(sent.command, Command::Step(_));
        return check(sent.iter().all(is_a_step), "the chart did more than step");
    }
    // A line is traced through every square on the way.
    if sight.is_lesson && start != end {
        return Ok(());
    }
    check(sent.len() <= if start == end { 1 } else { 2 }, "one touch tapped too often")?;
    for sent in sent {
        let edges = sent.edges.ok_or("a command came from no control")?;
        // A point of Morris reaches a little way along its lines.
        let reach = (edges[2] - edges[0]) * 0.35 + 5.0;
        let [began_here, ended_here] = [start, end].map(|at| holds(edges, at, reach.max(NEAR)));
        let was_meant = match &sent.event {
            Some(Event::Lifted) => began_here,
            Some(Event::Moved { from: Some(_), .. } | Event::Milled | Event::Refused { .. }) => {
                ended_here
            }
            _ => began_here && ended_here,
        };
        check(was_meant, "a place was tapped from afar")?;
        if sight.is_aimed_board && matches!(sent.event, Some(Event::Moved { .. })) {
            let was_aimed = paths.len() == 2 || sight.aim.is_some_and(|aim| holds(edges, aim, 0.0));
            check(was_aimed, "one touch played where a finger aims")?;
        }
    }
    Ok(())
}

fn assert_the_family_has_lost_nothing(app: &App) {
    app.send(Command::Visible(false));
    let classic = app.saved("classic.json").unwrap();
    let earlier = app.saved("classic-earlier.json").map(|mut it| it["earlier"].take());
    let lists = earlier.iter().chain([&classic["earlier"]]).filter_map(Value::as_array);
    let mut all = lists.flatten().chain([&classic["series"]]);
    let is_kept = |series: &Value| {
        let [one, two] = [0, 1].map(|seat| series["wins"][seat].as_u64());
        series["players"] == json!([1, LEO]) && one >= Some(3) && two >= Some(2)
    };
    assert!(all.any(is_kept), "{classic}");
    let players = app.saved("settings.json").unwrap()["players"].take();
    for id in [1, LEO] {
        assert!(players.as_array().unwrap().iter().any(|player| player["id"] == id));
        let done = app.saved("lessons.json").unwrap()["players"][id.to_string()]["done"].take();
        assert!(done.as_array().unwrap().contains(&json!("lines")));
    }
}

/// On a board, the score that is shown comes to equal the saved games replayed.
fn assert_the_score_is_the_saved_games(app: &App) {
    let saved = |file: &str| app.saved(file);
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
        if let Some(seat) = series["gave_up"].as_str() {
            wins[usize::from(seat == "one")] += 1;
        }
        (shown == wins).then_some(())
    });
}
