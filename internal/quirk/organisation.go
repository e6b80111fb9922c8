package quirk

var organisation = []Quirk{}
