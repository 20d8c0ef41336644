package server

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/draw"
)

// BenchmarkFiftyUploads reports the summed peak memory of the test process, which holds
// the server and its clients, and of the live workers, with photos of 12 megapixels.
func BenchmarkFiftyUploads(b *testing.B) {
	small, err := jpeg.Decode(strings.NewReader(sample(b, "simulated-photo.jpg")))
	if err != nil {
		b.Fatal(err)
	}
	large := image.NewRGBA(image.Rect(0, 0, 3000, 4000))
	draw.ApproxBiLinear.Scale(large, image.Rect(0, 0, 3000, 3000*small.Bounds().Dy()/small.Bounds().Dx()), small, small.Bounds(), draw.Src, nil)
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, large, &jpeg.Options{Quality: 95}); err != nil {
		b.Fatal(err)
	}
	s := newSite(b, func(c *Config) { c.MaxRequests = 25 })
	for b.Loop() {
		b.ReportMetric(float64(s.crowd(photo.String())), "served")
	}
	processes := []string{"self"}
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		processes = append(processes, strings.Fields(string(children))...)
	}
	peak := 0
	for _, process := range processes {
		status, _ := os.ReadFile("/proc/" + process + "/status")
		if _, rest, found := strings.Cut(string(status), "VmHWM:"); found {
			kilobytes, _ := strconv.Atoi(strings.Fields(rest)[0])
			peak += kilobytes
		}
	}
	b.ReportMetric(float64(len(processes)-1), "workers")
	b.ReportMetric(float64(peak)/1024, "peak-MiB")
}
