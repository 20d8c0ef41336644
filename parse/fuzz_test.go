package parse_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// FuzzEveryGenre holds that a puzzle is either refused, or can be drawn, checked against
// any answer and solved. Changed bytes seldom stay JSON, so the seed spoils the puzzle's parts too.
func FuzzEveryGenre(f *testing.F) {
	paths, _ := filepath.Glob("../internal/genre/examples/*.json")
	if len(paths) == 0 {
		f.Fatal("found no examples")
	}
	for i, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for seed := range 12 {
			f.Add(data, uint64(12*i+seed))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		var spec puzzle.Spec
		if json.Unmarshal(data, &spec) != nil {
			return
		}
		random := rand.New(rand.NewPCG(seed, 1))
		for range random.IntN(4) {
			spoilAField(random, &spec, &spec.Genre)
		}
		defer func() {
			if cause := recover(); cause != nil {
				t.Log(puzzletest.Text(spec))
				panic(cause)
			}
		}()
		p, err := genre.Parse(spec)
		if err != nil {
			return
		}
		if len(p.Puzzle.Clues()) == 0 {
			t.Error("the board draws as nothing")
		}
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		answers, err := p.Problem.Answers(ctx, 2)
		if err != nil && strings.HasPrefix(err.Error(), "internal error") {
			t.Errorf("%v\n%s", err, puzzletest.Text(spec))
		}
		if len(answers) == 0 {
			_, _ = p.Problem.Conflict(ctx)
		}
		for _, a := range append(answers, p.Puzzle.Blank()) {
			solution := a.Solution()
			spoilAField(random, &solution, nil)
			if a, err := parse.Answer(p.Puzzle, solution); err == nil {
				p.Puzzle.Check(a)
				p.Puzzle.Draw(a)
			}
		}
	})
}

// spoilAField spoils a field of a struct that is in use, other than the one to keep.
func spoilAField(random *rand.Rand, pointer, keep any) {
	var used []reflect.Value
	for _, field := range reflect.ValueOf(pointer).Elem().Fields() {
		if !field.IsZero() && field.Addr().Interface() != keep {
			used = append(used, field)
		}
	}
	if len(used) > 0 {
		spoil(random, used[random.IntN(len(used))])
	}
}

// spoil makes one small change somewhere inside a value.
func spoil(random *rand.Rand, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() || random.IntN(4) == 0 {
			v.SetZero()
		} else {
			spoil(random, v.Elem())
		}
	case reflect.Struct:
		spoil(random, v.Field(random.IntN(v.NumField())))
	case reflect.Array:
		spoil(random, v.Index(random.IntN(v.Len())))
	case reflect.Slice:
		switch n, die := v.Len(), random.IntN(6); {
		case n == 0:
		case die == 0:
			v.SetLen(random.IntN(n))
		case die == 1:
			v.Set(reflect.Append(v, v.Index(random.IntN(n))))
		default:
			spoil(random, v.Index(random.IntN(n)))
		}
	case reflect.Int:
		v.SetInt([]int64{v.Int() - 1, v.Int() + 1, 0, -1, 99_999, 1 << 62}[random.IntN(6)])
	case reflect.Bool:
		v.SetBool(!v.Bool())
	case reflect.String:
		odd := strings.Fields(`. . _ # ? ~ o @ - + * 0 1 2 3 9 99999 -1 A a F A/B 1/2 ./. / 1,? 2> ?^ @3v o4 ^< ┼ É`)
		if tokens := strings.Fields(v.String()); len(tokens) > 0 {
			tokens[random.IntN(len(tokens))] = odd[random.IntN(len(odd))]
			v.SetString(strings.Join(tokens, " "))
		}
	}
}
