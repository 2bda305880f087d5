package server

import (
	"bytes"
	"net/http"
	"sync"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
)

// noticeHeader carries what the command line would say on stderr of how it read the terms.
const noticeHeader = "Seqbayes-Notice"

// largestPooled keeps one large answer from holding its memory for good.
const largestPooled = 64 << 10

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *Server) serveAPI(w http.ResponseWriter, r *http.Request, command string) {
	if _, known := s.kinds[command]; !known && command != "show" && command != "info" {
		sendNotFound(w)
		return
	}
	body := buffers.Get().(*bytes.Buffer)
	if err := s.answerAPI(body, w.Header(), r, command); err != nil {
		status, message := s.explain(err)
		sendError(w, status, message)
	} else {
		send(w, http.StatusOK, jsonType, body.Bytes())
	}
	if body.Reset(); body.Cap() <= largestPooled {
		buffers.Put(body)
	}
}

// answerAPI writes what the command would print with --json.
func (s *Server) answerAPI(body *bytes.Buffer, header http.Header, r *http.Request, command string) error {
	p, err := parseParameters(r.URL.RawQuery)
	if err != nil {
		return err
	}
	e, err := s.index.acquire()
	if err != nil {
		return err
	}
	defer e.release()

	var answer query.Answer
	var notices []string
	if kind, isQuery := s.kinds[command]; !isQuery {
		answer, err = lookUp(e.Source, command, p)
	} else if terms, found := p.take("terms"); found {
		answer, notices, err = s.ask(r.Context(), e.Source, kind, terms, p)
	} else {
		err = query.Refusef("the parameter terms is missing; ask as in /api/%s?terms=1,2,3, or with terms= for the empty history", command)
	}
	if err != nil {
		return err
	}
	for _, notice := range notices {
		header.Add(noticeHeader, format.Plain(notice))
	}
	return answer.WriteJSON(body, e.Source)
}

// lookUp answers show or info.
func lookUp(source *query.Source, command string, p parameters) (query.Answer, error) {
	id, found := "", false
	if command == "show" {
		id, found = p.take("id")
	}
	switch {
	case len(p) > 0:
		return query.Answer{}, query.Refusef("%s has no option %s", command, lines.Quote(p[0][0]))
	case command == "info":
		return query.Answer{Result: query.Describe(source.Index.Info())}, nil
	case !found:
		return query.Answer{}, query.Refusef("show needs the id of a sequence, as in /api/show?id=A45")
	}
	return source.Show(id)
}
