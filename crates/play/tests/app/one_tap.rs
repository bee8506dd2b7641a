//! Play the computer, the goal, and what the home screen shows.

use tictactoe_protocol::*;

use crate::desk::{Desk, two};

fn home(desk: &mut Desk) -> Front {
    let Screen::Front(home) = desk.screen_of(Page::Game(GameId::Classic.into())) else {
        panic!("not home")
    };
    *home
}

#[test]
fn play_the_computer_opens_the_game_in_progress_or_the_next_of_its_series() {
    let (mut desk, play) = (Desk::new(1), Command::PlayComputer(GameId::Classic.into()));
    desk.send(play.clone());
    desk.play("5");
    desk.think();
    let left = desk.shown();
    desk.start("classic", two());
    desk.play("1");
    desk.send(play.clone());
    assert_eq!(desk.shown(), left);

    while let Some(cell) = desk.tagged(Tag::Open).first() {
        desk.play(cell);
        desk.think();
    }
    let score = desk.score();
    desk.send(play);
    assert_eq!((desk.score(), desk.holding(Mark::X)), (score, vec![]));
    assert_eq!(desk.form(GameId::Classic, false).earlier[0].setup, two());
}

#[test]
fn a_level_is_for_one_game_and_the_other_options_for_all() {
    let mut desk = Desk::new(1);
    let setup = Setup { undo: false, ..Setup::against(Some(Level::Hard)) };
    desk.seat(GameId::Classic, setup.clone(), [Some(PlayerId::FIRST), None]);
    let mut desk = desk.reopened();
    desk.send(Command::PlayComputer(GameId::Gomoku.into()));
    let first = Setup { computer: Some(Level::Easy), level: Some(1), follows: true, ..setup };
    assert_eq!(desk.shown().score.setup, first);
    let SetupForm { setup, ladder, .. } = desk.form(GameId::Classic, true);
    assert_eq!((setup.undo, ladder.next.name), (false, Some(Level::Hard)));
    assert_eq!(home(&mut desk).opponent, ladder.next);
}

#[test]
fn each_player_is_shown_each_goal_once_and_a_tap_plays_through_it() {
    let mut desk = Desk::new(1);
    for &game in GameId::ALL {
        desk.send(Command::PlayComputer(game.into()));
        let shown = desk.shown();
        assert!(shown.says[0].id().starts_with("say-goal-"), "{game}");
        let goal = shown.goal.unwrap();
        let line = match game {
            GameId::Misere => LineKind::Lost,
            GameId::NineMensMorris => LineKind::Mill,
            _ => LineKind::Won,
        };
        assert_eq!((goal.crop, goal.board.lines[0].kind), (None, line), "{game}");
        desk.play(&desk.tagged(Tag::Open)[0]);
        assert_eq!((desk.shown().goal, desk.holding(Mark::X).len()), (None, 1));
        desk.send(Command::Undo);
        desk = desk.reopened();
        desk.send(Command::PlayComputer(game.into()));
        assert_eq!(desk.shown().goal, None);
    }
    let newcomer = desk.add(Face::Cat, "");
    desk.send(Command::SwitchPlayer(PlayerId::FIRST));
    desk.seat(GameId::Classic, two(), [Some(PlayerId::FIRST), Some(newcomer)]);
    assert!(desk.shown().goal.is_some());
}

#[test]
fn the_computer_waits_for_the_goal() {
    let mut desk = Desk::new(1);
    let setup = Setup { first: FirstStarter::Two, ..Setup::against(Some(Level::Easy)) };
    desk.seat(GameId::Classic, setup, [Some(PlayerId::FIRST), None]);
    assert!(desk.app.job().is_none());
    desk.send(Command::SkipGoal);
    desk.think();
    assert_eq!((desk.shown().goal, desk.holding(Mark::O).len()), (None, 1));
}

#[test]
fn home_shows_what_was_played_last_and_what_is_waiting() {
    let mut desk = Desk::new(1);
    for (game, moves) in [("gomoku", "h8"), ("misere", "4 1 5 9 6"), ("ultimate", "5/1")] {
        desk.start(game, two());
        desk.play(moves);
    }
    assert_eq!(home(&mut desk).under_way, None);
    desk.send(Command::PlayComputer(GameId::Classic.into()));
    desk.play("9");
    let home = home(&mut desk.reopened());
    assert_eq!(home.recent, [GameId::Classic, GameId::Ultimate, GameId::Misere, GameId::Gomoku]);
    let waiting: Vec<_> =
        home.more.iter().filter(|tile| tile.waiting).map(|tile| tile.game).collect();
    assert_eq!(waiting, [GameId::Ultimate, GameId::Gomoku]);
    assert_eq!(home.under_way.unwrap().board.places[0].cell, "9");
}

#[test]
fn the_latest_series_of_each_kind_stays_within_one_tap() {
    let (mut desk, you) = (Desk::new(1), [Some(PlayerId::FIRST), None]);
    desk.send(Command::PlayComputer(GameId::Classic.into()));
    desk.play("5");
    desk.seat(GameId::Classic, Setup::against(Some(Level::Hard)), you);
    desk.seat(GameId::Classic, two(), [None; 2]);
    desk.play("1");
    desk.send(Command::PlayComputer(GameId::Classic.into()));
    assert_eq!(desk.shown().score.setup.computer, Some(Level::Hard));
    let home = home(&mut desk);
    let (score, earlier) = home.of_two.unwrap();
    assert_eq!((home.game.waiting, score.setup, earlier), (true, two(), Some(0)));
}
