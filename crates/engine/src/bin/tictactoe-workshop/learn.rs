//! The command that learns the weights of Gomoku or Nine Men's Morris, starting from nothing.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tictactoe_opponent::workshop::{Fit, Round};
use tictactoe_rules::{Gomoku, NineMensMorris, Rules};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = [Gomoku::ID, NineMensMorris::ID])]
    game: String,
    /// Where the games and each round's weights go
    folder: PathBuf,
    /// Stop after this round
    #[arg(long)]
    rounds: Option<usize>,
}

const GOMOKU: &[Round] = &[
    Round { games: 500, nodes: 256, latest: 500, epochs: 20 },
    Round { games: 1_000, nodes: 256, latest: 1_000, epochs: 12 },
    Round { games: 1_500, nodes: 512, latest: 2_000, epochs: 8 },
    Round { games: 2_000, nodes: 512, latest: 3_000, epochs: 6 },
    Round { games: 3_000, nodes: 768, latest: 5_000, epochs: 6 },
    Round { games: 4_000, nodes: 1_000, latest: 7_000, epochs: 6 },
    Round { games: 5_000, nodes: 1_280, latest: 10_000, epochs: 6 },
    Round { games: 7_000, nodes: 1_500, latest: 16_000, epochs: 8 },
];

const MORRIS: &[Round] = &[
    Round { games: 500, nodes: 256, latest: 500, epochs: 10 },
    Round { games: 1_000, nodes: 256, latest: 1_000, epochs: 8 },
    Round { games: 1_500, nodes: 512, latest: 2_000, epochs: 6 },
    Round { games: 2_000, nodes: 768, latest: 3_000, epochs: 6 },
    Round { games: 3_000, nodes: 1_000, latest: 5_000, epochs: 6 },
];

pub fn run(Options { game, folder, rounds }: &Options) -> Result<()> {
    let schedule = if game == Gomoku::ID { GOMOKU } else { MORRIS };
    let games = folder.join(format!("{game}-games.txt"));
    let mut weights = Vec::new();
    for (number, round) in (1..=rounds.unwrap_or(schedule.len())).zip(schedule) {
        let path = folder.join(format!("{game}-{number}.bin"));
        if !path.exists() {
            let stored = if number == 1 { Vec::new() } else { crate::read(&games)? };
            let mut store = String::from_utf8_lossy(&stored).into_owned();
            let bar = crate::progress(round.games.into())?.with_message(format!("round {number}"));
            let fit = round.run(game, &weights, &mut store, || bar.inc(1));
            bar.finish_and_clear();
            let Fit { weights, report } =
                fit.with_context(|| format!("{} is damaged", games.display()))?;
            crate::write(&games, store.as_bytes())?;
            crate::write(&path, &weights)?;
            println!("round {number}: {report}");
        }
        weights = crate::read(&path)?;
    }
    crate::write(&folder.join("weights.bin"), &weights)
}
