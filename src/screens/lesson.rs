//! A lesson, or practice, on the real board.

use std::rc::Rc;

use tictactoe_protocol::{Command, Lesson, Page, Stage};
use yew::prelude::*;

use super::{Refused, joy, learn, message, sentences};
use crate::{
    actions::Action,
    board::{Board, art, use_aim},
    controls::{Ui, use_ui},
    faces::{Mood, Prize},
};

/// How long the board that earned the badge is seen, before the badge takes its place.
const LAST_MOVE_MILLIS: u32 = 1400;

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
            button.picture(art::picture(&tile.picture)).detail(words.of("game", tile.game).into())
        }
        stage => ui.button(Action::Next, next).available(*stage == Stage::Done),
    };
    let aim = use_aim(*turn_id, refused.as_ref().map(|refused| refused.sequence));
    let refused = refused
        .clone()
        .filter(|_| !aim.follows_refusal)
        .map(|refused| (refused.cell, refused.sequence));
    let is_due = !matches!(lesson.stage, Stage::Asking | Stage::Showing);
    let is_bursting = joy::use_burst(lesson.finished);
    let shows_last_move = joy::use_moment(lesson.finished, LAST_MOVE_MILLIS);
    let has_badge = matches!(lesson.stage, Stage::Badge(_)) && !shows_last_move;
    let class = classes!(
        "table",
        "lesson",
        lesson.finished.then_some("finished"),
        is_bursting.then_some("bursting")
    );
    html! {
        <div {class}>
            { ui.bar(title, None, None) }
            if has_badge {
                <div class="award">
                    <div class="podium">{ learn::learner(ui, Mood::Happy) }</div>
                    <h2 class="badge">{ words.get("badge") }</h2>
                </div>
            } else {
                { progress(ui, lesson) }
                <Board {turn_id} board={Rc::new(lesson.board.clone())} {refused} {aim} />
            }
            <div class="panel">
                { message(ui, &lesson.says, html! { <p class="line teaching">{ sentences(words, &lesson.says) }</p> }) }
                <div class="actions">{ main.class("main").class(is_due.then_some("beckoning")).html() }</div>
            </div>
            if is_bursting { { joy::confetti() } }
        </div>
    }
}

/// The learner, and the steps that lead to the lesson's star.
fn progress(ui: &Ui, lesson: &Lesson) -> Html {
    let mood = match lesson.stage {
        Stage::Done | Stage::Badge(_) => Mood::Happy,
        Stage::TryAgain => Mood::Kind,
        Stage::Showing => Mood::Thinking,
        Stage::Asking => Mood::Calm,
    };
    let dot = |step| html! { <i class={classes!((step <= lesson.step).then_some("reached"))} /> };
    let steps = ui
        .words
        .with("step-of", [("step", (lesson.step + 1).into()), ("steps", lesson.steps.into())]);
    let is_to_earn = lesson.id.is_some() && !lesson.finished;
    html! {
        <div class="strip way">
            { learn::learner(ui, mood) }
            if lesson.id.is_some() {
                <span class="steps" role="img" aria-label={steps}>{ for (0..lesson.steps).map(dot) }</span>
            } else {
                <span class="solved">{ ui.words.with("solved", [("count", lesson.step.into())]) }</span>
            }
            <span class={classes!("portrait", "reward", is_to_earn.then_some("to-earn"))}>{ Prize::Star.html() }</span>
        </div>
    }
}
