package main

import (
	"bytes"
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
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// readFormats are the values of --to.
var readFormats = []string{"json", "jsonl", "svg", "png", "pdf", "puzzlink", "penpa"}

var linkFormats = map[string]func(puzzle.Record) (string, error){"puzzlink": gridlens.Puzzlink, "penpa": gridlens.Penpa}

type readCommand struct {
	readingFlags
	json, answers, asDrawn bool
	to, output             string
}

func newReadCommand() *cobra.Command {
	var r readCommand
	cmd := &cobra.Command{
		Use:   "read INPUT...",
		Short: "Print the puzzles as JSON, or redraw them, without their answers",
		Long: `Read prints each puzzle as JSON that you can correct and give to solve. With
--to it draws clean boards instead: an SVG or PNG for each, or one PDF booklet.
Or it prints one link a line: to puzz.link, or to Penpa+ with an answer check.

A PDF keeps each puzzle's title, points, author and rules. A board of a genre
that gridlens does not know is redrawn as it is printed, unchecked by a solver.`,
		Example: `  gridlens read photo.jpg > puzzle.json
  gridlens read photo.jpg -o clean.svg
  gridlens read photo.jpg --to puzzlink
  gridlens read scans/ --to pdf --answers -o booklet.pdf
  gridlens read round.pdf --as-drawn --to penpa`,
		Args: needInputs,
		RunE: r.execute,
	}
	r.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&r.json, "json", false, "print one JSON record a line, as --to jsonl does")
	flags.StringVar(&r.to, "to", "", "the `FORMAT`: "+strings.Join(readFormats, ", ")+" (default from -o, or json)")
	flags.StringVarP(&r.output, "output", "o", "", "write to `FILE`; several SVG or PNG boards go to FILE-1, FILE-2, ...")
	flags.BoolVar(&r.answers, "answers", false, "put the answers at the back of a PDF, or on the boards of an SVG or PNG")
	flags.BoolVar(&r.asDrawn, "as-drawn", false, "redraw every board as it is printed, with no genre (--to is then penpa by default)")
	cmd.MarkFlagsMutuallyExclusive("json", "to")
	cmd.MarkFlagsMutuallyExclusive("as-drawn", "answers")
	_ = cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(readFormats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (r *readCommand) format() (string, error) {
	if r.json {
		return "jsonl", nil
	}
	usual := "json"
	if r.asDrawn {
		usual = "penpa"
	}
	format := strings.ToLower(cmp.Or(r.to, strings.TrimPrefix(filepath.Ext(r.output), "."), usual))
	if !slices.Contains(readFormats, format) {
		return "", fmt.Errorf("%.20q is not a format; --to takes %s", format, strings.Join(readFormats, ", "))
	}
	return format, nil
}

func (r *readCommand) execute(cmd *cobra.Command, names []string) error {
	config, err := r.config()
	if err != nil {
		return err
	}
	if r.output == "-" {
		r.output = ""
	}
	format, err := r.format()
	toLink := linkFormats[format]
	drawn := !strings.HasPrefix(format, "json") && toLink == nil
	switch {
	case err != nil:
		return err
	case r.answers && !drawn:
		return errors.New("--answers needs --to pdf, svg or png; `gridlens solve --json` prints answers as JSON")
	case r.asDrawn && !drawn && format != "penpa":
		return errors.New("--as-drawn needs --to pdf, svg, png or penpa, as the other formats need a genre; --debug saves each board's marks as JSON")
	case r.output == "" && (format == "png" || format == "pdf") && isTerminal(cmd.OutOrStdout()):
		return fmt.Errorf("name the %s file to write with -o", format)
	}
	set, err := listInputs(cmd, names, config.Options.DebugDir)
	if err != nil {
		return err
	}
	defer set.Close()
	if err := refuseInput(set, r.output); err != nil {
		return err
	}
	goal := puzzle.StatusUnique
	if !r.answers && (format != "penpa" || r.asDrawn) {
		goal, config.Options.ReadOnly = puzzle.StatusRead, true
	}

	switch {
	case r.asDrawn:
		config.Options.Redraw = gridlens.RedrawAll
	case drawn || format == "penpa":
		config.Options.Redraw, config.Options.Originals = gridlens.RedrawUnread, format == "pdf"
	}

	var text bytes.Buffer
	w := readWriter{cmd: cmd, format: format, out: cmd.OutOrStdout(), asDrawn: r.asDrawn, redrawn: map[puzzle.Status]int{}}
	if r.output != "" {
		w.out = &text
	}
	if format == "pdf" {
		w.booklet = overlay.NewBooklet(r.answers)
	}
	puzzles := sieve{keep: w.write, drop: func(result gridlens.Result, reason string) {
		if drawn || result.Drawing != nil {
			cmd.PrintErrln(terminal.Place(result.Record) + ": left out: " + reason + "; --as-drawn keeps it")
		}
	}}
	t, err := r.run(cmd, set, config, func(result batch.Result) error {
		record := result.Record
		if r.asDrawn && result.Drawing != nil {
			return w.write(result.Result)
		}
		if record.Status != goal && (format != "jsonl" || r.output != "") {
			cmd.PrintErrln(terminal.Headline(record))
		}
		switch format {
		case "jsonl":
			return writeJSON(w.out, record)
		case "json":
			return writeIndented(w.out, record)
		}
		return puzzles.add(result.Result)
	})
	if err == nil {
		err = puzzles.flush()
	}
	for status, n := range w.redrawn { // A drawing is all that was asked of these.
		if t.statuses[status] -= n; t.statuses[status] == 0 {
			delete(t.statuses, status)
		}
		t.statuses[goal] += n
	}
	switch {
	case err != nil:
	case drawn:
		err = r.draw(cmd, set, &w)
	case r.output != "":
		err = save(cmd, r.output, func(w io.Writer) error { _, err := text.WriteTo(w); return err })
	}
	return cmp.Or(err, t.verdict(goal), w.refused)
}

// readWriter prints the link of each result, or keeps its board for drawing.
type readWriter struct {
	cmd     *cobra.Command
	format  string
	out     io.Writer
	asDrawn bool

	booklet *overlay.Booklet // for a PDF, which takes each board as it comes
	boards  []overlay.Board  // for other pictures, whose names depend on their number
	drawn   int
	redrawn map[puzzle.Status]int // on request
	refused error
}

func (w *readWriter) write(result gridlens.Result) error {
	record := result.Record
	if !w.asDrawn {
		settleDrawing(&result, w.format)
	} else if result.Drawing != nil {
		w.redrawn[record.Status]++
	}
	warn(w.cmd, record)
	for _, warning := range drawingWarnings(result) {
		w.cmd.PrintErrln(terminal.Place(record) + ": " + warning)
	}
	toLink := linkFormats[w.format]
	if toLink == nil {
		return w.keep(result)
	}
	url, err := toLink(record)
	if result.Drawing != nil {
		url, err = gridlens.PenpaAsDrawn(result)
	}
	switch {
	case err == nil:
		_, err = fmt.Fprintln(w.out, url)
		return err
	case !errors.Is(err, gridlens.ErrNoPuzzle):
		w.cmd.PrintErrln(terminal.Place(record) + ": " + terminal.Clean(err.Error()))
		w.refused = exitUnsolved
	}
	return nil
}

func (w *readWriter) keep(result gridlens.Result) error {
	board, ok := boardOf(result)
	if !ok {
		return nil
	}
	if w.drawn++; w.booklet != nil {
		return w.booklet.Add(board)
	}
	w.boards = append(w.boards, board)
	return nil
}

func (r *readCommand) draw(cmd *cobra.Command, set *batch.Set, kept *readWriter) error {
	format, boards := kept.format, kept.boards
	switch {
	case kept.drawn == 0:
		return errors.New("there is no puzzle to draw")
	case format == "pdf":
		return save(cmd, r.output, func(w io.Writer) error { return kept.booklet.Finish(cmd.Context(), w) })
	case len(boards) > 1 && r.output == "":
		return fmt.Errorf("there are %d puzzles; -o NAME.%s writes a numbered file for each", len(boards), format)
	}
	write := overlay.SVG
	if format == "png" {
		write = overlay.PNG
	}
	for i, board := range boards {
		path := r.output
		if extension := filepath.Ext(path); len(boards) > 1 {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), i+1, extension)
		}
		if err := cmp.Or(cmd.Context().Err(), refuseInput(set, path)); err != nil {
			return err
		}
		if err := save(cmd, path, func(w io.Writer) error { return write(w, board) }); err != nil {
			return err
		}
	}
	return nil
}

func refuseInput(set *batch.Set, path string) error {
	if set.Holds(path) {
		return fmt.Errorf("%s is an input, which is never overwritten", path)
	}
	return nil
}

// save writes to a file, or to standard output if there is no path.
func save(cmd *cobra.Command, path string, write func(io.Writer) error) error {
	if path == "" {
		return write(cmd.OutOrStdout())
	}
	if err := atomicfile.Write(path, func(out *os.File) error { return write(out) }); err != nil {
		return err
	}
	cmd.PrintErrln("Wrote", terminal.Clean(path))
	return nil
}
