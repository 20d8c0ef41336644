package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// onPage2 has a worker run a shell command as it renders a PDF's second page. $PPID is that worker.
func (f *folder) onPage2(action string) {
	tool, err := exec.LookPath("pdftoppm")
	f.must(err)
	f.write("bin/pdftoppm", fmt.Sprintf("#!/bin/sh\nif [ $2 = 2 ]; then %s; fi\nexec %s \"$@\"\n", action, tool))
	f.env = []string{"PATH=" + f.path("bin") + ":" + os.Getenv("PATH")}
}

const hang = `echo $PPID $$ >pids.new; mv pids.new pids; exec sleep 600`

func (f *folder) await(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("still waiting for %s", what)
		}
	}
}

// awaitEnd waits for the hung worker and its child to be gone, or to be zombies.
func (f *folder) awaitEnd() {
	f.Helper()
	for pid := range strings.FieldsSeq(f.read("pids")) {
		f.await("process "+pid+" to end", func() bool {
			stat, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}

func TestALostWorkerCostsOnePage(t *testing.T) {
	for _, signal := range []string{"KILL", "ABRT"} {
		t.Run(signal, func(t *testing.T) {
			f := newFolder(t)
			args := []string{"solve", "--json", "-j", "1", "--pages", "1-3", fixture("pages.pdf"), "-o", "out"}
			f.onPage2("kill -" + signal + " $PPID")
			records := f.run(exitBadInput, args...).says("crashed or was killed").records("unique error unique")
			if records[1].Page != 2 {
				t.Errorf("got %+v", records[1])
			}
			f.wantInk("out/pages.solved.pdf", "", records[2])

			f.env = nil
			f.wantInk("out/pages.solved.pdf", "", f.run(0, args...).records("unique unique unique")[1])
		})
	}
}

func TestAHungPageIsGivenUp(t *testing.T) {
	f := newFolder(t)
	f.onPage2(hang)
	f.run(exitBadInput, "solve", "--json", "--pages", "2", "--page-timeout", "5s", fixture("pages.pdf")).says("longer than the limit of 5s").records("error")
	f.awaitEnd()
}

func TestAnInterruptedRunLeavesNoWorkerAndResumes(t *testing.T) {
	for signal, code := range map[syscall.Signal]int{syscall.SIGINT: int(exitInterrupted), syscall.SIGKILL: -1} {
		t.Run(signal.String(), func(t *testing.T) {
			f := newFolder(t)
			args := []string{"solve", "-j", "1", "--pages", "1-2", fixture("pages.pdf"), "-o", "out/a.pdf"}
			f.onPage2(hang)
			cmd := f.command(args...)
			stdout, err := cmd.StdoutPipe()
			f.must(err)
			f.must(cmd.Start())
			_, err = bufio.NewReader(stdout).ReadString('\n') // page 1 is done
			f.must(err)
			f.await("page 2", func() bool { _, err := os.Stat(f.path("pids")); return err == nil })
			f.must(cmd.Process.Signal(signal))
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() != code {
				t.Errorf("got %v, want exit code %d", err, code)
			}
			f.awaitEnd()
			if _, err := os.Stat(f.path("out/a.pdf")); err == nil {
				t.Error("an unfinished output was written")
			}

			f.env = nil
			f.run(0, args...).says("Solved 2 of 2", "1 kept from the last run")
			f.wantFiles("out", "a.pdf")
		})
	}
}
