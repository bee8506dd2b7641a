//! What the app asks a shell to do with the system's file picker, and the shell's answer.

use tictactoe_protocol::BackupProblem;

use crate::storage::Backup;

pub enum FileRequest {
    /// Ask where to save a backup, suggesting this name, and write the text there.
    Write { name: String, text: String },
    /// Ask for a file, and read it with [`Backup::read`].
    Read,
}

pub enum FileOutcome {
    Cancelled,
    Written,
    Read(Backup),
    Failed(BackupProblem),
}
