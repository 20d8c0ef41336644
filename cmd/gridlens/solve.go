package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/puzzle"
)

type solveCommand struct {
	readingFlags
	json, quiet    bool
	output, report string
	with           []string
	brief          terminal.Brief
}

func newSolveCommand() *cobra.Command {
	var s solveCommand
	cmd := &cobra.Command{
		Use:   "solve INPUT...",
		Short: "Solve the puzzles in pictures, PDFs, JSON files and folders",
		Long: `Solve finds every grid, reads it, and proves its answer the only one. It prints
each board, and draws the answers on a copy of the input: NAME.solved.EXT in the
current folder, unless -o says otherwise. A folder is mirrored, with a report.
After an interruption, the same command goes on where it stopped.`,
		Example: `  gridlens solve round.pdf -o solved.pdf
  gridlens solve photo.jpg --genre star-battle --stars 2
  gridlens solve scans/ -o solved/
  gridlens solve photo.jpg --with fixed.json
  gridlens solve --json puzzles.jsonl`,
		Args: needInputs,
		RunE: s.execute,
	}
	s.addTo(cmd)
	flags := cmd.Flags()
	flags.StringVarP(&s.output, "output", "o", "", "the `PATH` to draw in: a .pdf, .png, .jpg, .tif or .svg file, or a folder")
	flags.BoolVar(&s.json, "json", false, "print one JSON record a line, and write no file without -o")
	flags.BoolVarP(&s.quiet, "quiet", "q", false, "print only a brief line on what needs a look, as for a folder")
	flags.StringVar(&s.report, "report", "", "write an HTML report to `FILE` (default for a folder: OUT/"+batch.ReportName+")")
	flags.StringArrayVar(&s.with, "with", nil, "use the corrected records in `FILE` for the boards at their pages and corners; may be repeated")
	return cmd
}

// refuseFiles returns an error if an output would overwrite one of some files that are read.
func refuseFiles(files []string, outputs ...string) (err error) {
	var set batch.Set
	for _, path := range files {
		set.Inputs = append(set.Inputs, batch.Input{Path: path})
	}
	for _, output := range outputs {
		err = cmp.Or(err, refuseInput(&set, output))
	}
	return err
}

func (s *solveCommand) execute(cmd *cobra.Command, names []string) error {
	config, err := s.config()
	if err != nil {
		return err
	}
	set, err := listInputs(cmd, names, s.output, config.Options.DebugDir)
	if err != nil {
		return err
	}
	defer set.Close()
	if batch.SamePath(s.output, s.report) {
		return fmt.Errorf("-o and --report both name %s; give each its own", s.report)
	}
	if config.Edits, err = set.ReadEdits(s.with); err != nil {
		return err
	}
	if config.Destination, err = s.destination(set); err != nil {
		return err
	}
	folder := config.Destination.Root(set.Inputs)
	if set.Folders > 0 && folder != "" && s.report == "" {
		s.report = set.ReportIn(folder)
	}
	if err := cmp.Or(refuseInput(set, config.Destination.File), refuseInput(set, s.report), refuseFiles(s.with, config.Destination.File, s.report)); err != nil {
		return err
	}
	config.Previews, config.Destination.Report = s.report != "", s.report
	if config.Previews {
		config.Options.Redraw = gridlens.RedrawUnread
	}
	s.quiet = s.quiet || set.Folders > 0

	report := batch.Report{EditsFile: unusedName("fixed", ".json", slices.Concat(s.with, names))}
	report.Command = commandAgain(cmd, names, "--with", report.EditsFile)
	defer report.Close()
	t, err := s.run(cmd, set, config, func(result batch.Result) error {
		if s.report != "" {
			report.Add(result)
		}
		return s.show(cmd, result.Record)
	})
	fmt.Fprint(cmd.OutOrStdout(), s.brief.Notes())
	if err != nil {
		return err
	}
	summary := t.summary(puzzle.StatusUnique, "Solved")
	line := summary
	switch {
	case t.outputs == 1:
		line += " Wrote " + t.lastOutput
	case t.outputs > 1:
		line += fmt.Sprintf(" Wrote %d files in %s", t.outputs, cmp.Or(folder, "the current folder"))
	}
	if s.report != "" {
		if err = report.Write(s.report, summary); err == nil {
			line += " (report: " + s.report + ")"
		}
	}
	switch {
	case !s.json:
		fmt.Fprintln(cmd.OutOrStdout(), terminal.Clean(line))
	case set.Folders > 0:
		cmd.PrintErrln(terminal.Clean(line))
	}
	return cmp.Or(err, t.verdict(puzzle.StatusUnique))
}

var outputExtensions = []string{".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".svg"}

// destination tells a file from a folder in -o, and refuses before any work what could not be written after it.
func (s *solveCommand) destination(set *batch.Set) (batch.Destination, error) {
	if s.output == "" {
		return batch.Destination{Here: !s.json}, nil
	}
	extension := strings.ToLower(filepath.Ext(s.output))
	drawable := slices.Contains(outputExtensions, extension)
	several := set.Folders > 0 || len(set.Inputs) > 1
	info, err := os.Stat(s.output)
	var none batch.Destination
	switch {
	case s.output == "-":
		return none, errors.New("-o takes a file or a folder; --json prints the answers")
	case err == nil && info.IsDir(), strings.HasSuffix(s.output, "/"), extension == "", several && !drawable:
		if err := os.MkdirAll(s.output, 0o777); err != nil {
			return none, fmt.Errorf("-o: %w", err)
		}
		return batch.Destination{Folder: s.output}, nil
	case several:
		return none, fmt.Errorf("-o: %s can hold one input; name a folder", s.output)
	case !drawable:
		return none, fmt.Errorf("-o: %s must end in %s, or in / for a folder", s.output, strings.Join(outputExtensions, ", "))
	}
	return batch.Destination{File: s.output}, nil
}

func (s *solveCommand) show(cmd *cobra.Command, record puzzle.Record) error {
	out := cmd.OutOrStdout()
	switch {
	case s.json:
		return writeJSON(out, record)
	case record.Status == puzzle.StatusError:
		cmd.PrintErrln(terminal.Headline(record))
		return nil
	case s.quiet && !batch.NeedsLook(record):
		return nil
	}
	text := terminal.Headline(record) + "\n"
	if s.quiet {
		if text = s.brief.Line(record) + "\n"; record.Status == puzzle.StatusUnreadable {
			record.Doubts, record.Corrections, record.Inferred = nil, nil, nil
		}
	}
	for _, note := range terminal.Notes(record) {
		text += "  " + note + "\n"
	}
	if !s.quiet && record.Puzzle != nil && record.Status != puzzle.StatusUnsupported {
		text += terminal.Board(*record.Puzzle, record.Solution) + "\n"
	}
	_, err := io.WriteString(out, text)
	return err
}
