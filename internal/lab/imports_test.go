package lab_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/gridlens/gridlens"
	root   = "../.."
)

// tableIn returns the cells of the table of docs/architecture.md with a first heading, so that the rules stand in one place.
func tableIn(t *testing.T, heading string) (rows [][]string) {
	t.Helper()
	page, err := os.ReadFile(root + "/docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, found := strings.Cut(string(page), "\n| "+heading+" |")
	if !found {
		t.Fatalf("no table is headed %q", heading)
	}
	table, _, _ = strings.Cut(table, "\n\n")
	for _, line := range strings.Split(table, "\n")[2:] {
		rows = append(rows, strings.Split(line, "|")[1:])
	}
	return rows
}

var code = regexp.MustCompile("`([^`]+)`")

func namesIn(cell string) (names []string) {
	for _, match := range code.FindAllStringSubmatch(cell, -1) {
		names = append(names, match[1])
	}
	return names
}

// imports returns what each package imports outside its tests, under any build tags, by the package's folder.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		paths := all[path.Dir(name)]
		for _, spec := range file.Imports {
			paths = append(paths, strings.Trim(spec.Path.Value, `"`))
		}
		slices.Sort(paths)
		all[path.Dir(name)] = slices.Compact(paths)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestPackagesImportOnlyWhatTheirRowAllows(t *testing.T) {
	all := imports(t)
	allowed := map[string][]string{}
	var above []string
	for _, row := range tableIn(t, "Package") {
		own, others := namesIn(row[0]), namesIn(row[2])
		if strings.Contains(row[2], "All of the above") {
			others = above
		}
		for _, name := range own {
			allowed[name] = slices.Concat(own, others)
			if _, err := os.Stat(filepath.Join(root, name)); err != nil {
				t.Errorf("a row is out of date: %v", err)
			}
		}
		above = append(above, own...)
	}
	// The root's row covers nothing below it.
	rowOf := func(folder string) string {
		for allowed[folder] == nil && strings.Contains(folder, "/") {
			folder = path.Dir(folder)
		}
		return folder
	}
	for folder, paths := range all {
		may := allowed[rowOf(folder)]
		if may == nil {
			t.Errorf("%s has no row in docs/architecture.md", folder)
			continue
		}
		for _, imported := range paths {
			if rest, ours := strings.CutPrefix(imported, module); ours && !slices.Contains(may, rowOf(path.Clean("."+rest))) {
				t.Errorf("%s imports %s, which its row in docs/architecture.md does not allow", folder, imported)
			}
		}
	}
}

func TestEachCLibraryHasOneDoor(t *testing.T) {
	doors := map[string][]string{}
	for _, row := range tableIn(t, "Library") {
		for _, binding := range append(namesIn(row[2]), "C") {
			doors[binding] = append(doors[binding], namesIn(row[1])...)
		}
	}
	for folder, paths := range imports(t) {
		if strings.HasPrefix(folder, "internal/lab/") {
			continue
		}
		for _, imported := range paths {
			if only, guarded := doors[imported]; guarded && !slices.Contains(only, folder) {
				t.Errorf("%s imports %q, which docs/architecture.md keeps to %v", folder, imported, only)
			}
		}
	}
}
