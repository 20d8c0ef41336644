// Package poppler runs Poppler's tools, which show a PDF as a viewer would.
package poppler

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/gridlens/gridlens/internal/qpdf"
	"github.com/gridlens/gridlens/internal/scratch"
)

// toolTime bounds one run of a tool. An ordinary page takes well under a second.
const toolTime = time.Minute

// Document is a PDF that the tools can read, any number at once.
type Document struct {
	Pages []Page

	path string
	copy scratch.File // what path names, if it is not the original
}

// Open lists a PDF's pages. A locked file is read through an unlocked copy, since the tools take a password
// only on their command line, where others can see it, and only in part.
func Open(ctx context.Context, path, password string) (*Document, error) {
	d := &Document{path: path}
	info, err := d.info(ctx)
	if errors.Is(err, qpdf.ErrPassword) {
		if d, err = unlocked(path, password); err != nil {
			return nil, err
		}
		info, err = d.info(ctx)
	}
	if err == nil {
		d.Pages, err = parsePages(string(info))
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Document) info(ctx context.Context) ([]byte, error) {
	return d.Run(ctx, "pdfinfo", 1, MaxPages, "-box")
}

func unlocked(path, password string) (*Document, error) {
	file, err := qpdf.Open(path, password)
	if errors.Is(err, qpdf.ErrPassword) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("the PDF is locked, and is damaged or uses a rare kind of lock (%w)", err)
	}
	defer file.Close()
	return new(Document).Edited(file)
}

// Edit opens the document for changes that leave its pages' number and sizes as they are.
func (d *Document) Edit() (*qpdf.File, error) { return qpdf.Open(d.path, "") }

// Edited returns a document that shows those changes.
func (d *Document) Edited(file *qpdf.File) (*Document, error) {
	out, err := file.Copy(true)
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary copy of the PDF: %w", err)
	}
	return &Document{d.Pages, out.Path(), out}, nil
}

// Close frees any copy at once.
func (d *Document) Close() {
	if d.copy.File != nil {
		d.copy.Close()
	}
}

// Run runs a tool on some pages, and returns what it prints.
func (d *Document) Run(ctx context.Context, tool string, first, last int, flags ...string) ([]byte, error) {
	var out bytes.Buffer
	err := d.runTo(ctx, &out, tool, first, last, flags...)
	return out.Bytes(), err
}

func (d *Document) runTo(ctx context.Context, out io.Writer, tool string, first, last int, flags ...string) error {
	in, err := os.Open(d.path)
	if err != nil {
		return err
	}
	defer in.Close()
	args := append([]string{"-f", strconv.Itoa(first), "-l", strconv.Itoa(last), "/dev/stdin"}, flags...)
	if tool == "pdftotext" || tool == "pdftocairo" {
		args = append(args, "-")
	}
	limited, cancel := context.WithTimeout(ctx, toolTime)
	defer cancel()
	var said lastWords
	cmd := exec.CommandContext(limited, tool, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, &said
	err = cmd.Run()
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case limited.Err() != nil:
		return fmt.Errorf("%s took longer than the limit of %v", tool, toolTime)
	case !ran:
		return fmt.Errorf("reading PDFs needs Poppler's tools (sudo apt-get install poppler-utils): %w", err)
	case bytes.Contains(said, []byte("Incorrect password")):
		return qpdf.ErrPassword
	}
	lines := strings.Split(strings.TrimSpace(exit.Error()+"\n"+string(said)), "\n")
	return fmt.Errorf("the PDF is damaged or cut off (%s: %.200s)", tool, lines[len(lines)-1])
}

// lastWords keeps the end of a tool's complaints, of which a damaged file can cause any number.
type lastWords []byte

func (l *lastWords) Write(p []byte) (int, error) {
	const most = 4096
	*l = append((*l)[max(len(*l)-most, 0):], p...)
	return len(p), nil
}
