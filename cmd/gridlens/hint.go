package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/view"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

type hintCommand struct {
	attemptFlags
	steps  int
	output string
}

func newHintCommand() *cobra.Command {
	var h hintCommand
	cmd := &cobra.Command{
		Use:   "hint INPUT",
		Short: "Give the next forced step, and the clues that it follows from",
		Long: `Hint gives the step that follows from the fewest clues, and names them. It starts
from the blank puzzle, or from a partial answer: the record's "solution" and
"marks", or the file given with --answer. A wrong mark is reported, with exit
code 1, and never built on. What --json prints is the input of the next hint.`,
		Example: `  gridlens hint photo.jpg -o hint.png
  gridlens hint puzzle.json --steps 3
  gridlens hint --json puzzle.json | gridlens hint -`,
		Args: needOneInput,
		RunE: h.execute,
	}
	h.addTo(cmd)
	cmd.Flags().IntVar(&h.steps, "steps", 1, "give `N` steps in a row")
	cmd.Flags().StringVarP(&h.output, "output", "o", "", "draw the last step, with its clues highlighted, in a .png or .svg `FILE`")
	return cmd
}

func (h *hintCommand) execute(cmd *cobra.Command, names []string) error {
	write := map[string]func(io.Writer, overlay.Board) error{".png": overlay.PNG, ".svg": overlay.SVG}[strings.ToLower(filepath.Ext(h.output))]
	switch {
	case h.steps < 1:
		return errors.New("--steps takes a number from 1")
	case h.output != "" && write == nil:
		return fmt.Errorf("-o: %s must end in .png or .svg", h.output)
	}
	all, err := h.read(cmd, names, h.output)
	if err != nil {
		return err
	}
	if h.output != "" && len(all) > 1 {
		return fmt.Errorf("-o draws one puzzle, and there are %d", len(all))
	}
	var code exitCode
	for _, a := range all {
		advice, err := h.advise(cmd.Context(), cmd.OutOrStdout(), a)
		if err != nil {
			return err
		}
		code = max(code, exitCodeOf(advice.Status))
		if board, sound := drawing.Board(a.record); sound && h.output != "" {
			earlier, step := view.HintShapes(advice)
			board.Answer, board.Doubts = slices.Concat(earlier, step), highlights(advice.Hint)
			if err := save(cmd, h.output, func(w io.Writer) error { return write(w, board) }); err != nil {
				return err
			}
		}
	}
	return code
}

// advise prints the steps of one puzzle and returns the last. As JSON it prints only that, which holds all their marks.
func (h *hintCommand) advise(ctx context.Context, out io.Writer, a attempted) (puzzle.Advice, error) {
	advice := puzzle.Advice{Format: puzzle.Format, Status: puzzle.Outcome(a.record.Status), Message: a.record.Message, Attempt: a.attempt}
	for range h.steps {
		if a.record.Status == puzzle.StatusRead {
			advice = gridlens.Hint(ctx, advice.Attempt, h.limit())
		}
		if ctx.Err() != nil {
			return advice, ctx.Err()
		}
		if !h.json {
			fmt.Fprint(out, a.headline(advice.Status, advice.Message))
		}
		if advice.Status != puzzle.OutcomeStep {
			break
		}
	}
	if h.json {
		return advice, writeJSON(out, advice)
	}
	if advice.Hint == nil {
		return advice, nil
	}
	_, err := io.WriteString(out, hintBoard(advice))
	return advice, err
}

// highlights returns the cells of a hint's clues or mistakes.
func highlights(hint *puzzle.Hint) []puzzle.Cell {
	if hint == nil {
		return nil
	}
	var cells []puzzle.Cell
	for _, clue := range hint.Clues {
		cells = append(cells, clue.Cells...)
	}
	for _, mark := range hint.Mistakes {
		if mark.Line == nil {
			cells = append(cells, mark.Cell)
		}
		if mark.To != nil {
			cells = append(cells, *mark.To)
		}
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return slices.Compact(cells)
}

// hintBoard draws the cells and lines marked so far, with the hint's clues in brackets.
func hintBoard(advice puzzle.Advice) string {
	p, err := genre.Parse(advice.Puzzle)
	if err != nil {
		return ""
	}
	marks, _ := p.Marks(advice.Attempt)
	partial := p.Puzzle.Blank()
	partial.Regions = puzzle.Regions{}
	for _, mark := range marks {
		switch d := mark.Line; {
		case mark.Token == puzzle.Empty:
			partial.Cells.Set(mark.Cell, "×")
		case mark.Token != "":
			partial.Cells.Set(mark.Cell, mark.Token)
		case mark.To != nil && !mark.Absent:
			partial.AddBridge(mark.Bridge())
		case d != nil && !mark.Absent:
			partial.Lines.Set(mark.Cell, partial.Lines.At(mark.Cell)|puzzle.ArmsOf(*d))
			if next := mark.Cell.Step(*d); partial.Lines.Has(next) {
				partial.Lines.Set(next, partial.Lines.At(next)|puzzle.ArmsOf(d.Opposite()))
			}
		}
	}
	spec := p.Spec
	spec.Grid = slices.Clone(spec.Grid)
	for _, c := range highlights(&puzzle.Hint{Clues: advice.Hint.Clues}) {
		switch {
		case c.Row < 0:
			bracket(&spec.Top, c.Col)
		case c.Row >= len(spec.Grid):
			bracket(&spec.Bottom, c.Col)
		case c.Col < 0:
			bracket(&spec.Left, c.Row)
		case !bracket(&spec.Grid[c.Row], c.Col):
			bracket(&spec.Right, c.Row)
		}
	}
	return terminal.Board(spec, new(partial.Solution()))
}

// bracket reports whether the row has such a token.
func bracket(row *string, i int) bool {
	tokens := strings.Fields(*row)
	if i < 0 || i >= len(tokens) {
		return false
	}
	tokens[i] = "[" + tokens[i] + "]"
	*row = strings.Join(tokens, " ")
	return true
}
