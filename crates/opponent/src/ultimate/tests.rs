use tictactoe_rules::Rules;

use super::{
    learn::Learner,
    network::{Network, SCORE_UNIT},
    self_play::{SelfPlay, lessons, share_of},
    *,
};
use crate::{
    Level, Stop, Value, choose,
    plain::{self, Minimax},
    prove, tactics,
};

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

fn stages(games: u64) -> impl Iterator<Item = (History<Ultimate>, Board)> {
    let with_board = |game: History<Ultimate>| (game.clone(), Board::of(game.position()));
    (0..games).flat_map(plain::long_game).map(with_board)
}

fn share(percent: u64) -> Budget {
    Budget::share(percent, Stop::default())
}

#[test]
fn the_board_and_the_sums_agree_with_the_rules_and_with_fresh_ones() {
    for (game, board) in stages(40) {
        assert_eq!(board.moves().map(Move::place).collect::<Vec<_>>(), game.legal());
        assert!((0..81).filter(|&place| board.allows(place)).eq(board.moves()));
        assert_eq!(board.can_win(), !tactics::wins(&game).is_empty());
        let sums = NETWORK.sums(&board);
        for place in board.moves() {
            let (next, mut updated) = (board.play(place), sums);
            assert_eq!(next, Board::of(&game.position().play(Move::place(place))));
            NETWORK.update((&board, &sums), (&next, &mut updated), usize::from(place / 9));
            assert_eq!(updated, NETWORK.sums(&next));
        }
    }
}

#[test]
fn different_positions_have_different_keys() {
    let mut seen = std::collections::HashMap::new();
    for next in stages(60).flat_map(|(_, board)| board.moves().map(move |it| board.play(it))) {
        assert_eq!(*seen.entry(next.key()).or_insert(next), next);
    }
}

#[test]
fn endgames_are_proved_and_played_as_minimax_does() {
    let (mut minimax, mut seen) = (Minimax::new(), [0; 3]);
    for (game, _) in stages(120).filter(|(_, board)| board.empty_squares() <= 12) {
        let wanted = minimax.value(game.position());
        assert_eq!(prove(&game, &share(10)).unwrap().value, wanted, "{game:?}");
        let turn = choose(&game, Level::Hard, 0, &share(10)).unwrap();
        let kept = minimax.value(&game.position().play(turn)).a_ply_earlier();
        assert_eq!(kept.rank().signum(), wanted.rank().signum(), "{game:?}");
        seen[(wanted.rank().signum() + 1) as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn what_the_selective_search_claims_is_true() {
    let (mut minimax, mut seen) = (Minimax::new(), 0);
    for (game, board) in stages(60).filter(|(_, board)| board.empty_squares() <= 14) {
        let mut all: Vec<_> =
            board.moves().map(|place| Candidate { place, whim: i32::from(place) }).collect();
        if !board.can_win() {
            let claimed = think(&board, &mut all, 0, &share(10)).0.value.unwrap().rank();
            let wanted = minimax.value(game.position()).rank();
            assert!(
                claimed.signum() == wanted.signum() && claimed.abs() <= wanted.abs(),
                "{game:?}"
            );
            seen += 1;
        }
    }
    assert!(seen > 100, "{seen}");
}

#[test]
fn forced_wins_in_the_middle_game_agree_with_a_plain_search() {
    let mut seen = 0;
    for (game, _) in stages(20).filter(|(_, board)| (19..36).contains(&board.empty_squares())) {
        match prove(&game, &share(1)).map(|proof| proof.value) {
            Some(Value::Win(plies @ ..=7)) => assert!(plain::wins_within(game.position(), plies)),
            Some(Value::Loss(plies @ ..=6)) => assert!(plain::loses_within(game.position(), plies)),
            Some(Value::Win(_)) => continue,
            _ => {
                assert!(!plain::wins_within(game.position(), 3), "{game:?}");
                continue;
            }
        }
        seen += 1;
    }
    assert!(seen > 15, "{seen}");
}

#[test]
fn nothing_is_claimed_of_the_opening() {
    assert_eq!(prove(&History::<Ultimate>::of("5/5 5/1").unwrap(), &share(2)), None);
}

#[test]
fn weights_survive_the_learner_and_bad_files_are_refused() {
    assert_eq!(Learner::new(WEIGHTS).unwrap().weights(), WEIGHTS);
    assert!(Learner::new(&WEIGHTS[1..]).is_none() && SelfPlay::new(&[]).is_none());
    // A cut-off ply, a place off the board, and a place played twice.
    for damaged in [&[40, 0][..], &[81, 0, 0], &[40, 0, 0, 40, 0, 0]] {
        assert!(lessons(damaged).is_none(), "{damaged:?}");
    }
}

#[test]
fn self_play_follows_its_seed_and_its_shares_favour_the_winner() {
    let player = SelfPlay::new(WEIGHTS).unwrap();
    assert_eq!(player.game(256, 1), player.game(256, 1));
    assert_ne!(player.game(256, 1), player.game(256, 2));
    let agreement: f32 = (0..20)
        .flat_map(|seed| lessons(&player.game(256, seed)).unwrap())
        .map(|it| (it.share - 0.5) * (guess(&NETWORK, &it.board) - 0.5))
        .sum();
    assert!(agreement > 5.0, "{agreement}");
}

#[test]
fn a_fresh_network_learns_what_it_is_taught() {
    let player = SelfPlay::new(WEIGHTS).unwrap();
    // The shipped network's guesses, unlike the results of games, have no noise to fit.
    let played = |seeds: std::ops::Range<u64>| {
        let mut all =
            lessons(&seeds.flat_map(|seed| player.game(1, seed)).collect::<Vec<_>>()).unwrap();
        all.iter_mut().for_each(|it| it.share = guess(&NETWORK, &it.board));
        all
    };
    let (taught, unseen) = (played(0..300), played(300..340));
    let error = |learner: &Learner| {
        let network = Network::read(learner.weights()[..].try_into().unwrap());
        unseen.iter().map(|it| (guess(&network, &it.board) - it.share).powi(2)).sum::<f32>()
    };
    let mut learner = Learner::at_random(1);
    let before = error(&learner);
    learner.fit(&taught, 200_000, 0.01, 1);
    assert!(error(&learner) < before / 2.0, "{} from {before}", error(&learner));
}

fn guess(network: &Network, board: &Board) -> f32 {
    share_of(network.score(board, &network.sums(board)) as f32 / SCORE_UNIT as f32)
}
