package genre

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/gridlens/gridlens/puzzle"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkHint follows the hints from blank to solved on each genre's sample, and checks each. Its times are of the CPU, with solving included.
func BenchmarkHint(b *testing.B) {
	var all []puzzle.Hint
	var times []float64
	sampleSpecs(b, func(name string, spec puzzle.Spec) {
		if name != spec.Genre {
			return
		}
		b.Run(name, func(b *testing.B) {
			c := solvedCase(b, name, spec)
			var hints []puzzle.Hint
			var seconds []float64
			for b.Loop() {
				hints, seconds = c.followToTheEnd(b)
			}
			all, times = append(all, hints...), append(times, seconds...)
			reportHints(b, hints, seconds)
		})
	})
	b.Run("all", func(b *testing.B) { reportHints(b, all, times) })
}

func (c hintCase) followToTheEnd(b *testing.B) (hints []puzzle.Hint, seconds []float64) {
	for attempt := (puzzle.Attempt{Puzzle: c.Spec}); ; {
		start := cpuTime()
		advice := Hint(b.Context(), attempt)
		if advice.Status != puzzle.OutcomeStep {
			if advice.Status != puzzle.OutcomeComplete {
				b.Fatalf("%s: %s", advice.Status, advice.Message)
			}
			c.verifyDrawn(b, attempt.Marks)
			return hints, seconds
		}
		hints, seconds = append(hints, *advice.Hint), append(seconds, (cpuTime()-start).Seconds())
		c.verify(b, *advice.Hint, attempt.Marks)
		if attempt = advice.Attempt; testing.Verbose() {
			b.Logf("%s %s %.3f %s: %s", c.name, advice.Hint.Level, seconds[len(seconds)-1], advice.Hint.Rule.Rule, advice.Message)
		}
	}
}

func reportHints(b *testing.B, hints []puzzle.Hint, seconds []float64) {
	if len(hints) == 0 {
		return
	}
	share := func(unit string, test func(puzzle.Hint) bool) {
		others := slices.DeleteFunc(slices.Clone(hints), test)
		b.ReportMetric(100-100*float64(len(others))/float64(len(hints)), "%-"+unit)
	}
	for _, level := range []puzzle.Level{puzzle.LevelRule, puzzle.LevelChain, puzzle.LevelWhatIf, puzzle.LevelSearch} {
		share(string(level), func(h puzzle.Hint) bool { return h.Level == level })
	}
	share("fewest", func(h puzzle.Hint) bool { return h.Fewest })
	share("unnamed", func(h puzzle.Hint) bool { return h.Rule.Rule == "basics" })
	slices.Sort(seconds)
	b.ReportMetric(float64(len(hints)), "hints")
	b.ReportMetric(seconds[len(seconds)/2], "median-s")
	b.ReportMetric(seconds[len(seconds)-1], "slowest-s")
}
