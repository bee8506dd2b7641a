//! Random input, to the handlers. `cargo xtask monkey` makes the long runs.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tictactoe_play::game_ids;
use tictactoe_protocol::*;
use tictactoe_tests::{Handlers, Saves};

pub fn is_long() -> bool {
    std::env::var("TICTACTOE_MONKEY").is_ok_and(|run| run == "long")
}

pub fn length(short: usize, long: usize) -> usize {
    if is_long() { long } else { short }
}

fn any_command(view: &View, rng: &mut StdRng) -> Command {
    let games: Vec<&str> = game_ids().chain(["classic", "classic", "chess", ""]).collect();
    let game = Named::<GameId>::from(*games.choose(rng).unwrap());
    let board = match &view.screen {
        Screen::Play(play) => Some(&play.board),
        Screen::Lesson(lesson) => Some(&lesson.board),
        _ => None,
    };
    let turn_id = view.turn_id.wrapping_sub(rng.random_bool(0.05).into());
    if let Some(board) =
        board.filter(|board| rng.random_bool(if board.mover.is_some() { 0.9 } else { 0.3 }))
    {
        let is_wild = rng.random_bool(0.1);
        let places: Vec<&Place> =
            board.places.iter().filter(|place| is_wild || !place.tags.is_empty()).collect();
        return Command::Tap {
            turn_id,
            cell: places.choose(rng).map_or("0".into(), |place| place.cell.clone()),
        };
    }
    if let Some(command) = screens_own_command(view, turn_id, rng).filter(|_| rng.random_bool(0.6))
    {
        return command;
    }
    if let Screen::Review(review) = &view.screen
        && rng.random_bool(0.8)
    {
        let ply = review.key.filter(|_| rng.random()).unwrap_or(rng.random_range(0..=review.plies));
        let lesson = review.lesson.map_or(Page::Review, |lesson| Page::Lesson(lesson.into()));
        let commands =
            [Command::Step(ply), Command::ShowMe, Command::TryAgain, Command::Open(lesson)];
        return commands.choose(rng).unwrap().clone();
    }
    let setup = Setup {
        names: [(); 2].map(|()| {
            ["", "Maya", "<b>x</b>", "\u{202e}\0", "ليلى"]
                .choose(rng)
                .unwrap()
                .repeat(rng.random_range(0..7))
        }),
        computer: *[None, None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)]
            .choose(rng)
            .unwrap(),
        level: rng.random_bool(0.5).then(|| rng.random_range(0..30)),
        follows: rng.random(),
        first: *[FirstStarter::One, FirstStarter::Two, FirstStarter::Coin].choose(rng).unwrap(),
        next: *[NextStarter::TakeTurns, NextStarter::Loser, NextStarter::Same].choose(rng).unwrap(),
        x: *Seat::BOTH.choose(rng).unwrap(),
        undo: rng.random_bool(0.8),
        coach: Some(rng.random()),
        coach_for: rng.random(),
        hints_for: rng.random(),
        first_to: None,
    };
    let lessons: Vec<&str> = LessonId::ALL.iter().map(|lesson| lesson.id()).chain(["?"]).collect();
    let lesson = Named::from(*lessons.choose(rng).unwrap());
    let pages = [
        Page::Game(game.clone()),
        Page::Play(game.clone()),
        Page::Play(game.clone()),
        Page::Ladder(game.clone()),
        Page::HowTo(game.clone()),
        Page::Setup { game: game.clone(), computer: rng.random() },
        Page::Lesson(lesson),
        Page::Practice,
        Page::Learn,
        Page::Lessons(game.clone()),
        Page::Puzzles(game.clone()),
        Page::Puzzle { game: game.clone(), kind: *PuzzleKind::ALL.choose(rng).unwrap() },
        Page::Words,
        Page::Settings,
        Page::About,
    ];
    let commands = [
        Command::SkipGoal,
        Command::Help {
            seat: *Seat::BOTH.choose(rng).unwrap(),
            help: Help { coach: rng.random(), hints: rng.random() },
        },
        Command::Open(pages.choose(rng).unwrap().clone()),
        Command::Open(Page::Review),
        Command::Back,
        Command::Start { game: game.clone(), setup, players: None },
        Command::Resume { game, earlier: rng.random_range(0..25) },
        Command::Tap { turn_id, cell: "5".repeat(rng.random_range(0..3)) },
        Command::Undo,
        Command::Rematch,
        Command::Rematch,
        Command::Rematch,
        Command::Hint,
        Command::Coach(rng.random()),
        Command::Retry,
        Command::TryAgain,
        Command::ShowMe,
        Command::Skip { turn_id },
        Command::Step(*[0, 1, 4, 99, usize::MAX].choose(rng).unwrap()),
        Command::Next { turn_id },
        Command::DismissNotice,
        Command::Visible(rng.random()),
    ];
    commands.choose(rng).unwrap().clone()
}

/// What a screen's own buttons send. Chance alone would seldom bring these at the right time.
fn screens_own_command(view: &View, turn_id: u64, rng: &mut StdRng) -> Option<Command> {
    let commands = match &view.screen {
        Screen::Review(review) => vec![
            Command::ShowMe,
            Command::TryAgain,
            Command::Step(rng.random_range(0..=review.plies)),
        ],
        Screen::Lesson(lesson) if lesson.id.is_none() => {
            vec![Command::Hint, Command::Next { turn_id }, Command::Skip { turn_id }]
        }
        _ => Vec::new(),
    };
    commands.choose(rng).cloned()
}

/// The commands of the players, which change whose series the others act on.
fn any_players_command(view: &View, rng: &mut StdRng) -> Command {
    let known: Vec<_> = view.players.iter().map(|player| player.id).chain([PlayerId(0)]).collect();
    let [id, other] = [(); 2].map(|()| *known.choose(rng).unwrap());
    let (face, game) =
        (*Face::ALL.choose(rng).unwrap(), Named::from(*GameId::ALL[..3].choose(rng).unwrap()));
    let name = ["", "Maya", "\u{202e}\0"].choose(rng).unwrap().repeat(rng.random_range(0..12));
    let players = Some([id, other].map(|id| rng.random_bool(0.8).then_some(id)));
    let commands = [
        Command::AddPlayer(face),
        Command::AddPlayer(face),
        Command::SwitchPlayer(id),
        Command::EditPlayer { id, face, colour: face.colour(), name },
        Command::ClaimSeries(id),
        Command::RemovePlayer(id),
        Command::RestorePlayer,
        Command::PlayComputer(game.clone()),
        Command::PickLevel {
            game: game.clone(),
            level: rng.random_range(0..12),
            follows: rng.random(),
        },
        Command::Follow { game: game.clone(), follows: rng.random() },
        Command::Start { game, setup: Setup::against(None), players },
        Command::Open(Page::Player(id)),
        Command::Open(Page::NewPlayer),
    ];
    commands.choose(rng).unwrap().clone()
}

/// Those that end, file, show, remove and merge games, with the ids that are on the screen.
fn any_history_command(view: &View, rng: &mut StdRng) -> Command {
    let player = view.players.choose(rng).unwrap().id;
    let game = *GameId::ALL.choose(rng).unwrap();
    let page = HistoryPage {
        player,
        game: rng.random_bool(0.2).then_some(game),
        series: rng.random(),
        page: *[0, 0, 1, usize::MAX].choose(rng).unwrap(),
    };
    let setup = Setup { first_to: FirstTo::ALL.choose(rng).copied(), ..Setup::against(None) };
    let commands = match &view.screen {
        Screen::History(history) => {
            let ids =
                history.records.iter().map(|it| it.id).chain(history.series.iter().map(|it| it.id));
            let id = *Vec::from_iter(ids.chain([Id(u64::MAX)])).choose(rng).unwrap();
            vec![
                Command::Open(Page::Record(id)),
                Command::ResumeSeries(id),
                Command::RemoveSeries(id),
            ]
        }
        Screen::Progress(_) => vec![Command::TakeSuggestion, Command::Open(Page::History(page))],
        Screen::HeadToHead(_) => vec![Command::SwitchGame(game.into())],
        Screen::Copy(_) => vec![
            Command::SaveCopy,
            Command::OpenCopy,
            Command::Bring { player, is_brought: rng.random() },
            Command::RestoreCopy,
        ],
        Screen::Play(play) if rng.random_bool(0.7) => vec![
            Command::GiveUp(*Seat::BOTH.choose(rng).unwrap()),
            Command::Rematch,
            Command::LookBack(rng.random_range(0..play.plies + 2)),
            Command::Open(Page::HeadToHead),
        ],
        _ => vec![
            Command::Start { game: game.into(), setup, players: Some([Some(player), None]) },
            Command::Open(Page::History(page)),
            Command::Open(Page::Progress(player)),
            Command::Open(Page::Copy),
        ],
    };
    commands.choose(rng).unwrap().clone()
}

#[test]
fn monkey_among_the_players() {
    let (saves, rng) = (Saves::default(), &mut StdRng::seed_from_u64(1));
    let mut handlers = Handlers::open(&saves.folder());
    let (mut view, mut most) = (handlers.watch(), 0);
    let mut seen = HashSet::new();
    for step in 1..=length(3000, 50_000) {
        let any = [
            any_players_command,
            any_history_command,
            any_history_command,
            any_command,
            any_command,
        ];
        let command = any.choose(rng).unwrap()(&view, rng);
        view = handlers.send(command.clone()).unwrap_or(view);
        if crate::history::stage(&view) == Some(&CopyStage::Busy) {
            view = handlers.view_when(|done| done.sequence > view.sequence);
        }
        seen.extend(match &view.screen {
            Screen::History(history) if !history.records.is_empty() => Some("history"),
            Screen::Progress(_) => Some("progress"),
            Screen::HeadToHead(_) => Some("head to head"),
            Screen::Play(play) if play.past.is_some() => Some("past"),
            Screen::Copy(form) if form.stage == CopyStage::Restored => Some("restored"),
            _ => None,
        });
        let faces: HashSet<_> = view.players.iter().map(|player| player.face).collect();
        assert!(faces.len() == view.players.len() && view.depth < 14, "after {command:?}");
        assert!(view.players.iter().any(|player| player.id == view.player), "after {command:?}");
        if let Screen::Play(play) = &view.screen {
            let named = play.score.opponent.map(|opponent| opponent.computer);
            assert_eq!(named, play.score.setup.computer, "after {command:?}");
        }
        most = most.max(faces.len());
        if step % 100 == 0 {
            let before = handlers.send(Command::Visible(false)).unwrap();
            handlers = Handlers::open(&saves.folder());
            view = handlers.watch();
            assert_eq!(
                (&view.players, view.player, &view.notice),
                (&before.players, before.player, &None)
            );
        }
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
    assert!(most >= 6, "the monkey made only {most} players");
}

fn malformed(mut command: Value, rng: &mut StdRng) -> Value {
    let mut part = &mut command;
    while part.is_object() && rng.random_bool(0.8) {
        let fields = part.as_object_mut().unwrap();
        let index = rng.random_range(0..fields.len());
        part = fields.values_mut().nth(index).unwrap();
    }
    *part = [json!(-1), json!(1e300), json!([[[]]]), json!({ "a": 1, "b": 2 })]
        .choose(rng)
        .unwrap()
        .clone();
    command
}

/// Wins by seat and then draws: of the whole series, and of the game on the board alone.
fn tallies(play: &Play) -> ([u32; 3], [u32; 3]) {
    let mut result = [0; 3];
    if let State::Over { winner, .. } = play.state {
        result[winner.map_or(2, Seat::index)] = 1;
    }
    ([play.score.wins[0], play.score.wins[1], play.score.draws], result)
}

#[test]
fn monkey_at_the_handlers() {
    let (saves, rng) = (Saves::default(), &mut StdRng::seed_from_u64(1));
    let mut handlers = Handlers::open(&saves.folder());
    // For each game, the results that the monkey has seen a rematch put behind it.
    let (mut banked, mut rematches) = (HashMap::<GameId, [u32; 3]>::new(), 0);
    let mut shelved = Vec::new();
    let mut view = handlers.watch();
    for step in 1..=length(4000, 100_000) {
        let command = any_command(&view, rng);
        if rng.random_bool(0.05) {
            assert!(
                handlers
                    .invoke("send", json!({ "command": malformed(json!(command), rng) }))
                    .is_err()
            );
            continue;
        }
        let is_thinking = |view: &View| matches!(&view.screen, Screen::Play(play) if play.state == State::Thinking);
        if is_thinking(&view) && (command == Command::Rematch || rng.random_bool(0.2)) {
            handlers.watch();
            view = handlers.view_when(|view| !is_thinking(view));
        }
        if step % 1000 == 0 {
            handlers.send(Command::Visible(false)).unwrap();
            handlers = Handlers::open(&saves.folder());
            view = handlers.watch();
            continue;
        }
        let Ok(answer) = handlers.send(command.clone()) else { continue };
        let before = std::mem::replace(&mut view, answer);
        if let Some(Notice::SeriesClosed { game }) = view.notice {
            let started = shelved.iter().filter(|(of, _)| *of == Named::from(game)).count();
            let is_one_too_many = matches!(command, Command::Start { .. }) && started >= 20;
            assert!(is_one_too_many, "one of {started} series was closed by {command:?}");
            view = handlers.send(Command::DismissNotice).unwrap();
        }
        assert!(view.notice.is_none() && view.depth < 12, "after {command:?}: {:?}", view.notice);
        let Screen::Play(play) = &view.screen else { continue };
        if play.retry {
            continue;
        }
        let ((score, result), banked) = (tallies(play), banked.entry(play.score.game).or_default());
        match command.clone() {
            Command::Start { game, .. } => shelved.push((game, std::mem::take(banked))),
            Command::Resume { game, .. } => {
                let resumed = (game, [0, 1, 2].map(|n| score[n] - result[n]));
                let kept = shelved.iter_mut().find(|series| **series == resumed);
                std::mem::swap(banked, &mut kept.expect("a score that was never put away").1);
            }
            Command::Rematch => {
                let (_, finished) = tallies(crate::shown(&before));
                assert_eq!(finished.iter().sum::<u32>(), 1);
                *banked = [0, 1, 2].map(|n| banked[n] + finished[n]);
                rematches += 1;
            }
            _ => {}
        }
        assert_eq!(score, [0, 1, 2].map(|n| banked[n] + result[n]), "step {step}: {command:?}");
    }
    assert!(rematches >= 10, "the monkey finished only {rematches} games");
}
