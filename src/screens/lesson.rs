//! A lesson, or practice, on the real board.

use std::rc::Rc;

use tictactoe_protocol::{Command, Lesson, Page, Stage};
use yew::prelude::*;

use super::{Refused, learn, message, sentences};
use crate::{actions::Action, board::Board, controls::use_ui, icons::Icon};

#[derive(Properties, PartialEq)]
pub struct LessonScreenProps {
    pub lesson: Lesson,
    pub turn_id: u64,
    pub refused: Option<Refused>,
}

#[component]
pub fn LessonScreen(LessonScreenProps { lesson, turn_id, refused }: &LessonScreenProps) -> Html {
    let ui = &use_ui();
    let words = &ui.words;
    let title = lesson.id.map_or_else(|| words.get("practice"), |id| words.of("lesson", id));
    let next = ui.on(Command::Next { turn_id: *turn_id });
    // One button throughout, so that the focus stays on it.
    let main = match &lesson.stage {
        Stage::TryAgain => ui.button(Action::TryAgain, next),
        Stage::Badge(tile) => {
            let button = ui.button(Action::NextGame, ui.open(Page::Game(tile.game.into())));
            button.detail(words.of("game", tile.game).into())
        }
        stage => ui.button(Action::Next, next).available(*stage == Stage::Done),
    };
    let dot = |step| html! { <i class={classes!((step <= lesson.step).then_some("reached"))} /> };
    let progress =
        words.with("step-of", [("step", (lesson.step + 1).into()), ("steps", lesson.steps.into())]);
    let refused = refused.clone().map(|refused| (refused.cell, refused.sequence));
    let is_due = !matches!(lesson.stage, Stage::Asking | Stage::Showing);
    html! {
        <div class="table">
            { ui.bar(title, None, None) }
            <div class="strip">
                if matches!(lesson.stage, Stage::Badge(_)) {
                    { learn::badge(ui) }
                } else if lesson.id.is_some() {
                    <span class="steps" role="img" aria-label={progress}>{ for (0..lesson.steps).map(dot) }</span>
                } else {
                    <span>{ Icon::Star.html() }{ " " }{ words.with("solved", [("count", lesson.step.into())]) }</span>
                }
            </div>
            <Board {turn_id} board={Rc::new(lesson.board.clone())} {refused} />
            <div class="panel">
                { message(ui, &lesson.says, html! { <p class="line teaching">{ sentences(words, &lesson.says) }</p> }) }
                <div class="actions">{ main.class("main").class(is_due.then_some("beckoning")).html() }</div>
            </div>
        </div>
    }
}
