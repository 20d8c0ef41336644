package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/source"
)

const passwordVariable = "GRIDLENS_PASSWORD"

// takePassword returns the environment's password, and keeps it from the processes that are started later.
func takePassword() string {
	defer os.Unsetenv(passwordVariable)
	return os.Getenv(passwordVariable)
}

// askPassword asks at a terminal for the password of the first locked PDF among the files named.
// It returns "" if there is none, or nobody to ask.
func askPassword(cmd *cobra.Command, set *batch.Set) (string, error) {
	const tries = 3
	keyboard, ok := cmd.InOrStdin().(*os.File)
	if !ok || !isTerminal(keyboard) || !isTerminal(cmd.ErrOrStderr()) {
		return "", nil
	}
	for _, in := range set.Named() {
		password, try := "", 0
		for ; try < tries && isLocked(cmd, in.Path, password); try++ {
			cmd.PrintErrf("Password for %s: ", terminal.Clean(in.Name))
			var err error
			if password, err = readSecret(cmd, int(keyboard.Fd())); err != nil || password == "" {
				return "", err
			}
		}
		if try > 0 {
			return password, nil
		}
	}
	return "", nil
}

func isLocked(cmd *cobra.Command, path, password string) bool {
	file, err := source.Open(cmd.Context(), path, password)
	if err == nil {
		file.Close()
	}
	return errors.Is(err, source.ErrPassword)
}

// readSecret turns the terminal's echo back on even at Ctrl-C.
func readSecret(cmd *cobra.Command, keyboard int) (string, error) {
	defer cmd.PrintErrln()
	before, err := term.GetState(keyboard)
	if err != nil {
		return "", err
	}
	typed := make(chan []byte, 1)
	go func() {
		secret, _ := term.ReadPassword(keyboard) // The end of input gives no password.
		typed <- secret
	}()
	select {
	case secret := <-typed:
		return string(secret), nil
	case <-cmd.Context().Done():
		return "", errors.Join(cmd.Context().Err(), term.Restore(keyboard, before))
	}
}
