package batch

import (
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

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
	"jpeg": func(data []byte) template.URL {
		return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(data))
	},
	"milliseconds": func(seconds float64) float64 { return 1000 * seconds },
}).Parse(reportSource))

// NeedsLook reports whether a person should check a record against its source.
func NeedsLook(r puzzle.Record) bool {
	return r.Status != puzzle.StatusUnique && r.Status != puzzle.StatusRead || len(r.Doubts)+len(r.Corrections) > 0
}

// Report builds one self-contained HTML page, with the records that need a look first.
// Its entries wait on disk, so that memory does not grow with the set.
type Report struct {
	sections [2]struct {
		file  *os.File
		count int
	}
	err error
}

// Add takes the next result. Write reports any failure.
func (r *Report) Add(result Result) {
	section := &r.sections[1]
	if NeedsLook(result.Record) {
		section = &r.sections[0]
	}
	if section.file == nil && r.err == nil {
		if section.file, r.err = os.CreateTemp("", "gridlens-report-"); r.err == nil {
			os.Remove(section.file.Name()) // it lasts while it is open, so even a kill leaves nothing behind
		}
	}
	if r.err == nil {
		section.count++
		r.err = reportTemplate.ExecuteTemplate(section.file, "entry", result)
	}
}

// Write saves the page under a line of summary.
func (r *Report) Write(path, summary string) error {
	return atomicfile.Write(path, func(out *os.File) error {
		err := cmp.Or(r.err, reportTemplate.ExecuteTemplate(out, "head", summary))
		for i, section := range r.sections {
			if err != nil || section.count == 0 {
				continue
			}
			heading := map[string]any{"Title": []string{"Needs a look", "Solved"}[i], "Count": section.count}
			if err = reportTemplate.ExecuteTemplate(out, "section", heading); err == nil {
				_, err = io.Copy(out, io.NewSectionReader(section.file, 0, 1<<62))
			}
		}
		return err
	})
}

// Close frees the entries.
func (r *Report) Close() {
	for _, section := range r.sections {
		if section.file != nil {
			section.file.Close()
		}
	}
}
