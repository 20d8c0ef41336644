package main

import (
	"context"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// sample is a puzzle that is solved when it is first needed.
type sample struct {
	kind  string
	truth func() (puzzletest.Truth, error)
}

func samplesAt(ctx context.Context, paths []string) []sample {
	var samples []sample
	for _, path := range paths {
		load := func() (puzzletest.Truth, error) { return puzzletest.LoadTruth(ctx, path) }
		samples = append(samples, sample{strings.TrimSuffix(filepath.Base(path), ".json"), sync.OnceValues(load)})
	}
	return samples
}

type verdict string

const (
	solved verdict = "solved"
	missed verdict = "missed"
	wrong  verdict = "WRONG"
)

// trial is one picture, and what came of reading it.
type trial struct {
	name, form string
	level      simulate.Level
	verdict    verdict
	reason     string
}

// try makes and reads the picture of a seed. Levels and forms take turns; the puzzle and the style are drawn by lot.
func (c config) try(ctx context.Context, reader *gridlens.Reader, samples []sample, seed uint64) (trial, error) {
	random, styles, levels := rand.New(rand.NewPCG(seed, 0)), simulate.Styles(), c.levels
	s, style := samples[random.IntN(len(samples))], styles[random.IntN(len(styles))]
	t, degrade := trial{form: "photo", level: levels[seed/2%uint64(len(levels))]}, simulate.Photo
	if seed%2 == 1 {
		t.form, degrade = "scan", simulate.Scan
	}
	t.name = fmt.Sprintf("%d-%s-%s-%s-%s", seed, s.kind, style.Name, t.level, t.form)
	truth, err := s.truth()
	if err != nil {
		return t, err
	}
	clean, err := style.Print(truth.Title, truth.Spec, truth.Puzzle.Clues())
	if err != nil {
		return t, err
	}
	picture := degrade(clean, t.level, seed)
	results, err := reader.SolvePage(ctx, t.name, source.Page{Number: 1, Image: picture.Image, Scale: 1}, gridlens.Options{Timeout: c.timeout})
	if err != nil {
		return t, fmt.Errorf("%s: %w", t.name, err)
	}
	if t.verdict, t.reason = judge(truth, picture.Mesh, results); t.verdict == solved || c.keep == "" {
		return t, nil
	}
	folder := filepath.Join(c.keep, strings.ToLower(string(t.verdict)))
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return t, err
	}
	return t, atomicfile.Write(filepath.Join(folder, t.name+".png"), func(file *os.File) error {
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture.Image)
	})
}

// judge holds every unique record against the truth, so an answer to clutter is wrong too.
func judge(truth puzzletest.Truth, place puzzle.Mesh, results []gridlens.Result) (verdict, string) {
	v, reason := missed, "no board was found"
	for _, r := range results {
		if r.Record.Status != puzzle.StatusUnique {
			reason = fmt.Sprintf("%s: %s", r.Record.Status, r.Record.Message)
		} else if mismatch := truth.Mismatch(r.Record, place); mismatch != "" {
			return wrong, mismatch
		} else {
			v = solved
		}
	}
	return v, reason
}
