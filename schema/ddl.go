// Package schema holds the files that describe aurorasim's formats: the tables
// of a save in each layout, reference rows and JSON Schemas.
package schema

import (
	_ "embed"
	"fmt"
)

var (
	//go:embed common.sql
	commonDDL string
	//go:embed layout-2.5.sql
	ddl25 string
	//go:embed layout-2.6.sql
	ddl26 string
	//go:embed layout-2.7.sql
	ddl27 string
	//go:embed layout-3.sql
	ddl3 string
)

// ContactIDs adds the column by which orders name contacts. A built save has it only if a contact has an ID.
const ContactIDs = "ALTER TABLE FCT_Contacts ADD COLUMN UniqueID INTEGER DEFAULT 0;"

// DDL returns the statements that make an empty save of a layout.
func DDL(layout string) (string, error) {
	switch layout {
	case "2.5":
		return commonDDL + ddl25, nil
	case "2.6":
		return commonDDL + ddl26, nil
	case "2.7":
		return commonDDL + ddl26 + ddl27, nil
	case "3":
		return commonDDL + ddl26 + ddl27 + ddl3, nil
	}
	return "", fmt.Errorf("unknown layout %q: choose 2.5, 2.6, 2.7 or 3", layout)
}
