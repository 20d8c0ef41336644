package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

type booklet []round

// round is a numbered run of puzzles that starts on a new page.
type round struct {
	title   string
	entries []entry
}

type entry struct {
	kind     string
	category string // a last bracket in the heading, which changes no rule
}

var (
	small   = paint.Type{Size: 8}
	body    = paint.Type{Size: 9.5}
	heading = paint.Type{Size: 14, Bold: true}
)

// Lengths in points.
const (
	margin       = 48
	largestCell  = 30
	smallestCell = 19
)

func (b booklet) write(w io.Writer, puzzles string) error {
	document := paint.NewDocument()
	for _, r := range b {
		var free paint.Box
		for i, e := range r.entries {
			p, err := load(puzzles, e.kind)
			if err != nil {
				return err
			}
			title, rules := describe(p)
			if e.category != "" {
				title += " (" + e.category + ")"
			}
			s := newSection(fmt.Sprintf("%d %s", i+1, title), rules, p)
			if s.height(smallestCell) > free.Height() {
				free = startPage(document, r.title)
			}
			free.Min.Y = s.print(document, free)
		}
	}
	return document.Write(w)
}

// describe returns a puzzle's title and the paragraphs of its rules.
func describe(p genre.Parsed) (title string, rules []string) {
	title, rules = p.Genre.Title, []string{ownRules(p)}
	for _, name := range p.Spec.Variants {
		variant, _ := genre.FindVariant(name)
		title += " (" + variant.Title + ")"
		rules = append(rules, variant.Rules)
	}
	if p.Spec.Optimize {
		rules = append(rules, "Optimization: "+p.Genre.Optimizer)
	}
	return title, rules
}

// ownRules leaves out what the genre's rules say about variants that this puzzle does not have.
func ownRules(p genre.Parsed) string {
	sentences := strings.SplitAfter(p.Genre.Rules, ". ")
	for _, name := range p.Genre.Variants {
		if variant, _ := genre.FindVariant(name); !slices.Contains(p.Spec.Variants, name) {
			sentences = slices.DeleteFunc(sentences, func(s string) bool { return strings.Contains(s, " "+variant.Title) })
		}
	}
	return strings.Join(sentences, "")
}

var textArea = paint.Box{Max: puzzle.Point{X: paint.PageWidth, Y: paint.PageHeight}}.Grow(-margin)

// startPage adds a page with its running head and number, and returns the space between them.
func startPage(document paint.Document, title string) paint.Box {
	number := document.AddPage()
	document.Text(textArea.Min.Add(0, -24), small, []string{title})
	document.Text(textArea.Max.Add(-30, 12), small, []string{fmt.Sprint("Page ", number)})
	return textArea
}

// section is one puzzle with its heading and rules.
type section struct {
	heading string
	rules   []string // in lines
	board   paint.Drawing
	box     paint.Box
}

func newSection(title string, paragraphs []string, p genre.Parsed) section {
	s := section{heading: title, board: paint.Print().Draw(p.Puzzle.Clues())}
	s.box = s.board.Bounds().Grow(0.6)
	for _, paragraph := range paragraphs {
		s.rules = append(s.rules, body.Wrap(paragraph, textArea.Width())...)
	}
	return s
}

func (s section) textHeight() float64 {
	return heading.Leading() + float64(len(s.rules))*body.Leading()
}

func (s section) height(cell float64) float64 {
	return s.textHeight() + s.box.Height()*min(cell, textArea.Width()/s.box.Width())
}

// print puts the section at the top of a space, and returns the height at which it ends.
func (s section) print(document paint.Document, free paint.Box) float64 {
	// Keep to half a page, unless that makes the cells too small.
	free.Max.Y = min(free.Max.Y, free.Min.Y+max(textArea.Height()/2, s.height(smallestCell)))
	free.Min.Y = document.Text(free.Min, heading, []string{s.heading})
	free.Min.Y = document.Text(free.Min, body, s.rules)
	document.Draw(s.board.At(paint.Fit(s.box, free, largestCell)))
	return free.Max.Y
}
