//! One game's lessons.

use tictactoe_protocol::{GameId, Learn, LessonTile, Page};
use yew::prelude::*;

use crate::{
    actions::Action,
    board::art,
    controls::{Button, Ui, use_ui},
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
                data-lesson={lesson.id.id()} onclick={ui.open(Page::Lesson(lesson.id))}>
                { art::picture(&lesson.picture) }
                <span>{ words.of("lesson", lesson.id) }</span>
                { star(ui, lesson.done) }
            </button>
        }
    };
    let is_classic = learn.game == GameId::Classic;
    let open = |lesson: &LessonTile| ui.open(Page::Lesson(lesson.id));
    let puzzles = ui.button(Action::Puzzles, ui.open(Page::Puzzles(learn.game)));
    let (main, puzzles) = match (next, &learn.suggested) {
        (Some(lesson), _) => {
            let button = ui.button(Action::NextLesson, open(lesson));
            (button.detail(words.of("lesson", lesson.id).into()), Some(puzzles))
        }
        (None, Some(lesson)) => {
            let button = ui.button(Action::NextGame, open(lesson)).class("offer");
            let picture = html! { <span class="pictured">{ art::picture(&lesson.picture) }</span> };
            (button.picture(picture).detail(words.of("game", lesson.game).into()), Some(puzzles))
        }
        (None, None) => (puzzles, None),
    };
    let content = html! { <>
        if learn.badge { { badge(ui) } }
        { main.main().html() }
        <div class={classes!("tiles", "lessons", (!is_classic).then_some("few"))}>{ for learn.lessons.iter().map(tile) }</div>
        if is_classic || puzzles.is_some() {
            <div class="pair">
                { puzzles.map(Button::html) }
                if is_classic {
                    { practice(ui, learn.practised).html() }
                    { ui.button(Action::RulesAndWords, ui.open(Page::Words)).html() }
                }
            </div>
        }
    </> };
    let title = words.get(if is_classic { "learn" } else { "lessons" });
    page(ui, title, (!is_classic).then_some(learn.game), content)
}

/// A page that names its game under its title.
pub fn page(ui: &Ui, title: String, game: Option<GameId>, content: Html) -> Html {
    ui.page_about(title, game.map(|game| ui.words.of("game", game)), content)
}

pub fn practice(ui: &Ui, solved: u32) -> Button {
    let button = ui.button(Action::Practice, ui.open(Page::Practice));
    match solved {
        0 => button,
        _ => button.detail(ui.words.with("solved", [("count", solved.into())]).into()),
    }
}

/// On the corner of what is done.
pub fn star(ui: &Ui, is_done: bool) -> Html {
    html! {
        if is_done {
            <span class="done" role="img" aria-label={ui.words.get("lesson-done")}>{ Prize::Star.html() }</span>
        }
    }
}

fn badge(ui: &Ui) -> Html {
    html! { <p class="badge">{ Prize::Badge.html() }<span>{ ui.words.get("badge") }</span></p> }
}

/// The face of whoever is learning.
pub fn learner(ui: &Ui, mood: Mood) -> Html {
    let face = ui.find(ui.player).map(|player| Portrait::of(player).feeling(mood));
    html! { <span class="portrait"><span class="pose">{ face }</span></span> }
}
