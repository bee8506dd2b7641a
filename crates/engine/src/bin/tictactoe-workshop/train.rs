//! The command that learns the Ultimate weights, starting from random ones.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tictactoe_opponent::workshop::{Learner, SelfPlay, lessons};

#[derive(clap::Args)]
pub struct Options {
    /// Where each round's games and weights go
    folder: PathBuf,
    /// Stop after this round
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
}

/// Games are played with the last round's weights, which are then fitted to the latest games.
struct Round {
    games: u64,
    nodes: u64,
    /// How many rounds' games are learnt from, and how many positions are drawn from them.
    memory: usize,
    lessons: usize,
    rate: f32,
}

const ROUNDS: &[Round] = &[
    Round { games: 3_000, nodes: 256, memory: 1, lessons: 1_000_000, rate: 0.004 },
    Round { games: 4_000, nodes: 512, memory: 1, lessons: 1_500_000, rate: 0.004 },
    Round { games: 5_000, nodes: 768, memory: 1, lessons: 2_000_000, rate: 0.004 },
    Round { games: 6_000, nodes: 1_024, memory: 2, lessons: 4_000_000, rate: 0.004 },
    Round { games: 8_000, nodes: 1_536, memory: 2, lessons: 6_000_000, rate: 0.004 },
    Round { games: 12_000, nodes: 2_048, memory: 2, lessons: 10_000_000, rate: 0.003 },
];

pub fn run(options: &Options) -> Result<()> {
    let file = |kind: &str, number: usize| options.folder.join(format!("{kind}-{number}.bin"));
    let mut weights = Learner::at_random(0).weights();
    for (number, round) in (1..=options.rounds).zip(ROUNDS) {
        if !file("weights", number).exists() {
            let damaged = || format!("{} is damaged", file("weights", number - 1).display());
            if !file("games", number).exists() {
                let player = SelfPlay::new(&weights).with_context(damaged)?;
                crate::write(&file("games", number), &play(&player, number, round)?)?;
            }
            let mut all = Vec::new();
            for path in (1..=number).rev().take(round.memory).map(|it| file("games", it)) {
                let read = lessons(&crate::read(&path)?);
                all.extend(read.with_context(|| format!("{} is damaged", path.display()))?);
            }
            let mut learner = Learner::new(&weights).with_context(damaged)?;
            let error = learner.fit(&all, round.lessons, round.rate, number as u64);
            crate::write(&file("weights", number), &learner.weights())?;
            println!("round {number}: {} positions, mean squared error {error:.5}", all.len());
        }
        weights = crate::read(&file("weights", number))?;
    }
    crate::write(&options.folder.join("weights.bin"), &weights)
}

fn play(player: &SelfPlay, number: usize, round: &Round) -> Result<Vec<u8>> {
    let bar = crate::progress(round.games)?.with_message(format!("round {number}"));
    let game = |index| player.game(round.nodes, (number as u64) << 32 | index);
    let records = bar.wrap_iter(0..round.games).flat_map(game).collect();
    bar.finish_and_clear();
    Ok(records)
}
