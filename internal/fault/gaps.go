package fault

// LosesData refuses a write after which the game would lose part of the campaign.
const LosesData Code = "loses-data"

// RunCheck says that a check would judge the value or row that was refused.
const RunCheck Hint = "run-check"
