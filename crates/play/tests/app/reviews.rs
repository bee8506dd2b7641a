//! Reviews: the key moment and its reason, Show me, Try again, and the work behind them.

use serde_json::json;
use tictactoe_play::{Stop, game_ids, new_game};
use tictactoe_protocol::*;

use crate::test_app::*;

const FORK: &str = "5 3 3 3 2 2 1 3 2 2 3 5 4 7 4 4 2 6";
const COLUMN: &str = "4 1 4 1 4 2 4";
const OPEN_THREE: &str = "l12 j12 m12 k11 k12 h14 n12 o12 j11 i13 l10 g15";
const DRAWN: &str =
    "3 6 6 4 2 1 1 3 5 6 3 7 3 1 1 7 2 4 1 7 7 6 6 3 6 2 4 4 2 1 4 3 4 2 5 5 2 5 7 5 5 7";
const MILLS: &str = "b4 f4 b6 b2 g4 f2 f6 d2xf6 d5 f6xg4 d3 g4 a7 e4xd5 a4 g7 d7 g1xa4";

/// The review of a saved game, before any thinking. In a save, the computer's moves can be scripted.
fn opened(game: &str, setup: Setup, moves: &str) -> TestApp {
    let setup = json!({ "names": setup.names, "computer": setup.computer });
    let moves: Vec<&str> = moves.split(' ').collect();
    let series =
        json!({ "setup": setup, "starter": "one", "wins": [0, 0], "draws": 0, "moves": moves });
    let save = json!({ "version": 1, "game": game, "series": series });
    let mut device = TestApp::with_file(&format!("{game}.json"), &save.to_string());
    let series = device.offered_series(game.parse().unwrap())[0].series;
    device.send(go_on(series));
    device.send(Command::Open(Page::Review));
    device
}

fn reviewed(game: &str, setup: Setup, moves: &str) -> TestApp {
    let mut device = opened(game, setup, moves);
    device.think();
    device
}

fn medium() -> Setup {
    Setup::against(Some(Level::Medium))
}

#[track_caller]
fn shown(device: &TestApp) -> Review {
    let Screen::Review(review) = device.app.view().screen else { panic!("not the review") };
    *review
}

fn at(device: &mut TestApp, ply: usize) -> Review {
    device.send(Command::Step(ply));
    shown(device)
}

fn tagged(review: &Review, tag: Tag) -> Vec<String> {
    cells(&review.board, |place| place.has(tag))
}

fn pieces(board: &Board) -> usize {
    cells(board, |place| place.piece.is_some()).len()
}

/// The game after these moves, played on by Easy against Medium until the first player loses it.
fn lost(id: &str, opening: &str) -> String {
    let play = |seed: u64| {
        let mut game = new_game(id).unwrap();
        opening.split_whitespace().for_each(|mv| game.play(game.read(mv).unwrap()).unwrap());
        let budget = tictactoe_opponent::Budget::unlimited();
        let levels = [game.ladder().easy, game.ladder().medium];
        while let Some(mv) = game.choose_at(levels[game.played().len() % 2], seed, &budget) {
            game.play(mv).unwrap();
        }
        let is_lost =
            game.ending() == Some(tictactoe_rules::Ending::Win(tictactoe_rules::Side::Second));
        is_lost
            .then(|| game.played().iter().map(|&mv| game.write(mv)).collect::<Vec<_>>().join(" "))
    };
    (0..).find_map(play).unwrap()
}

#[test]
fn four_in_a_row_opens_on_the_move_that_allowed_the_fork() {
    let review = whole_review("four-in-a-row", FORK).1;
    assert_eq!((review.ply, review.says[1]), (15, Say::ReviewWhyFork));
    assert_eq!(tagged(&review, Tag::Foreseen(Mark::O)), ["4"]);
    assert_eq!(tagged(&review, Tag::Threat), ["2", "6"]);
    assert_eq!(review.lesson, Some(LessonId::DiscsStopFork));
    // The game was already lost, by an opening move that has no plain fault.
    assert!(review.mistakes.contains(&5));
}

#[test]
fn four_in_a_row_marks_a_column_that_was_not_blocked() {
    let review = shown(&reviewed("four-in-a-row", two(), COLUMN));
    assert_eq!((review.ply, review.key, review.says[1]), (6, Some(6), Say::StarBlocks));
    let star = review.board.places.iter().find(|place| place.has(Tag::Good)).unwrap();
    assert_eq!([star.x, star.y], [3, 2]);
    let column = Line { from: [3.5, 2.5], to: [3.5, 5.5], kind: LineKind::Threat(Mark::X) };
    assert_eq!(review.board.lines, [column]);
}

#[test]
fn gomoku_shows_the_three_that_had_to_be_stopped_and_where() {
    let review = whole_review("gomoku", OPEN_THREE).1;
    assert_eq!((review.ply, review.says[1]), (9, Say::StarStopsThree));
    assert_eq!([Tag::Good, Tag::Threat].map(|tag| tagged(&review, tag)), [["l10"], ["i13"]]);
    let three = Line { from: [7.5, 1.5], to: [10.5, 4.5], kind: LineKind::Threat(Mark::O) };
    assert_eq!(review.board.lines, [three]);
}

#[test]
fn nine_mens_morris_marks_the_first_mills_given_away() {
    let (mut device, review) = whole_review("nine-mens-morris", &lost("nine-mens-morris", MILLS));
    assert_eq!(review.ply, 13);
    for (ply, gap) in [(9, "f6"), (13, "e4")] {
        let marked = at(&mut device, ply);
        assert_eq!(marked.says, [Say::ReviewHarder, Say::StarBlocksMill]);
        assert_eq!(tagged(&marked, Tag::Good), [gap]);
    }
}

/// Every View of Show me, from the first to the one that stays.
fn show_me(device: &mut TestApp) -> Vec<Review> {
    device.think();
    device.send(Command::ShowMe);
    let mut frames = vec![shown(device)];
    while let Some(job) = device.app.job() {
        assert!(job.pause().as_millis() >= 500 && device.finish(job));
        frames.push(shown(device));
    }
    frames
}

/// The review of a loss to Medium, once it is seen to have all that any such review must.
fn whole_review(game: &str, moves: &str) -> (TestApp, Review) {
    let mut device = reviewed(game, medium(), moves);
    let review = shown(&device);
    assert_eq!(review.key, Some(review.ply), "{game}");
    assert!(review.ply % 2 == 1 && review.mistakes.contains(&review.ply), "{game}");
    assert!(review.chart.iter().all(Option::is_some), "{game}");
    assert_eq!(review.chart[review.plies], Some(-100), "{game}");
    let is_good = |ply| ply % 2 == 1 && !review.mistakes.contains(&ply);
    assert!(review.good.map_or(new_game(game).unwrap().is_small(), is_good), "{game}");

    let own: Vec<usize> = review.mistakes.iter().copied().filter(|ply| ply % 2 == 1).collect();
    assert!(own.len() <= 5, "{game}: {own:?}");
    for ply in own {
        let marked = at(&mut device, ply);
        assert!(!tagged(&marked, Tag::Good).is_empty(), "{game} {ply}");
        assert!(marked.lesson.is_some() || ply != review.ply, "{game} has no lesson");
        assert_ne!(marked.says.get(1), Some(&Say::ReviewBetter), "{game} {ply} has no reason");
    }

    let key = at(&mut device, review.ply);
    let frames = show_me(&mut device);
    let mut parts: Vec<_> = frames.iter().map(|frame| frame.showing).collect();
    parts.dedup();
    assert_eq!(parts, [Some(Showing::WhatFollows), Some(Showing::BetterMove)], "{game}");
    device.send(Command::ShowMe);
    assert_eq!(shown(&device), key);

    device.send(Command::TryAgain);
    let second_try = device.shown();
    assert!(second_try.retry && second_try.board.mover == Some(Mark::X), "{game}");
    assert_eq!(second_try.score.opponent, review.score.opponent, "{game}");
    device.send(Command::Back);
    (device, review)
}

#[test]
fn a_loss_in_each_other_game_has_a_whole_review() {
    let others = |game: &&str| !["four-in-a-row", "gomoku", "nine-mens-morris"].contains(game);
    for game in game_ids().filter(others) {
        whole_review(game, &lost(game, ""));
    }
}

#[test]
fn a_game_that_was_lost_by_force_opens_on_the_move_that_won_it() {
    let review = shown(&reviewed("three-mens-morris", two(), "5 6 1 9 3 2 1-4 9-8 4-7"));
    assert_eq!((review.ply, review.says), (1, vec![Say::HintLeadsToWin, Say::ReviewClean]));
}

#[test]
fn show_me_plays_the_fork_out_and_then_the_better_move() {
    let mut device = reviewed("classic", two(), "1 5 9 3 7 4 8");
    let frames = show_me(&mut device);
    let counts: Vec<usize> = frames.iter().map(|frame| pieces(&frame.board)).collect();
    assert_eq!(counts, [4, 5, 6, 7, 3, 4, 5, 6, 7, 8, 9]);
    let says = [3, 4, 10].map(|frame| frames[frame].says[0]);
    assert_eq!(says, [Say::ShowLost, Say::ShowBetter, Say::ShowDrawn]);
    assert_eq!(tagged(&frames[4], Tag::Good), tagged(&frames[5], Tag::Last));

    // A step ends it, and a move that is not marked has nothing to show.
    assert_eq!(at(&mut device, 3).showing, None);
    assert_eq!(device.attempt(Command::ShowMe), Err(Refusal::NotNow));
}

#[test]
fn try_again_goes_back_to_where_the_game_could_be_saved() {
    let mut device = opened("classic", two(), "1 5 9 3 7 4 8");
    assert_eq!(device.attempt(Command::TryAgain), Err(Refusal::NotNow));
    device.think();
    device.send(Command::Step(6));
    device.send(Command::TryAgain);
    // Two people played, so the level is the player's own: a newcomer's.
    assert_eq!((pieces(&device.shown().board), device.level()), (3, 1));
}

#[test]
fn a_game_drawn_from_won_opens_on_the_win_that_was_let_go() {
    let review = shown(&reviewed("four-in-a-row", two(), DRAWN));
    assert_eq!((review.key, &review.says[..]), (Some(review.ply), &[Say::ReviewMissedWin][..]));
}

#[test]
fn the_work_goes_on_from_where_the_background_stopped_it() {
    let whole = |stops: bool| {
        let (mut device, mut reports) =
            (opened("gomoku", medium(), "a1 h8 a3 h9 a5 h10 a7 h11 a9 h12"), 0);
        // The search for a position's values is short, and does start again.
        device.send(Command::ShowValues(false));
        while let Some(job) = device.app.job() {
            let stop = Stop::default();
            let report = |report| {
                reports += usize::from(device.app.report(report));
                if stops {
                    device.send(Command::Visible(false));
                    assert_eq!(device.app.job(), None);
                    stop.stop();
                }
            };
            job.run(&stop, report).unwrap();
            device.send(Command::Visible(true));
            assert!(reports < 100, "it starts again");
        }
        (reports, shown(&device))
    };
    assert_eq!(whole(true), whole(false));
}

#[test]
fn a_reader_who_has_stepped_is_not_moved() {
    let mut device = opened("classic", two(), "1 5 9 3 7 4 8");
    device.send(Command::Step(2));
    device.think();
    assert_eq!((shown(&device).ply, shown(&device).key), (2, Some(4)));
}

#[test]
fn a_reason_links_to_its_lesson_and_back_returns_to_the_review() {
    let mut device = reviewed("classic", two(), "1 5 9 3 7 4 8");
    let review = shown(&device);
    assert_eq!(review.lesson, Some(LessonId::StopFork));
    device.send(Command::Open(Page::Lesson(LessonId::StopFork)));
    assert!(matches!(device.app.view().screen, Screen::Lesson(_)));
    device.send(Command::Back);
    assert_eq!(shown(&device), review);
}

#[test]
fn the_coach_and_a_hint_give_a_reviews_reasons() {
    for (game, moves, warning, hint) in [
        ("gomoku", "h8 a1 i8 a3 j8", Say::DangerThree, Say::StarStopsThree),
        ("nine-mens-morris", "d2 b4 d6 b6", Say::DangerMill, Say::StarBlocksMill),
        ("four-in-a-row", "4 4 3", Say::DangerFork, Say::HintStopsFork),
        ("four-in-a-row", "4 1 4 1 4", Say::Threat, Say::HintBlocks),
    ] {
        let mut device = TestApp::playing(game, Setup { coach: Some(true), ..two() });
        device.play(moves);
        assert_eq!(device.shown().says, [warning]);
        assert!(!device.tagged(Tag::Threat).is_empty() && !device.shown().board.lines.is_empty());
        device.send(Command::Hint);
        device.think();
        assert_eq!(device.shown().says, [hint]);
    }
}

fn given_up(game: &str, moves: &str, seat: Seat) -> TestApp {
    let mut device = TestApp::playing(game, two());
    device.play(moves);
    device.send(Command::GiveUp(seat));
    device.send(Command::Open(Page::Review));
    device.think();
    device
}

#[test]
fn a_lost_game_that_was_given_up_opens_on_the_move_that_lost_it() {
    for moves in ["h8 h9 i8 i9 j8 a1", "h8 h9 i8 i9 j8 a1 k8"] {
        let mut device = given_up("gomoku", moves, Seat::Two);
        let review = shown(&device);
        assert_eq!((review.ply, review.says[1]), (6, Say::StarStopsThree), "{moves}");
        device.send(Command::TryAgain);
        assert_eq!(device.shown().board.mover, Some(Mark::O));
        assert!(pieces(&device.shown().board) <= 5);
    }
}

#[test]
fn a_game_that_was_given_up_too_soon_says_so_and_goes_on_from_the_last_turn() {
    for game in ["ultimate", "four-in-a-row", "gomoku", "nine-mens-morris"] {
        let moves = match game {
            "ultimate" => "5/5 5/1",
            "four-in-a-row" => "4 4",
            "gomoku" => "h8 h9",
            _ => "d2 d6",
        };
        let mut device = given_up(game, moves, Seat::One);
        assert_eq!(
            (shown(&device).ply, shown(&device).says),
            (2, vec![Say::ReviewTooSoon]),
            "{game}"
        );
        device.send(Command::TryAgain);
        let board = device.shown().board;
        assert_eq!((pieces(&board), board.mover), (2, Some(Mark::X)), "{game}");
    }
}

#[test]
fn a_game_from_the_history_is_tried_again_at_the_level_that_it_was_played_at() {
    let mut device = opened("classic", medium(), "1 5 9 3 2 7");
    device.think();
    let at_the_board = shown(&device);
    device.send(Command::Back);
    device.send(Command::Rematch);
    device.start("classic", Setup::against(Some(Level::Hard)));
    let id = device.own_history().records[0].id;
    device.send(Command::Open(Page::History(HistoryPage::of(device.first()))));
    device.send(Command::Open(Page::Record(id)));
    device.think();
    assert_eq!((shown(&device).ply, shown(&device).says), (at_the_board.ply, at_the_board.says));
    device.send(Command::TryAgain);
    assert_eq!(device.shown().score.opponent, at_the_board.score.opponent);
}

#[test]
fn a_move_in_a_game_that_was_as_good_as_lost_is_not_its_key_moment() {
    let shut_in = "e3 d2 g4 b4 g1 g7 d1 a1 d3 c3 e4 f4 e5xd2 d2 d5 c5 f6 d6";
    let mut device = reviewed("nine-mens-morris", medium(), shut_in);
    assert!(shown(&device).ply < 10, "{}", shown(&device).ply);
    // By move 15 the better moves lose too, and not much later.
    assert!(!at(&mut device, 15).can_show);
    device.send(Command::TryAgain);
    assert_eq!(device.shown().says[0], Say::RetryEarlier);
}

#[test]
fn a_game_that_was_lost_from_its_first_move_still_has_a_better_move_to_show() {
    let moves = "7 4 2 2 1 4 4 1 5 5 4 7 7 4 7 2 7 7 2 4 2 2 5 5 1 1 1 1 5 5 6 6";
    let review = shown(&reviewed("four-in-a-row", medium(), moves));
    assert_eq!((review.key, review.says[0]), (Some(1), Say::ReviewLost));
    assert_eq!(tagged(&review, Tag::Good), ["4"]);
}

#[test]
fn in_a_large_game_a_later_good_move_is_praised_rather_than_the_first() {
    // The first move, in the middle column, is the only winning one.
    let review = shown(&reviewed("four-in-a-row", medium(), "4 4 1 4 1 4 7 4"));
    assert_eq!(review.good, Some(5));
}

#[test]
fn try_again_waits_for_the_solver() {
    let mut device = opened("four-in-a-row", medium(), "7 4 7 3 6 2 7 5");
    let (job, mut starts) = (device.app.job().unwrap(), Vec::new());
    let mut reports = Vec::new();
    job.run(&Stop::default(), |report| reports.push(report)).unwrap();
    for report in reports {
        device.app.report(report);
        starts.extend(shown(&device).can_try_again.then(|| shown(&device).chart[2]));
    }
    // After two moves the game is already lost, which only the solver's long look shows.
    assert!(starts.iter().all(|&lead| lead == Some(-50)), "{starts:?}");
    device.send(Command::TryAgain);
    assert_eq!(pieces(&device.shown().board), 0);
}

#[test]
fn after_a_game_of_two_try_again_is_at_the_losers_own_level() {
    let mut device = TestApp::playing("classic", Setup::against(Some(Level::Hard)));
    device.send(Command::AddPlayer(Face::Rocket));
    let players = [device.first(), device.app.view().player].map(Some);
    device.send(Command::SwitchPlayer(device.first()));
    device.seat(CLASSIC, Setup::against(None), players);
    device.play("1 5 9 3 7 4 8");
    device.send(Command::Open(Page::Review));
    device.think();
    device.send(Command::TryAgain);
    assert_eq!(device.level(), 1);
}

/// The game that has these moves.
fn after(id: &str, moves: &[&str]) -> Box<dyn tictactoe_play::Game> {
    let mut game = new_game(id).unwrap();
    moves.iter().for_each(|mv| game.play(game.read(mv).unwrap()).unwrap());
    game
}

/// Plays a game of two, in which a hint recommends `hinted` for the move numbered `ply`.
fn played_with_a_hint(id: &str, moves: &str, ply: usize, hinted: &str) -> TestApp {
    let (mut device, moves) = (TestApp::new(1), Vec::from_iter(moves.split(' ')));
    device.seat(id.parse().unwrap(), two(), [Some(device.first()), None]);
    device.play(&moves[..ply - 1].join(" "));
    device.send(Command::Hint);
    let mv = after(id, &moves[..ply - 1]).read(hinted).unwrap();
    let hint = json!({ "Hint": { "mv": mv, "claim": "LooksGood" } });
    let report = json!({ "job": json!(device.app.job())["id"], "finding": hint });
    assert!(device.app.report(serde_json::from_value(report).unwrap()));
    device.play(&moves[ply - 1..].join(" "));
    device
}

#[test]
fn a_move_that_a_hint_recommended_is_never_marked() {
    let marks = |device: &mut TestApp, page: Page| {
        device.send(Command::Open(page));
        device.think();
        shown(device).mistakes
    };
    for (game, moves, ply, [played, other]) in [
        ("classic", "1 5 9 3 7 4 8", 4, ["3", "2"]),
        ("four-in-a-row", COLUMN, 6, ["2", "4"]),
        ("gomoku", OPEN_THREE, 9, ["j11", "l10"]),
    ] {
        let ignored = &mut played_with_a_hint(game, moves, ply, other);
        assert!(marks(ignored, Page::Review).contains(&ply), "{game}");

        let followed = &mut played_with_a_hint(game, moves, ply, played);
        let at_the_board = marks(followed, Page::Review);
        assert!(!at_the_board.contains(&ply), "{game}");

        let relaunched = &mut followed.reopened();
        let id = relaunched.last_record().id;
        relaunched.page(HistoryPage::of(relaunched.first()));
        assert_eq!(marks(relaunched, Page::Record(id)), at_the_board, "{game}");
    }
}

#[test]
fn a_hint_that_was_undone_does_not_excuse_the_same_move_in_another_position() {
    let mut device = played_with_a_hint("classic", "9 5 2 3", 4, "3");
    (0..4).for_each(|_| device.send(Command::Undo));
    device.play("1 5 9 3 7 4 8");
    device.send(Command::Open(Page::Review));
    device.think();
    assert_eq!(shown(&device).key, Some(4));
}

#[test]
fn a_lesson_from_a_review_is_credited_to_the_player_whose_game_it_is() {
    let (mut device, maya, leo) = siblings();
    device.start("classic", medium());
    device.script("1 5 2 3 9 7");
    let id = device.last_record().id;
    device.send(Command::SwitchPlayer(maya));
    device.page(HistoryPage::of(leo));
    device.send(Command::Open(Page::Record(id)));
    device.think();
    let lesson = shown(&device).lesson.unwrap();
    device.send(Command::Open(Page::Lesson(lesson)));
    device.next();
    assert_eq!((device.lesson().step, device.app.view().player), (1, maya));
    assert!(!matches!(device.reopened().app.view().screen, Screen::Lesson(_)));

    while device.attempt(Command::Back).is_ok() {}
    for (player, step) in [(maya, 0), (leo, 1)] {
        device.send(Command::SwitchPlayer(player));
        device.send(Command::Open(Page::Lesson(lesson)));
        assert_eq!(device.lesson().step, step);
        while device.attempt(Command::Back).is_ok() {}
    }
}

#[test]
fn the_player_who_gains_by_the_computers_mistake_is_you() {
    let words = include_str!("../../../../assets/words/en-US/coach.ftl");
    let english = |say: Say| {
        let line = words.lines().find(|line| line.starts_with(&format!("{} =", say.id())));
        line.unwrap().split_once('=').unwrap().1.to_lowercase()
    };
    let mut heard = Vec::new();
    for id in game_ids().filter(|id| new_game(id).unwrap().is_small()) {
        for seed in 0..if id == "classic" { 30 } else { 4 } {
            let (mut game, budget) = (after(id, &[]), tictactoe_opponent::Budget::unlimited());
            while let Some(mv) = game.choose_at(game.ladder().easy, seed, &budget) {
                game.play(mv).unwrap();
            }
            let moves = Vec::from_iter(game.played().iter().map(|&mv| game.write(mv)));
            let mut device = reviewed(id, medium(), &moves.join(" "));
            for ply in shown(&device).mistakes {
                let mut says = at(&mut device, ply).says;
                says.extend(show_me(&mut device).into_iter().flat_map(|frame| frame.says));
                let is_the_computers = ply % 2 == 0;
                let wrong: &[&str] =
                    if is_the_computers { &["they", "their", "other player"] } else { &["you"] };
                // That one is among the lessons' words, and speaks of neither player.
                says.retain(|&say| say != Say::Watch);
                for say in says {
                    assert!(!wrong.iter().any(|word| english(say).contains(word)), "{id}: {say:?}");
                    heard.push(say);
                }
            }
        }
    }
    for say in [Say::ReviewLetsYouWin, Say::StarBlocksYou, Say::ShowYouWin, Say::ReviewLost] {
        assert!(heard.contains(&say), "{say:?}");
    }
}

#[test]
fn a_four_in_a_row_game_that_was_lost_in_the_opening_marks_the_move_that_lost_it() {
    let moves = "5 4 1 5 4 4 6 4 7 6 6 5 4 5 5 3 5 3 2 3 1 3";
    let mut device = reviewed("four-in-a-row", medium(), moves);
    assert_eq!(at(&mut device, 3).says[0], Say::ReviewLost);
    assert!(show_me(&mut device).iter().any(|frame| frame.says == [Say::ShowLost]));
}

#[test]
fn a_hint_knows_what_each_opening_of_four_in_a_row_is_worth() {
    for (moves, say) in
        [("1 7", Say::HintLeadsToWin), ("3", Say::HintSafe), ("4", Say::HintHoldsOut)]
    {
        let mut device = TestApp::playing("four-in-a-row", two());
        device.play(moves);
        device.send(Command::Hint);
        device.think();
        assert_eq!(device.shown().says, [say], "{moves}");
    }
}

#[test]
fn a_three_that_was_blocked_at_the_wrong_end_is_played_out_to_the_win() {
    let moves =
        "h7 h8 i8 g6 j9 g7 k10 l11 h6 g5 g8 i9 j10 j8 g4 h10 k7 l10 f6 k9 i7 l12 g11 l13 l9 l14";
    let mut device = reviewed("gomoku", medium(), moves);
    let review = at(&mut device, 21);
    assert_eq!(
        review.says,
        [Say::ReviewLostFromBehind, Say::ReviewLaterThreats, Say::ReviewOtherBlock]
    );
    assert_eq!(review.lesson, Some(LessonId::StonesStopTwoThreats));
    assert_eq!(tagged(&review, Tag::Good), ["m11"]);
    assert!(review.board.lines.iter().any(|line| line.kind == LineKind::Threat(Mark::O)));
    assert!(show_me(&mut device).iter().any(|frame| frame.says == [Say::ShowLost]));
}

#[test]
fn a_move_that_loses_as_soon_is_not_shown_as_better() {
    let moves = "7/7 7/3 3/3 3/4 4/4 4/8 8/8 8/2 2/4 4/9 9/2 2/6 6/2 2/2 2/1 1/9 9/5 5/5 5/3 3/7 7/4 \
        4/2 2/7 7/1 1/4 4/6 6/4 4/7 7/6 6/6 6/8 8/1 1/6 6/5 5/9 9/3 3/9 9/7 7/9 9/1 1/7 7/5 5/7 7/8 \
        8/7 7/2 3/6 6/9 9/6 6/3 1/5";
    let mut device = reviewed("ultimate", two(), moves);
    assert!(shown(&device).key.is_some_and(|ply| ply % 2 == 0));
    // After 9/3, which was played, and after 9/7, the first player wins in ten turns.
    assert!(!tagged(&at(&mut device, 36), Tag::Good).contains(&"9/7".to_owned()));
}
