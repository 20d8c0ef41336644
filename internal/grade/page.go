package grade

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/newink"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// The likenesses that decide what a board is.
const (
	certain    = 0.75 // it is that puzzle
	possible   = 0.55 // it may be, so the puzzle is not missing
	worthALook = 0.45 // as it was found, before it is laid over the print
	clearLead  = 0.08 // over any other puzzle of the key; without it, the title must tell
)

// Page is one page of a sheet.
type Page struct {
	Picture *image.RGBA
	// Boards runs the finder. It is called once at most, and not for a plain scan of one of the key's pages.
	Boards func() []*mark.Board
	// BoardAt reads the page again at a known mesh with known cells. It may return nil.
	BoardAt func(puzzle.Mesh, []puzzle.Cell) *mark.Board
}

// Sighting is what a page shows of one of the key's puzzles.
type Sighting struct {
	Puzzle int // its index in the key, or Unknown
	Record puzzle.Record
	Mesh   puzzle.Mesh // in pixels
}

// Unknown stands for a page on which something is written or printed that could not be made out.
const Unknown = -1

// Matcher finds a key's puzzles on pages.
type Matcher struct {
	key    Key
	traits [][]trait
}

// NewMatcher prepares a key.
func NewMatcher(key Key) *Matcher {
	m := &Matcher{key: key}
	for _, p := range key {
		m.traits = append(m.traits, traitsOf(p.Print.Scene))
	}
	return m
}

// Read returns the verdict on each board that is one of the key's. One that only may be gives an unreadable sighting of each candidate.
func (m *Matcher) Read(ctx context.Context, page Page) (sightings []Sighting) {
	inked := layoutOf(page.Picture)
	page.Boards = sync.OnceValue(page.Boards)
	for _, rivals := range m.locate(page, &inked) {
		for _, c := range rivals {
			sightings = append(sightings, m.sight(c, rivals))
		}
	}
	otherPuzzle := func(b *mark.Board) bool {
		const glance = 3000
		record, _ := referee.ReadPrint(effort.Limit(ctx, glance), b, puzzle.Spec{})
		return record.Status == puzzle.StatusUnique && !slices.ContainsFunc(m.key, func(p Puzzle) bool { return sameName(p.Record.Title, record.Title) && record.Title != "" })
	}
	if len(sightings) == 0 && !inked.isBlank() && !slices.ContainsFunc(page.Boards(), otherPuzzle) {
		return []Sighting{{Puzzle: Unknown}}
	}
	return sightings
}

// candidate is a puzzle of the key that a board may be.
type candidate struct {
	puzzle   int
	likeness float64
	board    *mark.Board
	scene    *scene.Scene // of the key's rows and columns once it is aligned
	placement
	copy *newink.Copy // set once it is aligned
}

// candidates returns each puzzle that a board may be, where it fits best, the likest first.
func (m *Matcher) candidates(board *mark.Board) (all []candidate) {
	const misframed = 0.98 // so that a tie goes to the board as it was found
	for i, p := range m.key {
		key, best := p.Print.Scene, candidate{puzzle: i, board: board}
		for _, s := range board.Scenes {
			for _, place := range placements(key, s) {
				c := candidate{puzzle: i, board: board, scene: s, placement: place}
				c.likeness = m.likeness(c)
				if !c.aligned(key) {
					c.likeness *= misframed
				}
				if c.likeness > best.likeness {
					best = c
				}
			}
		}
		if best.likeness >= worthALook {
			all = append(all, best)
		}
	}
	slices.SortStableFunc(all, likestFirst)
	return all
}

func likestFirst(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) }

// contenders keeps the candidates that the first does not clearly lead.
func contenders(all []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return c.likeness < max(all[0].likeness-clearLead, possible) })
}

// identify returns the puzzles that a board may be.
func (m *Matcher) identify(page Page, board *mark.Board) []candidate {
	const mostLooks = 4
	all := m.candidates(board)
	for i, c := range slices.Clone(all[:min(len(all), mostLooks)]) {
		if i == 0 || c.likeness >= all[0].likeness-3*clearLead {
			all[i] = m.align(page, c)
		}
	}
	slices.SortStableFunc(all, likestFirst)
	featureless := func(c candidate) bool { return len(m.traits[c.puzzle]) == 0 }
	if all = contenders(all); len(all) > 1 || slices.ContainsFunc(all, featureless) {
		var told puzzle.Record
		heading.Tell(board, true).Describe(&told)
		titled := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return told.Title == "" || !sameName(told.Title, m.key[c.puzzle].Record.Title) })
		if len(titled) == 1 && titled[0].copy == nil {
			titled[0] = m.align(page, titled[0])
		}
		if len(titled) == 1 && featureless(titled[0]) {
			titled[0].likeness = certain
		}
		if len(titled) > 0 {
			return titled
		}
	}
	return all
}

// sight judges a board as one of the puzzles that it may be.
func (m *Matcher) sight(c candidate, rivals []candidate) Sighting {
	// A copy that has lost its fine lines fits badly all over, and then the fit says nothing of the mesh.
	const telling, askew = 0.7, 0.6
	p := m.key[c.puzzle]
	key := p.Print.Scene
	s := Sighting{Puzzle: c.puzzle, Record: puzzle.Record{Status: puzzle.StatusUnreadable}, Mesh: c.mesh(key, c.scene.Mesh)}
	switch {
	case len(rivals) > 1:
		other := rivals[slices.IndexFunc(rivals, func(other candidate) bool { return other.puzzle != c.puzzle })]
		s.Record.Message = fmt.Sprintf("could not tell whether this board is %s or %s", p.Name, m.key[other.puzzle].Name)
	case !isCertain(rivals):
		s.Record.Message = "this board is like the key's, but too little of its print could be made out"
	case contradictions(m.traits[c.puzzle], key, c.scene) > 0:
		s.Record.Message = "this board is like the key's, but not all of its clues are the same"
	case c.copy.Usual >= telling && c.copy.Worst < askew*c.copy.Usual:
		s.Record.Message = "part of this board is hidden, or does not line up with the key's"
	case p.Record.Status != puzzle.StatusUnique:
		s.Record.Message = "the key's own puzzle was not solved, so this one must be graded by eye"
	default:
		if verdict, err := referee.Judge(c.board, writingOn(c.scene, c.copy.Ink(), p), p.Record); err != nil {
			s.Record.Message = err.Error()
		} else {
			verdict.Fill(&s.Record)
			s.Mesh = genre.AnswerMesh(c.scene, c.board.Beside, p.Record.Puzzle)
		}
	}
	return s
}
