package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
)

// BenchmarkGrade grades 100 simulated scans of a booklet of nine letter pages, with two puzzles each, and writes every output.
// GRIDLENS_BENCH_SHEETS sets another number. The key's time is counted in.
func BenchmarkGrade(b *testing.B) {
	const pages = 9
	names := strings.Fields("masyu slitherlink sudoku nurikabe yajilin star-battle icebarn tapa skyscrapers " +
		"kakuro hashi akari fillomino tents country-road heyawake suguru shikaku")
	sheets, err := strconv.Atoi(cmp.Or(os.Getenv("GRIDLENS_BENCH_SHEETS"), "100"))
	benchMust(b, err)
	var blank, filled []*image.RGBA
	for pair := range slices.Chunk(names, len(names)/pages) {
		var clean, used []simulate.Picture
		for _, name := range pair {
			truth, err := puzzletest.LoadTruth(b.Context(), "../../samples/puzzles/"+name+".json")
			benchMust(b, err)
			heading := truth.Title + " (10 points)"
			clean = append(clean, printedPuzzle(b, truth, heading, 0))
			used = append(used, printedPuzzle(b, truth, heading, 1))
		}
		letter := image.Pt(1700, 2200)
		whole := used[0]
		whole.Image = pageOf(letter, used...)
		scan, page := simulate.Scan(whole, simulate.Mild, uint64(len(blank))).Image, image.NewRGBA(image.Rectangle{Max: letter})
		draw.ApproxBiLinear.Scale(page, page.Rect, scan, scan.Rect.Inset(scan.Rect.Dx()/35), draw.Src, nil) // without the simulator's margin
		blank, filled = append(blank, pageOf(letter, clean...)), append(filled, page)
	}
	dir, sheet := b.TempDir(), scanned(b, filled...)
	benchMust(b, os.WriteFile(filepath.Join(dir, "key.pdf"), []byte(scanned(b, blank...)), 0o666))
	for i := range sheets {
		benchMust(b, os.WriteFile(filepath.Join(dir, fmt.Sprintf("team-%03d.pdf", i)), fmt.Appendf(nil, "%s\n%% %d\n", sheet, i), 0o666))
	}
	self, err := os.Executable()
	benchMust(b, err)
	for b.Loop() {
		cmd := exec.CommandContext(b.Context(), self, "grade", "--key", filepath.Join(dir, "key.pdf"), dir, "-o", b.TempDir(), "--jobs", "2")
		var said bytes.Buffer
		cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "GRIDLENS_TEST_AS_COMMAND=1"), &said, &said
		start := time.Now()
		benchMust(b, cmd.Start())
		peak := watchMemory(cmd.Process.Pid)
		_ = cmd.Wait()
		all := float64(sheets * pages)
		b.ReportMetric(time.Since(start).Seconds()/all, "s/page")
		b.ReportMetric((cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()).Seconds()/all, "cpu-s/page")
		b.ReportMetric(peak(), "peak-MiB")
		b.ReportMetric(float64(strings.Count(said.String(), ": unreadable: "))/float64(sheets), "undecided/sheet")
		if text := said.String(); cmd.ProcessState.ExitCode() > int(exitUnsolved) || strings.Contains(text, " wrong") || strings.Contains(text, " missing") {
			b.Fatal(text)
		}
		b.Log(strings.Join(slices.DeleteFunc(strings.SplitAfter(said.String(), "\n"), func(line string) bool {
			return strings.Contains(line, "team-") && !strings.Contains(line, "team-000")
		}), ""))
	}
}
