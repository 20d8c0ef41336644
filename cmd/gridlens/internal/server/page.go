package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/view"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// catalog is /api/genres with what the page's editor needs, and the limit that it must keep to.
func (s *server) catalog(w http.ResponseWriter, _ *http.Request) {
	clues := map[string]genre.Clues{}
	for _, g := range genre.All() {
		clues[g.Name] = g.Clues
	}
	for _, v := range genre.Variants() {
		clues[v.Name] = v.Clues()
	}
	w.Header().Set("Content-Type", "application/json")
	_ = writeLine(w, map[string]any{"genres": genre.All(), "variants": genre.Variants(), "clues": clues, "maxUpload": s.MaxUpload})
}

// shown is a result as the page gets it, and sends it back for drawing.
type shown struct {
	Record  puzzle.Record     `json:"record"`
	Mesh    puzzle.Mesh       `json:"mesh"`
	Marks   []puzzle.Mark     `json:"marks,omitempty"`
	Drawing *gridlens.Drawing `json:"drawing,omitempty"`
	View    *view.Board       `json:"view,omitempty"`
}

// open streams a line for each page: its results with their pictures, and the progress from 0 to 1.
// Its mode is "check" to judge the writing, "draw" to leave the puzzles unsolved, or else to solve them.
func (s *server) open(w http.ResponseWriter, r *http.Request) error {
	return s.receive(r, func(u *upload) error {
		options, mode := &u.config.Options, u.fields.Get("mode")
		options.Check, options.ReadOnly, options.NoHeadings = mode == "check", mode == "draw", u.fields.Get("headings") == "false"
		u.config.Views, options.Redraw = true, gridlens.RedrawUnread
		s.stream(w, r, u, func(step batch.Step) error {
			results := []shown{}
			for _, result := range step.Results {
				results = append(results, shown{result.Record, result.Mesh, result.Marks, result.Drawing, result.View})
			}
			return writeLine(w, map[string]any{"progress": step.Progress, "results": results})
		})
		return nil
	}, "mode", "headings")
}

// aim judges a frame of the camera.
func (s *server) aim(w http.ResponseWriter, r *http.Request) error {
	return s.receive(r, func(u *upload) error {
		answer, err := s.pool.Aim(r.Context(), u.input, u.config)
		if err != nil {
			return errors.New(u.withoutPaths(err.Error()))
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(answer)
		return nil
	})
}

var mediaTypes = map[string]string{"pdf": "application/pdf", "png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}

// draw sends back the file with the results drawn in, or their clean boards if the file is JSON.
func (s *server) draw(w http.ResponseWriter, r *http.Request) error {
	return s.receive(r, func(u *upload) error {
		format := u.fields.Get("format")
		var results []gridlens.Result
		if json.Unmarshal([]byte(u.fields.Get("results")), &results) != nil || mediaTypes[format] == "" {
			return errors.New("drawing needs results and a format")
		}
		output := filepath.Join(u.folder, "drawing."+format)
		if err := s.pool.Draw(r.Context(), output, u.input.Path, results, u.config); err != nil {
			return errors.New(u.withoutPaths(err.Error()))
		}
		file, err := os.Open(output)
		if err != nil {
			return cannotStore(err)
		}
		defer file.Close()
		w.Header().Set("Content-Type", mediaTypes[format])
		w.Header().Set("Content-Disposition", "attachment")
		if _, err := io.Copy(w, file); err != nil {
			panic(http.ErrAbortHandler)
		}
		return nil
	}, "results", "format")
}
