package batch

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/gridlens/gridlens"
)

// Config steers a Run.
type Config struct {
	Options     gridlens.Options
	Pages       Pages         // of each PDF, and each TIFF that has several
	PageTimeout time.Duration // after which a worker counts as hung; 0 is no limit
	Previews    bool
	Views       bool // for the web page
	Destination Destination
	Edits       Edits
	Prints      bool // for a key
	Grading     *Grading
}

// Step is a finished part of a run: a page, a puzzle from JSON, or the end of an input.
type Step struct {
	Results  []Result
	Page     bool    // a page was read or recalled
	Resumed  bool    // an earlier run had done it
	Output   string  // the file that now holds the input's answers
	Replaced bool    // that file has taken the place of another, which may have been another input's
	Skipped  bool    // the input is of no known format, and nobody asked for it by name
	Progress float64 // how many inputs are done, with this step
}

// lookahead is how many steps a worker may finish while an earlier, slow one holds up their report.
const lookahead = 128

// run is the state of one Run.
type run struct {
	Config
	pool  *Pool
	names *namer
	queue chan chan Step // in the order of reporting
	busy  sync.WaitGroup
}

// Run solves the inputs and reports each step, in input order and then reading order, whichever finishes first.
// A bad input gives a record with the status "error". Only the context or an error from report ends a run early.
func (p *Pool) Run(ctx context.Context, inputs []Input, config Config, report func(Step) error) error {
	ctx, cancel := context.WithCancel(ctx)
	r := &run{Config: config, pool: p, names: newNamer(config.Destination, inputs)}
	r.queue = make(chan chan Step, lookahead*cap(p.free))
	defer r.busy.Wait()
	defer cancel()
	r.busy.Go(func() {
		defer close(r.queue)
		faults := config.Edits.faults
		if config.Grading != nil {
			faults = config.Grading.faults
		}
		if len(faults) > 0 {
			r.reserve(ctx) <- Step{Results: faults}
		}
		for i := 0; i < len(inputs) && ctx.Err() == nil; i++ {
			r.dispatch(ctx, i, inputs[i])
		}
	})
	for pending := range r.queue {
		step := <-pending
		if ctx.Err() != nil {
			break
		}
		if err := report(step); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return ctx.Err()
}

// reserve takes the next place in the order. The caller must send one step to it.
func (r *run) reserve(ctx context.Context) chan<- Step {
	place := make(chan Step, 1)
	select {
	case r.queue <- place:
	case <-ctx.Done():
	}
	return place
}
