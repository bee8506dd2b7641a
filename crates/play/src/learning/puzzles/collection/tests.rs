use std::collections::BTreeSet;

use tictactoe_opponent::{Budget, Stop};
use tictactoe_rules::Ending;

use super::*;

#[test]
fn every_game_has_enough_puzzles_of_several_lengths_and_its_file_is_read_whole() {
    for &game in GameId::ALL {
        let (fewest, lengths) = if start(game).is_small() { (12, 2) } else { (150, 4) };
        let ids: BTreeSet<u32> = of(game).iter().map(Puzzle::id).collect();
        assert!(ids.len() == of(game).len() && ids.len() >= fewest, "{game}");
        assert!(
            of(game).iter().map(|puzzle| puzzle.turns).collect::<BTreeSet<_>>().len() >= lengths
        );
        let written: Vec<u8> =
            of(game).iter().flat_map(|puzzle| puzzle.encode(game).unwrap()).collect();
        assert_eq!(written, file(game), "{game}");
    }
}

#[test]
fn an_id_is_the_same_in_every_version() {
    let puzzle =
        Puzzle { moves: vec![Move::place(4), Move::slide(0, 1)], turns: 1, answers: vec![] };
    assert_eq!(puzzle.id(), 0xbbaf_e845);
}

#[test]
fn a_sample_is_proved_again_and_won_on_its_last_turn_against_the_most_stubborn_defence() {
    let budget = Budget::share(100, Stop::default());
    for &id in GameId::ALL {
        for puzzle in of(id).iter().rev().step_by(of(id).len().div_ceil(12)) {
            let mut game = start(id);
            for &mv in &puzzle.moves {
                game.play(mv).unwrap();
            }
            let (solver, at) = (game.turn(), format!("{id}: {:?}", game.written()));
            assert_eq!(game.wins_in(puzzle.turns, &budget).as_ref(), Some(&puzzle.answers), "{at}");
            assert!(2 * puzzle.answers.len() <= game.legal().len(), "{at}");
            for left in (0..puzzle.turns).rev() {
                assert_eq!(game.wins_in(left, &budget), Some(vec![]), "{at}");
                game.play(game.wins_in(left + 1, &budget).unwrap()[0]).unwrap();
                if let Some(mv) = game.defence(left, &budget) {
                    game.play(mv).unwrap();
                }
            }
            assert_eq!(game.ending(), Some(Ending::Win(solver)), "{at}");
        }
    }
}
