//! The present save format.

use proptest::{prelude::*, sample::Index};
use serde_json::json;
use tictactoe_play::{LARGEST_SAVE, game_ids, new_game};
use tictactoe_protocol::*;

use crate::{
    samples::{self, EDITORS, spoil},
    test_app::*,
};

#[test]
fn the_sample_opens_whole_however_an_editor_has_saved_it() {
    let wanted = TestApp::on(samples::folder("2/family"), 1).family();
    for editor in EDITORS {
        let disk = samples::folder("3");
        disk.names().iter().for_each(|file| disk.put(file, editor(&disk.text(file))));
        assert!(TestApp::on(disk, 1).family() == wanted);
    }
}

#[test]
fn the_sample_is_written_again_as_it_was_read() {
    let (mut device, sample) = (TestApp::on(samples::folder("3"), 1), samples::folder("3"));
    assert_eq!(device.backup(), samples::text("3/backup.json"));
    device.disk.erase();
    device.send(Command::Settings(Settings { voice: false, ..device.app.view().settings }));
    device.save();
    assert_eq!(device.disk.names(), sample.names());
    for file in sample.names() {
        assert_eq!(device.disk.text(&file).replace(",\"voice\":false", ""), sample.text(&file));
    }
}

#[test]
fn a_file_that_cannot_be_used_at_all_is_set_aside_and_the_others_open() {
    let board = samples::text("3/board.json");
    for text in [
        String::new(),
        "[".repeat(500_000),
        format!("{{\"version\":3,\"series\":{}", "[".repeat(500_000)),
        board.clone() + &" ".repeat(LARGEST_SAVE),
        board.replacen("\"series\"", "\"Series\"", 1),
        board.replacen('{', "{\"note\":\"mine\",", 1),
        board.replace("\"version\":3", "\"version\":2"),
    ] {
        let disk = samples::folder("3");
        disk.put("board.json", &*text);
        let mut device = TestApp::on(disk, 1);
        assert_eq!(device.notices(), [Notice::Damaged { save: SaveId::Board, recovered: false }]);
        assert!(device.disk.text("board.damaged-1.json") == text);
        assert_eq!(device.own_history().records.len(), 20);
    }
}

#[test]
fn the_score_never_overflows() {
    let mut device = TestApp::playing("classic", same());
    device.finish_games(&[WIN]);
    device.save();
    let most = json!({ "wins": [u32::MAX, u32::MAX], "draws": u32::MAX });
    spoil(&device.disk, "board.json", "/series/0/archived/total/score", most);
    let mut device = TestApp::on(device.disk.image(), 2);
    device.finish_games(&[WIN]);
    assert_eq!(device.reopened().score(), ([u32::MAX; 2], u32::MAX));
    assert_eq!(device.own_history().without_moves, 3 * u64::from(u32::MAX) - 2);
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn a_cut_save_is_set_aside(folder in 1..=3_u8, file: Index, cut: Index) {
        let disk = samples::folder(&folder.to_string());
        let file = file.get(&disk.names()).clone();
        let text = disk.text(&file);
        disk.put(&file, &text.as_bytes()[..cut.index(text.trim_end().len())]);
        let mut device = TestApp::on(disk, 1);
        device.send(Command::Open(Page::Backup));
        let is_told = device.notices().iter().any(|notice| matches!(notice, Notice::Damaged { .. }));
        prop_assert!(is_told && device.disk.names().contains(&file.replace(".json", ".damaged-1.json")));
    }

    #[test]
    fn whatever_is_made_of_a_garbled_save_can_be_played_and_saved(
        folder in 1..=3_u8,
        file: Index,
        edits in prop::collection::vec((any::<Index>(), "[0-9]{1,20}|[a-g][1-7]|[\\[\\]{}\",:-]|null|\\PC?"), 1..4),
    ) {
        let disk = samples::folder(&folder.to_string());
        let file = file.get(&disk.names()).clone();
        let mut bytes = disk.text(&file).into_bytes();
        for (at, text) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, text.into_bytes());
        }
        disk.put(&file, bytes);
        let mut device = TestApp::on(disk, 1);
        device.own_history();
        device.send(Command::Open(Page::Lesson(LessonId::Finish)));
        device.tap("3");
        device.send(Command::PlayComputer(CLASSIC));
        device.tap("3");
        let is_newer = device.notices().iter().any(|notice| matches!(notice, Notice::Newer { .. }));
        prop_assert!(is_newer || device.reopened().shown() == device.shown());
    }

    #[test]
    fn any_text_is_a_legal_move_or_a_short_refusal(text in "[a-ox0-9/ -]{0,9}|\\PC{0,200}") {
        for game in game_ids().filter_map(new_game) {
            match game.read(&text) {
                Ok(mv) => prop_assert!(game.legal().contains(&mv)),
                Err(refusal) => prop_assert!(refusal.to_string().len() < 200),
            }
        }
    }
}
