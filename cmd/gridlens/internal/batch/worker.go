package batch

import (
	"context"
	"encoding/gob"
	"encoding/json"
	"image"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/view"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/fileversion"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

const workerFlag = "--worker"

// garbagePercent is low because a worker's heap is mostly pixels, which cost the collector nothing to scan.
const garbagePercent = 40

// ballastBytes are never touched, so they take no memory. Counted as live, they leave room for a page's garbage;
// without that the heap is handed back to the system and faulted in again several times a page.
const ballastBytes = 160 << 20

// request asks a worker for one thing: to answer a Question, to solve a Puzzle, to draw Results in Output, or else to read a Page.
type request struct {
	Input    Input
	Options  gridlens.Options
	Previews bool
	Views    bool
	Prints   bool
	Key      string // the path of the key by which to grade the page

	Page    int
	Edits   json.RawMessage // records to put in the place of that page's readings
	Puzzle  json.RawMessage // as JSON, because gob takes a pointer to 0 for no pointer
	Output  string
	Results json.RawMessage

	Question Question
	Attempt  json.RawMessage
}

type reply struct {
	Results []Result
	Answer  json.RawMessage `json:",omitempty"`
	Error   string
}

// Result is a puzzle's result, with a small JPEG of its board and answer if previews were asked for.
type Result struct {
	gridlens.Result
	Preview []byte      `json:",omitempty"`
	View    *view.Board `json:",omitempty"`

	Print  *grade.Print `json:",omitempty"` // of a key's board
	Puzzle int          `json:",omitempty"` // that of a grade.Sighting
	Score  *Score       `json:"-"`
}

// ServeIfWorker never returns in a process that a Pool started, and does nothing in any other.
func ServeIfWorker() {
	if len(os.Args) != 2 || os.Args[1] != workerFlag {
		return
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
		defer runtime.KeepAlive(make([]byte, ballastBytes))
	}
	const requestsFD, repliesFD = 3, 4
	syscall.CloseOnExec(requestsFD)
	syscall.CloseOnExec(repliesFD)
	requests := make(chan request)
	go func() { // it goes on listening during a request, to notice at once that the parent is gone
		for in := gob.NewDecoder(os.NewFile(requestsFD, "requests")); ; {
			var req request
			if in.Decode(&req) != nil {
				_ = syscall.Kill(-os.Getpid(), syscall.SIGKILL)
				os.Exit(1)
			}
			requests <- req
		}
	}()
	var s server
	out := json.NewEncoder(os.NewFile(repliesFD, "replies"))
	for req := range requests {
		var rep reply
		var err error
		if req.Question != 0 {
			rep.Answer, err = s.answer(context.Background(), req)
		} else {
			rep.Results, err = s.handle(context.Background(), req)
		}
		if err != nil {
			rep.Error = err.Error()
		}
		if err := out.Encode(rep); err != nil {
			panic(err)
		}
		if req.Page > 0 || req.Output != "" {
			runtime.GC() // so that the next page takes this one's memory
		}
	}
}

// server is what a worker keeps between requests.
type server struct {
	reader gridlens.Reader
	grader grader
	file   *source.File // the last one opened, since a PDF's pages come in a row
	opened opening
}

type opening struct {
	path, password string
	version        fileversion.Version
}

func (s *server) handle(ctx context.Context, req request) ([]Result, error) {
	switch {
	case req.Puzzle != nil:
		var spec puzzle.Spec
		if err := json.Unmarshal(req.Puzzle, &spec); err != nil {
			return nil, err
		}
		result := Result{Result: gridlens.Result{Record: gridlens.Solve(ctx, spec, req.Options)}}
		if req.Previews {
			result.Preview = drawing.BoardPreview(result.Record)
		}
		if req.Views {
			result.View = view.Of(result.Record)
		}
		return []Result{result}, nil
	case req.Output != "":
		var results []gridlens.Result
		if err := json.Unmarshal(req.Results, &results); err != nil {
			return nil, err
		}
		return nil, gridlens.Draw(ctx, req.Output, req.Input.Path, results, req.Options)
	}
	var warming sync.WaitGroup
	if s.file == nil && req.Key == "" {
		warming.Go(func() { s.warm(ctx) })
	}
	page, err := s.page(ctx, req)
	if warming.Wait(); err != nil {
		return nil, err
	}
	if req.Key != "" {
		return s.grader.grade(ctx, req, page)
	}
	found, err := s.solvePage(ctx, req, page)
	results := make([]Result, len(found))
	for i, result := range found {
		if results[i].Result = result; result.Record.Status == puzzle.StatusError && result.Mesh.Points == nil {
			continue
		}
		if req.Previews {
			results[i].Preview = drawing.PagePreview(result.Record, result.Mesh, page)
		}
		if req.Views {
			results[i].View = view.OnPage(result, page)
		}
	}
	if req.Prints && err == nil {
		err = s.grader.addPrints(ctx, page, results)
	}
	return results, err
}

func (s *server) solvePage(ctx context.Context, req request, page source.Page) ([]gridlens.Result, error) {
	found, err := s.reader.SolvePage(ctx, req.Input.Name, page, req.Options)
	if err != nil || req.Edits == nil {
		return found, err
	}
	var edits []puzzle.Record
	if err := json.Unmarshal(req.Edits, &edits); err != nil {
		return nil, err
	}
	byGenre := map[string][]gridlens.Result{}
	readAs := func(genre string) []gridlens.Result {
		if _, done := byGenre[genre]; !done {
			options := gridlens.Options{Genre: genre, Timeout: req.Options.Timeout}
			byGenre[genre], _ = s.reader.SolvePage(ctx, req.Input.Name, page, options)
		}
		return byGenre[genre]
	}
	return amendment{req.Options, found, readAs}.apply(ctx, req.Input.Name, edits), nil
}

// mustJSON is for plain data, which always has a JSON form.
func mustJSON(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

// warm starts the reader on an empty page, while the first real one is decoded. That one reports any failure.
func (s *server) warm(ctx context.Context) {
	_, _ = s.reader.SolvePage(ctx, "", source.Page{Image: image.NewRGBA(image.Rect(0, 0, 2, 2)), Scale: 1}, gridlens.Options{})
}

func (s *server) page(ctx context.Context, req request) (source.Page, error) {
	path, password := req.Input.Path, req.Options.Password
	if key := (opening{path, password, fileversion.Of(path)}); key != s.opened {
		file, err := source.Open(ctx, path, password)
		if err != nil {
			return source.Page{}, err
		}
		if s.file != nil {
			s.file.Close()
		}
		s.file, s.opened = file, key
	}
	return s.file.Page(ctx, req.Page)
}
