package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestThePasswordComesFromTheEnvironment(t *testing.T) {
	f := newFolder(t)
	f.write("bin/pdfinfo", "#!/bin/sh\necho \"$@\" \"$"+passwordVariable+"\" >>log\nPATH=${PATH#*:} exec pdfinfo \"$@\"\n")
	f.env = []string{passwordVariable + "=sesame", "PATH=" + f.path("bin") + ":" + os.Getenv("PATH")}
	f.run(0, "solve", "--json", fixture("locked.pdf")).records("unique")
	if log := f.read("log"); strings.Contains(log, "sesame") {
		t.Errorf("a child process was told it:\n%s", log)
	}
	f.run(exitBadInput, "solve", "--password", "wrong", fixture("locked.pdf")).says("the one given is wrong")
}

func TestATerminalAsksForThePassword(t *testing.T) {
	f := newFolder(t)
	user, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	f.must(err)
	defer user.Close()
	f.must(unix.IoctlSetPointerInt(int(user.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(user.Fd()), unix.TIOCGPTN)
	f.must(err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	f.must(err)

	var out bytes.Buffer
	cmd := f.command("solve", "--json", fixture("locked.pdf"))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, &out, tty
	f.must(cmd.Start())
	tty.Close()
	screen := bufio.NewReader(user)
	for _, typed := range []string{"wrong", "sesame"} {
		if prompt, _ := screen.ReadString(':'); !strings.Contains(prompt, "Password for ") {
			t.Fatalf("the screen shows %q", prompt)
		}
		fmt.Fprintln(user, typed)
	}
	f.must(cmd.Wait())
	outcome{T: t, out: out.String()}.records("unique")
}
