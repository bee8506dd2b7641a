//! The screen for saving a backup and restoring one. The shell picks, reads and writes the file.

use chrono::{DateTime, Timelike};
use tictactoe_protocol::{BackupForm, BackupProblem, BackupStage, Command, Refusal};

use super::{Context, preview};
use crate::{
    family::{Moment, Restore},
    session::{BackupScreen, FileOutcome, FileRequest, Route, Session},
    storage::Backup,
};

pub(super) fn route() -> Route {
    Route::Backup(Box::new(BackupScreen { stage: BackupStage::Ready, restore: None }))
}

pub(super) fn view(session: &Session, screen: &BackupScreen) -> BackupForm {
    BackupForm { stage: screen.stage.clone(), is_partial: session.saves.is_partial }
}

pub(super) fn save(context: &mut Context) -> Result<(), Refusal> {
    check_not_busy(context.session)?;
    let name = file_name(context.clock.now);
    request(
        context.session,
        Backup::write(context.family).map(|text| FileRequest::Write { name, text }),
    )
}

pub(super) fn open(context: &mut Context) -> Result<(), Refusal> {
    check_not_busy(context.session)?;
    let saves = &context.session.saves;
    let can_keep_it = !saves.is_unsaved && !saves.is_partial;
    request(
        context.session,
        can_keep_it.then_some(FileRequest::Read).ok_or(BackupProblem::CannotSave),
    )
}

/// Takes in the shell's answer to a file request.
pub(crate) fn conclude(context: &mut Context, outcome: FileOutcome) -> Result<(), Refusal> {
    let screen = screen(context.session)?;
    if screen.stage != BackupStage::Busy {
        return Err(Refusal::NotNow);
    }
    screen.stage = match outcome {
        FileOutcome::Cancelled => BackupStage::Ready,
        FileOutcome::Written => BackupStage::Saved,
        FileOutcome::Failed(problem) => BackupStage::Failed(problem),
        FileOutcome::Read(backup) => {
            let restore = Restore::new(context.family, backup.into_family(context.family));
            let restore = screen.restore.insert(restore);
            BackupStage::Preview(preview::of(restore, context.family, context.clock))
        }
    };
    Ok(())
}

/// Changes one of the preview's choices, and shows the preview again.
pub(super) fn choose(
    context: &mut Context,
    choose: impl FnOnce(&mut Restore) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let screen = screen(context.session)?;
    let restore = screen.restore.as_mut().ok_or(Refusal::NotNow)?;
    choose(restore)?;
    screen.stage = BackupStage::Preview(preview::of(restore, context.family, context.clock));
    Ok(())
}

/// Whether a preview is still true after this command.
pub(crate) fn keeps_the_preview(command: &Command) -> bool {
    matches!(
        command,
        Command::Bring { .. }
            | Command::JoinOnRestore { .. }
            | Command::Visible(_)
            | Command::DismissNotice
    )
}

/// Closes any preview. It holds a merge of the family as it was, which would undo a later change.
pub(crate) fn close_the_preview(session: &mut Session) {
    for route in &mut session.stack {
        if let Route::Backup(screen) = route
            && screen.restore.take().is_some()
        {
            screen.stage = BackupStage::Ready;
        }
    }
}

pub(super) fn restore(context: &mut Context) -> Result<(), Refusal> {
    let Context { family, session, clock, .. } = context;
    let restore = screen(session)?.restore.take().ok_or(Refusal::NotNow)?;
    **family = restore.result(family, clock);
    clock.advance_to(family.latest_order());
    // The screens beneath may be about players and series that have changed.
    let screen = BackupScreen { stage: BackupStage::Restored, restore: None };
    session.stack = vec![Route::Backup(Box::new(screen))];
    session.next_turn();
    Ok(())
}

fn request(
    session: &mut Session,
    request: Result<FileRequest, BackupProblem>,
) -> Result<(), Refusal> {
    let stage = match request {
        Ok(request) => {
            session.file_request = Some(request);
            BackupStage::Busy
        }
        Err(problem) => BackupStage::Failed(problem),
    };
    *screen(session)? = BackupScreen { stage, restore: None };
    Ok(())
}

fn check_not_busy(session: &mut Session) -> Result<(), Refusal> {
    if screen(session)?.stage == BackupStage::Busy { Err(Refusal::NotNow) } else { Ok(()) }
}

fn screen(session: &mut Session) -> Result<&mut BackupScreen, Refusal> {
    match session.stack.last_mut() {
        Some(Route::Backup(screen)) => Ok(screen),
        _ => Err(Refusal::NotNow),
    }
}

/// The name has the local time in it, so that a second backup on one day does not replace the first.
fn file_name(now: Moment) -> String {
    let time = DateTime::from_timestamp(now.local_seconds(), 0).unwrap_or_default();
    let (hour, minute, second) = (time.hour(), time.minute(), time.second());
    format!("tic-tac-toe-{}-{hour:02}{minute:02}{second:02}.json", time.date_naive())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_is_named_after_its_local_day_and_time() {
        let now = Moment { seconds: 20_815 * 86_400 + 65, offset: -3600 };
        assert_eq!(file_name(now), "tic-tac-toe-2026-12-27-230105.json");
    }
}
