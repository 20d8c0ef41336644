// Command gridlens finds pencil puzzles in pictures and PDFs, solves them, and draws the answers in.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
)

// version is also the Debian package's.
const version = "0.1.0"

// exitCode is the error of a command that has already said what went wrong.
type exitCode int

const (
	exitUnsolved    exitCode = 1
	exitBadInput    exitCode = 2
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() {
	batch.ServeIfWorker()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends it at once
	os.Exit(int(execute(ctx, newRoot())))
}

func execute(ctx context.Context, root *cobra.Command) exitCode {
	err := root.ExecuteContext(ctx)
	code, reported := errors.AsType[exitCode](err)
	switch {
	case err == nil || reported:
		return code
	case ctx.Err() != nil:
		root.PrintErrln("gridlens: interrupted")
		return exitInterrupted
	}
	root.PrintErrln("gridlens:", terminal.CleanLines(err.Error()))
	return exitBadInput
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "gridlens",
		Short: "Solve pencil puzzles from photos, scans and PDFs",
		Long: `gridlens finds the puzzle grids in a photo, scan or PDF, reads and solves them,
and draws the answers on the page.

Exit codes: 0, every puzzle was solved; 1, some were not; 2, bad usage or a bad
input; 130, interrupted.`,
		Version:           buildVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		DisableAutoGenTag: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee `%s --help`. Put -- before a file name that starts with a dash", err, cmd.CommandPath())
	})
	root.AddCommand(
		newSolveCommand(),
		newReadCommand(),
		newHintCommand(),
		newCheckCommand(),
		newGradeCommand(),
		newServeCommand(),
		newGenresCommand(),
		newDoctorCommand(),
		newManualCommand(),
	)
	return root
}

// buildVersion adds the commit, if the program was built from a clone.
func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.10s)", version, setting.Value)
			}
		}
	}
	return version
}
