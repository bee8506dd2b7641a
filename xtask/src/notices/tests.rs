use super::*;

const MIT_TERMS: &str =
    "Permission is hereby granted, free of charge, to any person obtaining a copy of this software";

fn component(name: &str, licence: &str, files: &[(&str, &str)]) -> Component {
    Component {
        name: name.into(),
        licence: Some(licence.into()),
        files: files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect(),
        ..Component::default()
    }
}

#[test]
fn the_committed_notices_are_current() -> Result<()> {
    let committed = files::read(project::path(FILE))?.replace("\r\n", "\n");
    assert!(committed == current()?, "{FILE} is stale: run `cargo xtask notices`");
    Ok(())
}

#[test]
fn they_cover_every_platform_and_no_build_tool() -> Result<()> {
    let components = shipped::components()?;
    let ships = |name| components.iter().any(|component| component.name == name);
    for name in ["yew", "tauri", "gtk", "jni", "objc2-ui-kit", "objc2-app-kit", "webview2-com"] {
        assert!(ships(name), "{name} is missing");
    }
    for name in ["tauri-build", "serde_derive", "proptest", "spdx", "tictactoe-rules"] {
        assert!(!ships(name), "{name} is not third-party code in the app");
    }
    Ok(())
}

#[test]
fn the_gpl_and_unknown_terms_are_refused() {
    for terms in ["GPL-3.0-only", "AGPL-3.0-or-later", "GPL-2.0+", "MIT AND GPL-2.0-only", "mine"] {
        let message = render(&[component("bad", terms, &[])]).unwrap_err().to_string();
        assert!(message.starts_with("bad ") && message.contains(terms), "{message}");
    }
    let nameless = Component { name: "bad".into(), ..Component::default() };
    assert_eq!(render(&[nameless]).unwrap_err().to_string(), "bad names no licence");
}

#[test]
fn one_of_a_choice_is_taken_but_all_of_a_conjunction() -> Result<()> {
    let page = render(&[component("a", "(GPL-3.0-only OR Apache-2.0 OR MIT) AND Zlib", &[])])?;
    let titles: Vec<_> = page.lines().filter(|line| line.starts_with("== ")).collect();
    assert_eq!(titles, ["== MIT License ==", "== zlib License =="]);
    Ok(())
}

#[test]
fn equal_terms_appear_once_and_keep_every_copyright() -> Result<()> {
    let first = format!("MIT License\n\nCopyright (c) Ann\n\n{MIT_TERMS}");
    let second = format!("Copyright 2020 Bo\r\n\r\n{}", MIT_TERMS.replace(", ", ",\r\n"));
    let page = render(&[
        component("a", "MIT", &[("LICENSE", &first)]),
        component("b", "MIT/Apache-2.0", &[("LICENSE-MIT", &second), ("NOTICE", "Thanks, Cy")]),
    ])?;
    let mit = format!("* a\n  Copyright (c) Ann\n* b\n  Copyright 2020 Bo\n\n{MIT_TERMS}\n");
    let notice = "* b\n\nThanks, Cy\n";
    assert_eq!(
        page,
        format!("{INTRODUCTION}\n\n\n== MIT License ==\n\n{mit}\n\n== Notice ==\n\n{notice}")
    );
    Ok(())
}
