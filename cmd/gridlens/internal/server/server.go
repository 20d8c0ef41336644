// Package server is the web page and the HTTP API. It keeps nothing between requests,
// and leaves all reading, solving and drawing to worker processes.
package server

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"time"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// Config holds a server's limits.
type Config struct {
	Token       string        // that every request must show, if it is not empty
	MaxRequests int           // being uploaded, waiting for a worker or worked on
	MaxUpload   int64         // bytes
	Timeout     time.Duration // for each puzzle; a request may ask for less
}

//go:embed page
var embedded embed.FS

type server struct {
	Config
	pool  *batch.Pool
	slots chan struct{}
}

// New returns the handler of the page and the API.
func New(pool *batch.Pool, config Config) http.Handler {
	s := &server{config, pool, make(chan struct{}, config.MaxRequests)}
	page, _ := fs.Sub(embedded, "page")
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", http.FileServerFS(page))
	mux.Handle("GET /{file}", http.FileServerFS(page))
	mux.HandleFunc("GET /api/genres", listGenres)
	mux.Handle("POST /api/solve", s.work(s.solve))
	mux.Handle("POST /api/hint", s.work(s.ask(batch.AskHint)))
	mux.Handle("POST /api/check", s.work(s.ask(batch.AskCheck)))
	// These serve the page, and change with it.
	mux.HandleFunc("GET /page/catalog", s.catalog)
	mux.Handle("POST /page/open", s.work(s.open))
	mux.Handle("POST /page/hint", s.work(s.ask(batch.AskFullHint)))
	mux.Handle("POST /page/draw", s.work(s.draw))
	mux.Handle("POST /page/aim", s.work(s.aim))
	mux.Handle("POST /page/grade", s.work(s.grade))
	mux.Handle("POST /page/table", s.work(table))
	return s.guard(mux)
}

// refusal is an error with its HTTP status. Any other error is the request's fault too.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

// work runs a handler in one of the slots. A handler returns an error only before it has written anything.
func (s *server) work(handle func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		const formOverhead = 64 << 10
		control := http.NewResponseController(w)
		r.Body = http.MaxBytesReader(w, watchedBody{r.Body, control}, s.MaxUpload+formOverhead)
		err := s.inSlot(func() error { return handle(watchedWriter{w, control}, r) })
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			err = s.tooLarge()
		}
		if err != nil {
			_, _ = io.Copy(io.Discard, r.Body) // or a client that is still sending sees a broken connection, not the reason
			refuse(w, err)
		}
	}
}

func (s *server) inSlot(work func() error) error {
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
		return work()
	default:
		return refusal{http.StatusTooManyRequests, "the server is busy; try again in a moment"}
	}
}

func (s *server) tooLarge() error {
	return refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the upload is larger than the limit of %d MiB", s.MaxUpload>>20)}
}

// refuse answers with a record, as a bad input gets from the command.
func refuse(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if r, ok := errors.AsType[refusal](err); ok {
		status = r.status
	}
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "2")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = writeLine(w, puzzle.Record{Format: puzzle.Format, Status: puzzle.StatusError, Message: err.Error()})
}

func writeLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func listGenres(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = writeLine(w, map[string]any{"genres": genre.All(), "variants": genre.Variants()})
}

// stallLimit is how long a client may send or take nothing, while it holds a slot.
const stallLimit = 30 * time.Second

type watchedBody struct {
	io.ReadCloser
	control *http.ResponseController
}

func (b watchedBody) Read(p []byte) (int, error) {
	_ = b.control.SetReadDeadline(time.Now().Add(stallLimit))
	n, err := b.ReadCloser.Read(p)
	if errors.Is(err, io.EOF) { // From here on the server reads only to notice the client leaving.
		_ = b.control.SetReadDeadline(time.Time{})
	}
	return n, err
}

// watchedWriter sends what is written at once.
type watchedWriter struct {
	http.ResponseWriter
	control *http.ResponseController
}

func (w watchedWriter) Write(p []byte) (int, error) {
	_ = w.control.SetWriteDeadline(time.Now().Add(stallLimit))
	defer func() { _ = w.control.SetWriteDeadline(time.Time{}) }()
	n, err := w.ResponseWriter.Write(p)
	if err == nil {
		err = w.control.Flush()
	}
	return n, err
}
