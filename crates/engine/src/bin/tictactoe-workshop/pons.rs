//! The command that solves Pascal Pons's test sets. The solver uses no book.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tictactoe_opponent::{Budget, Value, prove};
use tictactoe_rules::{FourInARow, History};

#[derive(clap::Args)]
pub struct Options {
    /// The folder that holds the sets
    folder: PathBuf,
    /// The sets' file names
    #[arg(default_values = ["Test_L3_R1", "Test_L2_R1", "Test_L2_R2", "Test_L1_R1", "Test_L1_R2"])]
    sets: Vec<String>,
    /// Solve only so many positions from the top of each set
    #[arg(long)]
    first: Option<usize>,
}

pub fn run(options: &Options) -> Result<()> {
    for set in &options.sets {
        let text = String::from_utf8_lossy(&crate::read(&options.folder.join(set))?).into_owned();
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let lines: Vec<&str> = lines.take(options.first.unwrap_or(usize::MAX)).collect();
        ensure!(!lines.is_empty(), "{set} has no positions to solve");
        let bar = crate::progress(lines.len() as u64)?.with_message(set.clone());
        let (mut nodes, mut times) = (0, Vec::new());
        for line in &lines {
            let (searched, time) = check(line).with_context(|| format!("{set}: {line}"))?;
            nodes += searched;
            times.push(time.as_secs_f64() * 1000.0);
            bar.inc(1);
        }
        bar.finish_and_clear();
        let count = lines.len();
        println!(
            "{set}: all {count} exact; mean {:.3} ms and {} nodes; slowest {:.1} ms",
            times.iter().sum::<f64>() / count as f64,
            nodes / count as u64,
            times.iter().copied().fold(0.0, f64::max),
        );
    }
    Ok(())
}

/// Solves one line, and gives the nodes and the time that took.
fn check(line: &str) -> Result<(u64, Duration)> {
    let (columns, score) = line.trim().split_once(' ').context("wants columns and a score")?;
    let wanted: i64 = score.trim().parse().context("the score is not a number")?;
    let game =
        History::<FourInARow>::of(&columns.chars().flat_map(|it| [it, ' ']).collect::<String>())?;
    let start = Instant::now();
    let proof = prove(&game, &Budget::unlimited()).context("the solver gave up")?;
    let time = start.elapsed();
    let spare = |plies: u32| (44 - game.played().len() as i64 - i64::from(plies)) / 2;
    let score = match proof.value {
        Value::Win(plies) => spare(plies),
        Value::Draw => 0,
        Value::Loss(plies) => -spare(plies),
    };
    ensure!(score == wanted, "the solver says {score}");
    Ok((proof.nodes, time))
}
