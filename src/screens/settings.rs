//! Settings, and About.

use tictactoe_protocol::{Page, Theme};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::{
    controls::{Ui, choice},
    icons::Icon,
    page,
    words::LANGUAGES,
};

pub fn draw(ui: &Ui) -> Html {
    let (words, settings) = (&ui.words, &ui.settings);
    let label = |id| html! { <span>{ words.get(id) }</span> };
    let themes =
        [(Theme::System, "automatic"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    let languages = LANGUAGES.iter().map(|language| {
        (
            Some(language.tag.to_owned()),
            html! { <span lang={language.tag}>{ language.name }</span> },
        )
    });
    let languages = [(None, label("automatic"))].into_iter().chain(languages);
    let content = html! { <>
        { choice("theme", words.get("theme"), themes.map(|(theme, id)| (theme, label(id))), &settings.theme,
            ui.change(|settings, theme| settings.theme = theme)) }
        <div class="switches">
            { ui.switch("sound", settings.sound, ui.change(|settings, is_on| settings.sound = is_on)) }
            { ui.switch("voice", settings.voice, ui.change(|settings, is_on| settings.voice = is_on)) }
            { ui.switch("haptics", settings.haptics, ui.change(|settings, is_on| settings.haptics = is_on)) }
            { face_to_face(ui) }
        </div>
        { choice("language", words.get("language"), languages, &settings.language,
            ui.change(|settings, language| settings.language = language)) }
        { ui.button(Icon::Info, "about", ui.open(Page::About)).html() }
    </> };
    ui.page(words.get("settings"), content)
}

pub fn face_to_face(ui: &Ui) -> Html {
    ui.switch(
        "face-to-face",
        ui.settings.face_to_face,
        ui.change(|settings, is_on| settings.face_to_face = is_on),
    )
}

#[derive(Properties, PartialEq)]
pub struct AboutProps {
    pub ui: Ui,
    pub version: String,
}

#[component]
pub fn About(AboutProps { ui, version }: &AboutProps) -> Html {
    let notices = use_state(|| None::<String>);
    let (set, is_shown) = (notices.setter(), notices.is_some());
    let toggle = Callback::from(move |_| {
        let set = set.clone();
        spawn_local(async move { set.set(if is_shown { None } else { read_notices().await }) });
    });
    let words = &ui.words;
    let content = html! { <>
        <h2>{ words.get("game-classic") }</h2>
        <p>{ words.with("version", [("version", version.into())]) }</p>
        <h2>{ words.get("privacy") }</h2>
        <p>{ words.get("privacy-statement") }</p>
        <h2>{ words.get("credits") }</h2>
        <p>{ words.get("credits-text") }</p>
        { ui.button(Icon::Book, if is_shown { "hide-licenses" } else { "show-licenses" }, toggle).html() }
        if let Some(notices) = &*notices { <pre class="notices" lang="en" dir="ltr">{ notices }</pre> }
    </> };
    ui.page(words.get("about"), content)
}

async fn read_notices() -> Option<String> {
    JsFuture::from(page::fetch("notices.txt").await?.text().ok()?).await.ok()?.as_string()
}
