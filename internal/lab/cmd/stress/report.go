package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

func count(trials []trial, test func(trial) bool) (n int) {
	for _, t := range trials {
		if test(t) {
			n++
		}
	}
	return n
}

func only(trials []trial, test func(trial) bool) []trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !test(t) })
}

func (v verdict) of(t trial) bool { return t.verdict == v }

func share(trials []trial, v verdict) string {
	return fmt.Sprintf("%.1f%%", 100*float64(count(trials, v.of))/float64(len(trials)))
}

func isSound(t trial) bool { return t.spoil == simulate.Sound }

// summarize prints the report, and fails if an answer was wrong.
func (c config) summarize(out io.Writer, trials []trial) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	printLevels(table, only(trials, isSound))
	printStatuses(table, trials)
	if err := table.Flush(); err != nil {
		return err
	}
	if c.fresh > 0 {
		fmt.Fprintf(out, "\n%d of %d pictures show a fresh puzzle; a sample stands in for one that takes too long to make\n",
			count(trials, func(t trial) bool { return t.fresh }), len(trials))
	}
	for _, v := range []verdict{wrong, misled} {
		for _, t := range only(trials, v.of) {
			fmt.Fprintf(out, "%s (-seed %d -n 1) %s: %s\n", v, t.seed, t.name, t.reason)
		}
	}
	if wrongs := count(trials, wrong.of); wrongs > 0 {
		return fmt.Errorf("%d of %d pictures got a wrong answer", wrongs, len(trials))
	}
	return nil
}

func printLevels(table io.Writer, sound []trial) {
	fmt.Fprintln(table, "sound\tform\tpictures\tsolved\tshare\twrong")
	for _, level := range simulate.Levels() {
		for _, form := range []string{"photo", "scan", "both"} {
			if some := only(sound, func(t trial) bool { return t.level == level && (t.form == form || form == "both") }); len(some) > 0 {
				fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%s\t%d\n", level, form, len(some), count(some, solved.of), share(some, solved), count(some, wrong.of))
			}
		}
	}
}

func printStatuses(table io.Writer, trials []trial) {
	seen := map[puzzle.Status]bool{puzzle.StatusUnique: true, puzzle.StatusNone: true, puzzle.StatusMultiple: true}
	for _, t := range trials {
		seen[t.status] = true
	}
	statuses := slices.Sorted(maps.Keys(seen))
	fmt.Fprint(table, "\n\tpictures")
	for _, status := range statuses {
		fmt.Fprint(table, "\t", status)
	}
	fmt.Fprintln(table, "\twrong\tmisled")
	row := func(name string, test func(trial) bool) {
		some := only(trials, test)
		if len(some) == 0 {
			return
		}
		fmt.Fprint(table, name, "\t", len(some))
		for _, status := range statuses {
			fmt.Fprint(table, "\t", count(some, func(t trial) bool { return t.status == status }))
		}
		fmt.Fprintf(table, "\t%d\t%d (%s)\n", count(some, wrong.of), count(some, misled.of), share(some, misled))
	}
	row("sound", isSound)
	row("spoilt", func(t trial) bool { return !isSound(t) })
	for _, spoil := range spoils {
		row("  "+spoil.String(), func(t trial) bool { return t.spoil == spoil })
	}
}
