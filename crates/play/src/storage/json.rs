//! What all saves have in common: they are JSON with a version, and are read part by part, so that
//! a damaged part takes no other with it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tictactoe_protocol::SavePart;

use crate::family::names;

/// Why a whole file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unusable {
    #[error("it was written by a newer version of the app")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for Unusable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The parts of a file that could not be read, each with the cause.
#[derive(Default)]
pub(super) struct Damage(pub Vec<(SavePart, String)>);

impl Damage {
    /// Parses one part of a file, and converts it with `check`. If either step fails, this notes the
    /// damage and returns `None`.
    pub fn read<'a, Stored: Deserialize<'a>, T>(
        &mut self,
        part: SavePart,
        json: &'a RawValue,
        check: impl FnOnce(Stored, &mut Self) -> Result<T, String>,
    ) -> Option<T> {
        let checked = match serde_json::from_str(json.get()) {
            Ok(stored) => check(stored, self),
            Err(error) => Err(error.to_string()),
        };
        checked.map_err(|cause| self.0.push((part, cause))).ok()
    }

    /// Does what [`Damage::read`] does, for a part that may be absent and needs no check.
    pub fn parse<'a, T: Deserialize<'a>>(
        &mut self,
        part: SavePart,
        json: Option<&'a RawValue>,
    ) -> Option<T> {
        self.read(part, json?, |parsed, _| Ok(parsed))
    }
}

/// The version that a file says it has. It must be from `oldest` to `newest`.
pub(super) fn version(text: &str, oldest: u64, newest: u64) -> Result<u64, Unusable> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u64>,
    }
    match serde_json::from_str::<Header>(text)?.version {
        Some(version) if version > newest => Err(Unusable::Newer),
        Some(version) if version < oldest => {
            Err(Unusable::Damaged(format!("its version is below {oldest}")))
        }
        // A file with no version is refused by the full parse, which can name a misspelt key.
        version => Ok(version.unwrap_or(newest)),
    }
}

pub(super) fn to_text(file: &impl Serialize) -> String {
    // Plain structs, and maps whose keys are strings or numbers, always serialise.
    serde_json::to_string(file).unwrap_or_default() + "\n"
}

pub(super) fn checked_name(name: &str) -> Result<String, String> {
    names::checked(name).ok_or_else(|| "a name is too long".into())
}

/// For `skip_serializing_if`, which keeps the files small.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
