package main

import (
	"cmp"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
)

// readingFlags are the flags of every command that reads puzzles.
type readingFlags struct {
	options     gridlens.Options
	pages       string
	jobs        int
	pageTimeout time.Duration
}

func (f *readingFlags) addTo(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &f.options
	flags.StringVar(&o.Genre, "genre", "", "the genre's `NAME`, where the page does not tell it")
	flags.StringSliceVar(&o.Variants, "variant", nil, "extra rules by `NAME`, such as world-tour; may be repeated")
	flags.BoolVar(&o.Optimize, "optimize", false, "apply the genre's optimizer rule")
	flags.IntVar(&o.Stars, "stars", 0, "Star Battle: `N` stars a row, column and region")
	flags.IntSliceVar(&o.Fleet, "fleet", nil, "Battleships: the ships' `LENGTHS`, as 4,3,3,2")
	flags.StringSliceVar(&o.Words, "words", nil, "the word `LIST`, as ONE,TWO")
	flags.StringVar(&o.Letters, "letters", "", "Easy as ABC: the `LETTERS` of a row, as ABC")
	flags.IntVar(&o.Mines, "mines", 0, "Minesweeper: `N` mines in all")
	flags.DurationVar(&o.Timeout, "timeout", 30*time.Second, "time limit for each puzzle; 0 is none")
	flags.DurationVar(&f.pageTimeout, "page-timeout", 0, "time limit for a whole page (default 1m and three times --timeout)")
	flags.StringVar(&o.Password, "password", "", "the `PASSWORD` of locked PDFs (default $"+passwordVariable+", or a prompt)")
	flags.StringVar(&o.DebugDir, "debug", "", "write pictures of what each stage saw to `DIR`")
	flags.StringVar(&f.pages, "pages", "", "the `PAGES` to read of each PDF or TIFF, as 2-5,9")
	flags.IntVarP(&f.jobs, "jobs", "j", 0, "read `N` pages at once (default all cores)")
	_ = cmd.RegisterFlagCompletionFunc("genre", cobra.FixedCompletions(genreNames(), cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("variant", cobra.FixedCompletions(variantNames(), cobra.ShellCompDirectiveNoFileComp))
}

const maxJobs = 1024

// config checks the flags and puts names in their usual form.
func (f *readingFlags) config() (batch.Config, error) {
	if f.jobs < 0 || f.jobs > maxJobs {
		return batch.Config{}, fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	}
	f.options.Password = cmp.Or(f.options.Password, takePassword())
	return batch.NewConfig(f.options, f.pages, f.pageTimeout)
}

func (f *readingFlags) newPool() *batch.Pool {
	if f.jobs == 0 {
		return batch.NewPool(runtime.GOMAXPROCS(0))
	}
	return batch.NewPool(f.jobs)
}

func needInputs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a picture, a PDF, a JSON file, a folder or a puzz.link URL, or - for standard input; see `%s --help`", cmd.CommandPath())
	}
	return nil
}

// listInputs gives up at Ctrl-C, even while it waits for standard input.
func listInputs(cmd *cobra.Command, names []string, avoid ...string) (*batch.Set, error) {
	listed := make(chan *batch.Set, 1)
	go func() { listed <- batch.List(names, cmd.InOrStdin(), avoid...) }()
	select {
	case set := <-listed:
		return set, nil
	case <-cmd.Context().Done():
		return nil, cmd.Context().Err()
	}
}
