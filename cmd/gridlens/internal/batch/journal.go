package batch

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gridlens/gridlens/puzzle"
)

// stateFolder, inside an output folder, holds a journal for each output.
const stateFolder = ".gridlens"

// journal remembers the finished parts of one input: its pages, or its puzzles. It is only a cache,
// so a failure to read or write it costs time and nothing else. The zero value remembers nothing.
type journal struct {
	mu     sync.Mutex
	file   *os.File
	parts  map[int]note
	output string // the digest of the output that shows these parts
	shown  string // the digest of what else that output shows
	wrote  string // the digest of the last output, even if the input has changed since
}

// note is one line of a journal: its Key, then Parts as they finish, then its Output.
type note struct {
	Key     string        `json:",omitempty"`
	Part    int           `json:",omitempty"`
	Timeout time.Duration `json:",omitempty"`
	Inputs  string        `json:",omitempty"` // a digest of what else the part or the output was made from
	Results []Result      `json:",omitempty"`
	Output  string        `json:",omitempty"`
}

// openJournal keeps the notes that were made under the same key, up to the first that is cut off.
func openJournal(path, key string) *journal {
	j := &journal{parts: map[int]note{}}
	if os.MkdirAll(filepath.Dir(path), 0o777) != nil {
		return j
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return j
	}
	keep := j.load(file, key)
	if file.Truncate(keep) != nil {
		file.Close()
		return j
	}
	j.file = file
	if keep == 0 {
		j.add(note{Key: key})
	}
	return j
}

// load returns how many bytes hold notes that are still good.
func (j *journal) load(r io.Reader, key string) (keep int64) {
	current := false
	for lines := bufio.NewReader(r); ; {
		var n note
		line, err := lines.ReadBytes('\n')
		if err != nil || json.Unmarshal(line, &n) != nil {
			return keep
		}
		if n.Key != "" {
			current = n.Key == key
		}
		if n.Output != "" {
			j.wrote = n.Output
		}
		if !current {
			continue
		}
		keep += int64(len(line))
		j.output, j.shown = n.Output, n.Inputs
		if n.Part > 0 {
			j.parts[n.Part] = n
		}
	}
}

func (j *journal) add(n note) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.output, j.shown = n.Output, n.Inputs
	if j.file != nil {
		_ = json.NewEncoder(j.file).Encode(n)
	}
}

// recall returns a part's results, unless they had other inputs or might come out better under this time limit.
func (j *journal) recall(part int, timeout time.Duration, inputs string) ([]Result, bool) {
	n, ok := j.parts[part]
	delete(j.parts, part)
	unsolved := slices.ContainsFunc(n.Results, func(r Result) bool { return r.Record.Status != puzzle.StatusUnique })
	return n.Results, ok && n.Inputs == inputs && (n.Timeout == timeout || !unsolved)
}

func (j *journal) close() {
	if j.file != nil {
		j.file.Close()
	}
}

// journalKey changes with anything that could change an input's results: its content, the options, and this program.
func journalKey(content string, c Config) string {
	options := c.Options
	options.Timeout, options.Password = 0, ""
	if c.Grading != nil {
		content += c.Grading.digest
	}
	return digest(fmt.Appendf(nil, "%s %s %#v %v %v %v", content, programStamp(), options, c.Pages, c.Previews, c.Prints))
}

var programStamp = sync.OnceValue(func() string {
	self, _ := os.Executable()
	return digestFile(self)
})

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// digestFile returns "" for anything but a regular file that can be read.
func digestFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}
