//! Model players against a level that follows them, through the app's own commands. The long run
//! prints the table in docs/levels.md.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use tictactoe_opponent::Rng;
use tictactoe_play::{Game, new_game};
use tictactoe_protocol::*;
use tictactoe_rules::Move;

use crate::{
    people::{PEOPLE, Person, keen, learner},
    test_app::*,
};

const GAMES: usize = 60;
/// The games that are left out of the score, for the level to find the player.
const SETTLING: usize = 10;
/// Per cent of the points.
const EVEN: RangeInclusive<usize> = 40..=65;
/// The improver is a learner for this many games, and keen after them.
const MIDWAY: usize = 30;

/// Each game's level, and the player's half points from it.
struct Career {
    games: Vec<(u8, usize)>,
    top: u8,
}

impl Career {
    /// A newcomer who takes no help, and accepts every offer.
    fn of(game: GameId, seed: u64, person: impl Fn(usize) -> Person) -> Self {
        let (mut device, rng) = (TestApp::new(seed), &mut Rng::seed_from_u64(seed));
        device.send(Command::PlayComputer(game));
        device.send(Command::SkipGoal);
        // The models cannot hear it, and it takes time.
        device.set_coach(false);
        let games = (0..GAMES).map(|nth| play(&mut device, game, person(nth), rng)).collect();
        Self { games, top: device.ladder(game).levels.len() as u8 }
    }

    fn points_from(&self, first: usize) -> usize {
        self.games[first..].iter().map(|&(_, halves)| 50 * halves).sum::<usize>() / (GAMES - first)
    }

    /// The median.
    fn level_from(&self, first: usize) -> u8 {
        let mut levels: Vec<_> = self.games[first..].iter().map(|&(level, _)| level).collect();
        levels.sort();
        levels[levels.len() / 2]
    }

    /// Or else as near to that as the ends of the ladder allow.
    fn is_even_from(&self, first: usize) -> bool {
        let (points, level) = (self.points_from(first), self.level_from(first));
        EVEN.contains(&points) || level == if points < 50 { 1 } else { self.top }
    }

    /// How many games after `from` it took to come within a level of where the player settled.
    fn games_to_settle(&self, from: usize) -> usize {
        let settled = self.level_from(from + SETTLING);
        self.games[from..].iter().take_while(|&&(level, _)| level + 1 < settled).count()
    }
}

fn play(device: &mut TestApp, id: GameId, person: Person, rng: &mut Rng) -> (u8, usize) {
    let mut game = new_game(id.id()).unwrap();
    while game.ending().is_none() {
        let mv = match device.app.job() {
            Some(job) => {
                assert!(device.finish(job));
                let Some(Event::Moved { from, to, take, .. }) = device.app.view().event else {
                    panic!("the computer did not move")
                };
                let cells = Vec::from_iter([from, Some(to), take].into_iter().flatten());
                let is_it = |mv: &_| cells_of(&*game, *mv) == cells;
                game.legal().into_iter().find(is_it).unwrap()
            }
            None => {
                let mv = person(&mut *game, rng);
                device.play(&cells_of(&*game, mv).join(" "));
                mv
            }
        };
        game.play(mv).unwrap();
    }
    let Play { state: State::Over { winner, .. }, score, level_change, .. } = device.shown() else {
        panic!("the game is not over")
    };
    device.send(match level_change {
        Some(LevelChange::Offer { opponent: Opponent { level, .. }, .. }) => {
            Command::PickLevel { game: id, level, follows: true }
        }
        _ => Command::Rematch,
    });
    (score.opponent.unwrap().level, winner.map_or(1, |seat| 2 * usize::from(seat == Seat::One)))
}

fn cells_of(game: &dyn Game, mv: Move) -> Vec<String> {
    mv.taps().map(|place| game.name(place)).collect()
}

fn improver(nth: usize) -> Person {
    if nth < MIDWAY { learner } else { keen }
}

#[test]
fn a_beginner_a_learner_and_a_keen_player_each_find_an_even_game() {
    let [beginner, careless, learner, _, keen] = PEOPLE;
    for (game, people) in [
        (GameId::Classic, &[beginner, learner, keen][..]),
        (GameId::FourInARow, &[careless, learner]),
    ] {
        let mut below = 0;
        for &(name, person) in people {
            let career = Career::of(game, 1, |_| person);
            let level = career.level_from(SETTLING);
            assert!(career.is_even_from(SETTLING), "{name} in {game}: {:?}", career.games);
            assert!(level >= below, "{name} in {game} is at {level}, under a weaker player");
            below = level;
        }
        assert!(below > 1, "nobody left the bottom in {game}");
    }
}

#[test]
fn a_newcomer_begins_at_level_one_even_where_that_is_below_easy() {
    for &game in GameId::ALL {
        let mut device = TestApp::new(1);
        device.send(Command::PlayComputer(game));
        assert_eq!(device.shown().score.opponent.unwrap().level, 1, "{game}");
        assert_eq!(device.ladder(game).levels[0].level, 1, "{game}");
    }
}

#[test]
fn a_player_who_improves_is_followed_within_ten_games() {
    let [(_, beginner), ..] = PEOPLE;
    let career = Career::of(GameId::Misere, 1, |nth| if nth < MIDWAY { beginner } else { keen });
    let [before, after] = [MIDWAY, MIDWAY + SETTLING].map(|nth| career.games[nth].0);
    assert!(after >= before + 2 && career.is_even_from(MIDWAY + SETTLING), "{:?}", career.games);
}

/// `TICTACTOE_SEED` gives other games, and `TICTACTOE_GAME` only those of one game.
#[test]
#[ignore = "takes some minutes"]
fn every_model_in_every_game() {
    let given = |name| std::env::var(name).ok();
    let seed = given("TICTACTOE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let is_wanted = |game: &&GameId| given("TICTACTOE_GAME").is_none_or(|id| id == game.id());
    let mut misses = Vec::new();
    let names = PEOPLE.map(|(name, _)| name).join(" | ");
    println!("| Game | Levels | {names} | Improver |\n|{}", "---|".repeat(PEOPLE.len() + 3));
    for &game in GameId::ALL.iter().filter(is_wanted) {
        let steady = PEOPLE.map(|(name, person)| (name, 0, Career::of(game, seed, |_| person)));
        let improver = ("Improver", MIDWAY, Career::of(game, seed, improver));
        print!("| {game} | {} |", improver.2.top);
        for (name, from, career) in steady.into_iter().chain([improver]) {
            let (first, games) = (from + SETTLING, career.games_to_settle(from));
            print!(" {}% at {} ({games}) |", career.points_from(first), career.level_from(first));
            if !career.is_even_from(first) || from == MIDWAY && games > SETTLING {
                misses.push(format!("{name} in {game}: {:?}", career.games));
            }
        }
        println!();
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
