package gridlens_test

import (
	"context"
	"errors"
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

func ExampleHint() {
	attempt := gridlens.Attempt{Puzzle: puzzle.Spec{Genre: "sudoku", Grid: []string{". 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"}}}
	advice := gridlens.Hint(context.Background(), attempt, gridlens.Options{})
	fmt.Println(advice.Status, advice.Hint.Marks[0].Token, "at", advice.Hint.Marks[0].Cell)

	advice = gridlens.Hint(context.Background(), advice.Attempt, gridlens.Options{})
	fmt.Println(advice.Status)
	// Output:
	// step 1 at row 1, column 1
	// complete
}

func ExampleCheck() {
	spec := puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3"}}
	for _, lines := range [][]string{{"┌─┐", "└─┘"}, {"┌┐.", "└┘."}} {
		attempt := gridlens.Attempt{Puzzle: spec, Solution: &puzzle.Solution{Lines: lines}}
		verdict := gridlens.Check(context.Background(), attempt, gridlens.Options{})
		fmt.Println(verdict.Status)
		for _, broken := range verdict.Violations {
			fmt.Println(broken.Rule, broken.Cells)
		}
	}
	// Output:
	// right
	// wrong
	// number [row 1, column 1]
	// number [row 1, column 2]
}

func ExamplePuzzlink() {
	record := puzzle.Record{Puzzle: &puzzle.Spec{Genre: "Slitherlink", Grid: []string{"3 3"}}}
	fmt.Println(gridlens.Puzzlink(record))

	record.Puzzle.Optimize = true
	_, err := gridlens.Puzzlink(record)
	fmt.Println(errors.Is(err, gridlens.ErrLinkUnsupported))
	// Output:
	// https://puzz.link/p?slither/2/1/3d <nil>
	// true
}

func ExamplePenpa() {
	record := gridlens.Solve(context.Background(), puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3"}}, gridlens.Options{})
	url, err := gridlens.Penpa(record)
	if err != nil {
		log.Fatal(err)
	}
	site, _, _ := strings.Cut(url, "#")
	fmt.Println(site)
	// Output:
	// https://swaroopg92.github.io/penpa-edit/
}

func ExampleFromPuzzlink() {
	spec, err := gridlens.FromPuzzlink("https://puzz.link/p?slither/6/1/32222d")
	fmt.Println(spec.Genre, spec.Grid, err)
	// Output:
	// slitherlink [3 2 2 2 2 3] <nil>
}
