package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// signs reads inequalities, Xs and Vs. A V on a level edge looks like an inequality, so the other signs decide.
func (t *Transcript) signs() {
	type sign struct {
		puzzle.Move
		value              string
		letter, inequality bool
	}
	var signs []sign
	for c, d := range t.InnerEdges {
		if t.claimed(scene.Side(c, d), scene.Sign) {
			continue
		}
		ahead, back, v := d.String(), d.Opposite().String(), puzzle.Down.String()
		if value := t.Take(scene.Side(c, d), scene.Sign, ahead, back, v, scene.Cross); value != scene.Nothing {
			signs = append(signs, sign{puzzle.Move{Cell: c, Direction: d}, value, value == v || value == scene.Cross, value == ahead || value == back})
		}
	}
	for _, s := range signs {
		switch {
		case t.Has("xv") || t.Has("inequality") || s.letter == s.inequality:
		case s.letter:
			t.Shows("xv")
		default:
			t.Shows("inequality")
		}
	}
	for _, s := range signs {
		pair := []puzzle.Cell{s.Cell, s.Cell.Step(s.Direction)}
		letter, inequality := t.Has("xv") && s.letter, t.Has("inequality") && s.inequality
		if letter && inequality {
			letter = t.Is(Key{s.Cell, "sign below the cell"}, 0.5, "V", "an inequality")
		}
		switch {
		case letter && s.value == scene.Cross:
			t.Spec.X = append(t.Spec.X, pair)
		case letter:
			t.Spec.V = append(t.Spec.V, pair)
		case inequality:
			t.addInequality(s.Move, s.value)
		default:
			t.Problem(s.Cell, "could not tell what the sign beside the cell %s means", t.Place(s.Cell))
		}
	}
}

// Inequalities reads the wedges between cells, for a genre that has no other signs.
func (t *Transcript) Inequalities() {
	for c, d := range t.InnerEdges {
		site, ahead, back := scene.Side(c, d), d.String(), d.Opposite().String()
		odds := t.Scene.At(site, scene.Sign)
		wedge := odds.Of(ahead, back)
		if wedge <= leastLegible*odds.Something() {
			continue
		}
		t.Claim(site, scene.Sign)
		share := odds.Something() / wedge
		options := []Option{OptionOf(ahead, share*odds.Of(ahead)), OptionOf(back, share*odds.Of(back)), OptionOf(puzzle.Empty, odds.Of(scene.Nothing))}
		if value := t.chooseClue(keyOf(site, scene.Sign), options...); value != puzzle.Empty {
			t.addInequality(puzzle.Move{Cell: c, Direction: d}, value)
		}
	}
}

func (t *Transcript) addInequality(edge puzzle.Move, tip string) {
	pair := []puzzle.Cell{edge.Cell, edge.Cell.Step(edge.Direction)}
	if tip == edge.Direction.String() {
		slices.Reverse(pair)
	}
	t.Spec.Inequalities = append(t.Spec.Inequalities, pair)
}

// Dots reads the dots and bars between cells. Those of one colour mean consecutive digits.
func (t *Transcript) Dots() {
	spec := &t.Spec
	for c, d := range t.InnerEdges {
		switch pair := []puzzle.Cell{c, c.Step(d)}; t.Take(scene.Side(c, d), scene.Sign, scene.WhiteDot, scene.BlackDot, scene.Bar) {
		case scene.WhiteDot, scene.Bar:
			spec.WhiteDots = append(spec.WhiteDots, pair)
		case scene.BlackDot:
			spec.BlackDots = append(spec.BlackDots, pair)
		}
	}
	if t.Has("kropki") || t.Has("kropki-pairs") || len(spec.WhiteDots)+len(spec.BlackDots) == 0 {
		return
	}
	variant := "kropki"
	if len(spec.WhiteDots) == 0 || len(spec.BlackDots) == 0 {
		variant, spec.WhiteDots, spec.BlackDots = "consecutive", append(spec.WhiteDots, spec.BlackDots...), nil
	}
	if t.Has("consecutive") || t.Has("consecutive-pairs") {
		return
	}
	const fewest = 3 // One or two may be specks.
	if dots := slices.Concat(spec.WhiteDots, spec.BlackDots); len(dots) < fewest {
		t.Problem(dots[0][0], "could not tell what the sign beside the cell %s means", t.Place(dots[0][0]))
	}
	t.Shows(variant)
	// Only the rules say whether all dots are given.
	t.Gap = &Gap{Field: "variants", InOrder: true, Fills: []func(*puzzle.Spec){
		func(*puzzle.Spec) {},
		func(spec *puzzle.Spec) {
			spec.Variants = slices.Clone(spec.Variants)
			spec.Variants[slices.Index(spec.Variants, variant)] += "-pairs"
		},
	}}
}
