package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/server"
)

type serveCommand struct {
	readingFlags
	server.Config
	addr      string
	lan       bool
	uploadMiB int64
}

const (
	defaultPort = "8419"
	usualJobs   = 4 // A worker takes about 400 MB for a phone's photo.
)

func newServeCommand() *cobra.Command {
	var s serveCommand
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web page and the HTTP API",
		Long: `Serve runs the web page and the HTTP API until Ctrl-C, for this machine alone.
With --lan it serves the local network behind a random token, and prints the
address as a QR code for a phone.`,
		Example: `  gridlens serve
  gridlens serve --lan`,
		Args: cobra.NoArgs,
		RunE: s.execute,
	}
	flags := cmd.Flags()
	flags.StringVar(&s.addr, "addr", "", "the `HOST:PORT` to listen on (default 127.0.0.1:"+defaultPort+", or :"+defaultPort+" with --lan)")
	flags.BoolVar(&s.lan, "lan", false, "serve the local network, behind a random token")
	flags.IntVarP(&s.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), usualJobs), "read `N` pages at once")
	flags.IntVar(&s.MaxRequests, "max-requests", 8, "take `N` requests at once, and answer 429 to more")
	flags.Int64Var(&s.uploadMiB, "max-upload", 64, "the largest upload, in `MiB`")
	flags.DurationVar(&s.Timeout, "timeout", 30*time.Second, "time limit for each puzzle")
	return cmd
}

// address refuses to open the server to other machines without a token.
func (s *serveCommand) address() (*net.TCPAddr, error) {
	switch {
	case s.addr == "" && s.lan:
		s.addr = ":" + defaultPort
	case s.addr == "":
		s.addr = "127.0.0.1:" + defaultPort
	}
	address, err := net.ResolveTCPAddr("tcp", s.addr)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--addr: %w", err)
	case !s.lan && !address.IP.IsLoopback():
		return nil, fmt.Errorf("--addr: other machines could reach %s; add --lan, which guards it with a token", s.addr)
	}
	return address, nil
}

func (s *serveCommand) execute(cmd *cobra.Command, _ []string) error {
	if s.MaxRequests < 1 || s.uploadMiB < 1 || s.uploadMiB > 2048 || s.Timeout <= 0 {
		return errors.New("--max-requests and --timeout must be above 0, and --max-upload from 1 to 2048")
	}
	if _, err := s.config(); err != nil {
		return err
	}
	address, err := s.address()
	if err != nil {
		return err
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another with --addr", err)
	}
	if s.MaxUpload = s.uploadMiB << 20; s.lan {
		s.Token = rand.Text()
	}
	pool := s.newPool()
	defer pool.Close()
	web := &http.Server{
		Handler:           server.New(pool, s.Config),
		BaseContext:       func(net.Listener) context.Context { return cmd.Context() },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
	}
	s.announce(cmd.OutOrStdout(), listener.Addr().(*net.TCPAddr).AddrPort())
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err = <-failed:
	case <-cmd.Context().Done():
	}
	return errors.Join(err, shutDown(web))
}

// shutDown ends uploads that are still coming in, and gives their handlers time to remove their files.
func shutDown(web *http.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if web.Shutdown(ctx) == nil {
		return nil
	}
	defer time.Sleep(500 * time.Millisecond)
	return web.Close()
}

func (s *serveCommand) announce(out io.Writer, listening netip.AddrPort) {
	hosts := []netip.Addr{listening.Addr().Unmap()}
	if hosts[0].IsUnspecified() {
		own, _ := net.InterfaceAddrs()
		hosts = reachable(own)
	}
	for i, host := range hosts {
		url := "http://" + netip.AddrPortFrom(host, listening.Port()).String() + "/"
		if s.lan {
			url += "?token=" + s.Token
		}
		if i > 0 {
			fmt.Fprintln(out, "  or", url)
			continue
		}
		if code, err := qrcode.New(url, qrcode.Low); s.lan && err == nil {
			for line := range strings.Lines(code.ToSmallString(false)) {
				if isTerminal(out) { // A camera needs dark on light, whatever the terminal's colours.
					line = "\x1b[97;40m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n"
				}
				fmt.Fprint(out, line)
			}
		}
		fmt.Fprintln(out, "Open", url)
	}
	fmt.Fprintln(out, "Ctrl-C stops the server.")
}

// reachable lists the IPv4 addresses that a phone might reach, the likeliest first. Containers' bridges are mostly in 172.16/12.
func reachable(own []net.Addr) []netip.Addr {
	var hosts []netip.Addr
	for _, address := range own {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
			hosts = append(hosts, prefix.Addr())
		}
	}
	rank := func(host netip.Addr) int { return slices.Index([]byte{172, 10, 192}, host.As4()[0]) }
	slices.SortStableFunc(hosts, func(a, b netip.Addr) int { return rank(b) - rank(a) })
	if len(hosts) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	return hosts
}
