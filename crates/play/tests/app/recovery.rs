//! Saves that are damaged, missing, changed by something else, or cannot be read or written.

use serde_json::json;
use tictactoe_protocol::*;

use crate::{
    disk::Disk,
    samples::{self, spoil},
    test_app::*,
};

/// Two guests stand at 1–0, with a move on the board. The previous `board.json` lacks that move.
fn saved() -> Disk {
    let mut device = TestApp::playing("classic", same());
    device.finish_games(&[WIN]);
    device.save();
    device.play("5");
    device.reopened().disk
}

fn damaged_files(disk: &Disk) -> Vec<String> {
    disk.names().into_iter().filter(|name| name.contains("damaged")).collect()
}

#[test]
fn two_copies_of_the_app_on_one_folder_lose_nothing_of_each_others() {
    let disk = saved();
    let mut both = [1, 2].map(|seed| TestApp::on(disk.clone(), seed));
    both[1].start("misere", same());
    for _ in 0..3 {
        for (device, moves) in both.iter_mut().zip(["1 4 2 6", WIN]) {
            if device.shown().score.game == CLASSIC && device.shown().plies == 0 {
                device.play("5");
            }
            device.play(moves);
            device.save();
            device.send(Command::Rematch);
            assert_eq!((device.notices(), device.app.view().unsaved), (vec![], false));
        }
    }
    let mut after = TestApp::on(disk.image(), 3);
    assert_eq!((after.own_history().records.len(), after.notices()), (7, vec![]));
}

#[test]
fn files_that_appear_while_the_app_is_open_are_merged_and_not_overwritten() {
    let (mut device, other) = (TestApp::new(1), samples::folder("3"));
    other.names().iter().for_each(|file| device.disk.put(file, other.text(file)));
    device.start("classic", two());
    device.play(WIN);
    let games = device
        .family()
        .into_iter()
        .map(|(player, history, ..)| (player.name, history.records.len()));
    let mut games = Vec::from_iter(games);
    games.sort();
    assert_eq!(
        games,
        [("", 1), ("Dad", 5), ("Leon", 20), ("Maya", 15)].map(|(a, b)| (a.into(), b))
    );
}

#[test]
fn a_save_from_a_newer_version_is_never_written_over() {
    for save in SaveId::AT_LAUNCH {
        let (disk, file, newer) = (saved(), format!("{save}.json"), r#"{"version":9,"all":"new"}"#);
        disk.put(&file, newer);
        let mut device = TestApp::on(disk, 1);
        device.send(Command::Open(Page::Lesson(LessonId::Block)));
        device.next();
        device.start("gomoku", two());
        device.play("h8");
        // A series has another file to go to.
        let is_unsaved = ![SaveId::Series, SaveId::Board].contains(&save);
        assert_eq!(
            (device.notices(), device.app.view().unsaved),
            (vec![Notice::Newer { save }], is_unsaved)
        );
        assert_eq!(device.disk.text(&file), newer);
        assert!(is_unsaved || device.reopened().holding(Mark::X) == ["h8"]);
    }
}

#[test]
fn games_wait_on_the_board_while_their_history_cannot_be_read() {
    for is_killed_meanwhile in [false, true] {
        let mut device = TestApp::playing("classic", first_to(2));
        device.finish_games(&[WIN]);
        device.play(WIN);
        let mut device = device.reopened();
        device.disk.refuse_reads(Some("games"));
        device.send(Command::Rematch);
        device.finish_games(&[WIN]);
        device.save();
        let unreadable = Notice::Unreadable { save: SaveId::History(device.first()) };
        assert_eq!(
            (device.app.view().notice, device.app.view().unsaved),
            (Some(unreadable), false)
        );
        if is_killed_meanwhile {
            device = device.reopened();
        }
        assert_eq!(device.score(), ([1, 0], 0));
        device.disk.refuse_reads(None);
        device.finish_games(&[DRAW; 5]);
        assert_eq!(device.notices(), []);
        let mut device = device.reopened();
        assert_eq!((device.score(), device.own_history().records.len()), (([1, 0], 5), 8));
    }
}

#[test]
fn an_interrupted_change_is_finished_though_another_save_cannot_be_read() {
    let mut device = TestApp::on(saved(), 1);
    device.play("1 4 2 6");
    device.send(Command::Rematch);
    // The journal is written, and nothing else is.
    device.disk.die_after(2);
    device.save();
    let disk = device.disk.image();
    disk.refuse_reads(Some("series"));
    let mut after = TestApp::on(disk, 2).reopened();
    assert_eq!((after.score(), after.shown().plies, after.notices()), (([2, 0], 0), 0, vec![]));
}

#[test]
fn a_launch_that_can_read_nothing_plays_on_and_catches_up() {
    for has_played in [false, true] {
        let disk = saved();
        let before = disk.image();
        disk.refuse_reads(Some(""));
        let mut device = TestApp::on(disk, 9);
        if has_played {
            device.start("misere", same());
            device.finish_games(&[WIN]);
        }
        device.save();
        assert!(device.app.view().unsaved && device.disk.names() == before.names());
        device.disk.refuse_reads(None);
        assert_eq!((device.notices(), device.app.view().unsaved), (vec![], false));
        let mut device = device.reopened();
        assert_eq!(
            (device.names().len(), device.own_history().records.len()),
            (1, 1 + usize::from(has_played))
        );
    }
}

#[test]
fn each_spell_of_a_full_disk_has_one_notice_and_a_sign_while_it_lasts() {
    let mut device = TestApp::playing("classic", same());
    for spell in 1..=2 {
        device.disk.refuse_writes(true);
        let mut notices = Vec::new();
        for _ in 0..5 {
            device.finish_games(&[WIN]);
            notices.extend(device.notices());
            assert!(device.app.view().unsaved);
        }
        assert_eq!(notices, [Notice::CannotSave]);
        device.disk.refuse_writes(false);
        assert_eq!(device.reopened().score(), ([5 * spell, 0], 0));
        assert!(!device.app.view().unsaved);
    }
}

#[test]
fn after_the_folder_is_deleted_all_that_was_read_is_written_again_and_the_rest_is_reported() {
    for is_history_read in [true, false] {
        let mut device = TestApp::on(saved(), 1);
        if is_history_read {
            device.own_history();
        }
        device.disk.erase();
        device.play("1");
        let mut device = device.reopened();
        assert_eq!((device.score(), device.shown().plies), (([1, 0], 0), 2));
        assert_eq!(device.own_history().records.len(), usize::from(is_history_read));
        let lost =
            (!is_history_read).then_some(Notice::Lost { save: SaveId::History(device.first()) });
        assert_eq!((device.notices(), device.score()), (Vec::from_iter(lost), ([1, 0], 0)));
        let mut device = device.reopened();
        assert_eq!((device.own_history().series[0].score.wins, device.notices()), ([1, 0], vec![]));
    }
}

#[test]
fn a_damaged_part_is_named_the_rest_opens_and_the_original_is_kept() {
    for (save, pointer, value, part) in [
        (SaveId::Series, "/series/0/occupants", json!(["computer", "computer"]), SavePart::Series),
        (SaveId::Series, "/series/1/games/0/moves", json!("1 1"), SavePart::Series),
        (SaveId::Device, "/open", json!({ "game": "chess" }), SavePart::Options),
        (SaveId::Players, "/guests/0/name", json!(7), SavePart::Player(5)),
    ] {
        let disk = samples::folder("3");
        let original = spoil(&disk, &format!("{save}.json"), pointer, value);
        let mut device = TestApp::on(disk, 1);
        assert_eq!(device.notices(), [Notice::PartDamaged { save, part }]);
        assert_eq!((device.names().len(), device.app.view().settings.sound), (3, false));
        assert_eq!(device.disk.text(&format!("{save}.damaged-1.json")), original);
        assert_eq!(device.reopened().notices(), []);
    }
}

#[test]
fn a_damaged_game_in_play_comes_back_from_the_previous_file() {
    let disk = saved();
    disk.put("board.previous.json", disk.text("board.json"));
    let original = spoil(&disk, "board.json", "/series/0/games/0/moves", json!("1 1"));
    let mut device = TestApp::on(disk, 1);
    assert_eq!(
        device.notices(),
        [Notice::PartDamaged { save: SaveId::Board, part: SavePart::Series }]
    );
    assert_eq!((device.score(), device.holding(Mark::X)), (([1, 0], 0), vec!["5".into()]));
    assert_eq!(device.disk.text("board.damaged-1.json"), original);
}

#[test]
fn a_series_whose_board_is_lost_goes_on_from_its_history() {
    let disk = saved();
    disk.delete("board");
    let mut device = TestApp::on(disk, 1);
    let series = device.own_history().series[0].score.series;
    device.page(HistoryPage::of(device.first()));
    device.send(go_on(series));
    assert_eq!(device.reopened().score(), ([1, 0], 0));
}

#[test]
fn in_a_read_only_folder_the_previous_file_is_used_and_the_damaged_one_kept_later() {
    let disk = saved();
    disk.put("board.json", "{");
    disk.refuse_writes(true);
    let mut device = TestApp::on(disk, 1);
    assert_eq!((device.score(), device.shown().plies), (([1, 0], 0), 0));
    assert_eq!(
        device.app.view().notice,
        Some(Notice::Damaged { save: SaveId::Board, recovered: true })
    );
    device.disk.refuse_writes(false);
    device.play("2");
    device.save();
    assert_eq!(device.disk.text("board.damaged-1.json"), "{");
    assert_eq!(device.reopened().shown(), device.shown());
}

#[test]
fn the_same_damage_is_kept_once_and_other_damage_beside_it() {
    let disk = saved();
    for _ in 0..30 {
        disk.put("board.json", "{");
        TestApp::on(disk.clone(), 1);
    }
    assert_eq!(damaged_files(&disk), ["board.damaged-1.json"]);
    disk.put("board.json", "[");
    TestApp::on(disk.clone(), 1);
    assert_eq!(Vec::from_iter(damaged_files(&disk).iter().map(|file| disk.text(file))), ["{", "["]);
}

#[test]
fn looking_round_writes_nothing() {
    for disk in [Disk::default(), samples::folder("3")] {
        let mut device = TestApp::on(disk, 1);
        let player = device.app.view().player;
        let history = Page::History(HistoryPage::of(player));
        for page in [Page::Settings, Page::Player(player), history, Page::Backup] {
            device.send(Command::Open(page));
            device.save();
        }
        assert_eq!(device.disk.bytes_written(), 0);
    }
}
