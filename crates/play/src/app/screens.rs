//! Builds the View.

use tictactoe_protocol::{Front, HintState, Play, Screen, Seat, SetupForm, View};

use super::{App, Asked, Open};
use crate::{coach, figures, game::CLASSIC, game_ids, series::Series};

impl App {
    pub fn view(&self) -> View {
        View {
            sequence: self.sequence,
            turn: self.turn,
            depth: self.stack.len(),
            settings: self.preferences.settings.clone(),
            notice: self.notices.last().cloned(),
            event: self.event.clone(),
            screen: self.screen().unwrap_or_else(|| self.home()),
        }
    }

    fn screen(&self) -> Option<Screen> {
        Some(match self.stack.last()? {
            Open::Game(game) => Screen::Front(Box::new(self.front(game))),
            &Open::Setup { game, computer } => {
                let shelf = self.shelves.get(game);
                // A new series that is begun from a board has that board's players.
                let at_the_table = shelf.filter(|_| matches!(self.stack[0], Open::Play(_)));
                let same = at_the_table
                    .map(|shelf| &shelf.current.setup)
                    .filter(|setup| setup.computer.is_some() == computer);
                Screen::Setup(SetupForm {
                    game: game.into(),
                    setup: same.unwrap_or(self.preferences.setup(computer)).clone(),
                    current: shelf.map(|shelf| shelf.current.score()),
                    earlier: shelf
                        .iter()
                        .flat_map(|shelf| &shelf.earlier)
                        .map(Series::score)
                        .collect(),
                })
            }
            Open::Play(_) | Open::Retry(_) => Screen::Play(Box::new(self.play(self.series()?))),
            Open::HowTo(game) => {
                Screen::HowTo { game: (*game).into(), figures: figures::how_to(game) }
            }
            Open::Review(game, review) => {
                Screen::Review(Box::new(review.view(&self.shelves.get(game)?.current)))
            }
            Open::Learn => Screen::Learn(self.progress.view()),
            Open::Class(class) => Screen::Lesson(Box::new(class.view(&self.progress))),
            Open::Words => Screen::Words { rules: figures::rules(), glossary: figures::glossary() },
            Open::Settings => Screen::Settings,
            Open::About => Screen::About { version: env!("CARGO_PKG_VERSION").into() },
        })
    }

    fn home(&self) -> Screen {
        let mut home = self.front(CLASSIC);
        let last = self.preferences.last_game.as_deref().filter(|&game| game != CLASSIC);
        home.resume.splice(
            0..0,
            last.and_then(|game| self.shelves.get(game)).map(|shelf| shelf.current.score()),
        );
        home.more = game_ids().filter(|&game| game != CLASSIC).map(figures::tile).collect();
        Screen::Front(Box::new(home))
    }

    fn front(&self, game: &str) -> Front {
        Front {
            game: figures::tile(game),
            resume: self.shelves.get(game).map(|shelf| shelf.current.score()).into_iter().collect(),
            more: Vec::new(),
            badge: self.progress.has_badge(),
        }
    }

    fn play(&self, series: &Series) -> Play {
        let (game, waits) = (series.game(), series.waits_for_a_person());
        let mut drawing = series.table.drawing(waits);
        let mut says = match self.hint {
            Asked::Answered(hint) if series.table.next_tap(hint.turn).is_some() => {
                vec![hint.speak(&series.table, &mut drawing)]
            }
            _ if series.setup.coach_is_on() => coach::speak(series, &mut drawing),
            _ => Vec::new(),
        };
        if let ([.., Open::Review(_, review), _], Asked::No) = (&self.stack[..], self.hint) {
            // A second try speaks of the try first, and two sentences are as many as fit.
            says = review.judge(series).into_iter().chain(says.pop()).collect();
        }
        let extras = game.extras();
        let side = |seat| series.side(seat).index();
        let mut in_hand = extras.in_hand;
        if let (Some(hands), Some(None)) =
            (&mut in_hand, series.table.landed().map(|turn| turn.from))
        {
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
                Asked::Waiting => HintState::Thinking,
                _ if says.contains(&coach::NUDGE) => HintState::Nudging,
                _ => HintState::Ready,
            },
            says: says.into_iter().map(Into::into).collect(),
            retry: series.retry_from.is_some(),
        }
    }
}
