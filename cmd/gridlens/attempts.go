package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/fileversion"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/puzzle"
)

// attemptFlags are the flags of the commands that take puzzles with someone's work on them.
type attemptFlags struct {
	readingFlags
	answer string
	json   bool
}

func (f *attemptFlags) addTo(cmd *cobra.Command) {
	f.readingFlags.addTo(cmd)
	cmd.Flags().StringVar(&f.answer, "answer", "", "take the answer from this JSON `FILE`, not from the input")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a line")
}

func needOneInput(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("%s takes one input; give an answer in another file with --answer", cmd.Name())
	}
	return needInputs(cmd, args)
}

// attempted is a puzzle's record and the work on it.
type attempted struct {
	record  puzzle.Record
	attempt puzzle.Attempt
	mesh    puzzle.Mesh
}

// readSet pairs each puzzle of the input with its answer. Output, if any, must be no input.
func (f *attemptFlags) readSet(cmd *cobra.Command, set *batch.Set, config batch.Config, output string) ([]attempted, error) {
	config.Options.ReadOnly = true
	if set.Folders > 0 {
		return nil, fmt.Errorf("%s takes a file or a link, not a folder", cmd.Name())
	}
	if err := cmp.Or(refuseInput(set, output), refuseInput(&batch.Set{Inputs: []batch.Input{{Path: f.answer}}}, output)); err != nil {
		return nil, err
	}
	var all []attempted
	sound, version := false, fileversion.Of(set.Inputs[0].Path)
	if _, err := f.run(cmd, set, config, func(result batch.Result) error {
		all = append(all, attempted{record: result.Record, mesh: result.Mesh, attempt: puzzle.Attempt{Marks: result.Marks}})
		warn(cmd, result.Record)
		sound = sound || result.Record.Status == puzzle.StatusRead
		return nil
	}); err != nil || !sound {
		return all, err
	}
	works, err := readWork(cmp.Or(f.answer, set.Inputs[0].Path))
	if err := version.Check(set.Inputs[0].Path); err != nil {
		return nil, fmt.Errorf("%s: %w", set.Inputs[0].Name, err)
	}
	switch name := cmp.Or(f.answer, set.Inputs[0].Name); {
	case f.answer == "" && (all[0].record.Page > 0 || errors.Is(err, puzzlefile.ErrNoWork)):
		works = make([]puzzlefile.Work, len(all))
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case len(works) != len(all):
		return nil, fmt.Errorf("%s has %s for %s", name, terminal.Count(len(works), "answer"), terminal.Count(len(all), "puzzle"))
	}
	for i, work := range works {
		if spec := all[i].record.Puzzle; spec != nil {
			all[i].attempt = puzzle.Attempt{Puzzle: *spec, Solution: work.Solution, Marks: work.Marks}
		}
	}
	return all, nil
}

func readWork(path string) ([]puzzlefile.Work, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return puzzlefile.ReadWork(file)
}

// limit returns the options of a hint or a check. The other flags have done their work in reading the puzzle.
func (f *attemptFlags) limit() gridlens.Options { return gridlens.Options{Timeout: f.options.Timeout} }

// headline is the record's, with an outcome in place of its status.
func (a attempted) headline(status puzzle.Outcome, message string) string {
	a.record.Status, a.record.Message = puzzle.Status(status), message
	return terminal.Headline(a.record) + "\n"
}

// exitCodeOf tells a good outcome from a bad one and from a bad input.
func exitCodeOf(status puzzle.Outcome) exitCode {
	switch status {
	case puzzle.OutcomeStep, puzzle.OutcomeComplete, puzzle.OutcomeRight:
		return 0
	case puzzle.Outcome(puzzle.StatusError):
		return exitBadInput
	}
	return exitUnsolved
}
