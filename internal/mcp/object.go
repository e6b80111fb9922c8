package mcp

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// object is a JSON object that keeps the order of its members and their exact text, as a map would not.
type object []member

type member struct {
	name  string
	value jsontext.Value
}

func parseObject(value jsontext.Value) (object, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(value))
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	var members object
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil, err
		}
		name := token.String()
		content, err := decoder.ReadValue()
		if err != nil {
			return nil, err
		}
		members = append(members, member{name: name, value: content.Clone()})
	}
	return members, nil
}

// find is nil if there is no such member.
func (o object) find(name string) *member {
	if i := slices.IndexFunc(o, func(m member) bool { return m.name == name }); i >= 0 {
		return &o[i]
	}
	return nil
}

func (o object) without(isDropped func(name string) bool) object {
	return slices.DeleteFunc(slices.Clone(o), func(m member) bool { return isDropped(m.name) })
}

func (o object) encode() jsontext.Value {
	members := make([][]byte, len(o))
	for i, m := range o {
		name, _ := jsontext.AppendQuote(nil, m.name) // a decoded name is valid text
		members[i] = slices.Concat(name, []byte(":"), m.value)
	}
	return enclose("{", members, "}")
}

func enclose(opening string, parts [][]byte, closing string) jsontext.Value {
	return slices.Concat([]byte(opening), bytes.Join(parts, []byte(",")), []byte(closing))
}
