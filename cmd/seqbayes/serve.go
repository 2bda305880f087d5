package main

import (
	"cmp"
	"fmt"
	"net"
	"runtime/debug"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/server"
	"github.com/seqbayes/seqbayes/index/lines"
)

const defaultAddress = "127.0.0.1:11235"

// serveGCPercent lets the heap reach some 16 MB. Little of it lives past a
// request, so at the usual 4 MB the collector would hardly ever rest.
const serveGCPercent = 400

func serveCommand() *cli.Command {
	return &cli.Command{
		Name: "serve", Usage: "run the explorer page and the JSON API", Category: "Learn",
		Description: "The API answers GET /api/COMMAND?terms=1,2,3 as the command does with --json.\n" +
			"A rebuilt index is picked up without a restart.\n\n" + examples("serve", "", "--listen 127.0.0.1:0"),
		Flags:  []cli.Flag{&cli.StringFlag{Name: "listen", Usage: "listen on `HOST:PORT`; port 0 is any free one", Value: defaultAddress}},
		Action: runServe,
	}
}

func runServe(c *cli.Context) error {
	address := c.String("listen")
	if err := cmp.Or(atMost(c, 0), checkAddress(address)); err != nil {
		return err
	}
	s, err := server.New(server.Options{Path: indexPlace(c).path, Notify: notify, Open: func() (*query.Source, error) {
		source, err := openSource(c)
		if err == nil && source.Starter() {
			notify(source.Notice)
		}
		return source, err
	}})
	if err != nil {
		return err
	}
	defer s.Close()
	ctx, stop := interruptible(c.Context)
	defer stop()
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another --listen, such as 127.0.0.1:0 for any free port", err)
	}
	if !server.IsLoopback(listener) {
		notify("other machines can reach this address, and the server asks for no password")
	}
	debug.SetGCPercent(serveGCPercent)
	fmt.Printf("Serving the explorer and the API at http://%s/\n", listener.Addr())
	return s.Serve(ctx, listener)
}

func checkAddress(address string) error {
	_, port, _ := net.SplitHostPort(address)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return query.Refusef("--listen: %s is not a host and a port from 0 to 65535; write it as %s", lines.Quote(address), defaultAddress)
	}
	return nil
}
