package main

import (
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

type verdict string

const (
	solved verdict = "solved"
	missed verdict = "missed"
	misled verdict = "misled" // a miss that calls the puzzle none or multiple, and so blames its author
	wrong  verdict = "WRONG"
)

// noBoard is the status of a picture without any record.
const noBoard puzzle.Status = "no-board"

var spoils = []simulate.Spoil{simulate.Cut, simulate.Cover, simulate.Glare}

// trial is one picture, and what came of reading it.
type trial struct {
	seed       uint64
	name, form string
	level      simulate.Level
	spoil      simulate.Spoil
	fresh      bool
	outcome
}

type outcome struct {
	verdict verdict
	status  puzzle.Status
	reason  string
}

// isSpoilt spreads a share evenly over the seeds. Steps of the golden ratio fall in time with nothing else that takes turns.
func isSpoilt(seed uint64, share float64) bool {
	return float64(seed*0x9e3779b97f4a7c15>>11)/(1<<53) < share
}

// picture makes the picture of a seed. Levels and forms take turns; the style and the way to spoil it are drawn by lot.
func (c config) picture(ctx context.Context, puzzles *stock, seed uint64) (trial, sample, simulate.Picture, error) {
	random, styles := rand.New(rand.NewPCG(seed, 0)), simulate.Styles()
	number, style := uint64(random.IntN(len(puzzles.paths))), styles[random.IntN(len(styles))]
	if c.fresh > 0 {
		number = seed / c.fresh
	}
	t := trial{seed: seed, form: []string{"photo", "scan"}[seed%2], level: c.levels[seed/2%uint64(len(c.levels))]}
	if isSpoilt(seed, c.spoilt) {
		// A flatbed has no glare, so photos get a double share of it.
		if t.spoil = spoils[random.IntN(2)]; t.form == "photo" && random.IntN(3) > 0 {
			t.spoil = simulate.Glare
		}
	}
	s, err := puzzles.take(ctx, number, c.fresh > 0)
	if err != nil {
		return t, s, simulate.Picture{}, err
	}
	t.name, t.fresh = fmt.Sprintf("%d-%s-%s-%s-%s-%s", seed, s.kind, style.Name, t.level, t.form, t.spoil), s.fresh
	style.Cell = min(style.Cell, t.level.LargestCell())
	clean, err := style.Print(s.Title, s.Spec, s.Puzzle.Clues())
	if err != nil {
		return t, s, clean, err
	}
	if t.form == "scan" {
		return t, s, t.spoil.Scan(clean, t.level, seed), nil
	}
	return t, s, t.spoil.Photo(clean, t.level, seed), nil
}

// try makes and reads the picture of a seed.
func (c config) try(ctx context.Context, reader *gridlens.Reader, puzzles *stock, seed uint64) (trial, error) {
	t, s, picture, err := c.picture(ctx, puzzles, seed)
	if err != nil {
		return t, err
	}
	results, err := reader.SolvePage(ctx, t.name, source.Page{Number: 1, Image: picture.Image, Scale: 1}, gridlens.Options{Timeout: c.timeout})
	if err != nil {
		return t, fmt.Errorf("%s: %w", t.name, err)
	}
	t.outcome = judge(s.Truth, picture.Mesh, results)
	if c.keep == "" || t.verdict == solved || t.verdict == missed && !c.keepMissed {
		return t, nil
	}
	return t, save(filepath.Join(c.keep, strings.ToLower(string(t.verdict)), t.name), picture, s.Truth)
}

// save writes a picture, and beside it the puzzle that was printed.
func save(stem string, picture simulate.Picture, truth puzzletest.Truth) error {
	if err := os.MkdirAll(filepath.Dir(stem), 0o777); err != nil {
		return err
	}
	data, err := json.Marshal(puzzle.Record{Format: puzzle.Format, Title: truth.Title, Puzzle: &truth.Spec})
	if err != nil {
		return err
	}
	if err := os.WriteFile(stem+".json", puzzle.Indent(data), 0o644); err != nil {
		return err
	}
	return atomicfile.Write(stem+".png", func(file *os.File) error {
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture.Image)
	})
}

// judge holds every unique record against the truth, so an answer to clutter is wrong too.
// Of several records, the picture takes the first of: wrong, solved, misled, missed.
func judge(truth puzzletest.Truth, place puzzle.Mesh, results []gridlens.Result) outcome {
	o := outcome{missed, noBoard, "no board was found"}
	for _, r := range results {
		status := r.Record.Status
		reason := fmt.Sprintf("%s: %s", status, r.Record.Message)
		switch {
		case status == puzzle.StatusUnique:
			if mismatch := truth.Mismatch(r.Record, place); mismatch != "" {
				return outcome{wrong, status, mismatch}
			}
			o = outcome{solved, status, ""}
		case o.verdict != missed:
		case status == puzzle.StatusNone || status == puzzle.StatusMultiple:
			o = outcome{misled, status, reason}
		default:
			o = outcome{missed, status, reason}
		}
	}
	return o
}
