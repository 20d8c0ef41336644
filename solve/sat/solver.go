// Package sat wraps the CaDiCaL solver and builds gates, counts and small integers on it.
package sat

/*
#cgo LDFLAGS: -lcadical -lstdc++ -lm
#include <ccadical.h>
#include <stdlib.h>
#include "meter.h"
#ifdef __GLIBC__
#include <malloc.h>
static void return_memory(void) { malloc_trim(0); }
#else
static void return_memory(void) {}
#endif

static int is_stopped(void *flag) { return __atomic_load_n((int *)flag, __ATOMIC_RELAXED); }
static void set_stopped(int *flag) { __atomic_store_n(flag, 1, __ATOMIC_RELAXED); }
static void watch(CCaDiCaL *s, int *flag) { ccadical_set_terminate(s, flag, is_stopped); }

static void add_all(CCaDiCaL *s, const int *lits, int n) {
	for (int i = 0; i < n; i++) ccadical_add(s, lits[i]);
}

static int solve(CCaDiCaL *s, const int *assumed, int n, char *values, int vars) {
	for (int i = 0; i < n; i++) ccadical_assume(s, assumed[i]);
	int result = ccadical_solve(s);
	if (result == 10)
		for (int v = 1; v <= vars; v++) values[v] = ccadical_val(s, v) > 0;
	return result;
}
*/
import "C"

import (
	"context"
	"slices"
	"time"
	"unsafe"

	"github.com/gridlens/gridlens/internal/effort"
)

// Lit is a variable or its negation. The zero Lit is False, so cells outside a grid of them are too.
type Lit int32

// The constants.
const (
	False Lit = 0
	True  Lit = ^False
)

// Not returns the negation.
func (l Lit) Not() Lit { return ^l }

// Const returns True or False.
func Const(b bool) Lit {
	if b {
		return True
	}
	return False
}

// dimacs numbers a literal as CaDiCaL does. Variable 1 stands for the constants.
func (l Lit) dimacs() C.int {
	if l < 0 {
		return C.int(l)
	}
	return C.int(l) + 1
}

const (
	batchSize = 1 << 15 // literals passed across cgo at once
	// releaseWait is how long Run waits for a large engine to stop and be freed, which can take seconds.
	releaseWait = 300 * time.Millisecond
)

// Solver is an incremental SAT solver. It exists only inside Run.
type Solver struct {
	ctx     context.Context //nolint:containedctx // Adding clauses can outlast the deadline too.
	engine  *C.CCaDiCaL
	vars    int
	pending []C.int
	bytes   int // see charge
	values  []C.char
	busy    chan C.int // has yet to deliver the result of a call that was walked away from

	allowance *effort.Allowance
	meter     *C.meter
	paidBytes int // see payForFormula

	observer func([]Lit) Lit
	observed []Lit
}

// abort unwinds to Run, which spares every constraint an error path.
type abort struct{ err error }

// Run calls work with a fresh solver and frees it. When the context ends, its allowance of work is
// spent or the formula grows too large, work is cut short wherever it is and Run returns the cause.
func Run(ctx context.Context, work func(*Solver)) (err error) {
	s := &Solver{ctx: ctx, engine: C.ccadical_init(), vars: 1, pending: append(make([]C.int, 0, 2048), True.dimacs(), 0)}
	s.allowance, s.meter = effort.Of(ctx), (*C.meter)(C.calloc(1, C.sizeof_meter))
	flag := &s.meter.stopped
	C.watch(s.engine, flag)
	signalled := make(chan struct{})
	cancel := context.AfterFunc(ctx, func() {
		C.set_stopped(flag)
		close(signalled)
	})
	defer func() {
		if !cancel() {
			<-signalled
		}
		s.release(flag)
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	s.Option("quiet", 1)
	s.Option("lucky", 0) // It would run again after every cut, and lose the saved phases.
	s.Option("phase", 0)
	// The engine times its phases on every call, by default with a system call for each.
	s.Option("profile", 0)
	s.Option("realtime", 1)
	s.startMeter()
	work(s)
	return nil
}

func (s *Solver) release(flag *C.int) {
	free := func() {
		C.ccadical_release(s.engine)
		C.free(unsafe.Pointer(s.meter))
	}
	if s.bytes < largeBytes {
		free()
		return
	}
	freed := make(chan struct{})
	go func() {
		defer close(freed)
		if s.busy != nil {
			C.set_stopped(flag)
			<-s.busy
		}
		free()
		C.return_memory() // The next puzzle may run on another thread, which would not reuse it.
	}()
	select {
	case <-freed:
	case <-time.After(releaseWait):
	}
}

// Option sets one of CaDiCaL's options. Call it before adding clauses.
func (s *Solver) Option(name string, value int) {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	C.ccadical_set_option(s.engine, text, C.int(value))
}

// NewLit returns a fresh variable.
func (s *Solver) NewLit() Lit {
	const pollEvery = 1 << 12
	if s.vars++; s.vars%pollEvery == 0 {
		s.Poll()
	}
	s.charge(variableBytes)
	return Lit(s.vars - 1)
}

// NewLits returns several fresh variables.
func (s *Solver) NewLits(n int) []Lit {
	lits := make([]Lit, n)
	for i := range lits {
		lits[i] = s.NewLit()
	}
	return lits
}

// Add requires at least one of the literals to hold.
func (s *Solver) Add(lits ...Lit) { s.AddIf(True, lits...) }

// AddIf requires at least one of the literals to hold if the condition does.
func (s *Solver) AddIf(condition Lit, lits ...Lit) {
	if condition == False || slices.Contains(lits, True) {
		return
	}
	if s.observer != nil {
		s.observe(condition, lits)
	}
	if condition != True {
		s.pending = append(s.pending, condition.Not().dimacs())
	}
	for _, l := range lits {
		if l != False {
			s.pending = append(s.pending, l.dimacs())
		}
	}
	s.pending = append(s.pending, 0)
	s.charge(clauseBytes)
	if len(s.pending) >= batchSize {
		s.flush()
	}
}

// Poll cuts the work short if the context has ended or its allowance is spent. Long loops that add no clauses call it.
func (s *Solver) Poll() {
	if err := s.ctx.Err(); err != nil {
		panic(abort{err})
	}
	s.payForFormula()
}

func (s *Solver) flush() {
	s.Poll()
	s.charge(literalBytes * len(s.pending))
	s.call(func() C.int {
		C.add_all(s.engine, unsafe.SliceData(s.pending), C.int(len(s.pending)))
		return 0
	})
	s.pending = s.pending[:0]
}

// call runs the engine. On a large formula that can go for seconds without looking
// at the flag, so it runs apart, and is walked away from when the context ends.
func (s *Solver) call(engine func() C.int) C.int {
	if s.bytes < largeBytes {
		return engine()
	}
	done := make(chan C.int, 1)
	go func() { done <- engine() }()
	select {
	case result := <-done:
		return result
	case <-s.ctx.Done():
		s.busy = done
		panic(abort{s.ctx.Err()})
	}
}

// Solve reports whether the clauses can hold together with the assumptions.
func (s *Solver) Solve(assumptions ...Lit) bool {
	const satisfiable, interrupted = 10, 0
	s.flush()
	assumed := make([]C.int, len(assumptions))
	for i, l := range assumptions {
		assumed[i] = l.dimacs()
	}
	s.values = slices.Grow(s.values[:0], s.vars+1)[:s.vars+1]
	result := s.metered(func() C.int {
		return C.solve(s.engine, unsafe.SliceData(assumed), C.int(len(assumed)), unsafe.SliceData(s.values), C.int(s.vars))
	})
	if result == interrupted {
		panic(abort{s.ctx.Err()})
	}
	return result == satisfiable
}

// Value returns a literal's value after Solve has returned true. It stays valid while clauses are added.
func (s *Solver) Value(l Lit) bool {
	if l < 0 {
		return s.values[-l] == 0
	}
	return s.values[l+1] != 0
}

// Failed reports, straight after Solve has returned false, whether an assumption was part of the reason.
func (s *Solver) Failed(assumption Lit) bool {
	return C.ccadical_failed(s.engine, assumption.dimacs()) != 0
}

// Fixed reports whether the solver has already proved that the literal always holds.
func (s *Solver) Fixed(l Lit) bool {
	return l == True || C.ccadical_fixed(s.engine, l.dimacs()) > 0
}
