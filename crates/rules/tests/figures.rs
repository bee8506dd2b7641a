//! The rules against counts and games that are known from elsewhere.

use std::collections::HashSet;

use tictactoe_rules::*;

fn assert_perft<R: Rules>(counts: &[u64]) {
    let got: Vec<u64> =
        (1..=counts.len() as u32).map(|d| History::<R>::default().perft(d)).collect();
    assert_eq!(got, counts, "{}", R::ID);
}

fn ending<R: Rules>(moves: &str) -> Option<Ending> {
    History::<R>::of(moves).unwrap().ending()
}

const PLACING: [u64; 6] = [9, 72, 504, 3024, 15120, 54720];

#[test]
fn perft_of_the_small_games() {
    let placing_then = |rest: [u64; 3]| [&PLACING[..], &rest].concat();
    assert_perft::<Classic>(&placing_then([148_176, 200_448, 127_872]));
    assert_perft::<Misere>(&placing_then([148_176, 200_448, 127_872]));
    assert_perft::<MovingPiece>(&placing_then([247_680, 1_104_480, 5_047_776]));
    assert_perft::<ThreeMensMorris>(&placing_then([199_296, 705_312, 2_567_232]));
    assert_perft::<FourByFour>(&[16, 240, 3360, 43680, 524_160, 5_765_760, 57_657_600]);
}

#[test]
fn perft_of_the_large_games() {
    assert_perft::<Ultimate>(&[81, 720, 6336, 55080, 473_256, 4_020_960, 33_782_544]);
    assert_perft::<FourInARow>(&[7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]);
    assert_perft::<Gomoku>(&[225, 50400, 11_239_200]);
    assert_perft::<NineMensMorris>(&[24, 552, 12144, 255_024, 5_140_800]);
}

#[test]
fn classic_has_255168_games_and_5478_positions() {
    fn walk(position: Classic, seen: &mut HashSet<Classic>, endings: &mut [u32; 3]) {
        seen.insert(position);
        match position.outcome() {
            Some(Outcome::Win(side)) => endings[side.index()] += 1,
            Some(Outcome::Draw) => endings[2] += 1,
            None => {
                position.moves().into_iter().for_each(|m| walk(position.play(m), seen, endings))
            }
        }
    }
    let (mut seen, mut endings) = (HashSet::new(), [0; 3]);
    walk(Classic::start(), &mut seen, &mut endings);
    assert_eq!(endings, [131_184, 77_904, 46_080]);
    assert_eq!(endings.iter().sum::<u32>(), 255_168);
    assert_eq!(seen.len(), 5478);
}

#[test]
fn a_line_on_the_last_square_decides_the_game() {
    assert_eq!(ending::<Classic>("1 2 4 3 6 5 8 9 7"), Some(Ending::Win(Side::First)));
    assert_eq!(ending::<Misere>("1 2 4 3 6 5 8 9 7"), Some(Ending::Win(Side::Second)));
}

#[test]
fn nobody_is_ever_without_a_slide_in_the_small_games() {
    fn check<R: Rules>() {
        let (mut seen, mut pending) = (HashSet::new(), vec![R::start()]);
        while let Some(position) = pending.pop() {
            assert_eq!(position.moves().is_empty(), position.outcome().is_some(), "{position:?}");
            let next = position.moves().into_iter().map(|m| position.play(m));
            pending.extend(next.filter(|&next| seen.insert(next)));
        }
    }
    check::<MovingPiece>();
    check::<ThreeMensMorris>();
}

#[test]
fn a_position_standing_for_the_third_time_is_a_draw() {
    let twice = "1 2 3 7 8 9 1-4 9-6 4-1 6-9 1-4 9-6 4-1";
    assert_eq!(ending::<MovingPiece>(twice), None);
    assert_eq!(
        ending::<MovingPiece>(&format!("{twice} 6-9")),
        Some(Ending::Draw(Draw::Repetition))
    );
}

#[test]
fn a_long_run_of_slides_is_a_draw() {
    fn wander<R: Rules>(game: &mut History<R>) -> bool {
        if let Some(ending) = game.ending() {
            return ending == Ending::Draw(Draw::SlideLimit);
        }
        game.legal().into_iter().filter(|mv| mv.take.is_none()).any(|mv| {
            game.play(mv).unwrap();
            wander(game) || game.undo().is_none()
        })
    }
    fn slides<R: Rules>() -> usize {
        let mut game = History::<R>::default();
        assert!(wander(&mut game));
        game.played().iter().filter(|mv| mv.from.is_some()).count()
    }
    assert_eq!(slides::<MovingPiece>(), 40);
    assert_eq!(slides::<ThreeMensMorris>(), 40);
    assert_eq!(slides::<NineMensMorris>(), 100);
}

#[test]
fn six_stones_in_a_line_win_gomoku_and_lines_do_not_wrap() {
    assert_eq!(
        ending::<Gomoku>("a1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1"),
        Some(Ending::Win(Side::First))
    );
    assert_eq!(ending::<Gomoku>("m2 a9 n2 b9 o2 c9 a1 e9 b1"), None);
}

#[test]
fn a_refusal_names_its_cause() {
    fn refusal<R: Rules>(moves: &str) -> String {
        History::<R>::of(moves).unwrap_err().to_string()
    }
    assert_eq!(refusal::<Classic>("5 5"), "5 is taken");
    assert_eq!(refusal::<Classic>("10"), "the board has no place \"10\"");
    assert_eq!(refusal::<Classic>("1 4 2 5 3 6"), "the game is already over");
    assert_eq!(refusal::<FourInARow>("1 1 1 1 1 1 1"), "1 is taken");
    assert_eq!(refusal::<MovingPiece>("1 2 3 7 8 9 2-5"), "the player to move has no piece on 2");
    assert!(refusal::<NineMensMorris>("a1 b2 d1 d2 g1").contains("closes a mill"));
    assert!(refusal::<Ultimate>("5/1 2/2").contains("they allow 1/1, 1/2"));
}
