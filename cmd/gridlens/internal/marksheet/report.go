package marksheet

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/spool"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
)

var (
	//go:embed report.html
	reportSource string
	//go:embed decide.js
	script string
)

var reportTemplate = template.Must(template.New("").Funcs(template.FuncMap{
	"place":    terminal.Place,
	"points":   grade.FormatPoints,
	"verdicts": func() []puzzle.Status { return grade.Verdicts },
	"jpeg": func(data []byte) template.URL {
		return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(data))
	},
}).Parse(reportSource))

// Report builds one self-contained HTML page, with the boards that wait for a decision first.
// Its entries wait on disk, so that memory does not grow with the sheets.
type Report struct {
	Key           grade.Key
	Solutions     [][]byte // a JPEG for each puzzle of the key
	Command       string   // what a shell runs to apply DecisionsFile
	DecisionsFile string

	sections [4]spool.Spool
}

var sectionTitles = []string{"Errors", "To decide", "Decided", "Graded"}

// Entry is a board of the report.
type Entry struct {
	grade.Mark
	Row, Column int    // in the table
	Digest      string // of the sheet
	Preview     []byte
}

// Add takes the next board. Write reports any failure.
func (r *Report) Add(e Entry) {
	section := 3
	if e.Status == puzzle.StatusUnreadable {
		section = 1
	} else if e.Decided {
		section = 2
	}
	r.sections[section].Add(reportTemplate, "entry", map[string]any{"Entry": e, "Name": r.Key[e.Column].Name, "Open": section == 1})
}

// AddError takes the record of a sheet, a page or a decision that could not be used.
func (r *Report) AddError(record puzzle.Record) { r.sections[0].Add(reportTemplate, "error", record) }

// Write writes the page under a line of summary.
func (r *Report) Write(w io.Writer, summary string, rows []Row) error {
	hash := sha256.Sum256([]byte(script))
	page := map[string]any{"Report": r, "Summary": summary, "Rows": rows, "Hash": base64.StdEncoding.EncodeToString(hash[:])}
	err := reportTemplate.ExecuteTemplate(w, "head", page)
	for i := range r.sections {
		if section := &r.sections[i]; section.Count() > 0 {
			heading := map[string]any{"Title": sectionTitles[i], "Count": section.Count()}
			err = cmp.Or(err, reportTemplate.ExecuteTemplate(w, "section", heading), section.CopyTo(w))
		}
		if i == 1 {
			err = cmp.Or(err, reportTemplate.ExecuteTemplate(w, "table", page))
		}
	}
	// The policy knows the script by its hash, so it goes past the template, which would rewrite it.
	_, last := io.WriteString(w, "<script>"+script+"</script>\n")
	return cmp.Or(err, last)
}

// Close frees the entries.
func (r *Report) Close() {
	for i := range r.sections {
		r.sections[i].Close()
	}
}
