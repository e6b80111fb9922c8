package fault

// Code is a kind of error. A released code keeps its spelling and its meaning.
type Code string

// The codes of errors about a request.
const (
	// BadRequest is a value that makes no sense, or two that contradict each other.
	BadRequest Code = "bad-request"
	// UnknownObject is an ID or a name that the save lacks, or that is hidden.
	UnknownObject Code = "unknown-object"
	// AmbiguousObject is a name that several objects have.
	AmbiguousObject Code = "ambiguous-object"
	// NoSave means that no save was named and none could be chosen.
	NoSave Code = "no-save"
	// SaveNotNamed refuses a write in place to a save that the user did not name.
	SaveNotNamed Code = "save-not-named"
	// BadFile is a scenario, plan or other typed file that cannot be read.
	BadFile Code = "bad-file"
	// LosesData refuses a write after which the game would lose part of the campaign.
	LosesData Code = "loses-data"
	// Cancelled means that the caller stopped the work.
	Cancelled Code = "cancelled"
	// Failed is any error without a code of its own.
	Failed Code = "failed"
)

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
