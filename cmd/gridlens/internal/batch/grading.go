package batch

import (
	"fmt"
	"os"
	"slices"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
)

// GradedMark takes the place of .solved in the names of marked sheets.
const GradedMark = ".graded"

// Grading makes a Run judge each input as one sheet, by a key. Such a run reports a sheet's errors as they come,
// and at its end a result for each of the key's puzzles.
type Grading struct {
	key       grade.Key
	path      string // of the key as workers load it
	digest    string
	decisions map[string][]grade.Decision // by input
	faults    []Result
}

// Score is what a sheet earns for a puzzle.
type Score struct {
	grade.Mark
	Index  int    // in the key
	Digest string // of the sheet, for a decision to name
}

// NewGrading reads the files of decisions, and finds the sheet of each. The caller must close it.
func (s *Set) NewGrading(key grade.Key, decisionFiles []string) (*Grading, error) {
	g := &Grading{key: key, decisions: map[string][]grade.Decision{}}
	for _, path := range decisionFiles {
		decisions, err := ReadFile(path, key.ReadDecisions)
		if err != nil {
			return nil, fmt.Errorf("--decisions %s: %w", path, err)
		}
		inputOf := s.inputFinder("a decision", func(message string) { g.faults = append(g.faults, fault(path, 0, message)) })
		for _, d := range decisions {
			name := inputOf(d.Source)
			g.decisions[name] = append(g.decisions[name], d)
		}
	}
	file, err := os.CreateTemp("", "gridlens-key-")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := mustJSON(key.ForReading())
	g.path, g.digest = file.Name(), digest(data)
	if _, err := file.Write(data); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Close removes the workers' copy of the key.
func (g *Grading) Close() { os.Remove(g.path) }

// keep holds a page's sightings until the sheet is whole, and returns what to report now.
func (j *job) keep(i int, results []Result) (failures []Result) {
	for _, r := range results {
		if r.Record.Status == puzzle.StatusError {
			failures, r.Puzzle = append(failures, r), grade.Unknown
		}
		j.sightings[i] = append(j.sightings[i], r)
	}
	return failures
}

// settle returns a sheet's scores, and makes them the results to draw.
func (j *job) settle() (results []Result) {
	seen := slices.Concat(j.sightings...)
	sightings := make([]grade.Sighting, len(seen))
	for i, r := range seen {
		sightings[i] = grade.Sighting{Puzzle: r.Puzzle, Record: r.Record}
	}
	content := digestFile(j.input.Path)
	var decisions []grade.Decision
	for _, d := range j.Grading.decisions[j.input.Name] {
		if d.Digest == "" || d.Digest == content {
			decisions = append(decisions, d)
		} else {
			j.unused = append(j.unused, fault(j.input.Name, 0, fmt.Sprintf("the decision on %s was not used: the sheet has changed since; decide again, and delete the old one", d.Title)))
		}
	}
	var drawn []gridlens.Result
	for i, m := range j.Grading.key.Settle(j.input.Name, sightings, decisions) {
		r := Result{Result: gridlens.Result{Record: m.Record}, Score: &Score{m, i, content}}
		if m.Sighting >= 0 {
			r.Mesh, r.Preview, r.Label = seen[m.Sighting].Mesh, seen[m.Sighting].Preview, m.Label()
			drawn = append(drawn, r.Result)
		}
		results = append(results, r)
	}
	j.results, j.shown = [][]gridlens.Result{drawn}, digest(mustJSON(drawn))
	return results
}
