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
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// readFormats are the values of --to.
var readFormats = []string{"json", "jsonl", "svg", "png", "pdf", "puzzlink", "penpa"}

var linkFormats = map[string]func(puzzle.Record) (string, error){"puzzlink": gridlens.Puzzlink, "penpa": gridlens.Penpa}

type readCommand struct {
	readingFlags
	json, answers bool
	to, output    string
}

func newReadCommand() *cobra.Command {
	var r readCommand
	cmd := &cobra.Command{
		Use:   "read INPUT...",
		Short: "Print the puzzles as JSON, or redraw them, without their answers",
		Long: `Read prints each puzzle as JSON that you can correct and give to solve. With
--to it draws clean boards instead: an SVG or PNG for each, or one PDF booklet.
Or it prints one link a line: to puzz.link, or to Penpa+ with an answer check.`,
		Example: `  gridlens read photo.jpg > puzzle.json
  gridlens read photo.jpg -o clean.svg
  gridlens read photo.jpg --to puzzlink
  gridlens read scans/ --to pdf --answers -o booklet.pdf`,
		Args: needInputs,
		RunE: r.execute,
	}
	r.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&r.json, "json", false, "print one JSON record a line, as --to jsonl does")
	flags.StringVar(&r.to, "to", "", "the `FORMAT`: "+strings.Join(readFormats, ", ")+" (default from -o, or json)")
	flags.StringVarP(&r.output, "output", "o", "", "write to `FILE`; several SVG or PNG boards go to FILE-1, FILE-2, ...")
	flags.BoolVar(&r.answers, "answers", false, "put the answers at the back of a PDF, or on the boards of an SVG or PNG")
	cmd.MarkFlagsMutuallyExclusive("json", "to")
	_ = cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(readFormats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (r *readCommand) format() (string, error) {
	if r.json {
		return "jsonl", nil
	}
	format := strings.ToLower(cmp.Or(r.to, strings.TrimPrefix(filepath.Ext(r.output), "."), "json"))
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
	if !r.answers && format != "penpa" {
		goal, config.Options.ReadOnly = puzzle.StatusRead, true
	}

	var boards []overlay.Board
	var text bytes.Buffer
	var refused error
	out := cmd.OutOrStdout()
	if r.output != "" {
		out = &text
	}
	t, err := r.run(cmd, set, config, func(result batch.Result) error {
		record := result.Record
		if record.Status != goal && (format != "jsonl" || r.output != "") {
			cmd.PrintErrln(terminal.Headline(record))
		}
		switch format {
		case "jsonl":
			return writeJSON(out, record)
		case "json":
			return writeIndented(out, record)
		}
		warn(cmd, record)
		if drawn {
			if board, ok := drawing.Board(record); ok {
				boards = append(boards, board)
			}
			return nil
		}
		switch url, err := toLink(record); {
		case err == nil:
			_, err = fmt.Fprintln(out, url)
			return err
		case !errors.Is(err, gridlens.ErrNoPuzzle):
			cmd.PrintErrln(terminal.Place(record) + ": " + terminal.Clean(err.Error()))
			refused = exitUnsolved
		}
		return nil
	})
	switch {
	case err != nil:
	case drawn:
		err = r.draw(cmd, set, format, boards)
	case r.output != "":
		err = save(cmd, r.output, func(w io.Writer) error { _, err := text.WriteTo(w); return err })
	}
	return cmp.Or(err, t.verdict(goal), refused)
}

func (r *readCommand) draw(cmd *cobra.Command, set *batch.Set, format string, boards []overlay.Board) error {
	switch {
	case len(boards) == 0:
		return errors.New("there is no puzzle to draw")
	case format == "pdf":
		return save(cmd, r.output, func(w io.Writer) error { return overlay.PDF(cmd.Context(), w, boards, r.answers) })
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
