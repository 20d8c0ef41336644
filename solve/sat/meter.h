#include <stdint.h>

// A meter stops the engine when its context ends, or when it has worked through an allowance.
// The engine calls back at points that depend on its search alone.
typedef struct {
	int stopped; // set from another thread
	int64_t left, poll_price, conflict_price; // in ticks
} meter;
