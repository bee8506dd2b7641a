//! What holds in every game, whatever is played.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use tictactoe_rules::*;

fn play_out<R: Rules>(choices: &[Index], noise: &str) {
    let mut game = History::<R>::default();
    for choice in choices {
        let (before, legal) = (game.clone(), game.legal());
        assert_eq!(legal.is_empty(), game.ending().is_some());
        if let Ok(read) = game.read(noise) {
            assert_eq!(write_move::<R>(read), noise.trim().to_ascii_lowercase());
        }
        if legal.is_empty() {
            return;
        }
        let wins = |mv: &&Move| {
            game.position().play(**mv).outcome() == Some(Outcome::Win(game.position().turn()))
        };
        assert_eq!(game.position().wins(), legal.iter().filter(wins).copied().collect::<Vec<_>>());
        let mv = *choice.get(&legal);
        assert_eq!(game.read(&format!(" {} ", write_move::<R>(mv).to_uppercase())), Ok(mv));
        game.play(mv).unwrap();
        assert_eq!(game.position().turn(), before.position().turn().other());
        assert_eq!(game.position().piece(mv.to), Some(before.position().turn()));
        assert_eq!(game.until(before.played().len()), before);
        let mut undone = game.clone();
        assert_eq!((undone.undo(), undone), (Some(mv), before));
        // The quick test for a win agrees with the list of lines. Only mills do not end a game.
        if R::ID != NineMensMorris::ID {
            let has_line =
                Side::BOTH.iter().any(|&side| !game.position().full_lines(side).is_empty());
            assert_eq!(has_line, matches!(game.ending(), Some(Ending::Win(_))));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn moves_read_back_and_undo_restores(
        choices in prop::collection::vec(any::<Index>(), 200),
        noise in "[a-gx1-9/ -]{0,8}|\\PC{0,8}",
    ) {
        play_out::<Classic>(&choices, &noise);
        play_out::<Misere>(&choices, &noise);
        play_out::<FourByFour>(&choices, &noise);
        play_out::<MovingPiece>(&choices, &noise);
        play_out::<ThreeMensMorris>(&choices, &noise);
        play_out::<Ultimate>(&choices, &noise);
        play_out::<FourInARow>(&choices, &noise);
        play_out::<Gomoku>(&choices, &noise);
        play_out::<NineMensMorris>(&choices, &noise);
    }
}
