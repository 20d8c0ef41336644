// Package pdftest makes PDFs for tests, and has outside programs rewrite and show them.
package pdftest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// File returns a PDF of objects numbered from 1, of which the first is the catalog.
func File(objects ...string) []byte {
	file, table := []byte("%PDF-1.4\n"), fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table = fmt.Appendf(table, "%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, len(file))
}

// Stream returns a stream object.
func Stream(entries, data string) string {
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

// Locks are the kinds of encryption, for Locked.
var Locks = []string{"40", "128", "128 --use-aes=y", "256 --force-R5", "256"}

// Locked encrypts a PDF with a user's password.
func Locked(t testing.TB, pdf []byte, password, lock string, flags ...string) []byte {
	t.Helper()
	return Qpdf(t, pdf, slices.Concat(flags, []string{"--allow-weak-crypto", "--encrypt", password, "owner"}, strings.Fields(lock), []string{"--"})...)
}

// Qpdf rewrites a PDF with the qpdf command.
func Qpdf(t testing.TB, pdf []byte, flags ...string) []byte {
	t.Helper()
	return Run(t, "qpdf", slices.Concat([]string{"--warning-exit-0", Save(t, pdf)}, flags, []string{"-"})...)
}

// Render shows a page, with its crop box and annotations.
func Render(t testing.TB, pdf []byte, page, dpi int) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(Run(t, "pdftoppm",
		"-png", "-cropbox", "-r", strconv.Itoa(dpi), "-f", strconv.Itoa(page), "-singlefile", Save(t, pdf))))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// Save returns the path of a file that lasts as long as the test.
func Save(t testing.TB, pdf []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.pdf")
	if err := os.WriteFile(path, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Run returns what a program prints.
func Run(t testing.TB, program string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}
