package main

import (
	"bytes"
	"os"
	"testing"
)

func TestThePageIsCurrent(t *testing.T) {
	want, err := page()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../../../" + path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date (read error: %v); run `go run ./internal/lab/cmd/makegenres`", path, err)
	}
}
