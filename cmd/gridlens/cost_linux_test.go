package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/source"
)

// benchPDF is the booklet to measure. Every puzzle in it must be solvable.
func benchPDF() string { return cmp.Or(os.Getenv("GRIDLENS_BENCH_PDF"), "../../samples/booklet.pdf") }

func BenchmarkPDFToSolvedPDF(b *testing.B) { benchSolve(b, benchPDF(), "solved.pdf") }

// BenchmarkSimulatedPhoto goes from a JPEG to its record, and to the JPEG with the answer drawn in.
func BenchmarkSimulatedPhoto(b *testing.B) {
	for _, size := range []image.Point{{3000, 4000}, {6000, 8000}} {
		b.Run(fmt.Sprint(size.X*size.Y/1e6, "MP"), func(b *testing.B) {
			path := largePhoto(b, size)
			b.Run("record", func(b *testing.B) { benchSolve(b, path, "") })
			b.Run("drawn", func(b *testing.B) { benchSolve(b, path, "solved.jpg") })
		})
	}
}

// BenchmarkBookletPage renders, reads and solves each page with a reader that has started. Only pages with a grid count.
func BenchmarkBookletPage(b *testing.B) {
	file, err := source.Open(b.Context(), benchPDF(), "")
	benchMust(b, err)
	var reader gridlens.Reader
	defer reader.Close()
	var seconds []float64
	read := func(number int) {
		start := time.Now()
		page, err := file.Page(b.Context(), number)
		benchMust(b, err)
		results, err := reader.SolvePage(b.Context(), "booklet", page, gridlens.Options{})
		benchMust(b, err)
		if len(results) > 0 {
			seconds = append(seconds, time.Since(start).Seconds())
		}
	}
	read(1)
	seconds = nil
	debug.FreeOSMemory()
	peak := watchMemory(os.Getpid())
	for b.Loop() {
		for number := range file.Pages {
			read(number + 1)
		}
	}
	reportCost(b, seconds, peak())
}

// benchSolve runs the whole command, which must solve every puzzle.
func benchSolve(b *testing.B, input, output string) {
	self, err := os.Executable()
	benchMust(b, err)
	var seconds []float64
	var cpu time.Duration
	var peak float64
	for b.Loop() {
		cmd := exec.CommandContext(b.Context(), self, "solve", "--json", input)
		if output != "" {
			cmd.Args = append(cmd.Args, "-o", filepath.Join(b.TempDir(), output)) // a new folder, so that nothing is resumed
		}
		var said bytes.Buffer
		cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "GRIDLENS_TEST_AS_COMMAND=1"), &said, &said
		start := time.Now()
		benchMust(b, cmd.Start())
		watched := watchMemory(cmd.Process.Pid)
		err := cmd.Wait()
		seconds, peak = append(seconds, time.Since(start).Seconds()), max(peak, watched())
		if err != nil {
			b.Fatalf("%v\n%s", err, &said)
		}
		cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	reportCost(b, seconds, peak)
	b.ReportMetric(cpu.Seconds()/float64(len(seconds)), "cpu-s/op")
}

func reportCost(b *testing.B, seconds []float64, peak float64) {
	if len(seconds) == 0 {
		b.Fatal("no page has a grid")
	}
	slices.Sort(seconds)
	b.ReportMetric((seconds[len(seconds)/2]+seconds[(len(seconds)-1)/2])/2, "median-s")
	b.ReportMetric(peak, "peak-MiB")
}

// watchMemory samples a process and its descendants until stop is called, which returns the most that they held, in MiB.
func watchMemory(pid int) (stop func() float64) {
	result := make(chan float64)
	go func() {
		for peak := 0.0; ; {
			mapped := map[string]float64{}
			total := ownMemory(strconv.Itoa(pid), mapped)
			for _, shared := range mapped {
				total += shared
			}
			peak = max(peak, total)
			select {
			case result <- peak:
				return
			case <-time.After(10 * time.Millisecond):
			}
		}
	}()
	return func() float64 { return <-result }
}

// ownMemory adds up the private memory of a process and its descendants. The pages of code and libraries, which
// the processes of one program share, go in mapped. Proportional set size would charge some of those to the benchmark itself.
func ownMemory(pid string, mapped map[string]float64) (mebibytes float64) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	field := func(name string) float64 {
		_, rest, _ := strings.Cut(string(status), name)
		var kilobytes float64
		_, _ = fmt.Sscan(rest, &kilobytes) // a process that has just ended counts as 0
		return kilobytes / 1024
	}
	program, _ := os.Readlink("/proc/" + pid + "/exe")
	mapped[program] = max(mapped[program], field("RssFile:"))
	mebibytes = field("RssAnon:") + field("RssShmem:")
	own, _ := os.ReadFile("/proc/" + pid + "/cmdline")
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			// Until it starts its own program, a child shows its parent's command and memory.
			if command, _ := os.ReadFile("/proc/" + child + "/cmdline"); !bytes.Equal(command, own) {
				mebibytes += ownMemory(child, mapped)
			}
		}
	}
	return mebibytes
}

// largePhoto enlarges a simulated photo of a Sudoku, and adds a sensor's grain so that the file is as slow to decode as a real one.
func largePhoto(b *testing.B, size image.Point) string {
	truth, err := puzzletest.LoadTruth(b.Context(), "../../samples/puzzles/sudoku.json")
	benchMust(b, err)
	clean, err := simulate.Plain().Print(truth.Title, truth.Spec, truth.Puzzle.Clues())
	benchMust(b, err)
	small, large := simulate.Photo(clean, simulate.Mild, 1).Image, image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(large, large.Rect, image.NewUniform(small.At(0, 0)), image.Point{}, draw.Src)
	draw.ApproxBiLinear.Scale(large, image.Rect(0, 0, size.X, size.X*small.Rect.Dy()/small.Rect.Dx()), small, small.Rect, draw.Src, nil)
	random := rand.New(rand.NewPCG(1, 1))
	for pixel := range slices.Chunk(large.Pix, 4) {
		grain := uint8(random.Uint32() % 12)
		for i, v := range pixel[:3] {
			pixel[i] = v - min(v, grain)
		}
	}
	var file bytes.Buffer
	benchMust(b, jpeg.Encode(&file, large, &jpeg.Options{Quality: 92}))
	path := filepath.Join(b.TempDir(), "photo.jpg")
	benchMust(b, os.WriteFile(path, file.Bytes(), 0o666))
	return path
}

func benchMust(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
