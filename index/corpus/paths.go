package corpus

import (
	"context"
	"os"
)

// LoadFiles is [Load] of the files at two paths. An empty namesPath means no names.
func LoadFiles(ctx context.Context, strippedPath, namesPath string) (*Corpus, error) {
	stripped, err := os.Open(strippedPath)
	if err != nil {
		return nil, err
	}
	defer stripped.Close()
	if namesPath == "" {
		return Load(ctx, File{strippedPath, stripped}, File{})
	}
	names, err := os.Open(namesPath)
	if err != nil {
		return nil, err
	}
	defer names.Close()
	return Load(ctx, File{strippedPath, stripped}, File{namesPath, names})
}
