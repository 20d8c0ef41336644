package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/heif"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// remedy is a part that gridlens needs, how to try it, and what to do if that fails.
type remedy struct {
	part, cure string
	try        func(context.Context) error
}

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the installation, and name what is missing",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var verdict error
			out := cmd.OutOrStdout()
			for _, r := range remedies() {
				if err := r.try(cmd.Context()); err != nil {
					fmt.Fprintf(out, "MISSING  %s: %s\n         %s\n", r.part, terminal.Clean(err.Error()), r.cure)
					verdict = exitUnsolved
				} else {
					fmt.Fprintf(out, "ok       %s\n", r.part)
				}
			}
			return verdict
		},
	}
}

func remedies() []remedy {
	const install = "sudo apt-get install "
	var list []remedy
	for _, tool := range []string{"pdfinfo", "pdfimages", "pdftocairo", "pdftoppm", "pdftotext"} {
		list = append(list, remedy{tool + ", to read PDFs", install + "poppler-utils", func(ctx context.Context) error {
			return exec.CommandContext(ctx, tool, "-v").Run()
		}})
	}
	return append(list,
		remedy{"libheif's decoders, to read HEIC and AVIF", install + "libheif-plugin-libde265 libheif-plugin-dav1d", func(context.Context) error {
			return heif.CheckDecoders()
		}},
		remedy{"a folder for temporary files", "set TMPDIR to a folder that you can write to", func(context.Context) error {
			return withScratch(func(string) error { return nil })
		}},
		remedy{"libqpdf, to write PDFs", "install gridlens again, and see that /proc is mounted", tryWriting},
		remedy{"OpenCV, Tesseract and its English data, to read pictures", install + "tesseract-ocr-eng", tryReading},
	)
}

// tryWriting draws an answer on a PDF, which goes through libqpdf and temporary files without a name.
func tryWriting(ctx context.Context) error {
	mark := []puzzle.Shape{{Kind: puzzle.Fill, Points: []puzzle.Point{{}}}}
	return overlay.PDF(ctx, io.Discard, []overlay.Board{{Clues: mark, Answer: mark}}, false)
}

func withScratch(use func(dir string) error) error {
	dir, err := os.MkdirTemp("", "gridlens-doctor-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return use(dir)
}

// tryReading gives a worker a blank page, on which it must start its engines and find nothing.
func tryReading(ctx context.Context) error {
	return withScratch(func(dir string) error {
		page := image.NewGray(image.Rect(0, 0, 200, 200))
		page.Pix = slices.Repeat([]byte{255}, len(page.Pix))
		file, err := os.Create(filepath.Join(dir, "blank.png"))
		if err != nil {
			return err
		}
		defer file.Close()
		if err := png.Encode(file, page); err != nil {
			return err
		}
		pool := batch.NewPool(1)
		defer pool.Close()
		inputs := []batch.Input{{Name: "blank.png", Path: file.Name()}}
		return pool.Run(ctx, inputs, batch.Config{PageTimeout: time.Minute}, func(step batch.Step) error {
			for _, result := range step.Results {
				if r := result.Record; r.Status == puzzle.StatusError && r.Message != gridlens.ErrNoGrid.Error() {
					return errors.New(r.Message)
				}
			}
			return nil
		})
	})
}
