//! The names of players and guests.

use tictactoe_protocol::LONGEST_NAME;
use unicode_segmentation::UnicodeSegmentation;

/// Room for the longest emoji in every character, but not for endless stacked accents.
const MOST_BYTES: usize = LONGEST_NAME * 40;

/// The name without control characters or spare spaces, or `None` if it is too long.
pub(crate) fn checked(name: &str) -> Option<String> {
    Some(tidied(name))
        .filter(|name| name.len() <= MOST_BYTES && name.graphemes(true).count() <= LONGEST_NAME)
}

/// Ignores case. Two people who have no name do not have the same name.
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

    #[test]
    fn the_limit_counts_what_a_reader_sees() {
        for letter in ["W", "👨‍👩‍👧‍👦", "e\u{301}", "🇬🇧", "क्षि"] {
            assert_eq!(checked(&letter.repeat(40)), Some(letter.repeat(40)));
            assert_eq!(checked(&letter.repeat(41)), None);
        }
        assert!(checked(&format!("e{}", "\u{301}".repeat(5000))).is_none());
    }

    #[test]
    fn text_stays_text() {
        for name in ["<b>x</b>", "{ $name }", "ليلى", "\u{200f}דנה", "a\"b\\c"] {
            assert_eq!(checked(name).as_deref(), Some(name));
        }
        assert_eq!(checked("  Maya \n Rose\0\u{202e}").as_deref(), Some("Maya Rose"));
        assert_eq!(checked(" \u{200b}\u{200f} ").as_deref(), Some(""));
    }
}
