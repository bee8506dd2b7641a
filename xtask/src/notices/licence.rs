//! Which licences a component is used under, and their texts.

use anyhow::{Context, Result, anyhow};
use spdx::{Expression, LicenseId, Licensee, ParseMode};

use super::shipped::Component;

/// The licences that the app may ship under, best first, each with words that only it has.
/// The GPL and AGPL are left out on purpose: they would bind the whole app.
const ACCEPTED: &[(&str, &str)] = &[
    ("MIT", "permission is hereby granted, free of charge, to any person obtaining a copy of this"),
    ("Apache-2.0", "terms and conditions for use, reproduction, and distribution"),
    ("BSD-3-Clause", "to endorse or promote products"),
    ("BSD-2-Clause", "redistribution and use in source and binary forms"),
    ("ISC", "distribute this software for any purpose with or without fee"),
    ("Zlib", "altered source versions must be plainly marked"),
    ("Unicode-3.0", "unicode license v3"),
    ("BSL-1.0", "boost software license"),
    ("CC0-1.0", "statement of purpose"),
    ("MPL-2.0", "mozilla public license version 2.0"),
];

pub struct Licence {
    pub title: &'static str,
    /// The lines that are particular to the component, such as its copyright.
    pub credits: Vec<String>,
    pub text: String,
}

pub fn of(component: &Component) -> Result<Vec<Licence>> {
    let mut licences = Vec::new();
    for id in choose(component)? {
        let mut licence = match own_text(component, id) {
            Some(text) => split(id, text),
            // The standard text has only a blank for the copyright holder.
            None => Licence { credits: Vec::new(), ..split(id, id.text()) },
        };
        if licence.credits.is_empty() && !component.authors.is_empty() {
            licence.credits.push(format!("By {}", component.authors.join(", ")));
        }
        if id.is_copyleft() {
            let source = component.repository.as_ref().with_context(|| {
                format!("{} names no repository, which {} requires", component.name, id.name)
            })?;
            licence.credits.push(format!("Source: {source}"));
        }
        licences.push(licence);
    }
    for (_, text) in component.files.iter().filter(|(name, _)| name.starts_with("NOTICE")) {
        licences.push(Licence { title: "Notice", credits: Vec::new(), text: reflow(text.lines()) });
    }
    Ok(licences)
}

/// The fewest accepted licences that satisfy the component's terms.
fn choose(component: &Component) -> Result<Vec<LicenseId>> {
    let name = &component.name;
    let terms = component.licence.as_ref().with_context(|| format!("{name} names no licence"))?;
    let expression = Expression::parse_mode(terms, ParseMode::LAX)
        .map_err(|_| anyhow!("{name} has a licence that is not an SPDX expression: {terms}"))?;
    let accepted: Vec<_> =
        ACCEPTED.iter().map(|(id, _)| Licensee::parse(id)).collect::<Result<_, _>>()?;
    let chosen = expression
        .minimized_requirements(&accepted)
        .map_err(|_| anyhow!("{name} is under {terms}, which the app cannot ship"))?;
    Ok(chosen.iter().filter_map(|requirement| requirement.license.id()).collect())
}

/// The component's own copy of a licence: the shortest file that holds it.
fn own_text(component: &Component, id: LicenseId) -> Option<&str> {
    let (_, telltale) = ACCEPTED.iter().find(|(name, _)| *name == id.name)?;
    let flat = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let texts = component.files.iter().map(|(_, text)| text.as_str());
    texts.filter(|text| flat(text).contains(telltale)).min_by_key(|text| text.len())
}

/// Parts the copyright lines at the top from the terms, so that equal terms are printed once.
fn split(id: LicenseId, text: &str) -> Licence {
    // What follows this line in the Apache licence is advice to authors.
    let text = text.split("END OF TERMS AND CONDITIONS").next().unwrap_or(text);
    let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).peekable();
    let is_copyright = |line: &&str| line.starts_with("Copyright");
    let top = std::iter::from_fn(|| {
        lines.next_if(|line| line.is_empty() || is_mit_heading(line) || is_copyright(line))
    });
    let credits = top.filter(is_copyright).map(String::from).collect();
    Licence { title: id.full_name, credits, text: reflow(lines) }
}

fn is_mit_heading(line: &str) -> bool {
    let title = line.trim_start_matches(['#', ' ']).trim_start_matches("The ");
    ["MIT License", "MIT License (MIT)"].iter().any(|heading| title.eq_ignore_ascii_case(heading))
}

/// One line a paragraph, so that the text wraps to any screen.
fn reflow<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines: Vec<_> = lines.map(str::trim).collect();
    let paragraphs = lines.split(|line| !line.contains(char::is_alphanumeric));
    let words = paragraphs.map(|lines| lines.iter().flat_map(|line| line.split_whitespace()));
    let joined = words.map(|words| words.collect::<Vec<_>>().join(" "));
    joined.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}
