//! The work of a review, in short steps. It is plain data, so it can be put down after any of them
//! and taken up again.
//!
//! Every position is skimmed, from the last to the first. The moves that seem to have cost the most
//! are then looked at closely, the loser's first, so that the key moment is soon known.

use serde::{Deserialize, Serialize};
use tictactoe_opponent::{Stop, Value};
use tictactoe_rules::Move;

use super::{
    Mistake,
    evaluation::{Evaluation, FAR_BEHIND, Search, UNCOUNTED, winner},
    mistake::Verdict,
};
use crate::{
    coach::{Fault, GAINS, Reason},
    games::Game,
};

/// Of one player's moves.
pub(super) const MOST_MARKED: usize = 5;
const MOST_SUSPECTS: usize = 7;
const MOST_GIFTS: usize = 2;
/// The key moment is the worst of so many of the loser's suspects.
const KEY_SUSPECTS: usize = 3;
/// The shares of a move's usual thought: for the skimming of a whole game, and of one position.
const SKIM: f32 = 120.0;
const SKIM_EACH: [f32; 2] = [0.2, 3.0];
/// In points, of which a win has one: what makes a move a suspect, and what gets it marked.
pub(super) const SUSPECT: f32 = 0.04;
const MARKED: f32 = 0.1;
/// Whoever lost is shown their worst move, however little it cost.
const NOTICED: f32 = 0.01;
/// Where a solver counts the moves to the end, it can tell even less: a loss in 40 from one in 42.
const COUNTED: f32 = 0.001;
/// A move that cost less than this is marked only with a reason, or for want of any other.
const GRAVE: f32 = 0.3;
/// For proving where a solved game was lost: the share of a move's usual thought, the most tries, and
/// the share for one more try at the first turn that is too hard.
const LONG_LOOK: f32 = 20.0;
const MOST_LONG_LOOKS: usize = 3;
const LONGEST_LOOK: f32 = 70.0;
/// With fewer points than this, a game is past saving.
const HOPE: f32 = 0.25;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// Which sides people played, and which won, by index.
    people: [bool; 2],
    winner: Option<usize>,
    plies: usize,
    /// For the player to move, and their best move, from the last position back.
    skimmed: Vec<(Evaluation, Option<Move>)>,
    /// The plies that are still to be looked at closely, the next one last.
    suspects: Vec<usize>,
    looked_at: usize,
    /// The turn that the solver is to try next, and how many it has tried.
    doubt: Option<usize>,
    long_looks: usize,
    /// The first turn of which a long look proved nothing.
    stuck_at: Option<usize>,
    pub(super) mistakes: Vec<Mistake>,
    /// Once it is known, it stays.
    pub(super) key: Option<usize>,
    pub(super) good: Option<(usize, Option<Reason>)>,
    pub(super) is_done: bool,
}

/// The game's mistakes, in order: in a small game all that gave up the value, and in a large one
/// those that a review marks. `progress` is told how many moves have been looked at.
pub fn mistakes(
    game: &(dyn Game + 'static),
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Vec<Mistake> {
    let mut analysis = Analysis::of(game, [true; 2], winner(game));
    while analysis.has_moves_to_mark() && analysis.advance(game, stop).is_some() {
        progress(analysis.progress());
    }
    analysis.mistakes.retain(|it| !game.is_small() || it.verdict != Verdict::LostSooner);
    analysis.mistakes
}

fn least_noticed(game: &dyn Game) -> f32 {
    if game.is_solved() && !game.is_small() { COUNTED } else { NOTICED }
}

impl Analysis {
    pub(super) fn of(game: &dyn Game, people: [bool; 2], winner: Option<usize>) -> Self {
        Self { people, winner, plies: game.played().len(), ..Self::default() }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    fn is_skimmed(&self) -> bool {
        self.skimmed.len() > self.plies
    }

    fn has_moves_to_mark(&self) -> bool {
        !self.is_skimmed() || !self.suspects.is_empty() || self.doubt.is_some()
    }

    /// How many of the moves have been looked at. The close looks count as the second half.
    pub(super) fn progress(&self) -> usize {
        let close = self.plies * self.looked_at / (self.looked_at + self.suspects.len()).max(1);
        (self.skimmed.len().min(self.plies) + close) / 2
    }

    /// For the player to move after so many plies.
    pub(super) fn worth(&self, plies: usize) -> Option<Evaluation> {
        Some(self.skimmed.get(self.plies.checked_sub(plies)?)?.0)
    }

    pub(super) fn mistake(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }

    /// The same as [`Self::worth`], by a close look if that turn had one.
    pub(super) fn closest_worth(&self, plies: usize) -> Option<Evaluation> {
        let closer = self.mistake(plies + 1).map(|mistake| mistake.kept);
        self.worth(plies).filter(|it| it.proved.is_some()).or(closer).or(self.worth(plies))
    }

    /// Whether the player to move after so many plies could still have saved the game.
    pub(super) fn has_hope(&self, plies: usize) -> bool {
        self.closest_worth(plies).is_some_and(|worth| worth.points >= HOPE)
    }

    /// Not while the solver may yet prove that a turn which looks hopeful was lost.
    pub(super) fn knows_what_could_be_saved(&self) -> bool {
        self.is_done || self.key.is_some() && self.doubt.is_none()
    }

    /// Takes one step. If it is stopped, that gives nothing and changes nothing.
    pub fn advance(&mut self, game: &(dyn Game + 'static), stop: &Stop) -> Option<()> {
        if !self.is_skimmed() {
            self.skim(game, stop)?;
        } else if let Some(&ply) = self.suspects.last() {
            self.look_at(game, ply, stop)?;
        } else if let Some(plies) = self.doubt {
            self.settle(game, plies, stop)?;
        } else {
            self.good = self.good_move(game, stop)?;
            self.is_done = true;
        }
        if self.is_skimmed() && self.knows_the_key(game) {
            self.key = self.key.or_else(|| self.key_moment(game));
        }
        Some(())
    }

    fn skim(&mut self, game: &(dyn Game + 'static), stop: &Stop) -> Option<()> {
        let share = (SKIM / self.plies.max(1) as f32).clamp(SKIM_EACH[0], SKIM_EACH[1]);
        let next = (0..=self.plies - self.skimmed.len()).rev().take((self.plies / 12).max(6));
        let mut skimmed = self.skimmed.clone();
        for plies in next {
            // Once the solver has failed twice running, it will fail with fewer discs too.
            let has_failed = |&(worth, _): &(Evaluation, _)| worth.proved.is_none();
            let is_too_early = game.is_solved()
                && skimmed.last_chunk::<2>().is_some_and(|last| last.iter().all(has_failed));
            let share = if is_too_early { share / 4.0 } else { share };
            skimmed.push(Search { share, stop }.position(&*game.until(plies))?);
        }
        self.skimmed = skimmed;
        if self.is_skimmed() {
            let mut sides = [self.pupil(), 1 - self.pupil()].to_vec();
            sides.retain(|&side| self.people[side] || game.is_small());
            self.suspects = sides.iter().flat_map(|&side| self.suspects_of(game, side)).collect();
            self.suspects.reverse();
            self.doubt = self.last_doubt(game);
        }
        Some(())
    }

    /// The side that the review is mostly for: a person, and of two the one who lost or let a win go.
    pub(super) fn pupil(&self) -> usize {
        let worst = |side: usize| self.plies_of(side).map(|ply| self.cost(ply)).fold(0.0, f32::max);
        match (self.people, self.winner) {
            ([true, false], _) => 0,
            ([false, true], _) => 1,
            (_, Some(winner)) => 1 - winner,
            (_, None) => {
                usize::from((self.last_chance(1), worst(1)) > (self.last_chance(0), worst(0)))
            }
        }
    }

    pub(super) fn plies_of(&self, side: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (side + 1..self.plies + 1).step_by(2)
    }

    /// What the move seems to have cost.
    pub(super) fn cost(&self, ply: usize) -> f32 {
        let both = self.worth(ply - 1).zip(self.worth(ply));
        both.map_or(0.0, |(had, next)| had.weight() - next.a_ply_earlier().weight())
    }

    pub(super) fn was_best(&self, game: &dyn Game, ply: usize) -> bool {
        self.skimmed[self.plies + 1 - ply].1 == Some(game.played()[ply - 1])
    }

    /// The last ply before which this side still had what the game ended without: hope, or in a
    /// drawn game a win. Mistakes before that were made good by the other side's.
    fn last_chance(&self, side: usize) -> usize {
        let least = if self.winner.is_some() { 0.5 - MARKED } else { 1.0 - HOPE };
        let had = |&ply: &usize| self.worth(ply - 1).is_some_and(|worth| worth.points >= least);
        self.plies_of(side).rfind(had).unwrap_or(0)
    }

    /// How much a move of this cost had to do with the result.
    fn urgency(&self, ply: usize, cost: f32) -> f32 {
        match self.worth(ply - 1) {
            Some(had) if had.points < FAR_BEHIND => cost / 4.0,
            _ if ply >= self.last_chance((ply - 1) % 2) => cost * 3.0,
            _ => cost,
        }
    }

    /// In the order in which to look at them.
    fn suspects_of(&self, game: &(dyn Game + 'static), side: usize) -> Vec<usize> {
        let has_lost = self.winner == Some(1 - side);
        let mut plies: Vec<usize> = self.plies_of(side).collect();
        if game.is_small() {
            let sign = |ply| self.worth(ply).and_then(Evaluation::sign);
            let (turned, rest): (Vec<_>, Vec<_>) =
                plies.iter().partition(|&&ply| sign(ply - 1) != sign(ply).map(|sign| -sign));
            if !turned.is_empty() || !has_lost {
                return turned;
            }
            plies = rest;
        }
        let misses_a_win = |ply: usize| {
            self.worth(ply - 1).is_some_and(|had| had.proved == Some(Value::Win(1)))
                && self.cost(ply) > 0.0
        };
        // In a solved game, a move is marked only by what is proved of it.
        let can_tell =
            |ply| !game.is_solved() || self.worth(ply).and_then(Evaluation::sign).is_some();
        let least = if has_lost { least_noticed(game) } else { SUSPECT };
        plies.retain(|&ply| {
            self.cost(ply) >= least && !self.was_best(game, ply) && can_tell(ply)
                || misses_a_win(ply)
        });
        let urgency = |ply: usize| self.urgency(ply, self.cost(ply));
        plies.sort_by(|&a, &b| urgency(b).total_cmp(&urgency(a)));
        // The first things that were given away come next, however little the search makes of them.
        let first =
            self.plies_of(side).filter(|&ply| has_lost && self.punishment(game, ply).is_some());
        let mut rest = plies.split_off(KEY_SUSPECTS.min(plies.len()));
        let gifts: Vec<usize> = first.take(MOST_GIFTS).filter(|ply| !plies.contains(ply)).collect();
        rest.retain(|ply| !gifts.contains(ply));
        plies.into_iter().chain(gifts).chain(rest).take(MOST_SUSPECTS).collect()
    }

    /// The answer that a move got, if that was a sound one and gained something plain, such as a mill.
    fn punishment(&self, game: &(dyn Game + 'static), ply: usize) -> Option<Move> {
        let answer = *game.played().get(ply)?;
        let may_be = !game.is_solved() && self.cost(ply) >= NOTICED && self.cost(ply + 1) < MARKED;
        let gains = || GAINS.iter().any(|gain| gain.holds(&*game.until(ply), answer));
        (may_be && !self.was_best(game, ply) && gains()).then_some(answer)
    }

    fn look_at(&mut self, game: &(dyn Game + 'static), ply: usize, stop: &Stop) -> Option<()> {
        let side = (ply - 1) % 2;
        let count = |all: &[Mistake]| all.iter().filter(|it| it.side() == side).count();
        let is_first = count(&self.mistakes) == 0 && self.winner == Some(1 - side);
        let answer = self.punishment(game, ply);
        let least = if is_first || answer.is_some() { least_noticed(game) } else { MARKED };
        let is_marked = |it: &Mistake| {
            let is_a_gift = it.fault.is_some_and(Fault::gives_a_gain) && !it.came_too_late();
            is_first || it.cost >= MARKED || is_a_gift
        };
        let found = Mistake::at(game, ply, least, answer, stop)?.filter(is_marked);
        self.mistakes.extend(found);
        self.mistakes.sort_by_key(|mistake| mistake.ply);
        self.suspects.pop();
        self.looked_at += 1;
        if game.is_small() {
            return Some(());
        }
        let marked = count(&self.mistakes);
        let is_slight =
            |ply| marked > 0 && self.cost(ply) < SUSPECT && self.punishment(game, ply).is_none();
        let is_wanted =
            |&ply: &usize| (ply - 1) % 2 != side || marked < MOST_MARKED && !is_slight(ply);
        self.suspects = self.suspects.iter().copied().filter(is_wanted).collect();
        if self.mistakes.iter().any(|it| it.side() == side && it.fault.is_some()) {
            let is_telling = |it: &Mistake| it.fault.is_some() || it.cost >= GRAVE;
            self.mistakes
                .retain(|it| it.side() != side || is_telling(it) || Some(it.ply) == self.key);
        }
        Some(())
    }

    /// In a solved game, the loser's last turn before those that are proved lost, unless it is
    /// proved not to be.
    fn last_doubt(&self, game: &dyn Game) -> Option<usize> {
        let loser = 1 - self.winner?;
        let turns = self.plies_of(loser).map(|ply| ply - 1);
        let last = turns.rev().find(|&at| self.worth(at).is_some_and(|it| !it.is_lost()))?;
        let is_wanted = game.is_solved() && self.people[loser] && self.long_looks < MOST_LONG_LOOKS;
        (is_wanted && self.worth(last)?.proved.is_none()).then_some(last)
    }

    /// Gives the solver longer on that turn, so that Try again is not of a game that is lost.
    fn settle(&mut self, game: &(dyn Game + 'static), plies: usize, stop: &Stop) -> Option<()> {
        let (position, ply) = (&*game.until(plies), plies + 1);
        let share = if self.stuck_at == Some(plies) { LONGEST_LOOK } else { LONG_LOOK };
        let (kept, best) = Search { share, stop }.verdict(position)?;
        if kept.proved.is_none() && self.stuck_at.is_none() {
            self.stuck_at = Some(plies);
            return Some(());
        }
        let is_lost_next = self.worth(plies + 2).is_some_and(Evaluation::is_lost);
        let is_marked =
            self.mistakes.iter().filter(|it| it.side() == plies % 2).count() >= MOST_MARKED;
        if kept.sign() >= Some(0) && is_lost_next && !is_marked && self.mistake(ply).is_none() {
            let played = (&game.played()[plies..ply], Evaluation::sure(Value::Loss(UNCOUNTED)));
            self.mistakes.push(Mistake::explained(
                game,
                ply,
                Verdict::Lost,
                played,
                (best, kept),
                stop,
            )?);
            self.mistakes.sort_by_key(|mistake| mistake.ply);
        }
        if kept.proved.is_some() {
            self.skimmed[self.plies - plies] = (kept, Some(best));
            // The winner's move that led to a lost turn was made in a won position.
            if kept.is_lost() && plies > 0 && self.worth(plies - 1)?.proved.is_none() {
                self.skimmed[self.plies + 1 - plies].0 = kept.a_ply_earlier();
            }
        }
        self.long_looks += 1;
        self.doubt = self.last_doubt(game).filter(|_| kept.is_lost());
        Some(())
    }

    /// Whether no suspect that is left is likely to have mattered more than a mistake that is known.
    fn knows_the_key(&self, game: &(dyn Game + 'static)) -> bool {
        let next = self.suspects.last().filter(|&ply| (ply - 1) % 2 == self.pupil());
        let (Some(&next), false) = (next, game.is_small()) else {
            return !game.is_small() || self.is_done;
        };
        let key = self.key_moment(game).and_then(|ply| self.mistake(ply));
        self.looked_at >= KEY_SUSPECTS
            || key.is_some_and(|key| self.weight(key) >= self.urgency(next, self.cost(next)))
    }

    fn weight(&self, mistake: &Mistake) -> f32 {
        let is_plain = mistake.fault.is_some() && !mistake.came_too_late();
        self.urgency(mistake.ply, mistake.cost) * if is_plain { 1.0 } else { 0.3 }
    }

    /// In a game that was lost with no mistake found, the winner's first move that is proved to win.
    pub(super) fn winning_move(&self) -> Option<usize> {
        let winner = self
            .winner
            .filter(|&side| self.is_done && self.key.is_none() && side != self.pupil())?;
        let wins = |&ply: &usize| self.worth(ply).is_some_and(Evaluation::is_lost);
        self.plies_of(winner).rev().take_while(wins).last()
    }

    /// The mistake that decided the game. In a large game that a person won, there is none.
    fn key_moment(&self, game: &dyn Game) -> Option<usize> {
        let has_won = |mistake: &Mistake| self.winner == Some(mistake.side());
        if game.is_small() {
            let telling = |it: &&Mistake| (!has_won(it), self.people[it.side()], it.ply);
            return Some(self.mistakes.iter().max_by_key(telling)?.ply);
        }
        let own = self.mistakes.iter().filter(|it| it.side() == self.pupil() && !has_won(it));
        Some(own.max_by(|a, b| self.weight(a).total_cmp(&self.weight(b)))?.ply)
    }
}
