package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/lab/generate"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
)

// makingEffort caps the making of one puzzle, which for a few kinds can take minutes.
const makingEffort = 4000

// sample is a puzzle to print.
type sample struct {
	puzzletest.Truth
	kind  string
	fresh bool
}

// stock makes or loads each puzzle when it is first needed.
type stock struct {
	paths []string
	made  sync.Map // a puzzle's number to a func() (sample, error)
}

func newStock(pattern string) (*stock, error) {
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		return nil, cmp.Or(err, fmt.Errorf("no puzzle matches %s", pattern))
	}
	return &stock{paths: paths}, nil
}

// take returns the puzzle of a number: the files take turns, and a fresh puzzle is of the kind that its file is named for.
func (s *stock) take(ctx context.Context, number uint64, fresh bool) (sample, error) {
	once, _ := s.made.LoadOrStore(number, sync.OnceValues(func() (sample, error) {
		path := s.paths[number%uint64(len(s.paths))]
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		if fresh {
			limited := effort.Limit(ctx, makingEffort)
			if truth, err := makeTruth(limited, name, number); err == nil || !effort.Spent(limited) {
				return sample{truth, name, true}, err
			}
		}
		truth, err := puzzletest.LoadTruth(ctx, path)
		return sample{truth, name, false}, err
	}))
	return once.(func() (sample, error))()
}

func makeTruth(ctx context.Context, name string, number uint64) (puzzletest.Truth, error) {
	const firstSeed = 1 << 32 // clear of the samples' seeds
	for _, kind := range generate.Kinds() {
		if kind.Name == name {
			spec, err := kind.Make(ctx, firstSeed+number)
			if err != nil {
				return puzzletest.Truth{}, err
			}
			return puzzletest.NewTruth(ctx, kind.Title, spec)
		}
	}
	return puzzletest.Truth{}, fmt.Errorf("no recipe makes a fresh %s", name)
}
