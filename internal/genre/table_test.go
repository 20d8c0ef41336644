package genre_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/generate"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

const sampleFolder = "../../samples/puzzles"

func readRecords(t testing.TB, path string) []puzzle.Record {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	records, err := puzzlefile.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return records
}

// puzzlesIn reads each JSON file of a folder, in order of name.
func puzzlesIn(t testing.TB, folder string) (names []string, specs []puzzle.Spec) {
	t.Helper()
	files, _ := fs.Glob(os.DirFS(folder), "*.json")
	for _, file := range files {
		record := readRecords(t, filepath.Join(folder, file))[0]
		if record.Puzzle == nil {
			t.Fatalf("%s: %s", file, record.Message)
		}
		names, specs = append(names, strings.TrimSuffix(file, ".json")), append(specs, *record.Puzzle)
	}
	if len(names) == 0 {
		t.Fatalf("%s has no puzzles", folder)
	}
	return names, specs
}

func exampleOf(t testing.TB, name string) puzzle.Spec {
	t.Helper()
	spec, err := genre.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestEveryExampleAndSampleIsUnique(t *testing.T) {
	for _, folder := range []string{"examples", sampleFolder} {
		names, specs := puzzlesIn(t, folder)
		for i, spec := range specs {
			t.Run(filepath.Base(folder)+"/"+names[i], func(t *testing.T) {
				t.Parallel()
				record := genre.Solve(t.Context(), spec)
				if record.Status != puzzle.StatusUnique || (record.Objective != nil) != spec.Optimize {
					t.Errorf("got %s, objective %v: %s", record.Status, record.Objective, record.Message)
				}
			})
		}
	}
}

func TestEveryExampleShowsWhatItIsNamedFor(t *testing.T) {
	for _, g := range genre.All() {
		if spec := exampleOf(t, g.Name); spec.Genre != g.Name || spec.Optimize || spec.Variants != nil {
			t.Errorf("the example of %s is not the plain genre", g.Name)
		}
		if g.Optimizer == "" {
			continue
		}
		spec := exampleOf(t, g.Name+"-optimizer")
		if spec.Genre != g.Name || !spec.Optimize {
			t.Errorf("the example of the %s optimizer is something else", g.Name)
		}
		spec.Optimize = false
		if status := genre.Solve(t.Context(), spec).Status; status != puzzle.StatusMultiple {
			t.Errorf("without its rule, the example of the %s optimizer is %s", g.Name, status)
		}
	}
	for _, v := range genre.Variants() {
		if !slices.Contains(exampleOf(t, v.Name).Variants, v.Name) {
			t.Errorf("the example of %s lacks that variant", v.Name)
		}
	}
}

func TestTheTableAgreesWithTheParsers(t *testing.T) {
	for _, g := range genre.All() {
		for _, v := range genre.Variants() {
			spec := exampleOf(t, g.Name)
			spec.Variants = []string{v.Name}
			_, err := genre.Parse(spec)
			if listed := slices.Contains(g.Variants, v.Name); errors.Is(err, parse.ErrUnsupported) == listed {
				t.Errorf("%s with %s: listed is %v, but the parser says %v", g.Name, v.Name, listed, err)
			}
		}
		for _, name := range g.Variants {
			if v, known := genre.FindVariant(name); !known || v.Name != name {
				t.Errorf("%s lists %s, which is no variant's name", g.Name, name)
			}
		}
		spec := exampleOf(t, g.Name)
		spec.Optimize = true
		p, err := genre.Parse(spec)
		if _, optimizes := p.Puzzle.(puzzle.Optimizer); optimizes != (g.Optimizer != "") || !optimizes && !errors.Is(err, parse.ErrUnsupported) {
			t.Errorf("%s has the optimizer rule %q, but the parser gives %T, %v", g.Name, g.Optimizer, p.Puzzle, err)
		}
	}
}

func TestEveryNameFindsItsOwnGenre(t *testing.T) {
	for _, g := range genre.All() {
		for _, name := range append([]string{g.Name, g.Title}, g.Aliases...) {
			if found, err := genre.Find(strings.ToUpper(name)); found != g {
				t.Errorf("%q does not find %s: %v", name, g.Name, err)
			}
		}
	}
}

// kindOf names a puzzle's type as the samples' files do.
func kindOf(spec puzzle.Spec) string {
	parts := append([]string{spec.Genre}, spec.Variants...)
	if spec.Optimize {
		parts = append(parts, "optimizer")
	}
	return strings.Join(parts, "-")
}

func TestEveryChampionshipTypeAndEveryKindHasASample(t *testing.T) {
	// Rounds 1 to 3 of the 2024 Indian Puzzle Championship, twelve types each.
	wanted := strings.Fields(`
		skyscrapers liar-loop geradeweg doppelblock yajilin regional-loop
		scrabble star-battle cave five-cells snake-first-seen jigsaw-loop

		slitherlink-optimizer battleships-optimizer castle-wall-optimizer skyscrapers-optimizer
		magnets-optimizer balance-loop-optimizer word-snails-optimizer pentopia-optimizer
		tapa-optimizer fillomino-optimizer snake-regions-optimizer mastermind-optimizer

		choco-banana-even-odd nanro-non-consecutive snake-clone doppelblock-killer
		fillomino-x-sums tapa-palindrome cave-quadruples maxi-loop-extra-regions
		meandering-words-tight-fit square-jam-inequality pentominous-thermo mastermind-xv`)
	for _, kind := range generate.Kinds() {
		wanted = append(wanted, kind.Name)
	}
	for _, g := range genre.All() {
		wanted = append(wanted, g.Name)
	}
	names, specs := puzzlesIn(t, sampleFolder)
	for _, name := range wanted {
		if i := slices.Index(names, name); i < 0 || kindOf(specs[i]) != name {
			t.Errorf("%s.json is missing, or holds another type", name)
		}
	}
}

func BenchmarkSamples(b *testing.B) {
	names, specs := puzzlesIn(b, sampleFolder)
	for i, spec := range specs {
		b.Run(names[i], func(b *testing.B) {
			for b.Loop() {
				if record := genre.Solve(b.Context(), spec); record.Status != puzzle.StatusUnique {
					b.Fatal(record.Message)
				}
			}
		})
	}
}
