//! `assets/notices.txt`: the licences of all that ships in the app, on any platform.

mod licence;
mod shipped;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use self::licence::Licence;
use self::shipped::Component;
use crate::process::step;
use crate::{files, project};

const FILE: &str = "assets/notices.txt";

const INTRODUCTION: &str = "This app includes the open-source software named below. \
    Each licence follows the list of what it covers.";

pub fn remake() -> Result<()> {
    step(&format!("Write {FILE}"), || files::write(project::path(FILE), current()?))
}

fn current() -> Result<String> {
    render(&shipped::components()?)
}

/// Gives each text once, under everything it covers.
fn render(components: &[Component]) -> Result<String> {
    struct Section {
        text: String,
        /// The copyright lines of each component.
        covered: BTreeMap<String, BTreeSet<String>>,
    }

    let mut sections: BTreeMap<_, Section> = BTreeMap::new();
    for component in components {
        for Licence { title, credits, text } in licence::of(component)? {
            // Copies of one licence differ in wrapping, quotation marks and case.
            let words: String = text.to_lowercase().matches(char::is_alphanumeric).collect();
            let new = Section { text, covered: BTreeMap::new() };
            let section = sections.entry((title, words)).or_insert(new);
            section.covered.entry(component.name.clone()).or_default().extend(credits);
        }
    }

    let mut page = format!("{INTRODUCTION}\n");
    for ((title, _), Section { text, covered }) in sections {
        page += &format!("\n\n== {title} ==\n\n");
        for (name, credits) in covered {
            page += &format!("* {name}\n");
            page.extend(credits.iter().map(|credit| format!("  {credit}\n")));
        }
        page += &format!("\n{text}\n");
    }
    Ok(page)
}
