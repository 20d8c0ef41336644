package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

type hintCommand struct {
	attemptFlags
	steps  int
	nudge  bool
	output string
}

func newHintCommand() *cobra.Command {
	var h hintCommand
	cmd := &cobra.Command{
		Use:   "hint INPUT",
		Short: "Give the easiest next step, and the rule that forces it",
		Long: `Hint gives the step that takes the least reasoning, and says which rules force it.
It starts from what is written on the picture, or from a partial answer: the
record's "solution" and "marks", or the file given with --answer. A wrong mark
is reported first, with exit code 1, and a mark in doubt is never built on.
What --json prints is the input of the next hint.`,
		Example: `  gridlens hint photo.jpg -o hint.jpg
  gridlens hint photo.jpg --nudge
  gridlens hint puzzle.json --steps 3
  gridlens hint --json puzzle.json | gridlens hint -`,
		Args: needOneInput,
		RunE: h.execute,
	}
	h.addTo(cmd)
	cmd.Flags().IntVar(&h.steps, "steps", 1, "give `N` steps in a row")
	cmd.Flags().BoolVar(&h.nudge, "nudge", false, "only say where to look, and give no mark away")
	cmd.Flags().StringVarP(&h.output, "output", "o", "", "draw the hint in `FILE`: on a copy of the picture or PDF, or on a clean board for JSON and as .svg")
	return cmd
}

func (h *hintCommand) execute(cmd *cobra.Command, names []string) error {
	switch {
	case h.steps < 1:
		return errors.New("--steps takes a number from 1")
	case h.steps > 1 && h.nudge:
		return errors.New("--nudge makes no mark, so it cannot go on for several --steps")
	}
	config, err := h.config()
	if err != nil {
		return err
	}
	set, err := listInputs(cmd, names)
	if err != nil {
		return err
	}
	defer set.Close()
	paper := onPaper(cmd.Context(), set)
	extension, allowed := strings.ToLower(filepath.Ext(h.output)), []string{".png", ".svg"}
	if paper {
		allowed = append(allowed, ".jpg", ".jpeg", ".tif", ".tiff", ".pdf")
	}
	if h.output != "" && !slices.Contains(allowed, extension) {
		return fmt.Errorf("-o: %s must end in one of %s", h.output, strings.Join(allowed, " "))
	}
	if config.Options.Password == "" { // Drawing needs it too.
		if config.Options.Password, err = askPassword(cmd, set); err != nil {
			return err
		}
	}
	config.Options.Check = paper && h.answer == ""
	all, err := h.readSet(cmd, set, config, h.output)
	if err != nil {
		return err
	}
	clean := h.output != "" && (!paper || extension == ".svg")
	if clean && len(all) > 1 {
		return fmt.Errorf("-o draws one puzzle on a clean board, and there are %d", len(all))
	}
	var code exitCode
	var hinted []gridlens.Result
	for _, a := range all {
		advice, err := h.advise(cmd.Context(), cmd.OutOrStdout(), a)
		if err == nil && clean {
			err = h.drawClean(cmd, a.record, advice)
		}
		if err != nil {
			return err
		}
		code = max(code, exitCodeOf(advice.Status))
		if hint := h.toDraw(a, advice); hint != nil {
			hinted = append(hinted, gridlens.Result{Record: a.record, Mesh: a.mesh, Hint: hint})
		}
	}
	if h.output != "" && !clean && hinted != nil {
		if err := h.drawOnPage(cmd, set.Inputs[0], hinted, config); err != nil {
			return err
		}
	}
	return code
}

// advise prints the steps of one puzzle and returns the last. As JSON it prints only that, which holds all their marks.
func (h *hintCommand) advise(ctx context.Context, out io.Writer, a attempted) (puzzle.Advice, error) {
	advice := puzzle.Advice{Format: puzzle.Format, Status: puzzle.Outcome(a.record.Status), Message: a.record.Message, Attempt: a.attempt}
	if a.record.Written != nil {
		advice.Puzzle = *a.record.Puzzle
	}
	for range h.steps {
		if advice = h.next(ctx, a.record, advice); ctx.Err() != nil {
			return advice, ctx.Err()
		}
		if !h.json {
			fmt.Fprint(out, a.headline(advice.Status, advice.Message), argument(advice))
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

// next goes on from the advice so far. If the record is the verdict on a page's writing, that has the last word on it.
func (h *hintCommand) next(ctx context.Context, record puzzle.Record, advice puzzle.Advice) puzzle.Advice {
	switch {
	case record.Status == puzzle.StatusRight:
		advice.Status, advice.Message = puzzle.OutcomeComplete, "nothing is left to draw"
	case record.Status == puzzle.StatusRead, record.Written != nil:
		advice = gridlens.Hint(ctx, advice.Attempt, h.limit())
	}
	sound := advice.Status == puzzle.OutcomeStep || advice.Status == puzzle.OutcomeComplete
	if record.Status == puzzle.StatusWrong && sound { // It is not sure what stands there, but no reading of it is right.
		if advice.Hint != nil {
			advice = genre.Nudge(advice)
		}
		advice.Status, advice.Message, advice.Hint = puzzle.OutcomeMistake, record.Message, &puzzle.Hint{Look: record.Mistakes}
	}
	if h.nudge {
		advice = genre.Nudge(advice)
	}
	if record.Status == puzzle.StatusUnreadable && sound {
		advice.Message += ". Some writing was left out: " + record.Message
	}
	return advice
}

// argument goes through a step that its message only sums up.
func argument(advice puzzle.Advice) string {
	p, err := genre.Parse(advice.Puzzle)
	if err != nil || advice.Hint == nil {
		return ""
	}
	var text strings.Builder
	for _, line := range p.Argument(*advice.Hint) {
		text.WriteString("  " + terminal.Clean(line) + "\n")
	}
	return text.String()
}

// toDraw returns the last hint with all the marks that are not on the page yet, or nil if there is nothing to draw.
func (h *hintCommand) toDraw(a attempted, advice puzzle.Advice) *puzzle.Hint {
	hint := *cmp.Or(advice.Hint, new(puzzle.Hint))
	if a.record.Written != nil {
		hint.Marks = advice.Marks[len(a.attempt.Marks):]
	} else if p, err := genre.Parse(advice.Puzzle); err == nil {
		hint.Marks, _ = p.Marks(advice.Attempt)
	}
	if advice.Hint == nil && advice.Status != puzzle.OutcomeComplete {
		return nil
	}
	return &hint
}

func (h *hintCommand) drawOnPage(cmd *cobra.Command, input batch.Input, hinted []gridlens.Result, config batch.Config) error {
	pool := h.newPool()
	defer pool.Close()
	if err := pool.Draw(cmd.Context(), h.output, input.Path, hinted, config); err != nil {
		return err
	}
	cmd.PrintErrln("Wrote", terminal.Clean(h.output))
	return nil
}

func (h *hintCommand) drawClean(cmd *cobra.Command, record puzzle.Record, advice puzzle.Advice) error {
	board, sound := drawing.Board(record)
	if !sound {
		return nil
	}
	if p, err := genre.Parse(advice.Puzzle); err == nil && advice.Hint != nil {
		board.Answer, board.Doubts = drawing.Highlight(p, advice.Hint.Look)
	}
	earlier, step := drawing.HintShapes(advice)
	board.Answer = slices.Concat(board.Answer, earlier, step)
	write := overlay.PNG
	if strings.EqualFold(filepath.Ext(h.output), ".svg") {
		write = overlay.SVG
	}
	return save(cmd, h.output, func(w io.Writer) error { return write(w, board) })
}

// hintBoard draws the cells and lines marked so far, with brackets around the cells to look at.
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
	for _, c := range advice.Hint.Look {
		switch {
		case c.Row < 0:
			bracket(&spec.Top, c.Col)
		case c.Row >= len(spec.Grid):
			bracket(&spec.Bottom, c.Col)
		case c.Col < 0:
			bracket(&spec.Left, c.Row)
		case partial.Cells.At(c) == puzzle.Shaded && strings.Fields(spec.Grid[c.Row])[c.Col] == puzzle.Empty:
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
	tokens[i] = "[" + strings.Replace(tokens[i], puzzle.Empty, "·", 1) + "]"
	*row = strings.Join(tokens, " ")
	return true
}
