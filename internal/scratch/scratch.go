// Package scratch makes temporary files without a name, which even a killed process does not leave behind.
package scratch

import (
	"fmt"
	"os"
)

// File lasts until it is closed or collected.
type File struct{ *os.File }

// New returns an empty file.
func New() (File, error) {
	file, err := os.CreateTemp("", "gridlens-")
	if err != nil {
		return File{}, err
	}
	return File{file}, os.Remove(file.Name())
}

// Path returns a name by which this process can open the file again.
func (f File) Path() string { return fmt.Sprint("/dev/fd/", f.Fd()) }
