//go:build unix

package main

// A job is a command line. FLEET stands for the first stuck fleet, DIR for a scratch folder, and SAVE for the save,
// which a line without that word gets as --save.
type job struct {
	line string
	// baseline is the line that the job's target is set against, if there is one.
	baseline string
	// needsPlayer leaves the job out on a save in which the player has no fleet.
	needsPlayer bool
	// onlyOn names the one save that the job is for, if it is not for all.
	onlyOn string
}

func (j job) suits(s save) bool {
	return (!j.needsPlayer || !s.playerless) && (j.onlyOn == "" || j.onlyOn == s.name)
}

const (
	dryRun       = "run --seconds 432000 --dry-run"
	forcedDryRun = "run --forced --dry-run"
	rename       = "org rename fleet:FLEET Renamed"
)

var jobs = []job{
	{line: "run --seconds 432000"},
	{line: "run --seconds 432000 --no-backup"},
	{line: dryRun},
	{line: forcedDryRun},
	{line: "readiness --format json"},
	{line: "explain --fleet FLEET", baseline: forcedDryRun},
	{line: "stuck", baseline: forcedDryRun},
	{line: "stuck --fix one-refuel-attempt", baseline: "stuck", onlyOn: binaryTree},
	{line: "doctor", baseline: forcedDryRun},
	{line: "unstick --dry-run", baseline: forcedDryRun},
	{line: "logistics", baseline: forcedDryRun},
	{line: "check"},
	{line: "repair --dry-run"},
	{line: "tree"},
	{line: "overview fleet:FLEET"},
	{line: "list ships --format csv"},
	{line: rename},
	{line: "navy group fleets --where name=* --by class", baseline: rename, needsPlayer: true},
	{line: "navy recover fleets --where name=*", needsPlayer: true},
	{line: "apply DIR/20-lines.txt"},
	{line: "apply DIR/2000-lines.txt"},
	{line: "diff SAVE SAVE"},
	{line: "scenario extract --fleet FLEET --out DIR/fleet.yaml --overwrite"},
	{line: "forecast --days 365", baseline: dryRun},
	{line: "forecast --days 365 --compare"},
	{line: "report --out DIR/report.html --overwrite"},
	{line: "report --out DIR/report.html --overwrite --forecast 365d"},
}
