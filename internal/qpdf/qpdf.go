// Package qpdf wraps libqpdf, which unlocks, edits and writes PDFs, and bears with much that breaks the standard.
package qpdf

/*
#cgo LDFLAGS: -lqpdf
#cgo CXXFLAGS: -std=c++17 -DPOINTERHOLDER_TRANSITION=4
#include <stdlib.h>
#include <qpdf/qpdf-c.h>

char *gridlens_password_spelling(const char *password, size_t index);
*/
import "C"

import (
	"errors"
	"slices"
	"unsafe"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlens/gridlens/internal/scratch"
)

// ErrPassword reports a locked PDF whose password is missing or wrong.
var ErrPassword = errors.New("the PDF is locked and needs a password")

// File is an open PDF, for one goroutine at a time. A failed edit shows in Copy.
type File struct{ data C.qpdf_data }

// Open reads a PDF. The password may be the user's or the owner's, and is ignored if the file needs none.
func Open(path, password string) (*File, error) {
	for _, spelling := range spellings(password) {
		f := &File{C.qpdf_init()}
		C.qpdf_silence_errors(f.data)
		C.qpdf_set_suppress_warnings(f.data, C.QPDF_TRUE)
		C.qpdf_read(f.data, text(path), text(spelling))
		err := f.failure()
		if err == nil {
			return f, nil
		}
		if f.Close(); !errors.Is(err, ErrPassword) {
			return nil, err
		}
	}
	return nil, ErrPassword
}

// spellings lists the bytes that a writer may have made of a password. Before 256-bit keys no one encoding was kept to.
func spellings(password string) []string {
	all := []string{""}
	for _, form := range []string{password, norm.NFKC.String(password), norm.NFC.String(password), norm.NFD.String(password)} {
		for i := C.size_t(0); ; i++ {
			spelling := C.gridlens_password_spelling(text(form), i)
			if spelling == nil {
				break
			}
			if s := C.GoString(spelling); !slices.Contains(all, s) {
				all = append(all, s)
			}
			C.free(unsafe.Pointer(spelling))
		}
	}
	return all
}

// Close frees the file and its objects.
func (f *File) Close() {
	C.qpdf_get_error(f.data) // or the library prints it
	C.qpdf_cleanup(&f.data)  //nolint:gocritic // It is cgo's own check of the pointer.
}

// Pages returns the pages in order, each with the resources and boxes that it inherits.
func (f *File) Pages() ([]Object, error) {
	C.qpdf_push_inherited_attributes_to_page(f.data)
	pages := make([]Object, max(C.qpdf_get_num_pages(f.data), 0))
	for i := range pages {
		pages[i] = Object{f, C.qpdf_get_page_n(f.data, C.size_t(i))}
	}
	return pages, f.failure()
}

// Copy writes the file as it now is, locked as it was unless unlock is set.
func (f *File) Copy(unlock bool) (scratch.File, error) {
	if err := f.failure(); err != nil {
		return scratch.File{}, err
	}
	out, err := scratch.New()
	if err != nil {
		return out, err
	}
	if C.qpdf_init_write(f.data, text(out.Path()))&C.QPDF_ERRORS == 0 {
		C.qpdf_set_decode_level(f.data, C.qpdf_dl_none)
		C.qpdf_set_minimum_pdf_version(f.data, text("1.4")) // the first with transparency
		if unlock {
			C.qpdf_set_preserve_encryption(f.data, C.QPDF_FALSE)
		}
		if C.qpdf_is_encrypted(f.data) == C.QPDF_FALSE {
			C.qpdf_set_deterministic_ID(f.data, C.QPDF_TRUE)
		}
		C.qpdf_write(f.data)
	}
	if err := f.failure(); err != nil {
		out.Close()
		return scratch.File{}, err
	}
	return out, nil
}

// failure returns the last error since it was last called.
func (f *File) failure() error {
	e := C.qpdf_get_error(f.data)
	switch {
	case e == nil:
		return nil
	case C.qpdf_get_error_code(f.data, e) == C.qpdf_e_password:
		return ErrPassword
	}
	return errors.New(C.GoString(C.qpdf_get_error_message_detail(f.data, e)))
}

// text returns a C string that lasts for one call. The library copies what it keeps.
func text(s string) *C.char { return (*C.char)(unsafe.Pointer(unsafe.StringData(s + "\x00"))) }
