package sat

/*
#include <ccadical.h>
#include <limits.h>
#include "meter.h"

static int on_poll(void *state) {
	meter *m = state;
	m->left -= m->poll_price;
	return m->left <= 0 || __atomic_load_n(&m->stopped, __ATOMIC_RELAXED);
}

static void on_conflict(void *state, int *learnt) {
	meter *m = state;
	m->left -= m->conflict_price;
}

static void count_work(CCaDiCaL *s, meter *m) {
	ccadical_set_terminate(s, m, on_poll);
	ccadical_set_learn(s, m, INT_MAX, on_conflict);
}
*/
import "C"

import "math"

// The prices, in ticks of effort. They were fitted to the CPU time of puzzles and misfits from 6x6 to 30x30.
const (
	enginePrice = 500_000
	bytePrice   = 1  // see charge
	roundPrice  = 50 // for each variable, each time that the engine is called
	// The engine does not tell how much it propagates, so these two are multiplied by the root of the formula's size.
	pollPrice     = 7
	conflictPrice = 20
)

// startMeter has the engine count its work, if there is a limit to it.
func (s *Solver) startMeter() {
	if s.allowance != nil {
		C.count_work(s.engine, s.meter)
		s.spend(enginePrice)
	}
}

func (s *Solver) spend(ticks int64) {
	if err := s.allowance.Spend(ticks); err != nil {
		panic(abort{err})
	}
}

// payForFormula spends what the formula has grown by. Building it takes time in step with its memory.
func (s *Solver) payForFormula() {
	grown := s.bytes - s.paidBytes
	s.paidBytes = s.bytes
	s.spend(int64(grown) * bytePrice)
}

// metered runs a search of the engine, which gives up when the allowance is spent.
func (s *Solver) metered(search func() C.int) C.int {
	if s.allowance == nil {
		return s.call(search)
	}
	s.payForFormula()
	s.spend(int64(s.vars) * roundPrice)
	left, size := s.allowance.Left(), C.int64_t(math.Sqrt(float64(s.bytes)))
	m := s.meter
	m.left, m.poll_price, m.conflict_price = C.int64_t(left), pollPrice*size, conflictPrice*size
	result := s.call(search)
	s.spend(left - int64(m.left))
	return result
}
