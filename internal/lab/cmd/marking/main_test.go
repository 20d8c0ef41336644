package main

import (
	"strings"
	"testing"
)

func TestARightAnswerAndASlipAreCounted(t *testing.T) {
	var out strings.Builder
	err := config{folder: "../../../../samples/puzzles", kinds: []string{"nurikabe"}, rounds: 2}.run(t.Context(), &out)
	if err != nil || !strings.Contains(out.String(), "1 wrong, called wrong\n2 of 2 judged truly") {
		t.Errorf("%v\n%s", err, &out)
	}
}
