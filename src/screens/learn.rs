//! The list of lessons.

use tictactoe_protocol::{Learn, LessonTile, Page};
use yew::prelude::*;

use crate::{
    actions::Action,
    board::art,
    controls::{Ui, use_ui},
    faces::{Mood, Portrait, Prize},
};

#[derive(Properties, PartialEq)]
pub struct LearnScreenProps {
    pub learn: Learn,
}

#[component]
pub fn LearnScreen(LearnScreenProps { learn }: &LearnScreenProps) -> Html {
    let ui = &use_ui();
    let words = &ui.words;
    let next = learn.lessons.iter().find(|lesson| !lesson.done);
    let tile = |lesson: &LessonTile| {
        html! {
            <button type="button" class={classes!("tile", (Some(lesson) == next).then_some("up-next"))}
                data-lesson={lesson.id.id()} onclick={ui.open(Page::Lesson(lesson.id.into()))}>
                { art::picture(&lesson.picture) }
                <span>{ words.of("lesson", lesson.id) }</span>
                if lesson.done {
                    <span class="done" role="img" aria-label={words.get("lesson-done")}>{ Prize::Star.html() }</span>
                }
            </button>
        }
    };
    let solved =
        (learn.practised > 0).then(|| words.with("solved", [("count", learn.practised.into())]));
    let mut practice = ui.button(Action::Practice, ui.open(Page::Practice));
    if let Some(solved) = solved {
        practice = practice.detail(solved.into());
    }
    let (main, practice) = match next {
        Some(lesson) => {
            let button = ui.button(Action::NextLesson, ui.open(Page::Lesson(lesson.id.into())));
            (button.detail(words.of("lesson", lesson.id).into()), Some(practice))
        }
        None => (practice, None),
    };
    let content = html! { <>
        if learn.badge { { badge(ui) } }
        { main.class("main").html() }
        <div class="tiles lessons">{ for learn.lessons.iter().map(tile) }</div>
        <div class="pair">
            { practice.map(|practice| practice.html()) }
            { ui.button(Action::RulesAndWords, ui.open(Page::Words)).html() }
        </div>
    </> };
    ui.page(words.get("learn"), content)
}

fn badge(ui: &Ui) -> Html {
    html! { <p class="badge">{ Prize::Badge.html() }<span>{ ui.words.get("badge") }</span></p> }
}

/// The face of whoever is learning.
pub fn learner(ui: &Ui, mood: Mood) -> Html {
    let face = ui.find(ui.player).map(|player| Portrait::of(player).feeling(mood));
    html! { <span class="portrait"><span class="pose">{ face }</span></span> }
}
