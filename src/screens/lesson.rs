//! A lesson, or practice, on the real board.

use std::rc::Rc;

use tictactoe_protocol::{Command, Lesson, Page, Stage};
use yew::prelude::*;

use super::{learn, message, sentences};
use crate::{board::Board, controls::Ui, icons::Icon};

pub fn draw(ui: &Ui, lesson: &Lesson, refused: Option<(String, u64)>) -> Html {
    let words = &ui.words;
    let title =
        lesson.id.as_ref().map_or_else(|| words.get("practice"), |id| words.of("lesson", id));
    let next = ui.on(Command::Next { turn: ui.turn });
    // One button throughout, so that the focus stays on it.
    let main = match &lesson.stage {
        Stage::TryAgain => ui.button(Icon::Again, "try-again", next),
        Stage::Badge(tile) => {
            let button = ui.button(Icon::Play, "next-game", ui.open(Page::Game(tile.game.clone())));
            button.detail(words.of("game", &tile.game).into())
        }
        stage => ui.button(Icon::Forward, "next", next).available(*stage == Stage::Done),
    };
    let dot = |step| html! { <i class={classes!((step <= lesson.step).then_some("reached"))} /> };
    let progress =
        words.with("step-of", [("step", (lesson.step + 1).into()), ("steps", lesson.steps.into())]);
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
            <Board ui={ui.clone()} board={Rc::new(lesson.board.clone())} {refused} />
            <div class="panel">
                { message(ui, &lesson.says, html! { <p class="line teaching">{ sentences(words, &lesson.says) }</p> }) }
                <div class="actions">{ main.class("main").html() }</div>
            </div>
        </div>
    }
}
