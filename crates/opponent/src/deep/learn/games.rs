//! Games of the engine against itself, and what each position in them turned out to be worth.

use tictactoe_rules::{Ending, History, Rules, write_move};

use super::Pupil;
use crate::{
    Rng,
    deep::{PER_LOGIT, Score},
};

/// A game that lasts longer is going round in circles, and teaches nothing more.
const LONGEST: usize = 120;
/// How much of a position's worth comes from what followed, rather than from its own search.
const HINDSIGHT: f32 = 0.8;
/// A win counts for a little less with each ply it is off, so that the winner makes progress.
const PATIENCE: f32 = 0.995;

pub struct Record<R> {
    pub game: History<R>,
    /// The search's score for each move; nothing for a random one.
    pub scores: Vec<Option<Score>>,
}

pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl<R: Pupil> Record<R> {
    pub fn play(knowledge: &R::Knowledge, nodes: u64, rng: &mut Rng) -> Self {
        let (mut game, mut scores) = (History::default(), Vec::new());
        while game.ending().is_none() && scores.len() < LONGEST {
            let (turn, score) =
                R::stray(&game, rng).map(|turn| (turn, None)).unwrap_or_else(|| {
                    let (turn, score) = R::think(&game, knowledge, nodes, rng);
                    (turn, Some(score))
                });
            if game.play(turn).is_err() {
                break;
            }
            scores.push(score);
        }
        Self { game, scores }
    }
}

impl<R: Rules> Record<R> {
    /// One line, such as `h8:? i9:-35`.
    pub fn write(&self) -> String {
        let word = |(&turn, score): (_, &Option<Score>)| {
            format!("{}:{}", write_move::<R>(turn), score.map_or("?".into(), |n| n.to_string()))
        };
        self.game.played().iter().zip(&self.scores).map(word).collect::<Vec<_>>().join(" ")
    }

    pub fn read(line: &str) -> Option<Self> {
        let (mut game, mut scores) = (History::default(), Vec::new());
        for word in line.split_whitespace() {
            let (turn, score) = word.split_once(':')?;
            game.play(game.read(turn).ok()?).ok()?;
            scores.push(if score == "?" { None } else { Some(score.parse().ok()?) });
        }
        Some(Self { game, scores })
    }

    /// The mover's expected points before each searched move. Hindsight stops at a random move.
    pub fn worths(&self) -> Vec<Option<f32>> {
        let mut later = self.game.ending().map(|ending| match ending {
            Ending::Win(side) => f32::from(side == self.game.position().turn()),
            Ending::Draw(_) => 0.5,
        });
        let mut worths = vec![None; self.scores.len()];
        for (worth, score) in worths.iter_mut().zip(&self.scores).rev() {
            *worth = score.map(|score| {
                let searched = chance(score as f32 / PER_LOGIT);
                let followed = later.map_or(searched, |later| 0.5 + (0.5 - later) * PATIENCE);
                searched + HINDSIGHT * (followed - searched)
            });
            later = *worth;
        }
        worths
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_rules::Classic;

    use super::*;

    #[test]
    fn hindsight_reaches_back_as_far_as_a_random_move() {
        let line = "1:0 4:? 2:0 5:0 3:29999";
        let record = Record::<Classic>::read(line).unwrap();
        assert_eq!(record.write(), line);
        let percent: Vec<_> =
            record.worths().iter().map(|w| w.map(|w| (w * 100.0).round())).collect();
        assert_eq!(percent, [Some(50.0), None, Some(82.0), Some(10.0), Some(100.0)]);
        assert!(Record::<Classic>::read("1:0 1:0").is_none());
    }
}
