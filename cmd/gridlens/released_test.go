package main

import (
	"encoding"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlens/gridlens/puzzle"
)

// surface is what a script can rely on, as the lines of testdata/released.txt.
type surface map[string]bool

func (s surface) add(format string, args ...any) { s[fmt.Sprintf(format, args...)] = true }

func (s surface) addCommand(cmd *cobra.Command) {
	cmd.InitDefaultVersionFlag()
	s.add("command %s", cmd.CommandPath())
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		s.add("flag %s --%s %s", cmd.CommandPath(), flag.Name, flag.Value.Type())
		if flag.Shorthand != "" {
			s.add("flag %s -%s is --%s", cmd.CommandPath(), flag.Shorthand, flag.Name)
		}
	})
	for _, sub := range cmd.Commands() {
		s.addCommand(sub)
	}
}

// addType goes by the type, since no one output has every field.
func (s surface) addType(path string, t reflect.Type) {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		s.addType(path, t.Elem())
	case t.Implements(reflect.TypeFor[json.Marshaler]()), t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		s.add("json %s %s", path, t.Name())
	case kind == reflect.Slice, kind == reflect.Array:
		s.addType(path+"[]", t.Elem())
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.Anonymous && name == "" {
				s.addType(path, field.Type)
			} else if field.IsExported() {
				s.addType(path+"."+name, field.Type)
			}
		}
	default:
		s.add("json %s %s", path, kind)
	}
}

func (s surface) addValue(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			s.addValue(path+"."+name, field)
		}
	case []any:
		for _, item := range value {
			s.addValue(path+"[]", item)
		}
	default:
		s.add("json %s %T", path, value)
	}
}

func TestNoReleasedFlagOrJSONFieldHasGone(t *testing.T) {
	f, now := newFolder(t), surface{}
	now.addCommand(newRoot())
	now.addType("record", reflect.TypeFor[puzzle.Record]())
	now.addType("hint", reflect.TypeFor[puzzle.Advice]())
	now.addType("check", reflect.TypeFor[puzzle.Verdict]())
	for command, path := range map[string]string{"genres": "genres", "genres snake": "genre", "genres clone": "variant"} {
		var value any
		f.must(json.Unmarshal([]byte(f.run(0, strings.Fields(command+" --json")...).out), &value))
		now.addValue(path, value)
	}
	released, err := os.ReadFile("testdata/released.txt")
	f.must(err)
	for line := range strings.SplitSeq(strings.TrimSpace(string(released)), "\n") {
		if !now[line] {
			t.Errorf("this was released, and has gone or changed: %s", line)
		}
	}
}
