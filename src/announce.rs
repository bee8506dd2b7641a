//! What a screen reader is told as the game goes on.

use std::collections::VecDeque;

use tictactoe_protocol::{Board, Event, Screen, View};
use yew::prelude::*;

use crate::{board::labels, players::Players, screens, words::Words};

/// A reply can come before its move has been read out, so a few entries stay in the log.
const KEPT: usize = 4;

#[derive(Default)]
pub struct Announcements {
    log: VecDeque<(u64, String)>,
    status: String,
}

impl Announcements {
    pub fn follow(&mut self, words: &Words, view: &View) {
        let (board, status) = match &view.screen {
            Screen::Play(play) => (
                &play.board,
                screens::status::spoken(&Players::of(words, &view.players, &play.score), play),
            ),
            Screen::Review(review) => (&review.board, screens::review::spoken(words, review)),
            Screen::Lesson(lesson) => (&lesson.board, screens::lesson::spoken(words, lesson)),
            _ => return *self = Self::default(),
        };
        let event = view.event.as_ref().and_then(|event| describe(words, board, event));
        let is_a_move = matches!(view.event, Some(Event::Moved { .. } | Event::Undone));
        let news = (is_a_move || status != self.status).then(|| status.clone());
        // A lesson explains a refused tap in its own words.
        let is_explained = news.is_some()
            && matches!(
                (&view.screen, &view.event),
                (Screen::Lesson(_), Some(Event::Refused { .. }))
            );
        let text =
            event.filter(|_| !is_explained).into_iter().chain(news).collect::<Vec<_>>().join(" ");
        self.status = status;
        if !text.is_empty() {
            self.log.push_back((view.sequence, text));
            self.log.drain(..self.log.len().saturating_sub(KEPT));
        }
    }

    pub fn html(&self) -> Html {
        html! {
            <div class="unseen" role="log" aria-live="polite">
                { for self.log.iter().map(|(id, text)| html! { <p key={*id}>{ text }</p> }) }
            </div>
        }
    }
}

fn describe(words: &Words, board: &Board, event: &Event) -> Option<String> {
    Some(match event {
        Event::Moved { mark, .. } => labels::last_move(words, board, *mark)?,
        Event::Undone => words.get("undone"),
        &Event::Refused { cause, .. } => screens::status::refusal(words, cause),
        Event::Lifted | Event::Milled | Event::Began | Event::GaveUp | Event::Praised => {
            return None;
        }
    })
}

#[cfg(test)]
mod tests {
    use tictactoe_play::App;
    use tictactoe_protocol::{Command, GameId, LessonId, Page};

    use super::*;
    use crate::{board::examples::last_step, words::LANGUAGES};

    fn last_told((before, view): (View, View)) -> String {
        let (words, mut announcements) = (Words::new(&LANGUAGES[0]), Announcements::default());
        announcements.follow(&words, &before);
        announcements.follow(&words, &view);
        announcements.log.pop_back().unwrap().1
    }

    #[test]
    fn the_cause_of_a_refusal_is_told_once() {
        let in_a_game = last_step(GameId::ThreeMensMorris, "2 1 6 7 8 9 2 4");
        assert_eq!(last_told(in_a_game), "No line joins those two points.");

        let mut app = App::new(1);
        app.handle(Command::Open(Page::Lesson(LessonId::Finish))).unwrap();
        let before = app.view();
        app.handle(Command::Tap { turn_id: before.turn_id, cell: "1".into() }).unwrap();
        let told = last_told((before, app.view()));
        assert_eq!(told.matches("That one is taken.").count(), 1, "{told}");
    }
}
