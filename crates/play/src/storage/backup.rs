//! A backup: one file that holds a whole family.

use tictactoe_protocol::{BackupProblem, SaveId};

use super::{
    LARGEST_BACKUP,
    bundle::{self, Bundle},
    format::{self, SeriesEntry, VERSION},
    json::{Damage, Unusable},
    migration::{self, OldBoards},
};
use crate::{
    family::{Device, Family, MoveLog},
    games::MoveCache,
};

/// The saves in a backup. `Series` holds every series, with all its games.
const PARTS: [SaveId; 4] = [SaveId::Device, SaveId::Players, SaveId::Learning, SaveId::Series];

/// A backup that has been read, and found sound throughout.
pub struct Backup {
    family: Box<Family>,
    old_boards: OldBoards,
}

impl Backup {
    /// Needs no app, so a shell can call it on another thread while play goes on.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupProblem> {
        if bytes.len() > LARGEST_BACKUP {
            return Err(BackupProblem::TooLarge);
        }
        let bundle = bundle::read(bytes)?;
        let (mut family, old_boards) = if bundle.version < VERSION {
            migration::read_backup(&bundle.saves)?
        } else {
            let mut family = read_parts(bundle)?;
            if drop_damaged_moves(&mut family) {
                return Err(BackupProblem::Damaged(Some(SaveId::Series)));
            }
            (family, OldBoards::default())
        };
        let mut members = family.series.values().flat_map(|series| family.members(series));
        if family.present_players().is_empty() || members.any(|id| !family.knows(id)) {
            return Err(BackupProblem::Damaged(Some(SaveId::Players)));
        }
        keep_what_travels(&mut family);
        Ok(Self { family: Box::new(family), old_boards })
    }

    /// The text of a backup of this family. It is read back and compared before it is handed over.
    pub(crate) fn write(family: &Family) -> Result<String, BackupProblem> {
        let mut family = family.clone();
        keep_what_travels(&mut family);
        // One damaged game would have the whole backup refused.
        drop_damaged_moves(&mut family);
        let series: Vec<_> = family.series.values().map(SeriesEntry::Whole).collect();
        let texts = [
            format::write_device(&family.device),
            format::write_players(&family),
            format::write_learning(&family),
            format::write_series(&series),
        ];
        let names = PARTS.map(|save| save.to_string());
        let text = bundle::write(names.iter().zip(&texts).map(|(name, it)| (&**name, Some(&**it))));
        if text.len() > LARGEST_BACKUP {
            return Err(BackupProblem::TooLarge);
        }
        if read_parts(bundle::read(text.as_bytes())?)? != family {
            return Err(BackupProblem::Damaged(None));
        }
        Ok(text)
    }

    /// The family to merge into `local`.
    pub(crate) fn into_family(mut self, local: &Family) -> Family {
        self.old_boards.drop_those_continued(&mut self.family, local);
        *self.family
    }
}

fn read_parts(Bundle { mut saves, .. }: Bundle) -> Result<Family, BackupProblem> {
    let texts = PARTS.map(|save| (save, saves.remove(&save.to_string()).flatten()));
    if let Some(name) = saves.keys().next() {
        return Err(bundle::unknown_key(name));
    }
    let mut family = Family::default();
    for (save, text) in texts {
        let text = text.ok_or(BackupProblem::Damaged(Some(save)))?;
        family.merge(read_whole(save, |damage| format::read(save, &text, damage))?);
    }
    Ok(family)
}

/// Reads one save of a backup. Unlike a save on the disk, it is refused for any damaged part.
pub(super) fn read_whole<T>(
    save: SaveId,
    read: impl FnOnce(&mut Damage) -> Result<T, Unusable>,
) -> Result<T, BackupProblem> {
    let mut damage = Damage::default();
    match (read(&mut damage), damage.0.pop()) {
        (Ok(content), None) => Ok(content),
        (Err(Unusable::Newer), _) => Err(BackupProblem::Newer),
        (Err(Unusable::Damaged(cause)), _) | (_, Some((_, cause))) => {
            Err(bundle::damaged(Some(save), &cause))
        }
    }
}

/// Leaves out what means nothing on another device.
fn keep_what_travels(family: &mut Family) {
    let Device { settings, current, .. } = std::mem::take(&mut family.device);
    family.device = Device { settings, current, ..Device::default() };
    family.series.retain(|_, series| !series.is_unplayed());
    for series in family.series.values_mut() {
        series.note_history_read();
    }
}

/// Replays every game, and keeps only the result of those that fail. Returns whether any did.
fn drop_damaged_moves(family: &mut Family) -> bool {
    let (mut cache, mut has_dropped) = (MoveCache::default(), false);
    for series in family.series.values_mut() {
        for game in series.games.iter_mut().filter(|game| !game.has_lost_its_moves()) {
            if game.checked_table(series.game, series.options.value, &mut cache).is_err() {
                (game.log, has_dropped) = (MoveLog::lost(), true);
            }
        }
    }
    has_dropped
}
