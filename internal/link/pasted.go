package link

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// hosts run puzz.link's code, and share its links.
var hosts = []string{"puzz.link", "pzv.jp", "pzplus.tck.mn", "pzprxs.vercel.app"}

var (
	address = regexp.MustCompile(`^(?i:(https?://)?(?:www\.)?)([^/?#]*)(/?)[^?#]*\??([^#]*)`)
	// Chat programs escape some characters. Nothing else is unescaped, because % also starts a large number.
	escapes = strings.NewReplacer("%2F", "/", "%2f", "/", "%2B", "+", "%2b", "+", "%3A", ":", "%3a", ":", "%3D", "=", "%3d", "=", "?", "&")
	// wrapped matches a link in brackets or quotes, as mail, Markdown and spreadsheets have it.
	wrapped = regexp.MustCompile(`^(?:<(.*)>|"(.*)"|'(.*)'|\[.*\]\((http.*)\))$`)
	// inner matches a link that is a parameter of another.
	inner = regexp.MustCompile(`(?i)[?#&]\w+=(https?(?::|%3A)[^&#]*)`)
)

// IsURL reports whether an input is a web address rather than a path: it starts
// with http:// or https://, or with one of puzz.link's hosts and a slash.
func IsURL(input string) bool {
	parts := address.FindStringSubmatch(unwrapped(input))
	return parts[1] != "" || parts[3] != "" && isHost(parts[2])
}

func isHost(name string) bool { return slices.Contains(hosts, strings.ToLower(name)) }

func unwrapped(pasted string) string {
	return wrapped.ReplaceAllString(strings.TrimSpace(pasted), "$1$2$3$4")
}

// queryOf returns the query of a puzz.link URL, also from inside a Penpa+ link or a site's redirection.
func queryOf(pasted string) (query string, ok bool) {
	const deepest = 3
	link := unwrapped(pasted)
	for range deepest {
		if parts := address.FindStringSubmatch(link); isHost(parts[2]) {
			return escapes.Replace(parts[4]), true
		}
		parameter := inner.FindStringSubmatch(link)
		if parameter == nil {
			break
		}
		if link = parameter[1]; !strings.Contains(link, "?") {
			link, _ = url.PathUnescape(link)
		}
	}
	return "", false
}
