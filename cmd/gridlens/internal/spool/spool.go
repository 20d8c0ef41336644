// Package spool keeps the pieces of a long page on disk until the page is written.
package spool

import (
	"bufio"
	"cmp"
	"html/template"
	"io"
	"math"
	"os"
)

// Spool is a run of rendered templates. The zero value is empty.
type Spool struct {
	file  *os.File
	count int
	err   error
}

// Add renders a template at the end. CopyTo reports any failure.
func (s *Spool) Add(t *template.Template, name string, data any) {
	if s.file == nil && s.err == nil {
		if s.file, s.err = os.CreateTemp("", "gridlens-report-"); s.err == nil {
			os.Remove(s.file.Name()) // it lasts while it is open, so even a kill leaves nothing behind
		}
	}
	if s.count++; s.err == nil {
		w := bufio.NewWriter(s.file)
		s.err = cmp.Or(t.ExecuteTemplate(w, name, data), w.Flush())
	}
}

// Count returns how many pieces were added.
func (s *Spool) Count() int { return s.count }

// CopyTo writes the pieces in order.
func (s *Spool) CopyTo(w io.Writer) error {
	if s.file == nil || s.err != nil {
		return s.err
	}
	_, err := io.Copy(w, io.NewSectionReader(s.file, 0, math.MaxInt64))
	return err
}

// Close frees the pieces.
func (s *Spool) Close() {
	if s.file != nil {
		s.file.Close()
	}
}
