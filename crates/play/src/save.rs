//! The envelope of every save file: JSON with a format version. See docs/saves.md.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u64 = 1;

/// The largest save that is read, in bytes.
pub const LARGEST_SAVE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("it was written by a newer version of the app")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub(crate) fn write(content: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Envelope<T> {
        version: u64,
        #[serde(flatten)]
        content: T,
    }
    // Plain structs with string keys always serialise.
    serde_json::to_string(&Envelope { version: VERSION, content }).unwrap_or_default() + "\n"
}

pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u64,
    }
    if bytes.len() > LARGEST_SAVE {
        return Err(Unusable::Damaged("it is larger than 1 MiB".into()));
    }
    let damaged = |error: serde_json::Error| Unusable::Damaged(error.to_string());
    let text = decoded(bytes).ok_or(Unusable::Damaged("it is not text".into()))?;
    match serde_json::from_str::<Envelope>(&text).map_err(damaged)?.version {
        VERSION => serde_json::from_str(&text).map_err(damaged),
        0 => Err(Unusable::Damaged("there is no version 0".into())),
        _ => Err(Unusable::Newer),
    }
}

/// Editors on Windows add a byte-order mark, and some save as UTF-16.
fn decoded(bytes: &[u8]) -> Option<String> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
            .ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    }
}
