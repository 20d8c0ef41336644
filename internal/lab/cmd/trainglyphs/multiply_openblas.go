//go:build openblas

package main

// #cgo LDFLAGS: -lopenblas
// #include <cblas.h>
import "C"

// multiply sets product to a times b.
func multiply(product, a, b matrix) {
	C.cblas_sgemm(C.CblasRowMajor, a.order(), b.order(), C.int(product.rows), C.int(product.columns), C.int(a.width()),
		1, a.first(), C.int(a.columns), b.first(), C.int(b.columns), 0, product.first(), C.int(product.columns))
}

func (m matrix) first() *C.float { return (*C.float)(&m.values[0]) }

func (m matrix) order() C.enum_CBLAS_TRANSPOSE {
	if m.transposed {
		return C.CblasTrans
	}
	return C.CblasNoTrans
}
