package fault

// The codes of errors about files.
const (
	// MissingFile is a file or folder that does not exist.
	MissingFile Code = "missing-file"
	// BadPath is something other than a file, or one that may not be opened.
	BadPath Code = "bad-path"
	// BadSave is a file that is damaged, is no save, or holds what cannot be read.
	BadSave Code = "bad-save"
	// HalfWritten is a save that is cut short, or changed while it was read. It may read well in a moment.
	HalfWritten Code = "half-written"
	// Locked is a save that another program holds, as the game does while it saves.
	Locked Code = "locked"
	// ReadOnly is a file or folder that may not be written.
	ReadOnly Code = "read-only"
	// DiskFull is a disk that is full or failing.
	DiskFull Code = "disk-full"
	// FileExists refuses to replace a file unasked.
	FileExists Code = "file-exists"
	// ProtectedFile refuses to replace a save with text, or a side file or backup with anything.
	ProtectedFile Code = "protected-file"
	// GameRunning refuses to change the running game's own file.
	GameRunning Code = "game-running"
	// SaveChanged refuses a write to a save that has changed since it was read or previewed.
	SaveChanged Code = "save-changed"
	// CannotStore is a change that the save cannot hold.
	CannotStore Code = "cannot-store"
	// BackupFailed refuses a write because no backup could be made.
	BackupFailed Code = "backup-failed"
	// NoBackup is a backup that does not exist.
	NoBackup Code = "no-backup"
	// BadBackup is a backup that is no longer as it was made.
	BadBackup Code = "bad-backup"
	// ChangedSinceBackup refuses an undo that would also take back play, or a write that made no backup.
	ChangedSinceBackup Code = "changed-since-backup"
)

// The hints of errors about files.
const (
	// Overwrite says that the file is replaced if the request allows it.
	Overwrite Hint = "overwrite"
	// WriteInPlace says that the save itself is changed by naming no new file.
	WriteInPlace Hint = "write-in-place"
	// IgnoreRunningGame says that the request may overrule the refusal.
	IgnoreRunningGame Hint = "ignore-running-game"
	// UndoAnyway says that the undo goes through once it is confirmed.
	UndoAnyway Hint = "undo-anyway"
	// ListBackups points to the list of backups.
	ListBackups Hint = "list-backups"
)
