// Marking writes simulated answers by hand on the sample puzzles, photographs or scans them, and counts the verdicts of a check.
// It fails if any verdict is false.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

type config struct {
	folder, keep string
	kinds        []string
	seed, rounds uint64
}

func main() {
	var c config
	kinds := flag.String("kinds", "", "the samples to use, with commas between (default one of each genre)")
	flag.StringVar(&c.folder, "samples", "samples/puzzles", "the folder of the samples")
	flag.StringVar(&c.keep, "keep", "", "a folder for the pictures that are not judged truly, and for all scenes")
	flag.Uint64Var(&c.seed, "seed", 0, "the first round")
	flag.Uint64Var(&c.rounds, "rounds", 2, "pictures of each sample")
	flag.Parse()
	if c.kinds = strings.FieldsFunc(*kinds, func(r rune) bool { return r == ',' }); len(c.kinds) == 0 {
		for _, g := range genre.All() {
			c.kinds = append(c.kinds, g.Name)
		}
	}
	if err := c.run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// efforts take turns, so that of any two pictures of a sample in a row, one is flawless.
var efforts = []simulate.Effort{simulate.Flawless, simulate.Slip, simulate.Flawless, simulate.Slip, simulate.Flawless, simulate.Omission}

func (c config) run(ctx context.Context, out io.Writer) error {
	var reader gridlens.Reader
	defer reader.Close()
	counts, total, judged, untrue := map[string]int{}, 0, 0, 0
	for i, kind := range c.kinds {
		truth, err := puzzletest.LoadTruth(ctx, filepath.Join(c.folder, kind+".json"))
		if err != nil {
			return err
		}
		for round := c.seed; round < c.seed+c.rounds; round++ {
			picture, name, want, err := answered(truth, 1000*round+uint64(i), efforts[(round+uint64(i))%uint64(len(efforts))])
			if err != nil {
				return err
			}
			name = fmt.Sprintf("%s-%d-%s", kind, round, name)
			results, err := reader.SolvePage(ctx, name, source.Page{Number: 1, Image: picture.Image, Scale: 1}, gridlens.Options{Check: true, Timeout: time.Minute, DebugDir: c.keep})
			if err != nil {
				return err
			}
			got := verdictOf(results)
			counts[fmt.Sprintf("%s, called %s", want, got.Status)]++
			if total++; got.Status == want {
				judged++
				continue
			}
			if isVerdict(got.Status) {
				untrue++
				fmt.Fprint(out, "FALSE ")
			}
			fmt.Fprintf(out, "%s: %s, called %s: %s\n", name, want, got.Status, got.Message)
			if err := c.save(name, picture); err != nil {
				return err
			}
		}
	}
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(out, "%4d %s\n", counts[outcome], outcome)
	}
	if fmt.Fprintf(out, "%d of %d judged truly, and %d falsely\n", judged, total, untrue); untrue > 0 {
		return errors.New("a verdict is false")
	}
	return nil
}

// answered returns a picture of a puzzle with an answer on it, a name for it, and its true verdict.
func answered(truth puzzletest.Truth, seed uint64, effort simulate.Effort) (simulate.Picture, string, puzzle.Status, error) {
	const leastCell = 40 // Smaller print is for screens, as the dark style is.
	styles := slices.DeleteFunc(simulate.Styles(), func(s simulate.Style) bool { return s.Cell < leastCell || s.Name == "dark-mode" })
	random := rand.New(rand.NewPCG(seed, 0))
	style, level, form := styles[random.IntN(len(styles))], simulate.Level(random.IntN(2)), random.IntN(2)
	style.Cell = level.LargestCell()
	clean, err := style.Print(truth.Title, truth.Spec, truth.Puzzle.Clues())
	if err != nil {
		return clean, "", "", err
	}
	hand := simulate.NewHand(seed)
	want := hand.Attempt(truth.Puzzle, truth.Spec, truth.Answer, effort)
	degrade := []func(simulate.Picture, simulate.Level, uint64) simulate.Picture{simulate.Photo, simulate.Scan}[form]
	return degrade(hand.On(clean), level, seed), fmt.Sprintf("%s-%s-%s", style.Name, level, []string{"photo", "scan"}[form]), want, nil
}

func isVerdict(status puzzle.Status) bool {
	return slices.Contains([]puzzle.Status{puzzle.StatusRight, puzzle.StatusPartial, puzzle.StatusWrong, puzzle.StatusBlank}, status)
}

// verdictOf returns the first record with a verdict, or else the first.
func verdictOf(results []gridlens.Result) puzzle.Record {
	if len(results) == 0 {
		return puzzle.Record{Status: puzzle.StatusError, Message: "no board was found"}
	}
	return results[max(slices.IndexFunc(results, func(r gridlens.Result) bool { return isVerdict(r.Record.Status) }), 0)].Record
}

func (c config) save(name string, picture simulate.Picture) error {
	if c.keep == "" {
		return nil
	}
	return atomicfile.Write(filepath.Join(c.keep, name+".png"), func(file *os.File) error {
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture.Image)
	})
}
