package gridlens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/gridlens/gridlens/internal/fileversion"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/internal/suspect"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Solve returns the record of a puzzle: solved and proved unique, or with the reason why not.
// Options add variants and the optimizer rule, and fill in the fields that the puzzle leaves out.
func Solve(ctx context.Context, spec puzzle.Spec, options Options) puzzle.Record {
	spec = options.complete(spec)
	if options.ReadOnly {
		return genre.Convert(spec)
	}
	ctx, cancel := options.timed(ctx)
	defer cancel()
	p, err := genre.Parse(spec)
	if err != nil {
		return genre.Refusal(spec, err)
	}
	record := p.Solve(ctx)
	suspect.Explain(ctx, p, &record, nil)
	return record
}

// SolveFile returns a result for each puzzle in a picture, a PDF or a JSON file, in reading order.
// A page or entry that cannot be read gives a record with the status "error", and the rest go on.
func SolveFile(ctx context.Context, path string, options Options) ([]Result, error) {
	var results []Result
	version := fileversion.Of(path)
	file, err := source.Open(ctx, path, options.Password)
	switch {
	case errors.Is(err, source.ErrFormat):
		results, err = solveJSON(ctx, path, options)
	case err == nil:
		defer file.Close()
		results, err = solvePages(ctx, path, file, options)
	}
	if err = cmp.Or(ctx.Err(), version.Check(path), err); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return results, nil
}

func solveJSON(ctx context.Context, path string, options Options) ([]Result, error) {
	in, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	entries, err := puzzlefile.Read(in)
	var results []Result
	for _, record := range entries {
		if record.Puzzle != nil {
			solved := Solve(ctx, *record.Puzzle, options)
			puzzlefile.Carry(record, &solved)
			record = solved
		}
		record.Source = path
		results = append(results, Result{Record: record})
	}
	return results, err
}

func solvePages(ctx context.Context, path string, file *source.File, options Options) ([]Result, error) {
	var reader Reader
	defer reader.Close()
	var results []Result
	for number := 1; number <= file.Pages && ctx.Err() == nil; number++ {
		var found []Result
		page, err := file.Page(ctx, number)
		if err == nil {
			found, err = reader.SolvePage(ctx, path, page, options)
		}
		if err != nil {
			found = []Result{{Record: puzzle.Record{
				Format: puzzle.Format, Source: path, Page: number, Status: puzzle.StatusError, Message: err.Error(),
			}}}
		}
		results = append(results, found...)
	}
	if len(results) == 0 {
		return nil, ErrNoGrid
	}
	return results, nil
}
