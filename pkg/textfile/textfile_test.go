package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(text string, bigEndian bool) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		raw = append(raw, byte(unit), byte(unit>>8))
	}
	return string(raw)
}

func TestEverySavedFormReadsAndEditsAlike(t *testing.T) {
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	for name, save := range map[string]func(string) string{
		"plain":     func(text string) string { return text },
		"BOM":       func(text string) string { return "\ufeff" + text },
		"CRLF":      crlf,
		"CR":        func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"UTF-16 LE": func(text string) string { return inUTF16(crlf(text), false) },
		"UTF-16 BE": func(text string) string { return inUTF16(text, true) },
	} {
		t.Run(name, func(t *testing.T) {
			const text = "规则 😀\nold\nend\n"
			raw := []byte(save(text))
			if got := Decode(raw); got != text {
				t.Errorf("Decode = %q", got)
			}
			start := strings.Index(text, "old")
			got, err := Splice(raw, start, start+len("old\n"), "新\nnew\n")
			if want := save("规则 😀\n新\nnew\nend\n"); err != nil || string(got) != want {
				t.Errorf("Splice = %q, %v; want %q", got, err, want)
			}
			if got, want := Rewrite(raw, []byte("a\n界\n")), save("a\n界\n"); string(got) != want {
				t.Errorf("Rewrite = %q, want %q", got, want)
			}
		})
	}
}

func TestSpliceKeepsForeignBytesAndMixedLineEnds(t *testing.T) {
	const raw = "\xb9\xe6\xd4\xf2\r\na\nb\r\n"
	end := len(Decode([]byte(raw)))
	got, err := Splice([]byte(raw), end, end, "c\n")
	if err != nil || string(got) != raw+"c\r\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDecodedTextOutlivesItsBuffer(t *testing.T) {
	raw := []byte("plain text")
	text := Decode(raw)
	if clear(raw); text != "plain text" {
		t.Errorf("got %q", text)
	}
}

func TestSpliceRefusesBrokenUTF16(t *testing.T) {
	if got, err := Splice([]byte("\xff\xfea\x00\x00\xd8"), 0, 0, "x"); err == nil {
		t.Errorf("got %q", got)
	}
}

func TestReadLimitIsExact(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if _, err := Read(path, 1024); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing: %v", err)
	}
	if err := os.WriteFile(path, make([]byte, 1025), 0o644); err != nil {
		t.Fatal(err)
	}
	if text, err := Read(path, 1025); err != nil || len(text) != 1025 {
		t.Errorf("at the limit: %d bytes, %v", len(text), err)
	}
	if _, err := Read(path, 1024); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "1 KiB") {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := Read(filepath.Dir(path), 1024); !errors.Is(err, ErrNotRegular) {
		t.Errorf("folder: %v", err)
	}
}
