//! Stepping back through a finished game.

mod chart;

use std::rc::Rc;

use tictactoe_protocol::{Command, GameId, Page, Review, Say, Showing, Tag};
use yew::prelude::*;

use super::{message, sentences};
use crate::{
    actions::Action,
    board::{
        Board,
        labels::{self, Label},
        pieces,
    },
    controls::{Button, Ui, use_ui},
    icons::Icon,
    players::Players,
    words::Words,
};
use chart::Chart;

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
        let button = ui.button(action, ui.on(Command::Step(to.unwrap_or(0))));
        button.class("bare").available(to.is_some()).html()
    };
    let mover = review.mover.filter(|_| review.showing.is_none()).map(|seat| {
        let mark = pieces::icon(&review.board, review.score.options.mark(seat));
        html! { <>{ " " }<span class="mover">{ players.portrait(seat).html() }{ mark }{ players.html(&players.name(seat)) }</span></> }
    });
    let sentence = |say: &Say| html! { <><span>{ words.get(say.id()) }</span>{ " " }</> };
    let content = html! { <>
        <p class="headline"><span class="phrase">{ heading(words, review) }{ mover.is_some().then_some(" ·") }</span>{ mover }</p>
        if !review.says.is_empty() {
            <p class="line coach">{ for review.says.iter().map(sentence) }</p>
        } else if let Some(done) = review.progress {
            <label class="line looking">
                { words.get("review-looking") }
                <progress max={review.plies.to_string()} value={done.to_string()} />
            </label>
        } else if let Some(lead) = chart::lead(words, review, review.ply) {
            <p class="line">{ lead }</p>
        }
    </> };
    let show = match review.showing {
        Some(_) => Button::new(Icon::Check, words.get("done"), ui.on(Command::ShowMe)),
        None => Button::new(Icon::Play, words.get("show-me"), ui.on(Command::ShowMe)),
    };
    let lesson = review.lesson.map_or(Page::Lessons(GameId::Classic), Page::Lesson);
    let lesson = Button::new(Icon::Learn, words.get("review-lesson"), ui.open(lesson));
    html! {
        <div class={classes!("table", "looking-back", review.showing.map(|_| "showing"))}>
            { ui.bar(words.get("review"), Some(words.of("game", review.score.game)), None) }
            <Board {turn_id} board={Rc::new(review.board.clone())} needs_coordinates=true />
            <div class="scrubber" dir="ltr">
                { step(Action::StepBack, review.ply.checked_sub(1)) }
                <Chart review={review.clone()} />
                { step(Action::StepOn, Some(review.ply + 1)) }
            </div>
            <div class="panel">
                { message(ui, &review.says, content) }
                <div class="actions with-main">
                    { next_stop(ui, review) }
                    { show.class("do-show-me").available(review.can_show).html() }
                    { lesson.class("do-lesson").available(review.lesson.is_some()).html() }
                    { ui.button(Action::TryAgain, ui.on(Command::TryAgain)).main().available(review.can_try_again).html() }
                </div>
            </div>
        </div>
    }
}

/// Goes round the marked moves, and shows which of them is on the board.
fn next_stop(ui: &Ui, review: &Review) -> Html {
    let stops = chart::stops(review);
    let next = stops.iter().find(|&&stop| stop > review.ply).or(stops.first()).copied();
    let here = stops.iter().position(|&stop| stop == review.ply);
    let pictured = if here.is_some() { review.ply } else { next.unwrap_or(0) };
    let count = match here {
        Some(nth) => format!("{}/{}", nth + 1, stops.len()),
        None => stops.len().to_string(),
    };
    html! {
        <button type="button" class="button do-next-stop"
            aria-disabled={next.is_none().then_some("true")} onclick={next.map(|ply| ui.on(Command::Step(ply)))}>
            <svg class="icon" viewBox="-8 -12 24 24" aria-hidden="true">
                { chart::pin(review, pictured) }<path d="M10.5-4.5l4.5 4.5l-4.5 4.5" />
            </svg>
            <span class="text"><span class="unseen">{ ui.words.get("next-turning-point") }{ " " }</span>{ count }</span>
        </button>
    }
}

fn heading(words: &Words, review: &Review) -> String {
    match review.showing {
        Some(Showing::WhatFollows) => words.get("showing-follows"),
        Some(Showing::BetterMove) => words.get("showing-better"),
        None if review.key == Some(review.ply) => words.get("review-key"),
        None => place_in_game(words, review),
    }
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
        .and_then(|seat| labels::last_move(words, board, review.score.options.mark(seat)));
    let is_pointed_at = |tag: &Tag| matches!(tag, Tag::Good | Tag::Threat | Tag::Foreseen(_));
    let pointed = board.places.iter().filter(|place| place.tags.iter().any(is_pointed_at));
    let mut headings = vec![heading(words, review) + "."];
    headings.extend(review.showing.is_none().then(|| place_in_game(words, review) + "."));
    headings.dedup();
    let parts = headings.into_iter().chain(played).chain([sentences(words, &review.says)]);
    parts
        .chain(pointed.map(|place| Label::of(board, place).describe(words) + "."))
        .collect::<Vec<_>>()
        .join(" ")
}
