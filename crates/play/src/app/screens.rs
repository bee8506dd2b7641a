//! Builds the View.

use tictactoe_protocol::{Front, GameId, HintState, Play, Say, Screen, Seat, SetupForm, View};

use super::{App, HintRequest, Route};
use crate::{coach, figures, series::Series};

impl App {
    pub fn view(&self) -> View {
        View {
            sequence: self.sequence,
            turn_id: self.turn_id,
            depth: self.stack.len(),
            settings: self.preferences.settings.clone(),
            notice: self.notices.last().cloned(),
            unsaved: self.stored.is_incomplete,
            event: self.event.clone(),
            screen: self.screen().unwrap_or_else(|| self.home()),
        }
    }

    fn screen(&self) -> Option<Screen> {
        Some(match self.stack.last()? {
            &Route::Game(game) => Screen::Front(Box::new(self.front(game))),
            &Route::Setup { game, computer } => {
                let list = self.lists.get(&game);
                // A new series that is begun from a board has that board's players.
                let at_the_board = list.filter(|_| matches!(self.stack[0], Route::Play(_)));
                let same = at_the_board
                    .map(|list| &list.current.setup)
                    .filter(|setup| setup.computer.is_some() == computer);
                Screen::Setup(SetupForm {
                    game,
                    setup: same.unwrap_or(self.preferences.setup(computer)).clone(),
                    current: list.map(|list| list.current.score()),
                    earlier: list
                        .iter()
                        .flat_map(|list| &list.earlier)
                        .map(Series::score)
                        .collect(),
                })
            }
            Route::Play(_) | Route::Retry(_) => Screen::Play(Box::new(self.play(self.series()?))),
            &Route::HowTo(game) => Screen::HowTo { game, figures: figures::how_to(game) },
            Route::Review(review) => Screen::Review(Box::new(review.view())),
            Route::Learn => Screen::Learn(self.progress.view()),
            Route::Lesson(lesson) => Screen::Lesson(Box::new(lesson.view(&self.progress))),
            Route::Words => {
                Screen::Words { rules: figures::rules(), glossary: figures::glossary() }
            }
            Route::Settings => Screen::Settings,
            Route::About => Screen::About { version: env!("CARGO_PKG_VERSION").into() },
        })
    }

    fn home(&self) -> Screen {
        let mut home = self.front(GameId::Classic);
        let last = self.preferences.last_game.filter(|&game| game != GameId::Classic);
        home.resume.splice(
            0..0,
            last.and_then(|game| self.lists.get(&game)).map(|list| list.current.score()),
        );
        home.more = GameId::ALL
            .iter()
            .copied()
            .filter(|&game| game != GameId::Classic)
            .map(figures::tile)
            .collect();
        Screen::Front(Box::new(home))
    }

    fn front(&self, game: GameId) -> Front {
        Front {
            game: figures::tile(game),
            resume: self.lists.get(&game).map(|list| list.current.score()).into_iter().collect(),
            more: Vec::new(),
            badge: self.progress.has_badge(),
        }
    }

    fn play(&self, series: &Series) -> Play {
        let (game, waits) = (series.game(), series.waits_for_a_person());
        let mut drawing = series.live.drawing(waits);
        let mut says = match self.hint {
            HintRequest::Answered(hint) if series.live.leads_to(hint.mv) => {
                vec![hint.speak(&series.live, &mut drawing)]
            }
            _ if series.setup.coach_is_on() => coach::speak(series, &mut drawing),
            _ => Vec::new(),
        };
        if let ([.., Route::Review(review), _], HintRequest::None) = (&self.stack[..], self.hint) {
            // A second try speaks of the try first, and two sentences are as many as fit.
            if let Some(verdict) = review.judge(series) {
                let coach = says.into_iter().rfind(|say| *say != Say::ThreatToo);
                says = [verdict].into_iter().chain(coach).collect();
            }
        }
        let extras = game.extras();
        let side = |seat| series.seating().side(seat).index();
        let mut in_hand = extras.in_hand;
        if let (Some(hands), Some(None)) = (&mut in_hand, series.live.landed().map(|mv| mv.from)) {
            hands[game.turn().index()] -= 1;
        }
        Play {
            score: series.score(),
            board: drawing.finish(),
            state: series.state(),
            in_hand: in_hand.map(|hands| Seat::BOTH.map(|seat| hands[side(seat)])),
            may_fly: Seat::BOTH.map(|seat| extras.may_fly[side(seat)]),
            can_undo: series.undo_point().is_some(),
            hint: match self.hint {
                _ if !series.can_take_a_hint() => HintState::Unavailable,
                HintRequest::Waiting => HintState::Thinking,
                _ if says.contains(&Say::CanWin) => HintState::Nudging,
                _ => HintState::Ready,
            },
            says,
            retry: series.retry_from.is_some(),
        }
    }
}
