//! How a player is doing, and what to do next. Every picture has its words beside it.

use tictactoe_protocol::{
    Command, Found, HistoryPage, LevelChart, Outcome, Page, Player, Progress, Results, Suggestion,
};
use yew::prelude::*;

use super::history::results;
use crate::{
    actions::Action,
    controls::{Button, Ui, choice, use_ui},
    dates,
    faces::{Portrait, Prize},
    icons::Icon,
    opponents,
    players::called,
    words::Words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub progress: Progress,
}

#[component]
pub fn ProgressScreen(Props { progress }: &Props) -> Html {
    let ui = &use_ui();
    let (words, title) = (&ui.words, ui.words.get("progress"));
    let Some(player) = ui.find(progress.player) else { return Html::default() };
    let face = |player: &Player| {
        (
            player.id,
            html! { <>{ Portrait::of(player).html() }<span class="unseen">{ called(words, player) }</span></> },
        )
    };
    let pick = ui.send.reform(|id| Command::Open(Page::Progress(id)));
    let is_named = ui.players.len() > 1 || !player.name.is_empty();
    html! {
        <div class="page">
            { ui.bar(title.clone(), is_named.then(|| called(words, player)), None) }
            <div class="scroll" tabindex="0" role="region" aria-label={title}>
                <div class="column wide progress">
                    if ui.players.len() > 1 { { choice("player", words.get("players"), ui.players.iter().map(face), &player.id, pick) } }
                    <div class="cards">
                        { learnt(words, progress, player) }
                        { played(ui, progress) }
                        if progress.wins.or(progress.blocks).is_some() {
                            <section class="card">
                                <h2>{ words.get("game-classic") }</h2>
                                { for progress.wins.map(|it| found(words, "wins-found", it)) }
                                { for progress.blocks.map(|it| found(words, "blocks-found", it)) }
                            </section>
                        }
                        { for progress.levels.iter().map(|chart| level(words, chart)) }
                    </div>
                </div>
            </div>
            <footer class="column wide">{ suggestion(ui, progress.suggestion).main().class("do-suggestion").html() }</footer>
        </div>
    }
}

fn learnt(words: &Words, progress: &Progress, player: &Player) -> Html {
    let (done, all) = progress.lessons;
    let star = |n| html! { <span class={classes!("pip-star", (n < done).then_some("won"))}>{ Icon::Star.html() }</span> };
    let count = |id, count: usize| html! { if count > 0 { <p>{ words.with(id, [("count", count.into())]) }</p> } };
    html! {
        <section class="card">
            <h2>{ words.get("save-lessons") }</h2>
            <div class="marks">{ for (0..all).map(star) }</div>
            <p>{ words.with("lessons-finished", [("done", done.into()), ("count", all.into())]) }</p>
            if player.badge { <p class="beside">{ Prize::Badge.html() }<strong>{ words.get("badge") }</strong></p> }
            { count("other-lessons", progress.other_lessons) }
            { count("puzzles-done", progress.puzzles) }
        </section>
    }
}

fn played(ui: &Ui, progress: &Progress) -> Html {
    let (words, recent) = (&ui.words, &progress.recent);
    let mark = |outcome: &Outcome| match outcome {
        Outcome::Won => Prize::Crown.html(),
        Outcome::Drawn => Prize::HighFive.html(),
        Outcome::Lost => html! { <span class="lost" /> },
    };
    let count = |outcome| recent.iter().filter(|&&it| it == outcome).count() as u64;
    let lately = Results {
        won: count(Outcome::Won),
        drawn: count(Outcome::Drawn),
        lost: count(Outcome::Lost),
    };
    html! {
        <section class="card">
            <h2>{ words.get("games") }</h2>
            if recent.is_empty() {
                <p class="quiet">{ words.get("too-few-games") }</p>
            } else {
                <div class="marks">{ for recent.iter().map(mark) }</div>
                <p><strong>{ words.with("latest-games", [("count", recent.len().into())]) }</strong>{ " " }<span class="phrase">{ results(words, lately) }</span></p>
            }
            if progress.results.games() > lately.games() {
                <p><strong>{ words.get("in-all") }</strong>{ " " }<span class="phrase">{ results(words, progress.results) }</span></p>
            }
            { ui.button(Action::History, ui.open(Page::History(HistoryPage::of(progress.player)))).html() }
        </section>
    }
}

fn found(words: &Words, id: &str, Found { now, earlier }: Found) -> Html {
    let row = |when, (taken, chances): (usize, usize)| {
        html! {
            <p class={classes!("share", when)}>
                <span>{ words.get(when) }</span>
                <svg viewBox={format!("0 0 {chances} 1")} preserveAspectRatio="none" aria-hidden="true"><rect width={taken.to_string()} height="1" /></svg>
                <span>{ words.with("so-many-of", [("taken", taken.into()), ("count", chances.into())]) }</span>
            </p>
        }
    };
    html! {
        <div class="shares">
            <h3>{ words.get(id) }</h3>
            { for earlier.map(|earlier| row("at-first", earlier)) }
            { row("lately", now) }
        </div>
    }
}

fn level(words: &Words, chart: &LevelChart) -> Html {
    let (last, first) = (chart.levels.len().max(2) - 1, chart.levels.first().copied().unwrap_or(1));
    let height = |level: u8| {
        56 - 52 * usize::from(level.saturating_sub(1)) / usize::from(chart.top.max(2) - 1)
    };
    let points = chart
        .levels
        .iter()
        .enumerate()
        .map(|(n, &level)| format!("{},{} ", 4 + 232 * n / last, height(level)));
    let line: String = points.collect();
    let values = [
        ("first", first.into()),
        ("last", chart.latest.level.into()),
        ("top", chart.top.into()),
        ("count", chart.games.into()),
    ];
    html! {
        <section class="card">
            <h2>{ words.of("game", chart.game) }</h2>
            <p class="beside">{ Portrait::Computer(chart.latest.character).html() }<strong>{ opponents::title(words, chart.latest) }</strong></p>
            <svg class="climb" viewBox="0 0 240 60" aria-hidden="true">
                <path d="M0 4H240M0 56H240" />
                <polygon points={format!("4,56 {line}236,56")} />
                <polyline points={line} />
                <circle cx="236" cy={height(chart.latest.level).to_string()} r="3.5" />
            </svg>
            <p class="quiet">
                { words.with("level-climb", values) }
                { " " }{ words.with("since", [("date", dates::date(words, chart.since).into())]) }
            </p>
        </section>
    }
}

fn suggestion(ui: &Ui, suggestion: Suggestion) -> Button {
    let words = &ui.words;
    let (icon, id, subject) = match suggestion {
        Suggestion::Lesson(lesson) => (Icon::Learn, "suggest-lesson", words.of("lesson", lesson)),
        Suggestion::Practice => (Icon::Star, "suggest-practice", words.get("game-classic")),
        Suggestion::Puzzle(game) => (Icon::Puzzle, "suggest-puzzle", words.of("game", game)),
        Suggestion::Play(game) => (Icon::Play, "suggest-play", words.of("game", game)),
    };
    Button::new(icon, words.get(id), ui.on(Command::TakeSuggestion)).detail(subject.into())
}
