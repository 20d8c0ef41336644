package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

type checkCommand struct{ attemptFlags }

func newCheckCommand() *cobra.Command {
	var c checkCommand
	cmd := &cobra.Command{
		Use:   "check INPUT",
		Short: "Check an answer, and name each rule that it breaks",
		Long: `Check judges a finished answer by the rules, and names each broken rule with its
cells. The answer is the record's "solution", or the file given with --answer.
It never shows the right answer. The exit code is 1 for a wrong one.`,
		Example: `  gridlens check mine.json
  gridlens check photo.jpg --answer answer.json`,
		Args: needOneInput,
		RunE: c.execute,
	}
	c.addTo(cmd)
	return cmd
}

func (c *checkCommand) execute(cmd *cobra.Command, names []string) error {
	all, err := c.read(cmd, names, "")
	if err != nil {
		return err
	}
	var code exitCode
	for _, a := range all {
		verdict := puzzle.Verdict{Format: puzzle.Format, Status: puzzle.Outcome(a.record.Status), Message: a.record.Message}
		if a.record.Status == puzzle.StatusRead {
			verdict = gridlens.Check(cmd.Context(), a.attempt, c.limit())
		}
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		if err := c.show(cmd.OutOrStdout(), a, verdict); err != nil {
			return err
		}
		code = max(code, exitCodeOf(verdict.Status))
	}
	return code
}

func (c *checkCommand) show(out io.Writer, a attempted, verdict puzzle.Verdict) error {
	if c.json {
		return writeJSON(out, verdict)
	}
	text := a.headline(verdict.Status, verdict.Message)
	for _, v := range verdict.Violations {
		const most = 8
		var places []string
		for _, cell := range v.Cells[:min(len(v.Cells), most)] {
			places = append(places, genre.PlaceName(cell, a.attempt.Puzzle))
		}
		if len(v.Cells) > most {
			places = append(places, fmt.Sprintf("and %d more", len(v.Cells)-most))
		}
		if text += "  " + v.Rule + ": " + terminal.Clean(v.Message); len(places) > 0 {
			text += " (" + strings.Join(places, "; ") + ")"
		}
		text += "\n"
	}
	_, err := io.WriteString(out, text)
	return err
}
