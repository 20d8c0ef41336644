package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// commandAgain returns the command that is running as a shell would take it, with more flags and without its password.
func commandAgain(cmd *cobra.Command, names []string, more ...string) string {
	var flags []string
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			switch {
			case flag.Name == "password":
			case flag.Value.Type() != "bool":
				flags = append(flags, "--"+flag.Name, value)
			case value == "true":
				flags = append(flags, "--"+flag.Name)
			}
		}
	})
	words := slices.Concat(names, flags, more)
	if slices.ContainsFunc(names, func(name string) bool { return len(name) > 1 && name[0] == '-' }) {
		words = slices.Concat(flags, more, []string{"--"}, names)
	}
	line := cmd.CommandPath()
	for _, word := range words {
		line += " " + quoteForShell(word)
	}
	return line
}

// unusedName returns a name for a file that the user is to save, which would replace none of those that were read.
func unusedName(stem, extension string, read []string) string {
	name := stem + extension
	for n := 2; slices.ContainsFunc(read, func(path string) bool { return strings.EqualFold(filepath.Base(path), name) }); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return name
}

var plainWord = regexp.MustCompile(`^[\w./,:+@-]+$`)

func quoteForShell(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case utf8.ValidString(word) && !strings.Contains(word, "  ") && strings.IndexFunc(word, func(r rune) bool { return !unicode.IsPrint(r) }) < 0:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	// A page cannot show these bytes as they are.
	var escaped strings.Builder
	for _, b := range []byte(word) {
		if b < utf8.RuneSelf && plainWord.Match([]byte{b}) {
			escaped.WriteByte(b)
		} else {
			fmt.Fprintf(&escaped, `\x%02x`, b)
		}
	}
	return "$'" + escaped.String() + "'"
}
