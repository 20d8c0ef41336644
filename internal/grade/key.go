// Package grade judges a contest's answer sheets by its booklet, which is the key.
package grade

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/newink"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Print is how a board looks before anyone has written on it.
type Print struct {
	Scene  *scene.Scene
	Flat   newink.Flat
	Page   image.Point // its size in pixels
	Layout layout
}

// PrintOf takes a board's print from the picture that its scene was read from.
func PrintOf(picture *image.RGBA, s *scene.Scene) *Print {
	return &Print{s, newink.Flatten(picture, s.Mesh), picture.Rect.Size(), layoutOf(picture)}
}

// Puzzle is one board of the key. It is graded by hand unless its record is unique.
type Puzzle struct {
	Name   string // its title, made unique within the key
	Record puzzle.Record
	Print  *Print
	Leaf   int // counts the key's pages that have puzzles
}

func (p Puzzle) sharesPage(other Puzzle) bool { return p.Leaf == other.Leaf }

// Key is a booklet's puzzles, in order.
type Key []Puzzle

// Add takes the booklet's next board, and reports whether it is a puzzle. A solved copy is none.
func (k *Key) Add(record puzzle.Record, clean *Print) bool {
	if record.Status == puzzle.StatusAnswered || clean == nil {
		return false
	}
	title := cmp.Or(record.Title, fmt.Sprint("Puzzle ", len(*k)+1))
	name := title
	for n := 2; k.Find(name) >= 0; n++ {
		name = fmt.Sprintf("%s (%d)", title, n)
	}
	p := Puzzle{Name: name, Record: record, Print: clean}
	if n := len(*k); n > 0 {
		last := (*k)[n-1]
		if p.Leaf = last.Leaf; last.Record.Source != record.Source || last.Record.Page != record.Page {
			p.Leaf++
		}
	}
	*k = append(*k, p)
	return true
}

// Find returns the index of the puzzle with a name, whatever its case and spacing, or -1.
func (k Key) Find(name string) int {
	return slices.IndexFunc(k, func(p Puzzle) bool { return sameName(p.Name, name) })
}

func sameName(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(a), " "), strings.Join(strings.Fields(b), " "))
}

// Total returns what all the puzzles are worth.
func (k Key) Total() (points float64) {
	for _, p := range k {
		points += p.Record.MaxPoints
	}
	return points
}

// ForReading returns the key without what has no bearing on how a page is read, such as points.
func (k Key) ForReading() Key {
	k = slices.Clone(k)
	for i, p := range k {
		k[i].Record = puzzle.Record{Title: p.Record.Title, Status: p.Record.Status, Puzzle: p.Record.Puzzle, Solution: p.Record.Solution}
	}
	return k
}

// cells returns the cells of the print's board.
func (p *Print) cells() []puzzle.Cell {
	return slices.DeleteFunc(slices.Collect(p.Scene.Cells(0)), func(c puzzle.Cell) bool { return !p.Scene.On(c) })
}
