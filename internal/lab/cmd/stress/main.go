// Command stress reads seeded, simulated photos and scans of sample or fresh puzzles, in all kinds, styles and levels, sound or spoilt.
// It prints the share solved, the count of each status, and every picture that was wrong or misled, and fails if one was wrong.
// A seed gives the same picture again under the same -fresh, -spoilt, -levels and -puzzles.
//
//	go run ./internal/lab/cmd/stress -n 3000 -fresh 14 -spoilt 0.333 -keep failures
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/lab/simulate"
)

type config struct {
	count, jobs   int
	seed, fresh   uint64
	spoilt        float64
	keepMissed    bool
	puzzles, keep string
	levels        []simulate.Level
	timeout       time.Duration
}

func main() {
	c := config{levels: simulate.Levels()}
	flag.Func("levels", "the levels to make, with commas between them (default all)", func(names string) error {
		c.levels = slices.DeleteFunc(simulate.Levels(), func(l simulate.Level) bool { return !slices.Contains(strings.Split(names, ","), l.String()) })
		if len(c.levels) != strings.Count(names, ",")+1 {
			return fmt.Errorf("the levels are %v", simulate.Levels())
		}
		return nil
	})
	flag.IntVar(&c.count, "n", 200, "how many pictures to read")
	flag.IntVar(&c.jobs, "jobs", runtime.NumCPU(), "how many to read at once")
	flag.Uint64Var(&c.seed, "seed", 1, "the first picture's seed; the others count up from it")
	flag.StringVar(&c.puzzles, "puzzles", "samples/puzzles/*.json", "the puzzles to print, as a pattern")
	flag.Uint64Var(&c.fresh, "fresh", 0, "make fresh puzzles of the kinds of -puzzles, in turn, with this many pictures of each")
	flag.Float64Var(&c.spoilt, "spoilt", 0, "the share of pictures that are cut, glared or covered, from 0 to 1")
	flag.StringVar(&c.keep, "keep", "", "a folder for the pictures that were wrong or misled, and their puzzles")
	flag.BoolVar(&c.keepMissed, "missed", false, "list the other misses too, and add them to -keep")
	flag.DurationVar(&c.timeout, "timeout", 20*time.Second, "the time limit of each board")
	flag.Parse()
	if err := c.run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func (c config) run(ctx context.Context, out io.Writer) error {
	puzzles, err := newStock(c.puzzles)
	if err != nil {
		return err
	}
	if c.count < 1 || c.jobs < 1 {
		return errors.New("-n and -jobs must be at least 1")
	}
	if c.spoilt < 0 || c.spoilt > 1 {
		return errors.New("-spoilt must be from 0 to 1")
	}
	trials, failures := make([]trial, c.count), make([]error, c.jobs)
	var next atomic.Int64
	var printing sync.Mutex
	var jobs sync.WaitGroup
	for job := range c.jobs {
		jobs.Go(func() {
			var reader gridlens.Reader
			defer reader.Close()
			for failures[job] == nil {
				i := int(next.Add(1)) - 1
				if i >= c.count {
					return
				}
				trials[i], failures[job] = c.try(ctx, &reader, puzzles, c.seed+uint64(i))
				if t := trials[i]; t.verdict == wrong || t.verdict == missed && c.keepMissed {
					printing.Lock()
					fmt.Fprintf(out, "%s %s: %s\n", t.verdict, t.name, t.reason)
					printing.Unlock()
				}
			}
		})
	}
	jobs.Wait()
	if err := cmp.Or(failures...); err != nil {
		return err
	}
	return c.summarize(out, trials)
}
