package quirk

var display = []Quirk{}
