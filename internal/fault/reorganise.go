package fault

// WriteACopy says that the change can be previewed or written to a new file, but not made in place.
const WriteACopy Hint = "write-a-copy"
