package gridlens

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/gridlens/gridlens/puzzle"
)

// Options steer reading and solving. The zero value works everything out from the input.
type Options struct {
	// What a picture does not say, or says wrongly.
	Genre    string
	Variants []string
	Optimize bool
	Stars    int
	Fleet    []int
	Words    []string
	Letters  string
	Mines    int

	NoHeadings bool // pass over the page's titles and rules, so that they add no variant and no optimizer

	Timeout  time.Duration // for each puzzle; 0 is no limit
	ReadOnly bool          // give records the status "read" and no solution
	Check    bool          // judge the answer that is written on each board of a page, and give no solution
	Password string        // of a locked PDF
	DebugDir string        // where to write pictures of what each stage saw

	Redraw    Redraw // which results get a Drawing
	Originals bool   // give an Original to each result whose board could not be read, or is answered
}

// complete adds variants and the optimizer rule to a puzzle, and fills in the fields that it leaves out.
func (o Options) complete(spec puzzle.Spec) puzzle.Spec {
	spec.Genre = cmp.Or(spec.Genre, o.Genre)
	spec.Variants = slices.Concat(spec.Variants, o.Variants)
	spec.Optimize = spec.Optimize || o.Optimize
	spec.Stars = cmp.Or(spec.Stars, o.Stars)
	spec.Letters = cmp.Or(spec.Letters, o.Letters)
	spec.Mines = cmp.Or(spec.Mines, o.Mines)
	if len(spec.Fleet) == 0 {
		spec.Fleet = o.Fleet
	}
	if len(spec.Words) == 0 {
		spec.Words = o.Words
	}
	return spec
}

// timed returns the context of one puzzle.
func (o Options) timed(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, o.Timeout)
}
