//! Players' names.

use tictactoe_protocol::{LONGEST_NAME, Refusal, Seat, Setup};
use unicode_segmentation::UnicodeSegmentation;

/// Room for the longest emoji in every character, but not for endless stacked accents.
const MOST_BYTES: usize = LONGEST_NAME * 40;

/// The setup with its names made fit to show, or a refusal if one is too long.
pub(crate) fn checked(mut setup: Setup) -> Result<Setup, Refusal> {
    for (seat, name) in Seat::BOTH.into_iter().zip(&mut setup.names) {
        *name = checked_name(name).ok_or(Refusal::NameTooLong { seat, limit: LONGEST_NAME })?;
    }
    Ok(setup)
}

/// The name made fit to show, unless it is too long.
pub(crate) fn checked_name(name: &str) -> Option<String> {
    Some(tidied(name))
        .filter(|name| name.len() <= MOST_BYTES && name.graphemes(true).count() <= LONGEST_NAME)
}

pub(crate) fn are_same(one: &str, other: &str) -> bool {
    !one.is_empty() && one.to_lowercase() == other.to_lowercase()
}

fn tidied(name: &str) -> String {
    // Embeddings, overrides and isolates could turn the score beside the name around.
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_blank =
        |c: char| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{61c}' | '\u{2060}' | '\u{feff}');
    let kept: String =
        name.chars().filter(|&c| c.is_whitespace() || !c.is_control() && !steers(c)).collect();
    let name = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().all(is_blank) { String::new() } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Result<String, Refusal> {
        let setup = Setup { names: [String::new(), name.into()], ..Setup::against(None) };
        checked(setup).map(|setup| setup.names[1].clone())
    }

    #[test]
    fn the_limit_counts_what_a_reader_sees() {
        for letter in ["W", "👨‍👩‍👧‍👦", "e\u{301}", "🇬🇧", "क्षि"] {
            assert_eq!(named(&letter.repeat(40)), Ok(letter.repeat(40)));
            assert_eq!(
                named(&letter.repeat(41)),
                Err(Refusal::NameTooLong { seat: Seat::Two, limit: 40 })
            );
        }
        assert!(named(&format!("e{}", "\u{301}".repeat(5000))).is_err());
    }

    #[test]
    fn text_stays_text() {
        for name in ["<b>x</b>", "{ $name }", "ليلى", "\u{200f}דנה", "a\"b\\c"] {
            assert_eq!(named(name).as_deref(), Ok(name));
        }
        assert_eq!(named("  Maya \n Rose\0\u{202e}").as_deref(), Ok("Maya Rose"));
        assert_eq!(named(" \u{200b}\u{200f} ").as_deref(), Ok(""));
    }
}
