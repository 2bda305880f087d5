package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestAnswers(t *testing.T) {
	f := newFixture(t)
	for target, terms := range map[string]string{
		"predict?terms=1,2,3&top=5":             `["1","2","3"]`,
		"predict?terms=1%3B-2":                  `["1","-2"]`,
		"predict?terms=":                        `[]`,
		"predict?terms=A45:3&hypotheses=50%25":  `["0","1","1"]`,
		"search?terms=5+_+13&ignore-signs":      `["5","_","13"]`,
		"minimax?terms=987654321&play=true":     `["987654321"]`,
		"interleave?terms=1,2&schedule=64":      `["1","2"]`,
		"predict?terms=1+5%0D%0A2+6%0D%0A3+7":   `["5","6","7"]`,
		"jit?terms=1&start=1&step=1.5x&top=999": `["1"]`,
	} {
		if status, o := f.api(target); status != http.StatusOK || string(o.Terms) != terms || o.Notice == "" || o.Credit == "" {
			t.Errorf("%s: %d, %+v", target, status, o)
		}
	}
	if _, o := f.api("show?id=A45"); o.ID != "A000045" {
		t.Errorf("show: %+v", o)
	}
	if notice := f.get("/api/predict?terms=1+5%0A2+6").Header().Get(noticeHeader); !strings.Contains(notice, "b-file") {
		t.Errorf("the notice for a b-file is %q", notice)
	}
}

func TestRefusals(t *testing.T) {
	f := newFixture(t)
	for target, want := range map[string]string{
		"predict":                        "400 the parameter terms is missing",
		"predict?terms=1;2":              "400 the query string does not parse",
		"predict?terms=1&hypotheses=10%": "400 the query string does not parse",
		"predict?terms=1&terms=2":        `400 the parameter "terms" is given more than once`,
		"predict?terms=1&top=1&top=1":    `400 the parameter "top" is given more than once`,
		"predict?terms=1&file=x":         `400 predict has no option "file"`,
		"predict?terms=1&index=x":        `400 predict has no option "index"`,
		"predict?terms=1&top=-1":         "400 --top:",
		"predict?terms=1.5":              `400 "1.5" at position 1`,
		"interleave?terms=1&schedule=65": "400 --schedule: the server allows at most 64",
		"guess?terms=1&budget=5000001":   "400 --budget: the server allows at most 5,000,000",
		"guess?terms=1&next=21":          "400 --next: the server allows at most 20",
		"show":                           "400 show needs the id",
		"show?id=nothing":                "400 the starter corpus has no sequence",
		"info?id=A45":                    `400 info has no option "id"`,
		"export":                         "404 nothing is at this address",

		"predict?terms=" + strings.Repeat("1,", maxQueryBytes/2): "414 a query string may have at most",
	} {
		if status, o := f.api(target); !strings.HasPrefix(fmt.Sprint(status, " ", o.Error), want) {
			t.Errorf("%.40s: got %d %s, want %s", target, status, o.Error, want)
		}
	}
	if reply := f.do(httptest.NewRequest(http.MethodPost, "http://localhost/api/info", nil)); reply.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d", reply.Code)
	}
}

func TestRowsAreNeverCutSilently(t *testing.T) {
	f := newFixture(t)
	targets := []string{"predict?terms=7", "grow?terms=7", "search?terms=7", "interleave?schedule=2&terms=8,7"}
	for _, rows := range []int{maxRows, maxRows + 1} {
		f.use(numbered(rows), "")
		for _, target := range targets {
			for _, top := range []string{"0", "99999999999999999999"} {
				if status, o := f.api(target + "&top=" + top); (status == http.StatusBadRequest) != (rows > maxRows) {
					t.Errorf("%s of %d rows: %d %s", target, rows, status, o.Error)
				}
			}
		}
		if _, o := f.api("predict?terms=7&top=1000"); len(o.Predictions) != maxRows {
			t.Errorf("got %d rows", len(o.Predictions))
		}
	}
}

func TestOnlyLocalHostNames(t *testing.T) {
	f := newFixture(t)
	for host, allowed := range map[string]bool{
		"localhost": true, "LocalHost:80": true, "127.0.0.1:11235": true, "[::1]:11235": true, "[::1]": true,
		"example.com": false, "localhost.example.com:11235": false, "127.0.0.1.example.com": false,
	} {
		r := httptest.NewRequest(http.MethodGet, "/api/info", nil)
		r.Host = host
		if reply := f.do(r); (reply.Code == http.StatusOK) != allowed || reply.Header().Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: %d, %v", host, reply.Code, reply.Header())
		}
	}
}

func TestCostlyQueriesWaitTheirTurn(t *testing.T) {
	f := newFixture(t)
	for range cap(f.slots) {
		f.slots <- struct{}{}
	}
	left, leave := context.WithCancel(t.Context())
	leave()
	f.timeout = time.Hour
	if reply := f.do(httptest.NewRequestWithContext(left, http.MethodGet, "http://localhost/api/robust?terms=1", nil)); reply.Code == http.StatusOK {
		t.Error("a client that left was answered")
	}
	f.timeout = time.Millisecond
	if status, _ := f.api("search?terms=1"); status != http.StatusServiceUnavailable {
		t.Errorf("search on a busy server: %d", status)
	}
	if status, _ := f.api("predict?terms=1"); status != http.StatusOK {
		t.Errorf("predict on a busy server: %d", status)
	}
	<-f.slots
	f.timeout = time.Hour
	for range 2 { // the first gives its turn back
		if status, _ := f.api("search?terms=1"); status != http.StatusOK {
			t.Errorf("search in its turn: %d", status)
		}
	}
}

// FuzzQueryString checks that no request gets a failure that is not the client's.
func FuzzQueryString(f *testing.F) {
	f.Add("terms=1,2,3&top=0")
	f.Add("terms=_,1&errors=99999999999999999999&noise=1e-300..1")
	f.Add("terms=%ff%0a&model=%00&=&&")
	f.Add("model=interleave&terms=1+2+3&schedule=triangular")
	s := newFixture(f)
	f.Fuzz(func(t *testing.T, rawQuery string) {
		for _, path := range []string{"/", "/api/predict", "/api/robust", "/api/show"} {
			r := httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil)
			r.URL.RawQuery = rawQuery
			if reply := s.do(r); reply.Code >= http.StatusInternalServerError {
				t.Errorf("%s?%s: %d %s", path, rawQuery, reply.Code, reply.Body)
			}
		}
	})
}
