// Package batch solves sets of files: in worker processes, in a stable order, and resuming where it stopped.
package batch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// Pool runs requests in worker processes, because a failed OpenCV assertion aborts its process.
// A worker is this same program, whose main must begin with ServeIfWorker. Any number of runs may share a pool.
type Pool struct {
	free chan struct{} // holds a token for each idle worker
	mu   sync.Mutex
	idle []*worker // the last one used goes first, so that no process is started while another waits
}

// NewPool returns a pool of at most so many workers, each started when it is first needed.
func NewPool(jobs int) *Pool {
	p := &Pool{free: make(chan struct{}, jobs)}
	for range jobs {
		p.release(new(worker))
	}
	return p
}

// Close waits for the requests under way and ends every worker.
func (p *Pool) Close() {
	for range cap(p.free) {
		<-p.free
		p.take().stop()
	}
}

// acquire waits for a free worker. Callers are served in order, and must release it.
func (p *Pool) acquire(ctx context.Context) (*worker, error) {
	select {
	case <-p.free:
		return p.take(), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// take is for the holder of a token.
func (p *Pool) take() *worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	w := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return w
}

func (p *Pool) release(w *worker) {
	p.mu.Lock()
	p.idle = append(p.idle, w)
	p.mu.Unlock()
	p.free <- struct{}{}
}

// worker is the parent's end of a process, which may not be running.
type worker struct {
	cmd               *exec.Cmd
	requests, replies *os.File
	encoder           *gob.Encoder // unlike JSON, it keeps file names that are not UTF-8
	decoder           *json.Decoder
	stderr            *firstLines
}

func (w *worker) start() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirRequests.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		requests.Close()
		return err
	}
	defer theirReplies.Close()

	cmd, stderr := exec.Command(self, workerFlag), new(firstLines)
	// The libraries read these as they load. Workers already fill the cores, so more threads only contend.
	cmd.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1", "OPENCV_FOR_THREADS_NUM=1", "OPENBLAS_NUM_THREADS=1", "MALLOC_ARENA_MAX=2")
	cmd.ExtraFiles = []*os.File{theirRequests, theirReplies} // the libraries may print on standard output
	cmd.Stderr = stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // Ctrl-C is for the parent, and a kill must reach Poppler
	if err := cmd.Start(); err != nil {
		requests.Close()
		replies.Close()
		return err
	}
	*w = worker{cmd, requests, replies, gob.NewEncoder(requests), json.NewDecoder(replies), stderr}
	return nil
}

// stop ends the process and its children, and says how it ended.
func (w *worker) stop() string {
	if w.cmd == nil {
		return ""
	}
	_ = syscall.Kill(-w.cmd.Process.Pid, syscall.SIGKILL)
	ending := fmt.Sprint(w.cmd.Wait())
	w.requests.Close()
	w.replies.Close()
	if cause := w.stderr.cause(); cause != "" {
		ending += ": " + cause
	}
	*w = worker{}
	return ending
}

// call sends a request and waits for its reply, for at most limit unless that is 0.
// An error means that the worker was lost; the next call starts another.
func (w *worker) call(ctx context.Context, req request, limit time.Duration) (reply, error) {
	var deadline time.Time
	if limit > 0 {
		deadline = time.Now().Add(limit)
	}
	for {
		fresh := w.cmd == nil
		if fresh {
			if err := w.start(); err != nil {
				return reply{}, fmt.Errorf("cannot start a worker process: %w", err)
			}
		}
		rep, sent, err := w.exchange(ctx, req, deadline)
		if err == nil && ctx.Err() == nil {
			return rep, nil
		}
		switch ending := w.stop(); {
		case ctx.Err() != nil:
			return reply{}, ctx.Err()
		case os.IsTimeout(err):
			return reply{}, fmt.Errorf("it took longer than the limit of %v; raise it with --page-timeout", limit)
		case sent || fresh: // one that died while idle costs nothing
			return reply{}, fmt.Errorf("its worker process crashed or was killed (%s); run again to retry", ending)
		}
	}
}

func (w *worker) exchange(ctx context.Context, req request, deadline time.Time) (rep reply, sent bool, err error) {
	requests, replies := w.requests, w.replies
	setDeadline := func(t time.Time) { _ = cmp.Or(requests.SetDeadline(t), replies.SetDeadline(t)) }
	setDeadline(deadline)
	defer context.AfterFunc(ctx, func() { setDeadline(time.Now()) })()
	if err := w.encoder.Encode(req); err != nil {
		return reply{}, false, err
	}
	err = w.decoder.Decode(&rep)
	return rep, true, err
}

// firstLines keeps what a worker prints up to the first sign of a crash, and drops the stack trace after it.
type firstLines struct {
	text []byte
}

var crashSigns = []string{"what():", "fatal error:", "panic:", "Assertion", "SIG"}

func (f *firstLines) Write(p []byte) (int, error) {
	const most = 4096
	if f.cause() == "" {
		f.text = append(f.text[max(len(f.text)-most, 0):], p...)
	}
	return len(p), nil
}

func (f *firstLines) cause() string {
	for line := range bytes.Lines(f.text) {
		for _, sign := range crashSigns {
			if bytes.Contains(line, []byte(sign)) && bytes.HasSuffix(line, []byte("\n")) {
				return fmt.Sprintf("%.200s", bytes.TrimSpace(line))
			}
		}
	}
	return ""
}
