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
        let text = event.into_iter().chain(news).collect::<Vec<_>>().join(" ");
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
