package scenario

import _ "embed" // for demo.yaml

//go:embed demo.yaml
var demoText []byte

// Demo returns a fresh copy of the built-in campaign.
func Demo() *Scenario {
	s, err := Parse(demoText)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return s
}
