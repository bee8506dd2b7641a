//! Play the computer, the goal, and what the home screen shows.

use tictactoe_protocol::*;

use crate::test_app::*;

fn home(device: &mut TestApp) -> Front {
    let Screen::Front(home) = device.screen_of(Page::Game(GameId::Classic)) else {
        panic!("not home")
    };
    *home
}

#[test]
fn play_the_computer_opens_the_game_in_progress_or_the_next_of_its_series() {
    let (mut device, play) = (TestApp::new(1), Command::PlayComputer(GameId::Classic));
    device.send(play.clone());
    device.play("5");
    device.think();
    let left = device.shown();
    device.start("classic", two());
    device.play("1");
    device.send(play.clone());
    assert_eq!(device.shown(), left);

    while let Some(cell) = device.tagged(Tag::Open).first() {
        device.play(cell);
        device.think();
    }
    let score = device.score();
    device.send(play);
    assert_eq!((device.score(), device.holding(Mark::X)), (score, vec![]));
    assert_eq!(device.form(CLASSIC, false).series.unwrap().occupants, guests(two().names));
}

#[test]
fn a_level_is_for_one_game_and_the_other_options_for_all() {
    let mut device = TestApp::new(1);
    let setup = Setup { undo: false, ..Setup::against(Some(Level::Hard)) };
    device.seat(GameId::Classic, setup, [Some(device.first()), None]);
    let mut device = device.reopened();
    device.send(Command::PlayComputer(GameId::Gomoku));
    assert_eq!((device.shown().score.options.undo, device.level()), (false, 1));
    let OptionsForm { options, ladder: Some(ladder), .. } = device.form(CLASSIC, true) else {
        panic!("no ladder")
    };
    assert_eq!((options.undo, ladder.next.name), (false, Some(Level::Hard)));
    assert_eq!(home(&mut device).opponent, ladder.next);
}

#[test]
fn each_player_is_shown_each_goal_once_and_a_tap_plays_through_it() {
    let mut device = TestApp::new(1);
    for &game in GameId::ALL {
        device.send(Command::PlayComputer(game));
        let shown = device.shown();
        assert!(shown.says[0].id().starts_with("say-goal-"), "{game}");
        let goal = shown.goal.unwrap();
        let line = match game {
            GameId::Misere => LineKind::Lost,
            GameId::NineMensMorris => LineKind::Mill,
            _ => LineKind::Won,
        };
        assert_eq!((goal.crop, goal.board.lines[0].kind), (None, line), "{game}");
        device.play(&device.tagged(Tag::Open)[0]);
        assert_eq!((device.shown().goal, device.holding(Mark::X).len()), (None, 1));
        device.send(Command::Undo);
        device = device.reopened();
        device.send(Command::PlayComputer(game));
        assert_eq!(device.shown().goal, None);
    }
    let newcomer = device.add(Face::Cat, "");
    device.send(Command::SwitchPlayer(device.first()));
    device.seat(GameId::Classic, two(), [Some(device.first()), Some(newcomer)]);
    assert!(device.shown().goal.is_some());
}

#[test]
fn the_computer_waits_for_the_goal() {
    let mut device = TestApp::new(1);
    let setup = Setup { first: FirstStarter::Two, ..Setup::against(Some(Level::Easy)) };
    device.seat(GameId::Classic, setup, [Some(device.first()), None]);
    assert!(device.app.job().is_none());
    device.send(Command::SkipGoal);
    device.think();
    assert_eq!((device.shown().goal, device.holding(Mark::O).len()), (None, 1));
}

#[test]
fn home_shows_what_was_played_last_and_what_is_waiting() {
    let mut device = TestApp::new(1);
    for (game, moves) in [("gomoku", "h8"), ("misere", "4 1 5 9 6"), ("ultimate", "5/1")] {
        device.start(game, two());
        device.play(moves);
    }
    assert_eq!(home(&mut device).under_way, None);
    device.send(Command::PlayComputer(GameId::Classic));
    device.play("9");
    let home = home(&mut device.reopened());
    assert_eq!(home.recent, [GameId::Classic, GameId::Ultimate, GameId::Misere, GameId::Gomoku]);
    let waiting: Vec<_> =
        home.more.iter().filter(|tile| tile.waiting).map(|tile| tile.game).collect();
    assert_eq!(waiting, [GameId::Ultimate, GameId::Gomoku]);
    assert_eq!(home.under_way.unwrap().board.places[0].cell, "9");
}

#[test]
fn the_latest_series_of_each_kind_stays_within_one_tap() {
    let mut device = TestApp::new(1);
    device.send(Command::PlayComputer(GameId::Classic));
    device.play("5");
    device.seat(GameId::Classic, Setup::against(Some(Level::Hard)), [None; 2]);
    device.seat(GameId::Classic, two(), [None; 2]);
    device.play("1");
    device.send(Command::PlayComputer(GameId::Classic));
    assert_eq!(device.shown().score.opponent.unwrap().name, Some(Level::Hard));
    let home = home(&mut device);
    assert_eq!((home.game.waiting, home.of_two.unwrap().occupants), (true, guests(two().names)));
}
