//! What must hold in all the games.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::Index};
use rand::{SeedableRng, seq::IndexedRandom};
use tictactoe_opponent::{Budget, Level as Strength, Rng, Stop};
use tictactoe_play::{Game, game_ids, new_game};
use tictactoe_protocol::*;
use tictactoe_rules::{Ending, Move, Side};

use crate::test_app::*;

/// Every whole move that some run of taps makes, found by trying every cell at every step.
fn tappable(device: &mut TestApp) -> BTreeSet<String> {
    fn explore(
        device: &mut TestApp,
        all: &BTreeSet<String>,
        taps: &[&str],
        found: &mut BTreeSet<String>,
    ) {
        let mut branch = device.reopened();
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
                // A second tap on a piece puts it back, and one on another only replaces it.
                Event::Lifted if taps == [cell] => {
                    branch.tap(cell);
                    continue;
                }
                Event::Lifted if !taps.is_empty() => {}
                _ => explore(device, all, &[taps, &[cell]].concat(), found),
            }
            branch.send(Command::Undo);
            taps.iter().for_each(|cell| drop(branch.tap(cell)));
        }
    }
    let (all, mut found) =
        (cells(&device.shown().board, |_| true).into_iter().collect(), BTreeSet::new());
    explore(device, &all, &[], &mut found);
    found
}

fn play_out(id: &str, choices: &[Index]) {
    let (mut device, mut game) = (TestApp::playing(id, two()), new_game(id).unwrap());
    for (ply, choice) in choices.iter().cycle().enumerate() {
        let (before, legal) = (device.shown(), game.legal());
        assert_eq!(device.reopened().shown(), before);
        assert_eq!(legal.is_empty(), matches!(before.state, State::Over { .. }));
        // The long games are looked at this closely only now and then.
        if before.board.places.len() <= 16 || choice.index(16) == 0 {
            assert_eq!(tappable(&mut device), legal.iter().map(|&mv| game.write(mv)).collect());
            for level in [Strength::Easy, Strength::Medium, Strength::Hard] {
                let chosen = game.choose(level, ply as u64, &spent());
                assert!(
                    chosen.map_or(legal.is_empty(), |mv| legal.contains(&mv)),
                    "{id} {level:?}"
                );
            }
        }
        if legal.is_empty() {
            return;
        }
        // Nine Men's Morris is the longest: 18 placements, then up to 100 slides for each capture.
        assert!(ply < 18 + 14 * 101, "{id} does not end");
        let mv = *choice.get(&legal);
        device.play(&game.write(mv));
        device.send(Command::Undo);
        assert_eq!(device.shown(), before);
        device.play(&game.write(mv));
        game.play(mv).unwrap();
    }
}

/// A budget that is spent from the start gets the move that every level falls back on.
fn spent() -> Budget {
    let stop = Stop::default();
    stop.stop();
    Budget::share(1, stop)
}

type Player = fn(&dyn Game, u64) -> Option<Move>;

fn at(level: Strength, game: &dyn Game, seed: u64) -> Option<Move> {
    // Hard needs little of its budget to show that it searches.
    let share = if level == Strength::Hard { 1 } else { 100 };
    game.choose(level, seed, &Budget::share(share, Stop::default()))
}

fn at_random(game: &dyn Game, seed: u64) -> Option<Move> {
    game.legal().choose(&mut Rng::seed_from_u64(seed)).copied()
}

fn wins_and_blocks(game: &dyn Game, seed: u64) -> Option<Move> {
    let (losing, mut safe) = (game.losing(), game.legal());
    safe.retain(|mv| !losing.contains(mv));
    let any = |moves: Vec<Move>| moves.choose(&mut Rng::seed_from_u64(seed)).copied();
    any(game.wins()).or_else(|| any(safe)).or_else(|| at_random(game, seed))
}

/// The first player's per cent of the points, from both sides of openings of two random moves.
fn score(id: &str, games: u64, players: [Player; 2]) -> u64 {
    let halves = |n: u64| {
        let (mut game, own) = (new_game(id).unwrap(), Side::BOTH[n as usize % 2]);
        while game.ending().is_none() {
            let ply = game.played().len() as u64;
            let player = if ply < 2 { at_random } else { players[usize::from(game.turn() != own)] };
            game.play(player(&*game, n / 2 * 10_000 + ply).unwrap()).unwrap();
        }
        if let Some(Ending::Win(side)) = game.ending() { 2 * u64::from(side == own) } else { 1 }
    };
    (0..games).map(halves).sum::<u64>() * 50 / games
}

#[test]
fn in_the_large_games_each_level_beats_what_is_left_of_it_without_its_search() {
    let matches: [(&str, u64, [Player; 2]); 3] = [
        ("Easy", 20, [|game, seed| at(Strength::Easy, game, seed), at_random]),
        ("Medium", 6, [|game, seed| at(Strength::Medium, game, seed), wins_and_blocks]),
        (
            "Hard",
            4,
            [
                |game, seed| at(Strength::Hard, game, seed),
                |game, seed| game.choose(Strength::Hard, seed, &spent()),
            ],
        ),
    ];
    for id in game_ids().filter(|id| !new_game(id).unwrap().is_small()) {
        for (level, games, players) in matches {
            let score = score(id, games, players);
            assert!(score >= 75, "{level} scores {score}% in {id}");
        }
    }
}

#[test]
fn in_the_small_games_hard_keeps_the_value_and_medium_does_more_than_win_and_block() {
    let players: [Player; 3] = [
        |game, seed| at(Strength::Hard, game, seed),
        |game, seed| at(Strength::Medium, game, seed),
        wins_and_blocks,
    ];
    let value = |game: &dyn Game| game.prove(&Budget::unlimited()).unwrap().value;
    for id in game_ids().filter(|id| new_game(id).unwrap().is_small()) {
        let (mut game, mut slips) = (new_game(id).unwrap(), [0; 3]);
        // The sliding games are slow to solve, and share their Medium with the rest.
        let slides = game.slide_limit().is_some();
        for seed in 0..if slides { 40 } else { 600 } {
            if game.ending().is_some() {
                game = game.until(0);
            }
            // Nothing can be lost so early in 4×4, and its first positions are the slowest to solve.
            if game.legal().len() < 12 {
                let had = value(&*game);
                for (player, slips) in players.iter().zip(&mut slips) {
                    game.play(player(&*game, seed).unwrap()).unwrap();
                    *slips += u32::from(value(&*game).a_ply_earlier() != had);
                    game.undo();
                }
            }
            game.play(at_random(&*game, seed + 1000).unwrap()).unwrap();
        }
        let [hard, medium, plain] = slips;
        assert!(hard == 0 && (slides || medium * 10 < plain * 8), "{id}: {slips:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(8))]

    #[test]
    fn taps_undo_saves_and_levels_hold_to_the_end(choices in prop::collection::vec(any::<Index>(), 211)) {
        game_ids().for_each(|id| play_out(id, &choices));
    }
}
