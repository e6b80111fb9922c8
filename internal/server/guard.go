package server

import (
	"crypto/subtle"
	"net"
	"net/http"
)

const (
	tokenKey = "token"
	// maxFormBytes has room for every ship of a very large navy.
	maxFormBytes = 4 << 20

	// Inline style attributes size the bars. No inline script, and nothing from another host, is allowed.
	securityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
		"img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

// guard keeps out other users of the computer, who lack the token, and other pages in
// the player's browser, which send its cookie but come under their own Host or Origin.
func (s *Server) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	// Cookies ignore the port, so two copies of the app need two names.
	cookie := &http.Cookie{
		Name:     "aurorasim-" + port,
		Value:    s.token,
		Path:     "/",
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", securityPolicy)
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		ownHost := r.Host == "127.0.0.1:"+port || r.Host == "localhost:"+port
		origin := r.Header.Get("Origin")
		sent, _ := r.Cookie(cookie.Name)
		switch {
		case !ownHost || (origin != "" && origin != "http://"+r.Host):
			http.Error(w, "aurorasim answers only its own pages.", http.StatusForbidden)
			return
		case s.isToken(r.URL.Query().Get(tokenKey)):
			http.SetCookie(w, cookie)
		case sent == nil || !s.isToken(sent.Value):
			http.Error(w, "Open the address that aurorasim printed when it started, or start it again.",
				http.StatusUnauthorized)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		if err := r.ParseForm(); err != nil {
			http.Error(w, "The request cannot be read: "+err.Error(), http.StatusBadRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) isToken(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(s.token)) == 1
}
