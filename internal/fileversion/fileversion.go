// Package fileversion tells whether a file is still the one that was read.
package fileversion

import (
	"errors"

	"golang.org/x/sys/unix"
)

// ErrChanged reports a file that was replaced, edited or removed.
var ErrChanged = errors.New("the file changed while it was being read; run again")

// Version differs after any write to a file, even one that keeps its size and date.
type Version struct {
	inode         uint64
	size, changed int64
}

// Of returns the version at a path, which is the zero one if nothing is there.
func Of(path string) Version {
	var stat unix.Stat_t
	if unix.Stat(path, &stat) != nil {
		return Version{}
	}
	return Version{stat.Ino, stat.Size, stat.Ctim.Nano()}
}

// Check returns ErrChanged unless a path still holds this version.
func (v Version) Check(path string) error {
	if Of(path) != v {
		return ErrChanged
	}
	return nil
}
