//! Measures the release app in its real window, and the site. See docs/dev/performance.md.

mod analysis;
mod baseline;
mod history;
mod launch;
mod processes;
mod resting;
mod reviews;
mod site;
mod taps;

use tictactoe_play::game_ids;

fn main() {
    let wanted = wanted();
    let parts: [(&str, fn()); _] = [
        ("launch", launch::measure),
        ("taps", taps::in_every_game),
        ("long", taps::after_long_play),
        ("history", history::measure),
        ("reviews", reviews::measure),
        ("analysis", analysis::measure),
        ("idle", resting::idle),
        ("memory", resting::memory),
        ("site", site::measure),
        ("baseline", baseline::measure),
    ];
    let is_wanted = |(name, _): &(&str, _)| wanted.is_empty() || wanted.contains(name);
    if !parts.iter().any(is_wanted) {
        eprintln!("TICTACTOE_BENCH names none of the parts: {}", parts.map(|it| it.0).join(", "));
        std::process::exit(2);
    }
    for (name, measure) in parts.into_iter().filter(is_wanted) {
        println!("\n{name}");
        let before = processes::Machine::now();
        measure();
        println!("  the host took {:.1}% of the processor time", before.stolen_since());
    }
}

/// The filter that names the parts to measure, and optionally the games to limit them to.
fn wanted() -> String {
    std::env::var("TICTACTOE_BENCH").unwrap_or_default()
}

fn wanted_games() -> Vec<&'static str> {
    let named: Vec<_> = game_ids().filter(|game| wanted().contains(game)).collect();
    if named.is_empty() { game_ids().collect() } else { named }
}

/// The expression that calls one of the page's timing scripts with its helpers and these options.
fn call(script: &str, options: serde_json::Value) -> String {
    let [script, helpers] = [script, include_str!("../../../page/timing.js")]
        .map(|it| it.trim_end().trim_end_matches(';'));
    format!("({script})({helpers}, {options})")
}

/// The value that this share of the samples does not exceed.
fn percentile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() as f64 * share).ceil() as usize - 1]
}

fn report(what: &str, figure: f64, unit: &str, target: f64) {
    let verdict = if figure <= target { "ok" } else { "OVER" };
    println!("  {what:<68}{figure:>8.3} {unit:<6}target {target:<6}{verdict}");
}
