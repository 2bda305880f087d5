package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index"
)

const (
	jsonType = "application/json"
	htmlType = "text/html; charset=utf-8"
)

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	values := []string{contentType, strconv.Itoa(len(body)), "nosniff"} // one allocation for all three
	header := w.Header()
	header["Content-Type"], header["Content-Length"], header["X-Content-Type-Options"] = values[0:1:1], values[1:2:2], values[2:]
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the client has left
}

func sendError(w http.ResponseWriter, status int, message string) {
	body, _ := json.Marshal(map[string]string{"error": message}) // strings always marshal
	send(w, status, jsonType, append(body, '\n'))
}

func sendNotFound(w http.ResponseWriter) {
	var commands []string
	for _, kind := range query.Kinds() {
		commands = append(commands, kind.Name)
	}
	sendError(w, http.StatusNotFound, "nothing is at this address; the explorer is at /, and the API at /api/COMMAND for "+
		strings.Join(commands, ", ")+", show and info")
}

// explain returns the status and the words for a client. An error that is not
// the client's may name a file, so its own words go to the operator alone.
func (s *Server) explain(err error) (status int, message string) {
	switch {
	case query.IsRefusal(err):
		return http.StatusBadRequest, err.Error()
	case errors.Is(err, errNoIndex):
		return http.StatusServiceUnavailable, err.Error()
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, fmt.Sprintf("there was no answer within %v; ask for less, or again when the server is less busy", s.timeout)
	}
	s.notify(err.Error())
	if errors.Is(err, index.ErrDamaged) {
		return http.StatusInternalServerError, "the index is damaged; rebuild it with `seqbayes index --force`"
	}
	return http.StatusInternalServerError, "the server failed; its log says why"
}
