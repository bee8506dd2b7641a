//! What every save has in common: JSON with a version, and migrations from each version before.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned, de::Error};
use serde_json::{Map, Value};
use tictactoe_protocol::SavePart;

/// The largest save that is read, in bytes: twice what twelve players can fill.
pub const LARGEST_SAVE: usize = 8 << 20;
/// The same for a history: twice what the longest games can fill.
pub(crate) const LARGEST_HISTORY: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("it was written by a newer version of the app")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// A part of a save that could not be read, though the rest could.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub part: SavePart,
    pub cause: String,
}

pub(crate) type Object = Map<String, Value>;

/// One kind of save.
pub(crate) struct Format {
    /// The version in which this kind first appeared.
    pub first: usize,
    pub largest: usize,
    /// Each leads to the next version, and the last to the present one.
    pub migrations: &'static [fn(&mut Object)],
}

impl Format {
    pub const fn from_the_first(migrations: &'static [fn(&mut Object)]) -> Self {
        Self { first: 1, largest: LARGEST_SAVE, migrations }
    }

    pub fn write(&self, content: impl Serialize) -> String {
        #[derive(Serialize)]
        struct Envelope<T> {
            version: usize,
            #[serde(flatten)]
            content: T,
        }
        let envelope = Envelope { version: self.first + self.migrations.len(), content };
        // Plain structs with string keys always serialise.
        serde_json::to_string(&envelope).unwrap_or_default() + "\n"
    }

    /// Builds no `Value` on the way, for a save that needs no migration or mending.
    pub fn read_as_written<T>(&self, bytes: &[u8], version: fn(&T) -> usize) -> Option<T>
    where
        T: DeserializeOwned,
    {
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= self.largest)?;
        // Only a name has capitals, and no key may: it would be passed over as unknown.
        let before_colons = text.rsplit(':').skip(1);
        let mut keys = before_colons.filter_map(|before| before.trim_end().rsplit('"').nth(1));
        let is_plain = !keys.any(|key| key.contains(char::is_uppercase));
        let save = is_plain.then(|| serde_json::from_str(text).ok()).flatten();
        save.filter(|save| version(save) == self.first + self.migrations.len())
    }

    pub fn read<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Unusable> {
        let damaged = |cause: &str| Unusable::Damaged(cause.into());
        if bytes.len() > self.largest {
            return Err(damaged(&format!("it is larger than {} MiB", self.largest >> 20)));
        }
        let text = decoded(bytes).ok_or(damaged("it is not text"))?;
        let mut save: Object = serde_json::from_str(&text).map_err(|e| damaged(&e.to_string()))?;
        let version = save.iter().find(|(key, _)| key.eq_ignore_ascii_case("version"));
        let done =
            version.and_then(|(_, version)| version.as_u64()?.checked_sub(self.first as u64));
        let done = done.ok_or_else(|| {
            damaged(&format!("it has no version, a whole number from {}", self.first))
        })?;
        let due = usize::try_from(done).ok().and_then(|done| self.migrations.get(done..));
        let due = due.ok_or(Unusable::Newer)?;
        lower_keys(&mut save).map_err(Unusable::Damaged)?;
        due.iter().for_each(|migrate| migrate(&mut save));
        T::deserialize(Value::Object(save)).map_err(|error| damaged(&error.to_string()))
    }
}

/// Reads and checks one part of a save. If that fails, it notes the damage and gives nothing.
pub(crate) fn part<S: DeserializeOwned, T>(
    part: SavePart,
    saved: Value,
    damage: &mut Vec<Damage>,
    check: impl FnOnce(S) -> Result<T, String>,
) -> Option<T> {
    let read = S::deserialize(saved).map_err(|error| error.to_string()).and_then(check);
    read.map_err(|cause| damage.push(Damage { part, cause })).ok()
}

/// For `deserialize_with`: in a save, unlike a command, an option that is missing takes its default.
pub(crate) fn or_default<'de, D, T>(saved: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Serialize + DeserializeOwned,
{
    let mut options = serde_json::to_value(T::default()).map_err(D::Error::custom)?;
    Object::deserialize(saved)?.into_iter().for_each(|(key, value)| options[key] = value);
    T::deserialize(options).map_err(D::Error::custom)
}

/// Every key of every format is in lower case, so `"Earlier"` can mean only one thing.
fn lower_keys(object: &mut Object) -> Result<(), String> {
    fn within(value: &mut Value) -> Result<(), String> {
        match value {
            Value::Object(object) => lower_keys(object),
            Value::Array(items) => items.iter_mut().try_for_each(within),
            _ => Ok(()),
        }
    }
    object.values_mut().try_for_each(within)?;
    if !object.keys().any(|key| key.bytes().any(|byte| byte.is_ascii_uppercase())) {
        return Ok(());
    }
    for (key, value) in std::mem::take(object) {
        if object.insert(key.to_ascii_lowercase(), value).is_some() {
            return Err(format!("it has the key {key:?} twice"));
        }
    }
    Ok(())
}

/// Editors on Windows add a byte-order mark, and some save as UTF-16.
pub(super) fn decoded(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
            .ok()
            .map(Cow::Owned)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_save_goes_through_each_migration_after_its_own_version_in_order() {
        fn note(save: &mut Object, step: &str) {
            save["steps"] = format!("{}{step}", save["steps"].as_str().unwrap()).into();
        }
        let format = Format::from_the_first(&[|save| note(save, "2"), |save| note(save, "3")]);
        let steps = |version: u64| {
            let save = json!({ "version": version, "steps": "" }).to_string();
            format.read::<Value>(save.as_bytes()).map(|save| save["steps"].clone())
        };
        assert_eq!([1, 2, 3].map(steps), ["23", "3", ""].map(|steps| Ok(json!(steps))));
        assert_eq!([4, u64::MAX].map(steps), [Err(Unusable::Newer), Err(Unusable::Newer)]);
        assert!(matches!(steps(0), Err(Unusable::Damaged(_))));
        assert_eq!(format.write(Object::new()), "{\"version\":3}\n");
    }

    #[test]
    fn only_a_plain_save_of_the_present_version_is_read_as_written() {
        let is_read = |text: &str| {
            let version = |save: &Value| save["version"].as_u64().unwrap() as usize;
            Format::from_the_first(&[|_| {}]).read_as_written(text.as_bytes(), version).is_some()
        };
        assert!(is_read(r#"{"version":2,"name":"Al"}"#) && is_read(r#"{"name":"Al","version":2}"#));
        for text in [r#"{"version":1}"#, r#"{"version":3}"#, r#"{"version":2,"Name":"Al"}"#] {
            assert!(!is_read(text), "{text}");
        }
    }
}
