package fault

// LosesData refuses a write after which the game would lose part of the campaign.
const LosesData Code = "loses-data"
