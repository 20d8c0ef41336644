// Package effort limits solving by the work done and not by the clock, so that a busy machine gives the same result.
package effort

import (
	"context"
	"math"
	"sync/atomic"
)

// Unit is the number of ticks in a unit. Solvers price their steps in ticks, each very roughly a nanosecond of CPU.
const Unit = 1_000_000

type key struct{}

// Limit returns a context whose solves share an allowance of units, each very roughly a millisecond of CPU. Their work
// counts against every enclosing limit too. Once one is spent they end with context.DeadlineExceeded, though the
// context itself stays alive: ask Spent. Where they end is repeatable as long as they run one after another.
func Limit(ctx context.Context, units int) context.Context {
	a := &Allowance{outer: Of(ctx)}
	a.left.Store(min(max(int64(units), 0), math.MaxInt64/Unit) * Unit)
	return context.WithValue(ctx, key{}, a)
}

// Spent reports whether the context's nearest allowance, or any that encloses it, is used up.
func Spent(ctx context.Context) bool { return Of(ctx).Left() <= 0 }

// Allowance is the solvers' side of a Limit. A nil one has no end.
type Allowance struct {
	outer *Allowance
	left  atomic.Int64
}

// Of returns the context's nearest allowance, or nil.
func Of(ctx context.Context) *Allowance {
	a, _ := ctx.Value(key{}).(*Allowance)
	return a
}

// Left returns the ticks that remain of the tightest limit. The last step may have taken it below zero.
func (a *Allowance) Left() int64 {
	left := int64(math.MaxInt64)
	for ; a != nil; a = a.outer {
		left = min(left, a.left.Load())
	}
	return left
}

// Spend counts work against this allowance and those that enclose it. It returns context.DeadlineExceeded if one is used up.
func (a *Allowance) Spend(ticks int64) (err error) {
	for ; a != nil; a = a.outer {
		if a.left.Add(-ticks) <= 0 {
			err = context.DeadlineExceeded
		}
	}
	return err
}
