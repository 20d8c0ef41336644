package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func newGenresCommand() *cobra.Command {
	var asJSON, exampleOnly bool
	cmd := &cobra.Command{
		Use:   "genres [NAME]",
		Short: "List the genres and variants, or give one's rules and an example",
		Example: `  gridlens genres
  gridlens genres tapa
  gridlens genres tapa --example | gridlens solve -`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: slices.Concat(genreNames(), variantNames()),
		RunE: func(cmd *cobra.Command, args []string) error {
			out := cmd.OutOrStdout()
			switch {
			case len(args) == 0 && exampleOnly:
				return errors.New("--example needs the name of a genre or variant")
			case len(args) == 0 && asJSON:
				return writeJSON(out, map[string]any{"genres": genre.All(), "variants": genre.Variants(), "declined": genre.Declined()})
			case len(args) == 0:
				return listGenres(out)
			}
			d, err := describe(args[0])
			switch {
			case err != nil:
				return err
			case exampleOnly:
				return writeIndented(out, d.Example)
			case asJSON:
				return writeJSON(out, d)
			}
			return d.print(out)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVar(&exampleOnly, "example", false, "print only the example")
	return cmd
}

func genreNames() (names []string) {
	for _, g := range genre.All() {
		names = append(names, g.Name)
	}
	return names
}

func variantNames() (names []string) {
	for _, v := range genre.Variants() {
		names = append(names, v.Name)
	}
	return names
}

func listGenres(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "GENRE\tOPTIMIZER\tALIASES")
	for _, g := range genre.All() {
		optimizer := "-"
		if g.Optimizer != "" {
			optimizer = "yes"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", g.Name, optimizer, strings.Join(g.Aliases, ", "))
	}
	fmt.Fprintln(table, "\nVARIANT\tGENRES")
	for _, v := range genre.Variants() {
		fmt.Fprintf(table, "%s\t%s\n", v.Name, strings.Join(genresWith(v), ", "))
	}
	fmt.Fprint(table, "\nUnsupported, because their rules are not published:\n", terminal.Wrap(strings.Join(genre.Declined(), ", "), "  "))
	fmt.Fprintln(table, "\n`gridlens genres NAME` gives the rules and an example.")
	return table.Flush()
}

func genresWith(v genre.Variant) (names []string) {
	for _, g := range genre.All() {
		if slices.Contains(g.Variants, v.Name) {
			names = append(names, g.Name)
		}
	}
	return names
}

// description is a genre or a variant, with an example.
type description struct {
	genre.Genre
	Genres  []string    `json:"genres,omitempty"` // that take the variant
	Example puzzle.Spec `json:"example"`
}

func describe(name string) (d description, err error) {
	if v, ok := genre.FindVariant(name); ok {
		d.Genre, d.Genres = genre.Genre{Name: v.Name, Title: v.Title, Aliases: v.Aliases, Rules: v.Rules}, genresWith(v)
	} else {
		g, err := genre.Find(name)
		if err != nil {
			return d, err
		}
		d.Genre = *g
	}
	d.Example, err = genre.Example(d.Name)
	return d, err
}

func (d description) print(out io.Writer) error {
	text := fmt.Sprintf("%s (%s)\n\n%s", d.Title, d.Name, terminal.Wrap(d.Rules, ""))
	for _, part := range [][2]string{
		{"Also called", strings.Join(d.Aliases, ", ")},
		{"Variants", strings.Join(d.Variants, ", ")},
		{"Genres", strings.Join(d.Genres, ", ")},
		{"Optimizer", d.Optimizer},
	} {
		if part[1] != "" {
			text += "\n" + terminal.Wrap(part[0]+": "+part[1], "")
		}
	}
	fmt.Fprint(out, text, "\nAn example, to save as a file for `gridlens solve`:\n\n")
	return writeIndented(out, d.Example)
}
