package batch

import (
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/spool"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/puzzle"
)

// ReportName is the report's name in an output folder.
const ReportName = "gridlens-report.html"

var reportNames = regexp.MustCompile(`^gridlens-report(-\d+)?\.html$`)

// ReportIn returns the path of a set's report in an output folder, where other sets may have left theirs.
func (s *Set) ReportIn(root string) string {
	path := filepath.Join(root, ReportName)
	for n, o := 2, ownerOf(s.firstFolder, root, ""); !o.claim(root, path); n++ {
		path = filepath.Join(root, strings.Replace(ReportName, ".", fmt.Sprintf("-%d.", n), 1))
	}
	return path
}

//go:embed report.html
var reportSource string

var reportTemplate = template.Must(template.New("").Funcs(template.FuncMap{
	"place": terminal.Place,
	"kind":  terminal.Kind,
	"notes": terminal.Notes,
	"board": terminal.Board,
	"data": func(kind string, data []byte) template.URL {
		return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))
	},
	"milliseconds": func(seconds float64) float64 { return 1000 * seconds },
}).Parse(reportSource))

// NeedsLook reports whether a person should check a record against its source.
func NeedsLook(r puzzle.Record) bool {
	return r.Status != puzzle.StatusUnique && r.Status != puzzle.StatusRead || len(r.Doubts)+len(r.Corrections) > 0
}

// Report builds one self-contained HTML page: counts, a list of contents, and then the records, those that need a look first.
// Its entries wait on disk, so that memory does not grow with the set.
type Report struct {
	Command   string // what a shell runs to apply EditsFile
	EditsFile string

	contents spool.Spool
	sections [2]spool.Spool
	counts   map[string]map[puzzle.Status]int // by genre
}

// entry is what the page shows of one result.
type entry struct {
	Result
	*Report
	Number int
	Links  []namedLink
	JSON   []byte
}

type namedLink struct{ Name, URL string }

// Add takes the next result. Write reports any failure.
func (r *Report) Add(result Result) {
	record := result.Record
	e := entry{Result: result, Report: r, Number: r.contents.Count() + 1, JSON: editable(result.Result)}
	if url, err := gridlens.Puzzlink(record); err == nil {
		e.Links = append(e.Links, namedLink{"puzz.link", url})
	}
	if url, err := gridlens.Penpa(record); err == nil {
		e.Links = append(e.Links, namedLink{"Penpa+", url})
	} else if url, err := gridlens.PenpaAsDrawn(result.Result); err == nil && record.Status == puzzle.StatusUnsupported {
		e.Links = append(e.Links, namedLink{"Penpa+, as drawn: no solver has checked this reading", url})
	}
	section := &r.sections[1]
	if NeedsLook(record) {
		section = &r.sections[0]
	}
	r.contents.Add(reportTemplate, "row", e)
	section.Add(reportTemplate, "entry", e)

	genre := "unknown"
	if record.Puzzle != nil && record.Puzzle.Genre != "" {
		genre = record.Puzzle.Genre
	}
	if r.counts == nil {
		r.counts = map[string]map[puzzle.Status]int{}
	}
	if r.counts[genre] == nil {
		r.counts[genre] = map[puzzle.Status]int{}
	}
	r.counts[genre][record.Status]++
}

// editable returns the part of a record that a correction needs. A board that gave no puzzle gets an empty one to fill in.
func editable(result gridlens.Result) []byte {
	r := result.Record
	if points := result.Mesh.Points; r.Puzzle == nil && len(points) > 1 {
		r.Puzzle = &puzzle.Spec{Grid: puzzle.FormatGrid(puzzle.NewGrid(len(points)-1, len(points[0])-1, puzzle.Empty))}
	}
	if r.Puzzle == nil {
		return nil
	}
	return puzzle.Indent(mustJSON(puzzle.Record{
		Format: r.Format, ID: r.ID, Source: r.Source, Page: r.Page, Title: r.Title, Status: r.Status, Corners: r.Corners,
		MaxPoints: r.MaxPoints, Author: r.Author, Rules: r.Rules, Puzzle: r.Puzzle, Doubts: r.Doubts,
	}))
}

// tally is the count by genre and status. The last of a row's counts is its total, and so is the last row.
type tally struct {
	Statuses []puzzle.Status
	Rows     []tallyRow
}

type tallyRow struct {
	Genre  string
	Counts []int
}

func (r *Report) tally() (t tally) {
	all := map[puzzle.Status]int{}
	for _, counts := range r.counts {
		for status, n := range counts {
			all[status] += n
		}
	}
	t.Statuses = slices.SortedFunc(maps.Keys(all), func(a, b puzzle.Status) int { return cmp.Or(all[b]-all[a], cmp.Compare(a, b)) })
	add := func(genre string, counts map[puzzle.Status]int) {
		row, total := tallyRow{Genre: genre}, 0
		for _, status := range t.Statuses {
			row.Counts, total = append(row.Counts, counts[status]), total+counts[status]
		}
		row.Counts = append(row.Counts, total)
		t.Rows = append(t.Rows, row)
	}
	for _, genre := range slices.Sorted(maps.Keys(r.counts)) {
		add(genre, r.counts[genre])
	}
	add("all", all)
	return t
}

// Write saves the page under a line of summary.
func (r *Report) Write(path, summary string) error {
	return atomicfile.Write(path, func(out *os.File) error {
		head := map[string]any{"Summary": summary, "Tally": r.tally(), "Report": r, "Count": r.contents.Count()}
		err := cmp.Or(reportTemplate.ExecuteTemplate(out, "head", head), r.contents.CopyTo(out), reportTemplate.ExecuteTemplate(out, "neck", nil))
		for i := range r.sections {
			if section := &r.sections[i]; section.Count() > 0 {
				heading := map[string]any{"Title": []string{"Needs a look", "Solved"}[i], "Count": section.Count()}
				err = cmp.Or(err, reportTemplate.ExecuteTemplate(out, "section", heading), section.CopyTo(out))
			}
		}
		return err
	})
}

// Close frees the entries.
func (r *Report) Close() {
	r.contents.Close()
	for i := range r.sections {
		r.sections[i].Close()
	}
}
