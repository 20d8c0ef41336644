// Command makesamples prints the puzzles of samples/puzzles as the booklets and pictures of samples.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// sample is a file to make from a folder of puzzles.
type sample struct {
	name  string
	write func(w io.Writer, puzzles string) error
}

var samples = []sample{
	{"booklet.pdf", smallBooklet.write},
	{"championship.pdf", championship.write},
	{"slitherlink.png", writePrint},
	{"simulated-photo.jpg", writePhoto},
	{"simulated-scan.png", writeScan},
}

func main() {
	puzzles := flag.String("puzzles", "samples/puzzles", "the folder to read from")
	folder := flag.String("o", "samples", "the folder to write to")
	flag.Parse()
	if err := writeAll(*puzzles, *folder); err != nil {
		log.Fatal(err)
	}
}

func writeAll(puzzles, folder string) error {
	var failures []error
	for _, s := range samples {
		var file bytes.Buffer
		err := s.write(&file, puzzles)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, s.name), file.Bytes(), 0o644)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	return errors.Join(failures...)
}

func load(puzzles, kind string) (genre.Parsed, error) {
	data, err := os.ReadFile(filepath.Join(puzzles, kind+".json"))
	if err != nil {
		return genre.Parsed{}, err
	}
	record := puzzle.Record{Puzzle: &puzzle.Spec{}}
	if err := json.Unmarshal(data, &record); err != nil {
		return genre.Parsed{}, fmt.Errorf("%s: %w", kind, err)
	}
	return genre.Parse(*record.Puzzle)
}
