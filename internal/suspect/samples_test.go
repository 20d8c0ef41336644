package suspect

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func sample(tb testing.TB, name string) puzzle.Spec {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("../../samples/puzzles", name))
	var record puzzle.Record
	if err == nil {
		err = json.Unmarshal(data, &record)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return *record.Puzzle
}

// spoil changes one clue so that the puzzle has no solution. It picks the clue and then its new text evenly, and so knows nothing
// of the odds by which suspects are ranked. Only if no printed clue will do does it move a border, or else add a clue.
func spoil(ctx context.Context, spec puzzle.Spec, random *rand.Rand) (genre.Parsed, clue, bool) {
	clues := slices.DeleteFunc(cluesOf(spec), func(c clue) bool { return c.field == "regions" && len(c.cells) > 1 })
	random.Shuffle(len(clues), func(i, k int) { clues[i], clues[k] = clues[k], clues[i] })
	for round := range 3 {
		for _, c := range clues {
			if round != cmp.Or(map[string]int{"regions": 1}[c.field], map[string]int{puzzle.Empty: 2}[c.text]) {
				continue
			}
			texts := textsOf(swapped(c.text))
			if len(texts) == 0 || round > 0 || c.text == asDrawn {
				texts = textsOf(c.readings())
			}
			for _, i := range random.Perm(len(texts)) {
				changed := spec
				c.set(&changed, texts[i])
				if p, err := genre.Parse(changed); err == nil && p.Solve(effort.Limit(ctx, 2000)).Status == puzzle.StatusNone {
					return p, c, true
				}
			}
		}
	}
	return genre.Parsed{}, clue{}, false
}

// rankOf spoils a sample, and returns the place of the spoilt clue among the suspects, from 1, or 0.
func rankOf(tb testing.TB, name string, seed uint64) (int, puzzle.Record) {
	tb.Helper()
	spec := sample(tb, name)
	p, spoilt, ok := spoil(tb.Context(), spec, rand.New(rand.NewPCG(seed, uint64(len(name)))))
	if !ok {
		return 0, puzzle.Record{}
	}
	record := p.Solve(tb.Context())
	Explain(tb.Context(), p, &record, nil)
	return 1 + slices.IndexFunc(record.Suspects, func(s puzzle.Suspect) bool {
		if len(s.Cells) > 0 {
			return reflect.DeepEqual(sorted(s.Cells), sorted(spoilt.cells)) && (s.Field == "regions") == (spoilt.field == "regions")
		}
		return strings.HasPrefix(s.Message, spoilt.name+" ") || s.Field == "words" && !slices.Contains(spec.Words, s.From) || s.Field == "fleet" && spoilt.field == "fleet"
	}), record
}

func sorted(cells []puzzle.Cell) []puzzle.Cell {
	return slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare)
}

// BenchmarkSamples measures how often the spoilt clue of a sample is among the first three suspects. SEED picks other clues,
// and EVERY=3 takes a third of the samples.
func BenchmarkSamples(b *testing.B) {
	paths, _ := filepath.Glob("../../samples/puzzles/*.json")
	seed, _ := strconv.ParseUint(os.Getenv("SEED"), 10, 64)
	every, _ := strconv.Atoi(cmp.Or(os.Getenv("EVERY"), "1"))
	var tried, first, three float64
	var missed []string
	for b.Loop() {
		for some := range slices.Chunk(paths, every) {
			path := some[0]
			rank, record := rankOf(b, filepath.Base(path), seed)
			if tried++; rank == 1 {
				first++
			}
			if rank >= 1 && rank <= 3 {
				three++
			} else {
				missed = append(missed, filepath.Base(path)+":"+strconv.Itoa(rank)+"/"+strconv.Itoa(len(record.Suspects)))
			}
		}
		seed++
	}
	b.Log("missed, with rank/suspects:", strings.Join(missed, " "))
	b.ReportMetric(tried, "puzzles")
	b.ReportMetric(100*first/tried, "%first")
	b.ReportMetric(100*three/tried, "%first-three")
}
