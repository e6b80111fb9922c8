package fault

// Hint is a way past an error. Each front end words it with its own flags or buttons.
type Hint string

// The hints.
const (
	// ShowSpoilers says that the object may exist, and belong to an NPR.
	ShowSpoilers Hint = "show-spoilers"
	// NameTheSave says that the write goes through once the save is named.
	NameTheSave Hint = "name-the-save"
	// ListQuirks points to the list of quirks.
	ListQuirks Hint = "list-quirks"
	// RunCheck says that a check would judge the value or row that was refused.
	RunCheck Hint = "run-check"
	// WriteACopy says that the change can be previewed or written to a new file, but not made in place.
	WriteACopy Hint = "write-a-copy"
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
