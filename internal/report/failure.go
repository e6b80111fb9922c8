package report

import (
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Failure is an error, for a program.
type Failure struct {
	Versioned
	Error FailureDetail `json:"error"`
}

// FailureDetail is an error's stable code and its words, which may change.
type FailureDetail struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
}

// NewFailure describes an error.
func NewFailure(code fault.Code, message string) *Failure {
	return &Failure{Versioned: Version(), Error: FailureDetail{Code: code, Message: message}}
}

// Document is the message.
func (v *Failure) Document(d *doc.Document) { d.Text("%s", v.Error.Message) }

// Records is one row.
func (v *Failure) Records() doc.Records {
	return doc.Records{Header: []string{"code", "message"}, Rows: [][]string{{string(v.Error.Code), v.Error.Message}}}
}
