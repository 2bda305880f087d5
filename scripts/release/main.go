// Release builds the archives of a release, and their checksums. Run it from
// the top of the checkout:
//
//	go run ./scripts/release [-out dist] [OS/ARCH...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	if flag.NArg() > 0 {
		platforms = flag.Args()
	}
	if err := release(*out); err != nil {
		log.Fatal(err)
	}
}

func release(out string) error {
	said, err := exec.Command("go", "run", "./cmd/seqbayes", "--version").Output()
	if err != nil {
		return fmt.Errorf("asking ./cmd/seqbayes for its version: %w", err)
	}
	version := strings.TrimSpace(strings.TrimPrefix(string(said), "seqbayes version"))
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		name, archive, err := pack(fmt.Sprintf("seqbayes-%s-%s-%s", version, system, arch), system, arch)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// pack returns an archive of one folder, with the program and its manual.
func pack(folder, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "seqbayes-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	if err := assemble(filepath.Join(stage, folder), system, arch); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	name, write := folder+".tar.gz", writeTar
	if system == "windows" {
		name, write = folder+".zip", writeZip
	}
	err = write(&packed, os.DirFS(stage))
	return name, packed.Bytes(), err
}

func assemble(folder, system, arch string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o666)
		}
		if err != nil {
			return err
		}
	}
	compile := exec.Command("go", "build", "-tags", "urfave_cli_no_docs", "-trimpath", "-ldflags", "-s -w", "-o", folder, "./cmd/seqbayes")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	return compile.Run()
}

func writeTar(w io.Writer, files fs.FS) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	return errors.Join(archive.AddFS(files), archive.Close(), zipped.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
