package cli

import (
	"bytes"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

const outputFlag = "output"

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\ufeff"

// output is where results go: to standard output, or whole and at the end to the file of --output.
type output struct {
	stdout io.Writer
	path   string
	kept   bytes.Buffer
	// failure is why standard output did not take a result.
	failure error
}

func (o *output) toFile() bool { return o.path != "" && o.path != "-" }

func (o *output) Write(text []byte) (int, error) {
	if o.toFile() {
		return o.kept.Write(text)
	}
	n, err := o.stdout.Write(text)
	if err != nil && o.failure == nil {
		o.failure = err
	}
	return n, err
}

// check refuses a file that cannot be written, before the command changes anything.
func (o *output) check(cmd *cobra.Command, args []string, save string) error {
	if cmd.Flags().Changed(outputFlag) && o.path == "" {
		return badUsage("--output needs a file name")
	}
	if !o.toFile() {
		return nil
	}
	inUse := append([]string{save}, args...)
	if out := cmd.Flag("out"); out != nil {
		inUse = append(inUse, out.Value.String())
	}
	return fault.In(outputFlag, campaign.CheckOutput(o.path, inUse...))
}

// finish reports whether what was printed has arrived. A command that printed nothing leaves the file alone.
func (o *output) finish(format doc.Format) error {
	if o.failure != nil {
		return fmt.Errorf("the result could not be printed: %w", o.failure)
	}
	if o.kept.Len() == 0 {
		return nil
	}
	text := o.kept.Bytes()
	if format == doc.CSV {
		text = append([]byte(byteOrderMark), text...)
	}
	return fault.In(outputFlag, campaign.WriteOutput(o.path, text))
}
