//! Chooses the skills of a game's levels, so that they are evenly spaced in rating.

use anyhow::Result;
use tictactoe_opponent::{Opponent, Skill};

use super::{rating, round_robin::RoundRobin};

/// The share of the points that each level should take from the one below.
const STEP: f64 = 0.7;
/// The first round's skills are this far apart. Each later round measures the last one's ladder.
const GRID: usize = 100;
const ROUNDS: usize = 2;
/// The fewest steps from Easy to Medium, and from there to Hard: 6 levels, so that each character
/// has one, and 12 in a large game.
const FEWEST_STEPS: [usize; 2] = [3, 2];
const FEWEST_LARGE_STEPS: [usize; 2] = [5, 6];

pub fn calibrate<R: Opponent>(round_robin: &mut RoundRobin) -> Result<Vec<Skill>> {
    let grid = (0..=Skill::BELOW_HARD.0).step_by(GRID).map(Skill);
    let mut skills: Vec<Skill> = grid.chain([Skill::HARD]).collect();
    let fewest = if R::SMALL { FEWEST_STEPS } else { FEWEST_LARGE_STEPS };
    for round in 1..=ROUNDS {
        let ratings = rising(round_robin.ratings::<R>(&skills)?);
        let curve: Vec<_> = skills.iter().copied().zip(ratings).collect();
        let shown = curve.iter().map(|(skill, rating)| format!("{}:{rating:.0}", skill.0));
        eprintln!("round {round}: {}", shown.collect::<Vec<_>>().join(" "));
        let medium = skills.partition_point(|&skill| skill < Skill::MEDIUM);
        skills =
            [spaced(&curve[..=medium], fewest[0]), spaced(&curve[medium..], fewest[1])].concat();
        skills.push(Skill::HARD);
        skills.dedup();
    }
    Ok(skills)
}

/// Skills from the curve's first, up to but not its last, at equal gaps in rating.
fn spaced(curve: &[(Skill, f64)], fewest_steps: usize) -> Vec<Skill> {
    let (bottom, span) = (curve[0].1, curve[curve.len() - 1].1 - curve[0].1);
    let steps = ((span / rating::gap(STEP)).round() as usize).max(fewest_steps);
    let skill_at = |step| {
        let rating = bottom + span * step as f64 / steps as f64;
        let above = curve.partition_point(|&(_, it)| it < rating).clamp(1, curve.len() - 1);
        let [(from, low), (to, high)] = [curve[above - 1], curve[above]];
        // A flat stretch gives NaN, which counts as 0.
        let further = (f64::from(to.0 - from.0) * (rating - low) / (high - low)).round() as u16;
        Skill(from.0 + further).min(Skill::BELOW_HARD)
    };
    (0..steps).map(skill_at).collect()
}

/// More skill is never weaker, so a dip is noise: each value becomes the mean of the highest so far
/// and the lowest to come.
fn rising(ratings: Vec<f64>) -> Vec<f64> {
    let highest = |to: usize| ratings[..=to].iter().copied().fold(f64::MIN, f64::max);
    let lowest = |from: usize| ratings[from..].iter().copied().fold(f64::MAX, f64::min);
    (0..ratings.len()).map(|at| (highest(at) + lowest(at)) / 2.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_crowd_where_the_rating_climbs_fastest() {
        let step = rating::gap(STEP);
        let curve = [(Skill(0), 0.0), (Skill(300), 3.0 * step), (Skill(1000), 5.0 * step)];
        assert_eq!(spaced(&curve, 2), [0, 100, 200, 300, 650].map(Skill));
        assert_eq!(spaced(&curve, 10).len(), 10);
    }

    #[test]
    fn a_dip_is_levelled() {
        assert_eq!(rising(vec![0.0, 30.0, 10.0, 50.0]), [0.0, 20.0, 20.0, 50.0]);
    }
}
