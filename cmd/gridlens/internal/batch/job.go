package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/fileversion"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

var (
	errNothingInFolder = errors.New("the folder holds no file to solve")
	errNoEdit          = errors.New(`none of its records has a "puzzle"; write one in, with its "genre" and "grid"`)
)

// job is the work on one input.
type job struct {
	*run
	input      Input
	version    fileversion.Version // from before anything of it was read
	parts      []part
	extensions []string // that suit its output
	unused     []Result // on the edits that are for none of its pages

	output   string
	replaced bool
	journal  *journal
	passing  string              // the journal's path, if it is to go once the output is written
	results  [][]gridlens.Result // of each part

	sightings [][]Result // of each page of a sheet
	shown     string     // a digest of the scores that they come to
}

// part is a page, or an entry of a JSON file.
type part struct {
	page  int
	entry puzzle.Record
	edits json.RawMessage // the corrected records of a page
}

// inputs sums up what a part's results depend on besides its file and the options.
func (p part) inputs() string {
	if p.edits == nil {
		return ""
	}
	return digest(p.edits)
}

// dispatch hands an input's parts to workers as they come free, and leaves a goroutine to draw the output.
func (r *run) dispatch(ctx context.Context, index int, in Input) {
	j := &job{run: r, input: in, version: fileversion.Of(in.Path), journal: new(journal)}
	if err := j.open(ctx); err != nil {
		step := Step{Progress: float64(index + 1), Skipped: errors.Is(err, errSkipped)}
		if !step.Skipped {
			step.Results = j.failure(0, err)
		}
		r.reserve(ctx) <- step
		return
	}
	j.chooseOutput()
	j.results, j.sightings = make([][]gridlens.Result, len(j.parts)), make([][]Result, len(j.parts))
	var parts sync.WaitGroup
	for i := 0; i < len(j.parts) && ctx.Err() == nil && j.changed() == nil; i++ {
		place := r.reserve(ctx)
		step := Step{Page: j.parts[i].page > 0, Progress: float64(index) + float64(i+1)/float64(len(j.parts)+1)}
		finish := func(results []Result) {
			if j.changed() == nil {
				step.Results = j.label(i, results)
			}
			if r.Grading != nil {
				step.Results = j.keep(i, step.Results)
			}
			place <- step
		}
		if entry := j.parts[i].entry; entry.Status != "" {
			finish([]Result{{Result: gridlens.Result{Record: entry}}})
		} else if results, ok := j.journal.recall(i+1, r.Options.Timeout, j.parts[i].inputs()); ok {
			step.Resumed = true
			finish(results)
		} else if w, err := r.pool.acquire(ctx); err != nil {
			finish(nil)
		} else {
			parts.Go(func() { finish(j.solve(ctx, w, i)) })
		}
	}
	place := r.reserve(ctx)
	r.busy.Go(func() {
		defer j.journal.close()
		parts.Wait()
		step := Step{Progress: float64(index + 1)}
		if r.Grading != nil && j.changed() == nil {
			step.Results = j.settle()
		}
		step.Results = append(step.Results, j.unused...)
		var err error
		if step.Output, err = j.draw(ctx); err != nil {
			step.Results = append(step.Results, j.failure(0, err)...)
		}
		step.Replaced = j.replaced
		place <- step
	})
}

// changed returns an error once the input is not the file that its parts come from.
func (j *job) changed() error { return j.version.Check(j.input.Path) }

var errSkipped = errors.New("skipped")

// open lists the input's parts.
func (j *job) open(ctx context.Context) error {
	if j.input.err != nil {
		return j.input.err
	}
	file, err := source.Open(ctx, j.input.Path, j.Options.Password)
	switch {
	case errors.Is(err, source.ErrFormat) && j.Options.Check && j.input.folder != "":
		return errSkipped
	case errors.Is(err, source.ErrFormat) && j.Options.Check:
		return errors.New("it is no picture or PDF; give an answer in JSON as the only input")
	case errors.Is(err, source.ErrFormat) && j.Grading != nil:
		if extension := strings.ToLower(filepath.Ext(j.input.Name)); j.input.optional || j.input.folder != "" && strings.Contains(extension, "json") {
			return errSkipped
		}
		return errors.New("it is not a picture or a PDF, which a sheet must be")
	case errors.Is(err, source.ErrFormat):
		return j.openJSON()
	case errors.Is(err, source.ErrPassword) && j.Options.Password == "":
		return fmt.Errorf("%w; give it with --password, or in GRIDLENS_PASSWORD", err)
	case errors.Is(err, source.ErrPassword):
		return fmt.Errorf("%w, and the one given is wrong; give another with --password", err)
	case err != nil && j.input.optional && !errors.Is(err, errors.ErrUnsupported):
		return errSkipped
	case err != nil:
		return err
	}
	defer file.Close()
	numbers := []int{1}
	if file.Format == source.PDF || file.Pages > 1 {
		numbers = j.Pages.of(file.Pages)
	}
	if len(numbers) == 0 {
		return fmt.Errorf("--pages chooses none of its pages: its last is %d", file.Pages)
	}
	for _, number := range numbers {
		j.parts = append(j.parts, part{page: number})
	}
	j.extensions = extensionsFor(file)
	j.shareEdits(file.Pages)
	return nil
}

func (j *job) openJSON() error {
	file, err := os.Open(j.input.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	entries, err := puzzlefile.Read(file)
	if j.input.optional && !slices.ContainsFunc(entries, func(e puzzle.Record) bool { return e.Puzzle != nil }) {
		return errSkipped
	}
	for _, entry := range entries {
		j.parts = append(j.parts, part{entry: entry})
	}
	j.shareEdits(0)
	j.extensions = []string{".pdf"}
	if len(entries) == 1 {
		j.extensions = []string{".png"}
	}
	return err
}

// chooseOutput names the output and opens its journal.
func (j *job) chooseOutput() {
	if j.Destination.File == "" && j.Destination.Folder == "" && !j.Destination.Here {
		return
	}
	content := digestFile(j.input.Path)
	j.output = j.names.output(j.input, content, j.extensions)
	var path string
	switch root := j.names.root(j.input); {
	case j.Options.DebugDir != "":
		return
	case root != "":
		path = statePath(root, j.output)
	case len(j.parts) > 1:
		path = filepath.Join(filepath.Dir(j.output), stateFolder+"-"+digest([]byte(filepath.Base(j.output))))
		j.passing = path
	default:
		return
	}
	j.journal = openJournal(path, journalKey(content, j.Config))
}

// solve does one part on a worker, and releases the worker.
func (j *job) solve(ctx context.Context, w *worker, i int) []Result {
	defer j.pool.release(w)
	p := j.parts[i]
	req := request{Input: j.input, Options: j.Options, Previews: j.Previews, Views: j.Views, Page: p.page, Edits: p.edits, Prints: j.Prints}
	if j.Grading != nil {
		req.Key = j.Grading.path
	}
	if p.page == 0 {
		req.Puzzle, _ = json.Marshal(p.entry.Puzzle)
	}
	rep, err := w.call(ctx, req, j.PageTimeout)
	if err == nil && rep.Error != "" {
		err = errors.New(rep.Error)
	}
	if err = cmp.Or(j.changed(), err); err != nil {
		j.journal.add(note{}) // the output is out of date, and the part is tried again next time
		return j.failure(p.page, err)
	}
	j.journal.add(note{Part: i + 1, Timeout: j.Options.Timeout, Inputs: p.inputs(), Results: rep.Results})
	return rep.Results
}

// label says where a part's results come from, and keeps them for drawing.
func (j *job) label(i int, results []Result) []Result {
	for k := range results {
		record := &results[k].Record
		record.Source = j.input.Name
		if p := j.parts[i]; p.page == 0 {
			puzzlefile.Carry(p.entry, record)
		}
		j.results[i] = append(j.results[i], results[k].Result)
	}
	return results
}

// failure is the record of an input or page that gave no other. Its source names the file.
func (j *job) failure(page int, err error) []Result {
	return []Result{fault(j.input.Name, page, withoutPath(err, j.input.Path).Error())}
}

// withoutPath leaves a file's name out of an error that is shown after that name.
func withoutPath(err error, path string) error {
	if named, ok := errors.AsType[*fs.PathError](err); ok && named.Path == path {
		return named.Err
	}
	return err
}

// draw writes the output, unless it is up to date or would show nothing new, and returns its path.
func (j *job) draw(ctx context.Context) (string, error) {
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	results := slices.Concat(j.results...)
	present := digestFile(j.output)
	switch changed := j.changed(); {
	case changed != nil || j.output == "" || !slices.ContainsFunc(results, worthDrawing):
		if present != "" && present == j.journal.wrote { // it shows what the input no longer holds
			os.Remove(j.output)
		}
		if j.forget(); changed == nil && len(results) == 0 && j.Grading == nil {
			return "", gridlens.ErrNoGrid
		}
		return "", changed
	case present != "" && present == j.journal.output && j.shown == j.journal.shown:
		return j.output, nil
	}
	req := request{Input: j.input, Options: j.Options, Output: j.output}
	req.Results, _ = json.Marshal(results)
	w, err := j.pool.acquire(ctx)
	if err != nil {
		return "", err
	}
	defer j.pool.release(w)
	rep, err := w.call(ctx, req, j.PageTimeout*time.Duration(1+len(j.parts)/pagesDrawnForOneRead))
	switch {
	case err != nil:
		atomicfile.Discard(j.output)
		return "", fmt.Errorf("cannot write %s: %w", j.output, err)
	case j.changed() != nil:
		if rep.Error == "" { // the answers may have been drawn on the new file
			os.Remove(j.output)
		}
		j.forget()
		return "", fileversion.ErrChanged
	case rep.Error != "":
		if !strings.Contains(rep.Error, syscall.ENOSPC.Error()) { // otherwise the same command would fail again
			j.forget()
		}
		return "", errors.New(rep.Error)
	}
	wrote := digestFile(j.output)
	j.replaced = j.Destination.File == "" && j.names.root(j.input) == "" && present != "" && present != wrote
	j.journal.add(note{Output: wrote, Inputs: j.shown})
	j.forget()
	return j.output, nil
}

// pagesDrawnForOneRead scales the time limit of a page to the drawing of a whole file.
const pagesDrawnForOneRead = 20

func worthDrawing(r gridlens.Result) bool {
	if r.Record.Page > 0 {
		return drawing.Marks(r.Record, r.Mesh) || r.Label != ""
	}
	return r.Record.Status != puzzle.StatusError && r.Record.Status != puzzle.StatusUnsupported
}

// forget removes a journal that lies among the user's own files.
func (j *job) forget() {
	if j.passing != "" {
		os.Remove(j.passing)
	}
}
