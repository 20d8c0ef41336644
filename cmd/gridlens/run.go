package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/puzzle"
)

// tally counts what a run came to.
type tally struct {
	statuses                map[puzzle.Status]int
	pages, resumed, skipped int
	outputs                 int
	lastOutput              string
	elapsed                 time.Duration
}

// run sends a set through a pool of workers, and each result to show, with a progress bar on a terminal.
func (f *readingFlags) run(cmd *cobra.Command, set *batch.Set, config batch.Config, show func(batch.Result) error) (tally, error) {
	t := tally{statuses: map[puzzle.Status]int{}, skipped: set.Skipped}
	if config.Options.Password == "" {
		var err error
		if config.Options.Password, err = askPassword(cmd, set); err != nil {
			return t, err
		}
	}
	start := time.Now()
	pool := f.newPool()
	defer pool.Close()
	bar := newProgress(cmd.ErrOrStderr(), len(set.Inputs))
	defer bar.hide()
	err := pool.Run(cmd.Context(), set.Inputs, config, func(step batch.Step) error {
		t.add(step)
		bar.hide()
		for _, result := range step.Results {
			if err := show(result); err != nil {
				return err
			}
		}
		if step.Replaced {
			cmd.PrintErrln("Replaced the earlier", terminal.Clean(step.Output))
		}
		bar.show(step.Progress)
		return nil
	})
	t.elapsed = time.Since(start)
	return t, err
}

func (t *tally) add(step batch.Step) {
	for _, result := range step.Results {
		t.statuses[result.Record.Status]++
	}
	if step.Page {
		t.pages++
	}
	if step.Resumed {
		t.resumed++
	}
	if step.Skipped {
		t.skipped++
	}
	if step.Output != "" {
		t.outputs++
		t.lastOutput = step.Output
	}
}

// summary says on one line how many puzzles reached the goal, and what became of the rest.
func (t tally) summary(goal puzzle.Status, verb string) string {
	puzzles := 0
	var rest []string
	for _, status := range slices.Sorted(maps.Keys(t.statuses)) {
		n := t.statuses[status]
		if status == puzzle.StatusError {
			rest = append(rest, terminal.Count(n, "error"))
			continue
		}
		if puzzles += n; status != goal {
			rest = append(rest, fmt.Sprintf("%d %s", n, status))
		}
	}
	if t.skipped > 0 {
		rest = append(rest, terminal.Count(t.skipped, "file")+" skipped")
	}
	if t.resumed > 0 {
		rest = append(rest, fmt.Sprintf("%d kept from the last run", t.resumed))
	}
	line := fmt.Sprintf("%s %d of %s", verb, t.statuses[goal], terminal.Count(puzzles, "puzzle"))
	if t.pages > 1 {
		line += " on " + terminal.Count(t.pages, "page")
	}
	line += fmt.Sprintf(" in %.1f s", t.elapsed.Seconds())
	if len(rest) > 0 {
		line += " (" + strings.Join(rest, ", ") + ")"
	}
	return line + "."
}

// verdict is the command's error: nil if every record reached the goal.
func (t tally) verdict(goal puzzle.Status) error {
	switch {
	case t.statuses[puzzle.StatusError] > 0 || len(t.statuses) == 0:
		return exitBadInput
	case len(t.statuses) > 1 || t.statuses[goal] == 0:
		return exitUnsolved
	}
	return nil
}

// warn tells of the doubts of a saved reading, where the output has no room for them.
func warn(cmd *cobra.Command, record puzzle.Record) {
	for _, warning := range terminal.Warnings(record) {
		cmd.PrintErrln(terminal.Place(record) + ": " + warning)
	}
}

// writeJSON prints a value on one line.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// writeIndented prints a value laid out for editing.
func writeIndented(w io.Writer, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = w.Write(puzzle.Indent(data))
	}
	return err
}

// progress is a bar that is nil unless it writes to a terminal.
type progress struct {
	bar *progressbar.ProgressBar
}

const stepsAnInput = 1000

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func newProgress(w io.Writer, inputs int) progress {
	if !isTerminal(w) {
		return progress{}
	}
	return progress{progressbar.NewOptions(inputs*stepsAnInput, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(30),
		progressbar.OptionSetDescription(terminal.Count(inputs, "file")), progressbar.OptionSetRenderBlankState(true))}
}

func (p progress) show(inputsDone float64) {
	if p.bar != nil && inputsDone*stepsAnInput < float64(p.bar.GetMax()) {
		_ = p.bar.Set(int(inputsDone * stepsAnInput))
		_ = p.bar.RenderBlank()
	}
}

func (p progress) hide() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
