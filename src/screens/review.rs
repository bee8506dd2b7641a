//! Stepping back through a finished game.

use std::rc::Rc;

use tictactoe_protocol::{Command, Review, Tag};
use yew::prelude::*;

use super::{message, sentences};
use crate::{
    actions::Action,
    announce,
    board::{Board, labels::Label},
    controls::{Button, use_ui},
    icons::Icon,
    players::{Players, letter},
    words::Words,
};

#[derive(Properties, PartialEq)]
pub struct ReviewScreenProps {
    pub review: Review,
    pub turn_id: u64,
}

#[component]
pub fn ReviewScreen(ReviewScreenProps { review, turn_id }: &ReviewScreenProps) -> Html {
    let ui = &use_ui();
    let (words, players) = (&ui.words, Players::of(&ui.words, &ui.players, &review.score));
    let step = |action, to: Option<usize>| {
        let to = to.filter(|&ply| ply <= review.plies);
        ui.button(action, ui.on(Command::Step(to.unwrap_or(0)))).available(to.is_some()).html()
    };
    let turning_point = |&ply: &usize| {
        html! {
            <button type="button" class="button" aria-current={(ply == review.ply).then_some("step")}
                aria-label={words.with("mistake-at", [("ply", ply.into())])} onclick={ui.on(Command::Step(ply))}>
                { ply }
            </button>
        }
    };
    let mover = review.mover.map(|seat| {
        let mark = Icon::Mark(review.score.setup.mark(seat)).html();
        html! { <>{ " " }<span class="mover">{ players.portrait(seat).html() }{ mark }{ players.html(&players.name(seat)) }</span></> }
    });
    let (shown, next_page) = page(review);
    let content = html! { <>
        <p class="headline"><span class="phrase">{ place_in_game(words, review) }{ mover.is_some().then_some(" ·") }</span>{ mover }</p>
        if !review.says.is_empty() { <p class="line coach">{ sentences(words, &review.says) }</p> }
    </> };
    html! {
        <div class="table looking-back">
            { ui.bar(words.get("review"), Some(words.of("game", review.score.game)), None) }
            <div class="strip">
                if let Some(done) = review.progress {
                    <label class="looking">
                        { words.get("review-looking") }
                        <progress max={review.plies.to_string()} value={done.to_string()} />
                    </label>
                } else if !review.mistakes.is_empty() {
                    <span>{ words.get("turning-points") }</span>
                    <span class="turning-points">{ for shown.iter().map(turning_point) }</span>
                    if let Some(ply) = next_page {
                        { Button::new(Icon::Forward, words.with("mistake-at", [("ply", ply.into())]), ui.on(Command::Step(ply))).class("bare").html() }
                    }
                }
            </div>
            <Board {turn_id} board={Rc::new(review.board.clone())} />
            <div class="panel">
                { message(ui, &review.says, content) }
                <div class="actions with-main">
                    { step(Action::StepBack, review.ply.checked_sub(1)) }
                    { ui.button(Action::TryAgain, ui.on(Command::Retry)).class("main").html() }
                    { step(Action::StepOn, Some(review.ply + 1)) }
                </div>
            </div>
        </div>
    }
}

/// The turning points that fit a phone, a page at a time, and the first on the next page.
fn page(review: &Review) -> (&[usize], Option<usize>) {
    let pages: Vec<&[usize]> = review.mistakes.chunks(3).collect();
    let shown = pages.iter().rposition(|page| page[0] <= review.ply).unwrap_or(0);
    let next = (pages.len() > 1).then(|| pages[(shown + 1) % pages.len()][0]);
    (pages.get(shown).copied().unwrap_or_default(), next)
}

fn place_in_game(words: &Words, review: &Review) -> String {
    match review.ply {
        0 => words.get("review-start"),
        ply => words.with("move-of", [("ply", ply.into()), ("plies", review.plies.into())]),
    }
}

pub fn spoken(words: &Words, review: &Review) -> String {
    let board = &review.board;
    let played = review
        .mover
        .and_then(|seat| announce::last_move(words, board, letter(review.score.setup.mark(seat))));
    let is_pointed_at = |tag: &Tag| matches!(tag, Tag::Good | Tag::Threat | Tag::Foreseen(_));
    let pointed = board.places.iter().filter(|place| place.tags.iter().any(is_pointed_at));
    let parts = [place_in_game(words, review) + "."]
        .into_iter()
        .chain(played)
        .chain([sentences(words, &review.says)]);
    parts
        .chain(pointed.map(|place| Label::of(board, place).describe(words) + "."))
        .collect::<Vec<_>>()
        .join(" ")
}
