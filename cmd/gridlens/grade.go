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
	"github.com/gridlens/gridlens/cmd/gridlens/internal/marksheet"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
)

// The names of the table and the report in an output folder.
const (
	tableName  = "grades.csv"
	reportName = "grades.html"
)

type gradeCommand struct {
	readingFlags
	key, keyPages, points string
	with, decisions       []string
	output, csv, report   string
	json                  bool

	rows []marksheet.Row
	page marksheet.Report
}

func newGradeCommand() *cobra.Command {
	var g gradeCommand
	cmd := &cobra.Command{
		Use:   "grade --key BOOKLET SHEET...",
		Short: "Grade a contest's answer sheets by its booklet",
		Long: `Grade solves the blank booklet once, finds its puzzles on each sheet in any page
order or turn, and judges what is written there. Each file is one sheet. It
writes a table of points as CSV, a marked copy of each sheet, and a report on
which you decide the boards that are in doubt. The same command goes on where it
stopped. The exit code is 0 when every board has a verdict.`,
		Example: `  gridlens grade --key round.pdf scans/ -o graded/
  gridlens grade --key round.pdf scans/ -o graded/ --decisions decisions.jsonl
  gridlens grade --key round.pdf --points points.csv --json team.pdf`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || g.key == "" {
				return errors.New("name the blank booklet with --key, and then the sheets: PDFs, pictures or folders; see `gridlens grade --help`")
			}
			return nil
		},
		RunE: g.execute,
	}
	g.addTo(cmd)
	flags := cmd.Flags()
	flags.StringVar(&g.key, "key", "", "the blank `BOOKLET`: a PDF, a picture or a folder of them")
	flags.StringVar(&g.keyPages, "key-pages", "", "the `PAGES` of the key that count, as 2-5,9")
	flags.StringArrayVar(&g.with, "with", nil, "correct the key's reading with the records in `FILE`; may be repeated")
	flags.StringVar(&g.points, "points", "", "take points from this CSV `FILE` of titles and points, and not from the key")
	flags.StringArrayVar(&g.decisions, "decisions", nil, "apply the grader's decisions in `FILE`; may be repeated")
	flags.StringVarP(&g.output, "output", "o", "", "the `FOLDER` for the table, the report and the marked copies (default BOOKLET"+batch.GradedMark+")")
	flags.StringVar(&g.csv, "csv", "", "write the table to `FILE` (default OUT/"+tableName+")")
	flags.StringVar(&g.report, "report", "", "write the report to `FILE` (default OUT/"+reportName+")")
	flags.BoolVar(&g.json, "json", false, "print one JSON record for each sheet and puzzle, and write no file unless asked")
	return cmd
}

func (g *gradeCommand) execute(cmd *cobra.Command, names []string) error {
	config, err := g.config()
	if err != nil {
		return err
	}
	if g.output == "" && !g.json {
		base := filepath.Base(g.key)
		g.output = cmp.Or(strings.Trim(strings.TrimSuffix(base, filepath.Ext(base)), "./-"), "key") + batch.GradedMark + "/"
	}
	booklet, err := listInputs(cmd, []string{g.key}, g.output, config.Options.DebugDir)
	if err != nil {
		return err
	}
	defer booklet.Close()
	sheets, err := listInputs(cmd, names, g.output, g.key, config.Options.DebugDir)
	if err != nil {
		return err
	}
	defer sheets.Close()
	read := slices.Concat(g.with, g.decisions, []string{g.points})
	for _, in := range booklet.Inputs {
		read = append(read, in.Path)
	}
	if sheets.LeaveOut(read); len(sheets.Inputs) == 0 {
		return errors.New("there is no sheet to grade, only the key")
	}
	if config.Destination, err = g.destination(sheets, read); err != nil {
		return err
	}
	config.Previews = g.report != ""
	defer g.page.Close()
	if err := g.readKey(cmd, booklet, config); err != nil {
		return err
	}
	if config.Grading, err = sheets.NewGrading(g.page.Key, g.decisions); err != nil {
		return err
	}
	defer config.Grading.Close()
	config.Options = gridlens.Options{Password: config.Options.Password} // The rest were for the key.
	t, err := g.run(cmd, sheets, config, func(result batch.Result) error { return g.take(cmd, sheets, result) })
	if err != nil {
		return err
	}
	return g.finish(cmd, names, t)
}

// destination names the outputs, and refuses one that is another or any file that is read.
func (g *gradeCommand) destination(sheets *batch.Set, read []string) (batch.Destination, error) {
	if strings.EqualFold(filepath.Ext(g.output), ".csv") {
		return batch.Destination{}, fmt.Errorf("-o takes a folder; write the table alone with --csv %s", g.output)
	}
	d, err := (&solveCommand{output: g.output, json: true}).destination(sheets)
	if d.Folder != "" {
		g.csv, g.report = cmp.Or(g.csv, filepath.Join(d.Folder, tableName)), cmp.Or(g.report, filepath.Join(d.Folder, reportName))
	}
	d.Mark, d.Report, d.Spared = batch.GradedMark, g.report, append(slices.Clone(read), g.csv)
	outputs := []string{d.File, g.csv, g.report}
	for i, path := range outputs {
		if batch.SamePath(path, outputs[(i+1)%len(outputs)]) {
			return d, fmt.Errorf("two outputs are both %s; give each its own name", path)
		}
		if _, missing := os.Stat(filepath.Dir(path)); missing != nil && err == nil {
			err = fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(missing))
		}
		err = cmp.Or(err, refuseInput(sheets, path))
	}
	return d, cmp.Or(err, refuseFiles(read, outputs...))
}

// readKey solves the booklet, and settles what each puzzle is worth. A key with a fault grades nothing.
func (g *gradeCommand) readKey(cmd *cobra.Command, booklet *batch.Set, config batch.Config) (err error) {
	config.Prints, config.Pages = true, nil
	config.Destination = batch.Destination{Folder: config.Destination.Folder, Report: g.report, Spared: config.Destination.Spared}
	if g.keyPages != "" {
		if config.Pages, err = batch.ParsePages(g.keyPages); err != nil {
			return fmt.Errorf("--key-pages: %w", err)
		}
	}
	if config.Edits, err = booklet.ReadEdits(g.with); err != nil {
		return err
	}
	key := &g.page.Key
	if _, err := g.run(cmd, booklet, config, func(result batch.Result) error {
		switch record := result.Record; {
		case record.Status == puzzle.StatusError:
			return fmt.Errorf("--key %s: %s", terminal.Place(record), record.Message)
		case record.Page == 0:
			return fmt.Errorf("--key %s: the key must be the booklet as it was printed: a PDF or pictures", g.key)
		case key.Add(record, result.Print):
			g.page.Solutions = append(g.page.Solutions, result.Preview)
		}
		return nil
	}); err != nil {
		return err
	}
	if len(*key) == 0 {
		return fmt.Errorf("--key %s: it has no blank puzzle; the key is the booklet without answers", g.key)
	}
	return g.settlePoints(cmd, *key)
}

func (g *gradeCommand) settlePoints(cmd *cobra.Command, key grade.Key) error {
	if g.points != "" {
		if _, err := batch.ReadFile(g.points, func(r io.Reader) (any, error) { return nil, key.ReadPoints(r) }); err != nil {
			return fmt.Errorf("--points %s: %w", g.points, err)
		}
	}
	if key.Total() == 0 && g.points == "" {
		cmd.PrintErrln("The key gives no points, so each puzzle is worth 1; give others with --points")
		for i := range key {
			key[i].Record.MaxPoints = 1
		}
	}
	for _, p := range key {
		if p.Record.Status != puzzle.StatusUnique {
			cmd.PrintErrln(terminal.Headline(p.Record) + "; it must be graded by eye, or corrected with --with")
		}
		if p.Record.MaxPoints == 0 && g.points == "" {
			cmd.PrintErrln(terminal.Clean(p.Name) + " has no points in the key, so it is worth 0; give it some with --points")
		}
	}
	return nil
}

// take files one result, and prints it.
func (g *gradeCommand) take(cmd *cobra.Command, sheets *batch.Set, result batch.Result) error {
	out, record, score := cmd.OutOrStdout(), result.Record, result.Score
	if score == nil {
		begun := len(g.rows) > 0 && g.rows[len(g.rows)-1].Sheet == record.Source
		if record.Page == 0 && !begun && slices.ContainsFunc(sheets.Inputs, func(in batch.Input) bool { return in.Name == record.Source }) {
			g.rows = append(g.rows, marksheet.Row{Sheet: record.Source})
		}
		if g.page.AddError(record); g.json {
			return writeJSON(out, record)
		}
		cmd.PrintErrln(terminal.Headline(record))
		return nil
	}
	if score.Index == 0 {
		g.rows = append(g.rows, marksheet.Row{Sheet: record.Source})
	}
	row := &g.rows[len(g.rows)-1]
	row.Scores = append(row.Scores, marksheet.Score{Status: score.Status, Points: score.Points})
	if g.report != "" {
		g.page.Add(marksheet.Entry{Mark: score.Mark, Row: len(g.rows) - 1, Column: score.Index, Digest: score.Digest, Preview: result.Preview})
	}
	if g.json {
		return writeJSON(out, score.Mark)
	}
	text := ""
	if record.Status == puzzle.StatusUnreadable || record.Status == puzzle.StatusMissing {
		record.Puzzle = nil
		text = terminal.Headline(record) + "\n"
	}
	if len(row.Scores) == len(g.page.Key) {
		text += fmt.Sprintf("%s: %s of %s points", terminal.Clean(row.Sheet), grade.FormatPoints(row.Total()), grade.FormatPoints(g.page.Key.Total()))
		if n := row.Undecided(); n > 0 {
			text += fmt.Sprintf(" so far, with %s to decide", terminal.Count(n, "board"))
		}
		text += "\n"
	}
	_, err := io.WriteString(out, text)
	return err
}

// finish writes the table and the report, and returns the command's error.
func (g *gradeCommand) finish(cmd *cobra.Command, names []string, t tally) (err error) {
	summary := t.summary(puzzle.StatusRight, terminal.Count(len(g.rows), "sheet")+". Right:")
	g.page.DecisionsFile = unusedName("decisions", ".jsonl", g.decisions)
	g.page.Command = commandAgain(cmd, names, "--decisions", g.page.DecisionsFile)
	var wrote []string
	write := func(path string, content func(*os.File) error) {
		if path == "" {
			return
		}
		failure := atomicfile.Write(path, content)
		if err = cmp.Or(err, failure); failure == nil {
			wrote = append(wrote, path)
		}
	}
	write(g.csv, func(out *os.File) error { return marksheet.WriteCSV(out, g.page.Key, g.rows) })
	write(g.report, func(out *os.File) error { return g.page.Write(out, summary, g.rows) })
	if t.outputs == 1 {
		wrote = append(wrote, t.lastOutput)
	} else if t.outputs > 1 {
		wrote = append(wrote, fmt.Sprintf("%d marked copies", t.outputs))
	}
	if len(wrote) > 0 {
		summary += " Wrote " + strings.Join(wrote, ", ")
	}
	if !g.json {
		fmt.Fprintln(cmd.OutOrStdout(), terminal.Clean(summary))
	}
	switch {
	case err != nil:
		return err
	case t.statuses[puzzle.StatusError] > 0 || len(g.rows) == 0:
		return exitBadInput
	case t.statuses[puzzle.StatusUnreadable] > 0:
		return exitUnsolved
	}
	return nil
}
