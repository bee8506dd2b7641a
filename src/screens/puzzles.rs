//! One game's puzzles: the next, the day's, and those from the player's own games.

use tictactoe_protocol::{Page, PuzzleKind, PuzzleTile, Puzzles};
use yew::prelude::*;

use super::learn;
use crate::{
    actions::Action,
    board::art,
    controls::{Button, Ui, use_ui},
    faces::Prize,
    icons::Icon,
    words::Words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub puzzles: Puzzles,
}

#[component]
pub fn PuzzlesScreen(Props { puzzles }: &Props) -> Html {
    let ui = &use_ui();
    let words = &ui.words;
    let open = |kind| ui.open(Page::Puzzle { game: puzzles.game, kind });
    let offer = |tile: &PuzzleTile| match tile.kind {
        PuzzleKind::Next => next(ui, tile, open(tile.kind)),
        kind => {
            let picture = html! { <span class="pictured">{ art::picture(&tile.picture) }{ learn::star(ui, tile.done) }</span> };
            Button::new(Icon::Puzzle, words.of("puzzle", kind), open(kind))
                .picture(picture)
                .detail(win_in(words, tile.turns).into())
                .class(classes!("offer", format!("do-puzzle-{kind}")))
                .html()
        }
    };
    let solved = words
        .with("solved-of", [("count", puzzles.solved.into()), ("total", puzzles.total.into())]);
    // It takes a search to find, so it comes last, where its arrival moves nothing.
    let is_missed = |tile: &&PuzzleTile| tile.kind == PuzzleKind::Missed;
    let missed = puzzles.offered.iter().find(is_missed);
    let content = html! { <>
        <p class="tally">
            { Prize::Star.html() }
            <label><span>{ solved }</span>{ " " }<span class="detail">{ words.with("level-number", [("level", puzzles.level.into())]) }</span><progress value={puzzles.solved.to_string()} max={puzzles.total.to_string()} /></label>
        </p>
        { for puzzles.offered.iter().filter(|tile| !is_missed(tile)).map(offer) }
        { puzzles.practised.map(|count| practice(ui, count)) }
        { missed.map_or_else(|| html! { <p class="quiet no-missed-wins">{ words.get("no-missed-wins") }</p> }, offer) }
    </> };
    learn::page(ui, words.get("puzzles"), Some(puzzles.game), content)
}

pub fn win_in(words: &Words, turns: u8) -> String {
    words.with("win-in", [("count", turns.into())])
}

/// The picture is part of the button, since a picture is what a small child presses.
fn next(ui: &Ui, tile: &PuzzleTile, onclick: Callback<MouseEvent>) -> Html {
    let (message, class, icon) = Action::NextPuzzle.parts();
    html! {
        <button type="button" class={classes!("next-puzzle", class)} data-main="" {onclick}>
            <span class="pictured">{ art::picture(&tile.picture) }</span>
            <span class="button main">
                { icon.html() }
                <span class="text">
                    <span class="label">{ ui.words.get(message) }</span>{ " " }
                    <span class="detail">{ win_in(&ui.words, tile.turns) }</span>
                </span>
            </span>
        </button>
    }
}

fn practice(ui: &Ui, solved: u32) -> Html {
    let picture = html! { <span class="pictured">{ Prize::Star.html() }</span> };
    learn::practice(ui, solved).picture(picture).class("offer").html()
}
