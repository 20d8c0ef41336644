// Command stress reads seeded, simulated photos and scans of the puzzles in samples/puzzles, in all kinds, styles and levels.
// It prints the share solved at each level and every wrong answer, and fails if there is one.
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
	"path/filepath"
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
	seed          uint64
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
	flag.StringVar(&c.keep, "keep", "", "a folder for the pictures that were wrong or missed")
	flag.DurationVar(&c.timeout, "timeout", 20*time.Second, "the time limit of each board")
	flag.Parse()
	if err := c.run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func (c config) run(ctx context.Context, out io.Writer) error {
	paths, err := filepath.Glob(c.puzzles)
	if len(paths) == 0 {
		return cmp.Or(err, fmt.Errorf("no puzzle matches %s", c.puzzles))
	}
	if c.count < 1 || c.jobs < 1 {
		return errors.New("-n and -jobs must be at least 1")
	}
	samples := samplesAt(ctx, paths)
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
				trials[i], failures[job] = c.try(ctx, &reader, samples, c.seed+uint64(i))
				if t := trials[i]; t.verdict == wrong || t.verdict == missed && c.keep != "" {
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
	return summarize(out, trials)
}

func summarize(out io.Writer, trials []trial) error {
	wrongs := 0
	fmt.Fprintf(out, "%-9s %-6s %8s %7s %7s %6s\n", "level", "form", "pictures", "solved", "share", "wrong")
	for _, level := range simulate.Levels() {
		for _, form := range []string{"photo", "scan", "both"} {
			counts, all := map[verdict]int{}, 0
			for _, t := range trials {
				if t.level == level && (t.form == form || form == "both") {
					counts[t.verdict]++
					all++
				}
			}
			if all > 0 {
				fmt.Fprintf(out, "%-9s %-6s %8d %7d %6.1f%% %6d\n", level, form, all, counts[solved], 100*float64(counts[solved])/float64(all), counts[wrong])
			}
			if form == "both" {
				wrongs += counts[wrong]
			}
		}
	}
	if wrongs > 0 {
		return fmt.Errorf("%d of %d pictures got a wrong answer", wrongs, len(trials))
	}
	return nil
}
