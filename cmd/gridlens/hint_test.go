package main

import (
	"bufio"
	"net/http"
	"os"
	"strings"
	"testing"
)

const uniqueLink = "https://puzz.link/p?slither/2/1/3d"

func TestHint(t *testing.T) {
	f := newFolder(t, "p.json", unique, "many.json", multiple, "wrong.svg", `{"lines":[".╷.",".╵."]}`, "two.json", unique+unique)
	f.run(0, "hint", "p.json", "-o", "hint.svg").says("but the 3 at row 1, column 1 needs 3 lines around it", "[3]", "Wrote hint.svg")
	f.run(0, "hint", uniqueLink, "--steps", "9").says("complete")
	first := f.pipe(`{"genre":"slitherlink","grid":["3 2 2 2 2 3"]}`, 0, "hint", "-", "--json").out
	if second := f.pipe(first, 0, "hint", "-", "--json").says(`"status":"step"`).out; second == first {
		t.Errorf("the second hint repeats the first: %s", first)
	}
	f.run(0, "hint", "p.json", "--nudge").says("step: look at the number at row 1, column 1")
	f.run(exitBadInput, "hint", "p.json", "--nudge", "--steps", "2").says("makes no mark")
	f.run(exitBadInput, "hint", "p.json", "-o", "hint.jpg").says("must end in one of .png .svg")
	f.run(exitUnsolved, "hint", "p.json", "--answer", "wrong.svg").says("mistake: it is wrong that a line runs left of row 1, column 2")
	f.run(exitUnsolved, "hint", "many.json").says("multiple")
	f.run(exitBadInput, "hint", "two.json", "--answer", "wrong.svg").says("1 answer for 2 puzzles")
	f.run(exitBadInput, "hint", "p.json", "--answer", "wrong.svg", "-o", "wrong.svg").says("never overwritten")
	f.run(exitBadInput, "hint", "p.json", "--answer", "missing.json").says("missing.json: no such file")
	f.run(exitBadInput, "hint", "missing.json").says("missing.json")
}

func TestCheck(t *testing.T) {
	f := newFolder(t, "p.json", unique, "wrong.json", `{"lines":["┌┐.","└┘."]}`)
	f.pipe(f.run(0, "solve", "--json", "p.json").out, 0, "check", "-").says("right")
	f.run(exitUnsolved, "check", "p.json", "--answer", "wrong.json").says("wrong", "at row 1, column 2")
	f.run(exitUnsolved, "check", uniqueLink, "--answer", "wrong.json", "--json").says(`"cells":[[0,1]]`)
	f.run(exitBadInput, "check", "p.json").says("no answer to check")
}

func TestLinks(t *testing.T) {
	f := newFolder(t, "p.json", unique+`{"genre":"slitherlink","optimize":true,"grid":["3 3"]}`)
	written := f.run(exitUnsolved, "read", "p.json", "--to", "puzzlink").says("optimizer").out
	if written != uniqueLink+"\n" {
		t.Errorf("got %q", written)
	}
	f.pipe(written+"https://puzz.link/p?nurimisaki/2/1/h\nhttps://puzz.link/p?slither/2\n", exitBadInput, "solve", "--json", "-").records("unique unsupported error")
	f.run(0, "read", uniqueLink, "--to", "penpa").says("penpa-edit/#m=solve&p=", "&a=")
	f.run(0, "solve", uniqueLink).says("Wrote link.solved.png")
}

func TestServe(t *testing.T) {
	f := newFolder(t)
	cmd := f.command("serve", "--lan", "--addr", "127.0.0.1:0")
	out, err := cmd.StdoutPipe()
	f.must(err)
	f.must(cmd.Start())
	var url, before string
	for lines := bufio.NewScanner(out); url == "" && lines.Scan(); before += lines.Text() {
		if rest, found := strings.CutPrefix(lines.Text(), "Open "); found {
			url = rest
		}
	}
	address, token, _ := strings.Cut(url, "?token=")
	if len(token) < 20 || !strings.Contains(before, "▄▄▄▄▄") {
		t.Fatalf("there is no token or no QR code in %s", before)
	}
	for shown, status := range map[string]int{token: http.StatusOK, "guess": http.StatusUnauthorized} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
		f.must(err)
		request.Header.Set("Authorization", "Bearer "+shown)
		response, err := http.DefaultClient.Do(request)
		f.must(err)
		if response.Body.Close(); response.StatusCode != status {
			t.Errorf("the token %s gets %s", shown, response.Status)
		}
	}
	f.must(cmd.Process.Signal(os.Interrupt))
	f.must(cmd.Wait())
}

func TestServeStaysOnLoopbackWithoutAToken(t *testing.T) {
	for addr, allowed := range map[string]bool{"": true, "[::1]:80": true, ":80": false, "0.0.0.0:80": false, "192.0.2.1:80": false} {
		if _, err := (&serveCommand{addr: addr}).address(); (err == nil) != allowed {
			t.Errorf("--addr %q: %v", addr, err)
		}
	}
}
