// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Write fills a hidden file beside path and then renames it. It makes the folders that are missing.
func Write(path string, fill func(*os.File) error) error {
	err := write(path, fill)
	if named, ok := errors.AsType[*fs.PathError](err); ok && named.Path == partial(path) {
		err = named.Err
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func write(path string, fill func(*os.File) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a device or pipe must not be replaced
		out, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(out), out.Close())
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	out, err := claim(partial(path))
	if err != nil {
		return err
	}
	defer out.Close()
	if err = out.Truncate(0); err == nil {
		err = fill(out)
	}
	if err == nil {
		err = out.Sync()
	}
	if err == nil {
		err = os.Rename(out.Name(), path)
	}
	if err != nil {
		os.Remove(out.Name())
	}
	return err
}

// Discard removes what a killed process left of its Write.
func Discard(path string) { os.Remove(partial(path)) }

// partial is the same on every run, so that the next run takes over what a killed one left.
func partial(path string) string {
	sum := sha256.Sum256([]byte(filepath.Base(path)))
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".gridlens-%x.partial", sum[:8]))
}

// claim opens a file once no other process is writing it.
func claim(path string) (*os.File, error) {
	for {
		out, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, 0o666)
		if err != nil {
			return nil, err
		}
		_ = syscall.Flock(int(out.Fd()), syscall.LOCK_EX) // some network file systems have no locks
		held, err := out.Stat()
		if err != nil {
			out.Close()
			return nil, err
		}
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return out, nil
		}
		out.Close() // the other process has renamed it
	}
}
