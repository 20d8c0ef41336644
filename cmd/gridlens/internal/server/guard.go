package server

import (
	"crypto/sha256"
	"crypto/subtle"
	_ "embed"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps out other sites' pages, and anyone without the token.
func (s *server) guard(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		switch origin := r.Header.Get("Origin"); {
		case !isOwnHost(r):
			refuse(w, refusal{http.StatusForbidden, "the Host header is not this server's address; use the address that `gridlens serve` printed"})
		case origin != "" && origin != "http://"+r.Host:
			refuse(w, refusal{http.StatusForbidden, "requests from other sites' pages are refused"})
		case s.Token == "":
			next.ServeHTTP(w, r)
		case r.Method == http.MethodGet && s.isToken(r.URL.Query().Get("token")):
			// The token moves to a cookie, out of the address bar.
			http.SetCookie(w, &http.Cookie{Name: cookieName(r), Value: s.Token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
			http.Redirect(w, r, "/", http.StatusSeeOther)
		case s.showsToken(r):
			next.ServeHTTP(w, r)
		case r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html") && !strings.HasPrefix(r.URL.Path, "/api/"):
			header.Set("WWW-Authenticate", "Bearer")
			askForToken(w)
		default:
			header.Set("WWW-Authenticate", "Bearer")
			refuse(w, refusal{http.StatusUnauthorized, "this server needs its token; open the whole address that `gridlens serve` printed, or scan its QR code"})
		}
	}
}

//go:embed locked.html
var lockedPage string

// askForToken answers a browser. The style sheet is behind the token too, so the page brings its own.
func askForToken(w http.ResponseWriter) {
	_, style, _ := strings.Cut(lockedPage, "<style>")
	style, _, _ = strings.Cut(style, "</style>")
	hash := sha256.Sum256([]byte(style))
	w.Header().Set("Content-Security-Policy", strings.Replace(policy, "style-src 'self'", "style-src 'sha256-"+base64.StdEncoding.EncodeToString(hash[:])+"'", 1))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusUnauthorized)
	_, _ = io.WriteString(w, lockedPage)
}

// isOwnHost accepts no name but localhost, since anyone can point a name at this machine.
func isOwnHost(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	named, err := netip.ParseAddr(host)
	if err != nil {
		return strings.EqualFold(host, "localhost")
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return named.IsLoopback() || ok && named.Unmap() == local.AddrPort().Addr().Unmap()
}

// cookieName has the port in it, because browsers share cookies between ports.
func cookieName(r *http.Request) string { return "gridlens" + (&url.URL{Host: r.Host}).Port() }

func (s *server) showsToken(r *http.Request) bool {
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok {
		return s.isToken(token)
	}
	cookie, err := r.Cookie(cookieName(r))
	return err == nil && s.isToken(cookie.Value)
}

func (s *server) isToken(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(s.Token)) == 1
}
