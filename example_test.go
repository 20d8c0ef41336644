package gridlens_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

func ExampleSolve() {
	spec := puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3"}}
	record := gridlens.Solve(context.Background(), spec, gridlens.Options{Timeout: time.Minute})
	fmt.Println(record.Status)
	fmt.Println(strings.Join(record.Solution.Lines, "\n"))
	// Output:
	// unique
	// ┌─┐
	// └─┘
}

func ExampleSolveFile() {
	results, err := gridlens.SolveFile(context.Background(), "source/testdata/three-pages.tif", gridlens.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		fmt.Println(result.Record.Page, result.Record.Puzzle.Genre, result.Record.Status)
	}
	// Output:
	// 1 slitherlink unique
	// 3 slitherlink unique
}

func ExampleDraw() {
	ctx, input := context.Background(), "source/testdata/puzzle.json"
	results, err := gridlens.SolveFile(ctx, input, gridlens.Options{})
	if err != nil {
		log.Fatal(err)
	}
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)

	fmt.Println(gridlens.Draw(ctx, filepath.Join(folder, "solved.png"), input, results, gridlens.Options{}))
	fmt.Println(gridlens.Draw(ctx, input, input, results, gridlens.Options{}))
	// Output:
	// <nil>
	// cannot write source/testdata/puzzle.json: it is the input
}

func ExampleReader() {
	ctx := context.Background()
	file, err := source.Open(ctx, "source/testdata/locked.pdf", "sesame")
	if err != nil {
		log.Fatal(err)
	}
	page, err := file.Page(ctx, 1)
	if err != nil {
		log.Fatal(err)
	}

	var reader gridlens.Reader // keep it for further pages
	results, err := reader.SolvePage(ctx, "locked.pdf", page, gridlens.Options{ReadOnly: true})
	reader.Close()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(results[0].Record.Puzzle.Grid, "\n"))
	// Output:
	// . 2 3 2 2 .
	// 2 1 2 1 . 2
	// 2 2 3 . 2 2
	// 3 2 . 3 3 3
}
