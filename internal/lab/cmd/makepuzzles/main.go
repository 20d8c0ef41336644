// Command makepuzzles writes the puzzles of samples/puzzles: every kind, or those named as arguments.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridlens/gridlens/internal/lab/generate"
	"github.com/gridlens/gridlens/puzzle"
)

func main() {
	folder := flag.String("o", "samples/puzzles", "the folder to write to")
	seed := flag.Uint64("seed", 1, "the seed")
	flag.Parse()
	for _, kind := range generate.Kinds() {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), kind.Name) {
			if err := write(kind, *seed, filepath.Join(*folder, kind.Name+".json")); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func write(kind generate.Kind, seed uint64, path string) error {
	spec, err := kind.Make(context.Background(), seed)
	if err != nil {
		return err
	}
	data, err := json.Marshal(puzzle.Record{Format: puzzle.Format, Title: kind.Title, Puzzle: &spec})
	if err != nil {
		return err
	}
	return os.WriteFile(path, puzzle.Indent(data), 0o644)
}
