package heading

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading/rules"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// Story is all that a page says of a board.
type Story struct {
	Heading
	Borrowed bool // the heading was first another board's, or stands on the page before
	Rules    rules.Rules
	Lent     bool // so were the rules

	passages []Passage
	head     []mark.Line
}

// Tell reads the text around a board.
func Tell(board *mark.Board, ownOnly bool) Story {
	s := Story{passages: Passages(board.Text()), head: board.Text().Head}
	s.Heading, s.Borrowed = Of(func(yield func(mark.Caption) bool) {
		for _, caption := range s.passages[0].captions() {
			if !yield(mark.Caption{Text: caption}) {
				return
			}
		}
		board.Captions(yield)
	}, ownOnly)
	if i := slices.IndexFunc(s.passages, func(p Passage) bool { return p.Rules != "" }); i >= 0 && (!ownOnly || !s.passages[i].Borrowed) {
		s.Rules, s.Lent = rules.Read(s.passages[i].Rules), s.passages[i].Borrowed || i > 0 && s.passages[i].size <= s.passages[0].size
	}
	// A nickname such as "Starry Sudoku" changes nothing, if the rules say so.
	if named := s.Rules.Named; named != nil && !s.Lent && (s.Unknown == "" && s.Genre == nil || s.Borrowed || isNicknameOf(s.Unknown, named.Name)) {
		s.Heading, s.Borrowed = Heading{Genre: named, Variants: variantsOf(s.Heading, s.Borrowed), Optimize: s.Optimize && !s.Borrowed}, false
	}
	return s
}

// HasPoints reports whether the board's own title says what it is worth.
func (s Story) HasPoints() bool { return s.passages[0].Points > 0 }

// AmongAnswers reports whether the board's title, its section's or its page's says that it is a solved one.
func (s Story) AmongAnswers() bool {
	return slices.ContainsFunc(s.passages, func(p Passage) bool { return p.Answers && !p.Borrowed }) ||
		slices.ContainsFunc(s.head, func(line mark.Line) bool {
			return line.Size >= s.passages[0].size && labelOf(line.Read()).showsAnswers()
		})
}

func variantsOf(h Heading, borrowed bool) []string {
	if borrowed {
		return nil
	}
	return h.Variants
}

// isNicknameOf reports whether a name holds no genre but one, and no known change of rules.
func isNicknameOf(name, genreName string) bool {
	return name != "" && !slices.ContainsFunc(clausesOf(name), func(c clause) bool {
		return c.has(roleOtherGenre, roleTwist, roleVariant) || slices.ContainsFunc(c.terms, func(t term) bool { return t.role == roleGenre && t.name != genreName })
	})
}

// captions returns the lines of a passage that may name its puzzle. Without a title, a name may run in to the rules.
func (p Passage) captions() []string {
	if first, _, _ := strings.Cut(p.Rules, "\n"); p.Title == "" {
		if name, _, runsIn := strings.Cut(first, ":"); runsIn && len(name) < 40 {
			return append(slices.Clone(p.subtitles), name)
		}
	}
	return append(slices.DeleteFunc(slices.Clone(p.subtitles), subtitleKey.MatchString), p.Title)
}

// Describe gives a record its title, points, author and rules. What the board lacks comes from its section, unless that is about another puzzle.
func (s Story) Describe(record *puzzle.Record) {
	own := s.passages[0]
	record.Title, record.MaxPoints, record.Author, record.Rules = own.Title, own.Points, own.Author, own.Rules
	if !s.Borrowed && record.Title == "" {
		record.Title = labelOf(s.Title).name
	}
	for _, p := range s.passages[1:] {
		if !p.covers(record, own) {
			continue
		}
		record.Title, record.Author, record.Rules = cmp.Or(record.Title, p.Title), cmp.Or(record.Author, p.Author), cmp.Or(record.Rules, p.Rules)
		if p.each {
			record.MaxPoints = cmp.Or(record.MaxPoints, p.Points)
		}
	}
}

// covers reports whether a passage further up is about a board too.
func (p Passage) covers(record *puzzle.Record, own Passage) bool {
	h, _ := ReadLine(p.Title)
	if record.Puzzle == nil || h.Genre == nil && h.Unknown == "" {
		stated := rules.Read(p.Rules)
		return p.size > own.size && (!p.Borrowed || p.each || record.Puzzle == nil && own.Title == "") || record.Puzzle != nil && p.size >= own.size &&
			(stated.Named != nil && stated.Named.Name == record.Puzzle.Genre || slices.ContainsFunc(stated.Described, isGenre(record.Puzzle.Genre)))
	}
	return h.Genre != nil && h.Genre.Name == record.Puzzle.Genre && (own.Title == "" || p.size > own.size || slices.Equal(h.Variants, record.Puzzle.Variants)) &&
		!slices.ContainsFunc(h.Variants, func(v string) bool { return !slices.Contains(record.Puzzle.Variants, v) })
}

func isGenre(name string) func(*genre.Genre) bool {
	return func(g *genre.Genre) bool { return g.Name == name }
}
