package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

type checkCommand struct {
	attemptFlags
	output string
}

func newCheckCommand() *cobra.Command {
	var c checkCommand
	cmd := &cobra.Command{
		Use:   "check INPUT...",
		Short: "Check the answers written on pictures and PDFs, or one given as JSON",
		Long: `Check reads what is written on each board of pictures, PDFs and folders, and says
whether it is right, partial, wrong or blank. If that depends on a mark in doubt,
it says unreadable. An answer in JSON, which is the record's "solution" or the
file given with --answer, is judged by the rules, and each broken rule is named.
Check never shows the right answer. The exit code is 0 if every answer is right.`,
		Example: `  gridlens check photo.jpg -o marked.jpg
  gridlens check scans/ --json
  gridlens check mine.json
  gridlens check photo.jpg --answer answer.json`,
		Args: func(cmd *cobra.Command, args []string) error {
			if c.answer != "" && len(args) > 1 {
				return errors.New("check takes one input with --answer")
			}
			return needInputs(cmd, args)
		},
		RunE: c.execute,
	}
	c.addTo(cmd)
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "ring the mistakes on a copy at `PATH`: a .pdf, .png, .jpg or .tif file, or a folder")
	return cmd
}

func (c *checkCommand) execute(cmd *cobra.Command, names []string) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	set, err := listInputs(cmd, names, c.output, config.Options.DebugDir)
	if err != nil {
		return err
	}
	defer set.Close()
	if c.answer == "" && onPaper(cmd.Context(), set) {
		return c.checkPaper(cmd, set, config)
	}
	if c.output != "" {
		return errors.New("-o rings the mistakes that are written on a picture or PDF, and not those of an answer in JSON")
	}
	return c.checkJSON(cmd, set, config)
}

// onPaper reports whether a set is more than one file of JSON or links, or a file that cannot be opened.
func onPaper(ctx context.Context, set *batch.Set) bool {
	if set.Folders > 0 || len(set.Inputs) > 1 {
		return true
	}
	file, err := source.Open(ctx, set.Inputs[0].Path, "")
	if err == nil {
		file.Close()
	}
	return !errors.Is(err, source.ErrFormat)
}

func (c *checkCommand) checkPaper(cmd *cobra.Command, set *batch.Set, config batch.Config) (err error) {
	if config.Destination, err = (&solveCommand{output: c.output, json: true}).destination(set); err != nil {
		return err
	}
	if err := refuseInput(set, config.Destination.File); err != nil {
		return err
	}
	config.Options.Check, config.Destination.Mark = true, batch.CheckedMark
	t, err := c.run(cmd, set, config, func(result batch.Result) error { return c.showRecord(cmd, result.Record, set.Folders > 0) })
	if err != nil {
		return err
	}
	line := t.summary(puzzle.StatusRight, "Right:")
	if t.outputs == 1 {
		line += " Wrote " + t.lastOutput
	} else if t.outputs > 1 {
		line += fmt.Sprintf(" Wrote %d files in %s", t.outputs, c.output)
	}
	if !c.json {
		fmt.Fprintln(cmd.OutOrStdout(), terminal.Clean(line))
	}
	return t.verdict(puzzle.StatusRight)
}

// showRecord prints a board's verdict, with what was read unless it is right or must be brief.
func (c *checkCommand) showRecord(cmd *cobra.Command, record puzzle.Record, brief bool) error {
	switch {
	case c.json:
		return writeJSON(cmd.OutOrStdout(), record)
	case record.Status == puzzle.StatusError:
		cmd.PrintErrln(terminal.Headline(record))
		return nil
	}
	text := terminal.Headline(record) + "\n"
	if !brief {
		for _, note := range terminal.Notes(record) {
			text += "  " + note + "\n"
		}
		if record.Written != nil && record.Status != puzzle.StatusRight && record.Status != puzzle.StatusBlank {
			text += terminal.Board(*record.Puzzle, record.Written) + "\n"
		}
	}
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

func (c *checkCommand) checkJSON(cmd *cobra.Command, set *batch.Set, config batch.Config) error {
	all, err := c.readSet(cmd, set, config, "")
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
