package server

import (
	"net/http"
	"testing"
)

// Lines may be added here, and none changed: clients rely on each.
func TestNoReleasedRouteOrFormFieldHasGone(t *testing.T) {
	s := newSite(t, nil)
	const attempt = `{"puzzle":` + tiny + `,"solution":{"lines":["┌─┐","└─┘"]}}`
	s.expect(s.request(http.MethodGet, "/", ""), http.StatusOK, "<html")
	s.expect(s.request(http.MethodGet, "/api/genres", ""), http.StatusOK, `"genres":[{`, `"variants":[{`)
	s.expect(s.request(http.MethodPost, "/api/hint", tiny), http.StatusOK, `"status":"step"`)
	s.expect(s.request(http.MethodPost, "/api/check", attempt), http.StatusOK, `"status":"right"`)
	s.expect(s.form("/api/solve", "link", tinyLink), http.StatusOK, `"status":"unique"`)
	for field, value := range map[string]string{
		"genre": "slitherlink", "variant": "killer", "optimize": "true", "stars": "2", "fleet": "2,1",
		"words": "ONE,TWO", "letters": "ABC", "mines": "3", "pages": "1", "password": "secret", "timeout": "10s",
	} {
		s.expect(s.form("/api/solve", "file", tiny, field, value), http.StatusOK, `"status":`)
	}
}
