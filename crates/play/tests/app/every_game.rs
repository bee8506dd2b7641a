//! One property that runs all nine games.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::Index};
use tictactoe_opponent::{Budget, Level as Strength, Stop};
use tictactoe_play::{game_ids, new_game};
use tictactoe_protocol::*;

use crate::desk::{Desk, cells, two};

/// Every whole move that some run of taps makes, found by trying every cell at every step.
fn tappable(desk: &mut Desk) -> BTreeSet<String> {
    fn explore(
        desk: &mut Desk,
        all: &BTreeSet<String>,
        taps: &[&str],
        found: &mut BTreeSet<String>,
    ) {
        let mut branch = desk.reopened();
        taps.iter().for_each(|cell| drop(branch.tap(cell)));
        let offered = [Tag::Open, Tag::Movable, Tag::Landing, Tag::Takeable]
            .map(|tag| branch.tagged(tag))
            .concat();
        for cell in all {
            let event = branch.tap(cell).unwrap();
            assert_eq!(
                offered.contains(cell),
                !matches!(event, Event::Refused { .. }),
                "{cell} after {taps:?}"
            );
            match event {
                Event::Refused { .. } => continue,
                Event::Moved { from, to, take, .. } => {
                    let (from, take) =
                        (from.map(|from| from + "-"), take.map(|take| format!("x{take}")));
                    found.insert(from.unwrap_or_default() + &to + &take.unwrap_or_default());
                }
                // A second lift only replaces the first.
                Event::Lifted if !taps.is_empty() => {}
                _ => explore(desk, all, &[taps, &[cell]].concat(), found),
            }
            branch = desk.reopened();
            taps.iter().for_each(|cell| drop(branch.tap(cell)));
        }
    }
    let (all, mut found) =
        (cells(&desk.table().board, |_| true).into_iter().collect(), BTreeSet::new());
    explore(desk, &all, &[], &mut found);
    found
}

fn play_out(id: &str, choices: &[Index]) {
    let (mut desk, mut game) = (Desk::playing(id, two()), new_game(id).unwrap());
    let stop = Stop::default();
    stop.stop();
    for (ply, choice) in choices.iter().cycle().enumerate() {
        let (before, legal) = (desk.table(), game.legal());
        assert_eq!(desk.reopened().table(), before);
        assert_eq!(legal.is_empty(), matches!(before.state, State::Over { .. }));
        // The long games are looked at this closely only now and then.
        if before.board.places.len() <= 16 || choice.index(16) == 0 {
            assert_eq!(tappable(&mut desk), legal.iter().map(|&turn| game.write(turn)).collect());
            for level in [Strength::Easy, Strength::Medium, Strength::Hard] {
                let chosen = game.choose(level, ply as u64, &Budget::usual(stop.clone()));
                assert!(
                    chosen.map_or(legal.is_empty(), |turn| legal.contains(&turn)),
                    "{id} {level:?}"
                );
            }
        }
        if legal.is_empty() {
            return;
        }
        // Nine Men's Morris is the longest: 18 placements, then up to 100 slides for each capture.
        assert!(ply < 18 + 14 * 101, "{id} does not end");
        let turn = *choice.get(&legal);
        desk.play(&game.write(turn));
        desk.send(Command::Undo);
        assert_eq!(desk.table(), before);
        desk.play(&game.write(turn));
        game.play(turn).unwrap();
    }
}

proptest! {
    #![proptest_config(crate::seeded(8))]

    #[test]
    fn taps_undo_saves_and_levels_hold_to_the_end(choices in prop::collection::vec(any::<Index>(), 211)) {
        game_ids().for_each(|id| play_out(id, &choices));
    }
}
