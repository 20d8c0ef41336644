package heading

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/heading/rules"
	"github.com/gridlens/gridlens/internal/mark"
)

// Passage is a title with the text under it.
type Passage struct {
	Title     string
	Author    string
	Points    float64
	Rules     string // a line for each paragraph
	Answers   bool   // the boards under it are solved ones
	Borrowed  bool   // it was first another board's, or stands on the page before
	subtitles []string
	each      bool
	size      float64
}

// Passages returns what heads a board, nearest first: its own title and rules, and then those of the sections that it lies in.
// The first is the board's own, and may be empty.
func Passages(text mark.Text) []Passage {
	const most = 4
	var found []Passage
	own := walk{lines: text.Above}
	for len(own.lines) > 0 && len(found) < most && !settled(found) {
		if p := own.next(); p.Title != "" || p.Rules != "" || p.Author != "" {
			found = append(found, p)
		}
	}
	if len(found) == 0 || found[0].Borrowed {
		found = slices.Insert(found, 0, Passage{})
	}
	for _, paragraph := range text.Near {
		found[0].takeNear(paragraph)
	}
	for before := (walk{lines: text.Before}); len(before.lines) > 0 && !settled(found); {
		if p := before.next(); p.Title != "" || p.Rules != "" {
			return append(found, p)
		}
	}
	return found
}

// settled reports whether nothing further up could matter.
func settled(found []Passage) bool {
	return slices.ContainsFunc(found, func(p Passage) bool { return p.Title != "" && p.Rules != "" })
}

// walk goes up a column.
type walk struct{ lines []mark.Line }

// next reads up to the nearest title, or to where the text is another board's.
func (w *walk) next() Passage {
	const patience = 3 // lines of prose that say nothing of puzzles
	p := Passage{Borrowed: w.lines[0].Borrowed}
	var prose []printed // upwards
	var minor label
	foreign := false
	for ; len(w.lines) > 0 && p.Title == ""; w.lines = w.lines[1:] {
		line := w.lines[0]
		if line.Borrowed != p.Borrowed {
			break
		}
		if foreign && line.Running {
			continue
		}
		text := line.Read()
		l := labelOf(text)
		switch {
		case line.Furniture:
			p.Author = cmp.Or(p.Author, l.author)
		case !isWordy(text) && !line.Continues:
		case w.isProse(0):
			if prose = append(prose, printed{line, text}); len(prose) == patience && rules.Likeness(joined(prose)) == 0 {
				prose, foreign = nil, true
			}
		case l.isMinor():
			p.take(l)
			if minor = l; strings.HasPrefix(l.name, "(") || subtitleKey.MatchString(l.name) {
				prose, minor = append(prose, printed{line, text}), label{}
			}
			p.subtitles = append(p.subtitles, l.name)
		// Letters between a board and its rules are some of its clues.
		case len(prose) == 0 && l.name == strings.ToUpper(l.name) && !l.names() && len(w.lines) > 1 && w.lines[1].Borrowed == line.Borrowed && w.isProse(1):
		case isTitle(l, line, prose):
			p.take(l)
			p.Title, p.size = strings.TrimSuffix(l.name, ":"), line.Size
		}
	}
	if text := joined(prose); rules.Likeness(text) > 0 && p.Title != "" || rules.Likeness(text) > 1 || len(p.subtitles) > 0 && len(prose) == 1 {
		p.Rules = text
	}
	p.Title = cmp.Or(p.Title, strings.TrimSuffix(minor.name, ":"))
	return p
}

func (w *walk) isProse(i int) bool {
	line := w.lines[i]
	if line.Running || isSentence(labelOf(line.Read()).name) {
		return true
	}
	return (line.Continues || startsSmall.MatchString(line.Read())) && i+1 < len(w.lines) && (w.lines[i+1].Running || isSentence(w.lines[i+1].Read()))
}

func (p *Passage) take(l label) {
	p.Author, p.Points, p.each, p.Answers = cmp.Or(p.Author, l.author), cmp.Or(p.Points, l.points), p.each || l.each, p.Answers || l.showsAnswers()
}

// takeNear takes a paragraph below or beside the board for its rules or its credit, if it reads like either.
func (p *Passage) takeNear(paragraph []mark.Line) {
	var prose []printed
	whole := p.Rules != "" && !strings.HasSuffix(p.Rules, ":")
	for i, line := range paragraph {
		if whole && (line.Running || i > 0) || i == 2 && rules.Likeness(joined(prose)) == 0 {
			return
		}
		text := line.Read()
		if l := labelOf(text); !line.Running && !isSentence(l.name) && i == 0 {
			p.Author, p.Points = cmp.Or(p.Author, l.author), cmp.Or(p.Points, l.points)
			continue
		}
		prose = slices.Insert(prose, 0, printed{line, text})
	}
	if text := joined(prose); !whole && rules.Likeness(text) > 1 {
		p.Rules = strings.TrimSpace(p.Rules + "\n" + text)
	}
}

// isTitle reports whether a line on its own is a title. One that names nothing must at least stand out, or stand close.
func isTitle(l label, line mark.Line, prose []printed) bool {
	if l.names() {
		return true
	}
	if len(prose) > 0 {
		return line.Size > 0.9*prose[len(prose)-1].Size
	}
	return line.Size > 0.2 && line.Away < 3 && len(strings.Fields(l.name)) <= 8 && !startsSmall.MatchString(l.name)
}

var (
	startsSmall = regexp.MustCompile(`^\p{Ll}`)
	smallWord   = regexp.MustCompile(`(?:^|\s)\p{Ll}`)
	paragraphs  = regexp.MustCompile(`^(?:[•▪*]|\d\.|\p{Lu}[\pL /-]{1,24}:)\s`)
	brokenWord  = regexp.MustCompile(`\p{Ll}-$`)
)

// isSentence tells a line of prose from a title, by its small words and its stop.
func isSentence(text string) bool {
	small, stopped := len(smallWord.FindAllString(text, -1)), strings.ContainsAny(text[max(len(text)-1, 0):], ".!:")
	if h, ok := ReadLine(text); ok && h.Genre == nil && h.Optimize {
		return true
	}
	return small >= 6 || stopped && small >= 2
}

// printed is a line with its text.
type printed struct {
	mark.Line
	text string
}

// joined puts lines, given from the bottom up, into paragraphs.
func joined(prose []printed) (text string) {
	for _, line := range slices.Backward(prose) {
		words := strings.Join(strings.Fields(line.text), " ")
		switch {
		case text == "":
		case !line.Continues && !startsSmall.MatchString(words), paragraphs.MatchString(words) && strings.ContainsAny(text[len(text)-1:], ".:)"):
			text += "\n"
		case brokenWord.MatchString(text) && startsSmall.MatchString(words):
			if !compound.MatchString(text) {
				text = text[:len(text)-1]
			}
		default:
			text += " "
		}
		text += words
	}
	return text
}

// compound matches the first parts of words that keep their hyphen at the end of a line.
var compound = regexp.MustCompile(`(?i)\b(?:non|anti|self|un|top|bottom|left|right|one|two|four)-$`)
