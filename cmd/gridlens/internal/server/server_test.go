package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMain(m *testing.M) {
	batch.ServeIfWorker()
	os.Exit(m.Run())
}

const (
	tiny     = `{"genre":"slitherlink","grid":["3 3"]}`
	tinyLink = "https://puzz.link/p?slither/2/1/3d"
)

// site is a server on loopback with a temporary folder of its own.
type site struct {
	testing.TB
	*httptest.Server
	temporary string
}

func newSite(t testing.TB, change func(*Config)) site {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	config := Config{MaxRequests: 8, MaxUpload: 16 << 20, Timeout: 10 * time.Minute}
	if change != nil {
		change(&config)
	}
	pool := batch.NewPool(2)
	t.Cleanup(pool.Close)
	s := site{t, httptest.NewServer(New(pool, config)), temporary}
	t.Cleanup(s.Close)
	return s
}

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile("../../../../samples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (s site) request(method, path, body string) *http.Request {
	r, err := http.NewRequestWithContext(s.Context(), method, s.URL+path, strings.NewReader(body))
	if err != nil {
		s.Fatal(err)
	}
	return r
}

// form takes names and values in turn. A file is named with a path, which must only ever be a label.
func (s site) form(path string, fields ...string) *http.Request {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for field := range slices.Chunk(fields, 2) {
		if field[0] != "file" && field[0] != "sheet" {
			_ = parts.WriteField(field[0], field[1])
		} else if part, err := parts.CreateFormFile(field[0], "../<b>mine.dat"); err == nil {
			_, _ = io.WriteString(part, field[1])
		}
	}
	parts.Close()
	r := s.request(http.MethodPost, path, body.String())
	r.Header.Set("Content-Type", parts.FormDataContentType())
	return r
}

func (s site) send(r *http.Request) (int, string) {
	response, err := s.Client().Do(r)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(body)
}

func (s site) expect(r *http.Request, status int, says ...string) string {
	s.Helper()
	got, body := s.send(r)
	if got != status || slices.ContainsFunc(says, func(text string) bool { return !strings.Contains(body, text) }) {
		s.Errorf("%s: got %d %.400s\nwant %d with %q", r.URL.Path, got, body, status, says)
	}
	return body
}

func (s site) eventually(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("it never happened that %s", what)
		}
	}
}

func (s site) waitForEmptyDisk() {
	s.Helper()
	s.eventually("every upload was removed", func() bool {
		left, err := os.ReadDir(s.temporary)
		return err == nil && len(left) == 0
	})
}

func TestSolve(t *testing.T) {
	s := newSite(t, func(c *Config) { c.MaxUpload = 6 << 20 })
	for _, c := range []struct {
		fields []string
		status int
		says   string
	}{
		{[]string{"file", tiny}, 200, `{"format":1,"source":"<b>mine.dat","status":"unique"`},
		{[]string{"file", "{broken\n" + tiny}, 200, `"lines":["┌─┐","└─┘"]`},
		{[]string{"file", `{"grid":["3 3"]}`, "genre", "Slitherlink"}, 200, `"unique"`},
		{[]string{"link", tinyLink}, 200, `"source":"` + tinyLink + `","status":"unique"`},
		{[]string{"file", sample(t, "slitherlink.png")}, 200, `"status":"unique","corners"`},
		{[]string{"file", ""}, 200, "the file is empty"},
		{[]string{"file", sample(t, "slitherlink.png")[:500]}, 200, `"status":"error"`},
		{[]string{"file", sample(t, "booklet.pdf"), "pages", "99"}, 200, "chooses none of its pages"},
		{[]string{"file", tiny, "genre", "chess"}, 400, "no genre is called"},
		{[]string{"file", tiny, "stars", "two"}, 400, "stars: expected a number"},
		{[]string{"file", tiny, "debug", s.temporary}, 400, "there is no field"},
		{[]string{"file", tiny, "file", tiny}, 400, "one file"},
		{[]string{"genre", "tapa"}, 400, "the form has no"},
		{[]string{"file", strings.Repeat(" ", 5<<20) + tiny}, 413, "limited to 4 MiB"},
		{[]string{"file", strings.Repeat("x", 6<<20+100<<10)}, 413, "limit of 6 MiB"},
	} {
		if body := s.expect(s.form("/api/solve", c.fields...), c.status, c.says); strings.Contains(body, s.temporary) {
			t.Errorf("the answer names the server's folder: %s", body)
		}
	}
	s.expect(s.request(http.MethodPost, "/api/solve", tiny), 400, "multipart")
	s.waitForEmptyDisk()
}

func TestNothingThatARequestNamesIsOpened(t *testing.T) {
	var fetched atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { fetched.Store(true) }))
	defer other.Close()
	path := t.TempDir() + "/puzzle.json"
	if err := os.WriteFile(path, []byte(tiny), 0o600); err != nil {
		t.Fatal(err)
	}
	s := newSite(t, nil)
	s.expect(s.form("/api/solve", "link", other.URL+"/p?slither/2/1/3d"), 200, "nothing is downloaded")
	s.expect(s.form("/api/solve", "link", path), 200, `"status":"error"`)
	if fetched.Load() {
		t.Error("the server fetched a link")
	}
}

func TestHintAndCheck(t *testing.T) {
	s := newSite(t, nil)
	post := func(path, body string) *http.Request { return s.request(http.MethodPost, path, body) }
	advice := s.expect(post("/api/hint", tiny), 200, `"status":"step"`)
	for range 8 {
		advice = s.expect(post("/api/hint", advice), 200)
	}
	if !strings.Contains(advice, `"status":"complete"`) {
		t.Errorf("hints fed back do not finish the puzzle: %s", advice)
	}
	s.expect(post("/api/check", `{"puzzle":`+tiny+`,"solution":{"lines":["┌─┐","└─┘"]}}`), 200, `"status":"right"`)
	s.expect(post("/api/check", `{"puzzle":`+tiny+`,"solution":{"lines":["┌┐.","└┘."]}}`), 200, `"status":"wrong"`, `"cells":[[0,1]]`)
	s.expect(post("/api/hint", tiny+tiny), 400, "one puzzle")
	s.expect(post("/api/hint", `{"puzzle":`+tiny+`,"marks":[{"cel":[0,0]}]}`), 400, "cel")
	s.expect(post("/api/hint", "{"), 400, "error")
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := newSite(t, nil)
	for host, status := range map[string]int{"localhost:1": 200, "[::1]:1": 200, "puzzles.example": 403, "localhost.example": 403, "192.0.2.1": 403} {
		r := s.request(http.MethodGet, "/", "")
		r.Host = host
		s.expect(r, status)
	}
	for origin, status := range map[string]int{s.URL: 200, "http://puzzles.example": 403, "null": 403, "http://127.0.0.1:1": 403} {
		r := s.form("/api/solve", "file", tiny)
		r.Header.Set("Origin", origin)
		s.expect(r, status)
	}
}

func TestToken(t *testing.T) {
	s := newSite(t, func(c *Config) { c.Token = "SESAME" })
	s.Client().Jar, _ = cookiejar.New(nil)
	for _, path := range []string{"/", "/main.js", "/api/genres", "/?token=", "/?token=SESAM"} {
		s.expect(s.request(http.MethodGet, path, ""), 401)
	}
	for header, status := range map[string]int{"": 401, "Bearer ": 401, "Bearer WRONG": 401, "Bearer SESAME": 200} {
		r := s.form("/api/solve", "file", tiny)
		r.Header.Set("Authorization", header)
		s.expect(r, status)
	}
	s.expect(s.request(http.MethodGet, "/?token=SESAME", ""), 200, "<title>gridlens")
	s.expect(s.form("/api/solve", "file", tiny), 200, "unique")
}

// endless holds far more hard puzzles than anyone waits for.
func endless(t testing.TB) string { return strings.Repeat(sample(t, "puzzles/scrabble.json"), 5000) }

func TestResultsStreamAndALeavingClientFreesItsSlot(t *testing.T) {
	s := newSite(t, func(c *Config) { c.MaxRequests = 1 })
	response, err := s.Client().Do(s.form("/api/solve", "file", tiny+endless(t)))
	if err != nil {
		t.Fatal(err)
	}
	var first puzzle.Record
	if err := json.NewDecoder(response.Body).Decode(&first); err != nil || first.Status != puzzle.StatusUnique {
		t.Fatal(first, err)
	}
	s.expect(s.form("/api/solve", "file", strings.Repeat("x", 8<<20)), 429, "busy")
	s.expect(s.request(http.MethodGet, "/", ""), 200)
	response.Body.Close()
	s.eventually("the slot came free", func() bool {
		status, _ := s.send(s.form("/api/solve", "file", tiny))
		return status == 200
	})
	s.waitForEmptyDisk()
}

// crowd sends 50 uploads at once: good ones, broken ones, and ones that are abandoned on the way up or down.
func (s site) crowd(picture string) (served int64) {
	var count atomic.Int64
	var clients sync.WaitGroup
	contents := []string{tiny, picture, picture[:900], picture, endless(s)}
	for i := range 50 {
		kind := i % len(contents)
		r := s.form("/api/solve", "file", contents[kind])
		clients.Go(func() {
			switch kind {
			case 3:
				r.Body, r.GetBody = io.NopCloser(io.LimitReader(r.Body, r.ContentLength/2)), nil
				s.send(r)
			case 4:
				ctx, leave := context.WithCancel(s.Context())
				defer leave()
				if response, err := s.Client().Do(r.WithContext(ctx)); err == nil {
					response.Body.Close()
				}
			default:
				status, body := s.send(r)
				want := fmt.Sprintf(`"status":%q`, []string{"unique", "unique", "error"}[kind])
				if status == 200 && strings.Contains(body, want) {
					count.Add(1)
				} else if status != 429 {
					s.Errorf("upload %d: got %d %.300s, want %s or 429", i, status, body, want)
				}
			}
		})
	}
	clients.Wait()
	return count.Load()
}

func TestFiftyUploadsAtOnce(t *testing.T) {
	s := newSite(t, func(c *Config) { c.MaxRequests = 25 }) // more than the abandoned ones can take
	if s.crowd(sample(t, "slitherlink.png")) == 0 {
		t.Error("nobody was served")
	}
	s.waitForEmptyDisk()
	s.expect(s.form("/api/solve", "file", tiny), 200, "unique")
}
