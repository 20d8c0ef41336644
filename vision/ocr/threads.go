package ocr

/*
#cgo linux LDFLAGS: -ldl
#define _GNU_SOURCE
#include <dlfcn.h>

// The function is looked up, not linked, since Tesseract may be built without OpenMP.
static void forbid_parallel_regions(void) {
	void (*set)(int) = (void (*)(int))dlsym(RTLD_DEFAULT, "omp_set_max_active_levels");
	if (set) set(0);
}
*/
import "C"

import "runtime"

// onOneThread runs work with OpenMP turned off. Tesseract's threads make small pictures several times
// slower, and OMP_THREAD_LIMIT is read before main starts. The setting belongs to the calling thread.
func onOneThread(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	C.forbid_parallel_regions()
	work()
}
