package toolcall

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func remove(path string) Part { return Part{Effect: Removes, Path: path} }

// xIn is the line "x", written to each of the files.
func xIn(paths ...string) (parts []Part) {
	for _, path := range paths {
		parts = append(parts, write(path, "x\n"))
	}
	return parts
}

func wantChanges(t *testing.T, cases map[string][]Part) {
	t.Helper()
	t.Setenv("HOME", "/home/u")
	t.Setenv("USERPROFILE", "/home/u")
	for command, want := range cases {
		got, err := shellChanges(command, "")
		if diff := cmp.Diff(want, got, butFragment); err != nil || diff != "" {
			t.Errorf("%s: error %v, diff:\n%s", command, err, diff)
		}
	}
}

func TestShellWrites(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`declare -A v=([db:5432]=up [web app]=up); v[@types/node]=20; echo x > f`: xIn("f"),
		`fi; make 2>&1 >/dev/null`:                         nil,
		"cat > f <<'E'\n$a \\$ `b`\nE":                     {write("f", "$a \\$ `b`\n")},
		"a=1\ncat <<E >>f\n$a \\$b\nE":                     {write("f", "1 $b\n")},
		"cat <<-E >f\n\t\ta\n\tE":                          {write("f", "a\n")},
		"cat >f <<E\nnever closed\n":                       {write("f", "never closed\n")},
		"cat <<E | sudo tee -a f g >/dev/null\na\nE":       {write("f", "a\n"), write("g", "a\n")},
		`tee f <<<"a b"`:                                   {write("f", "a b\n")},
		`echo -ne 'a\tb' "c"d >| "my file"`:                {write("my file", "a\tb cd")},
		`echo $'\x61' &> f`:                                {write("f", "a\n")},
		`printf '%s=%s\n' a 1 b 2 > f`:                     {write("f", "a=1\nb=2\n")},
		`{ echo a; echo b; } > f`:                          {write("f", "a\nb\n")},
		`cd src && echo a > f; (cd x); echo b > ../g`:      {write("src/f", "a\n"), write("g", "b\n")},
		`export d=src; echo a > "$PWD/$d/f"`:               {write("src/f", "a\n")},
		`echo a > ~/f`:                                     {write("/home/u/f", "a\n")},
		`if try; then echo a > f; else echo b > g; fi`:     {write("f", "a\n"), write("g", "b\n")},
		`for n in a b; do echo x > $n.go; done`:            {write("a.go", "x\n"), write("b.go", "x\n")},
		`bash -lc "echo a > f"`:                            {write("f", "a\n")},
		"bash <<'E'\necho a > f\nE":                        {write("f", "a\n")},
		"echo \"$(cat <<'E'\na\nE\n)\" > f":                {write("f", "a\n")},
		`cd a; echo a > "$(pwd)/f"; cd -; echo b > g`:      {write("a/f", "a\n"), write("g", "b\n")},
		`r=$PWD; pushd a; echo a > $r/f; popd; echo b > g`: {write("f", "a\n"), write("g", "b\n")},
		"cat > f <<E\n`a(` ${b.c}\nE\necho b > g":          {write("f", "`a(` ${b.c}\n"), write("g", "b\n")},
		"read -rd '' a <<'E'\na\nE\necho \"$a\" > f":       {write("f", "a\n")},
		`echo a | sudo -u www tee f`:                       {write("f", "a\n")},
		`for i in {1..2000}; do env A=$i ./try; done`:      nil,
		"w() { cat > \"$1\"; w; }\nw f <<E\na\nE":          {write("f", "a\n")},
		`timeout 5s sh -c "echo a > f"`:                    {write("f", "a\n")},
		`echo a > "$(git rev-parse --show-toplevel)/f"`:    {write("f", "a\n")},
		`{ echo a; echo b >&2; } > f`:                      {write("f", "a\n")},
		`echo a | dd of=f`:                                 {write("f", "a\n")},
		`go test > out 2> err`:                             {write("out", ""), write("err", "")},
		`echo a | sed s/a/b/ > f`:                          {write("f", "a\nb\n")},
		"echo a > f\nif then":                              {write("f", "a\n")},
		"apply_patch <<'E'\n*** Add File: f\n+a\nE":        {write("f", "a\n")},
		`echo "a > f"; grep x f 2>&1 >/dev/null # echo >g`: nil,
	})
}

func TestShellBranches(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`if [ -d a ]; then d=a; elif try; then d=b; else d=c; fi; echo x > $d/f`: xIn("a/f", "b/f", "c/f"),
		`d=a; [ -d b ] && d=b; echo x > $d/f`:                                    xIn("b/f", "a/f"),
		`d=z; case $1 in 1) d=a;; *) d=b;; esac; echo x > $d/f`:                  xIn("a/f", "b/f"),
		`case $1 in 1) cd a;& 2) echo x > f;; esac`:                              xIn("f", "a/f"),
		`cd a || cd b; echo x > f`:                                               xIn("a/f", "b/f"),
		`cd a || exit 1; echo x > f`:                                             xIn("a/f"),
		`if ! cd a; then exit; fi; echo x > f`:                                   xIn("a/f"),
		`mkdir a && cd a && make; echo x > f`:                                    xIn("a/f"),
		`cd a && exit; echo x > f`:                                               xIn("f"),
		`(exit); return; break; echo x > f`:                                      xIn("f"),
		`cd a && serve & echo x > f`:                                             xIn("f"),
		`cd a | cd b; echo x > f`:                                                xIn("f"),
		`r=$(git rev-parse --show-toplevel 2>/dev/null || pwd); echo x > "$r/f"`: xIn("f"),
		`echo x > "$(try && echo a || echo b)"`:                                  xIn("*a", "b", "*b"),
		`{ if try; then echo a; else echo b; fi; } > f`:                          {write("f", "a\nb\n")},
		`cd a || cd b; { echo x; } > /f`:                                         xIn("/f"),
		`for d in a b; do try || continue; echo x > $d; done`:                    xIn("a", "b"),
		`while true; do cd a; break; cd b; done; echo x > f`:                     xIn("a/f"),
		`for ((i = 0; i < 9; i++)); do echo x > f$i; done`:                       xIn("f0"),
	})
}

func TestShellFunctionsAndArguments(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`w() { local p=$1; shift; printf '%s\n' "$@" > "$p"; }; w f 'a b' c`: {write("f", "a b\nc\n")},
		`p=f; w() { local p=g; }; w; echo x > $p`:                            xIn("f"),
		`in_a() { cd a; }; echo x > f; in_a; echo x > f`:                     xIn("f", "a/f"),
		`w() { for p; do echo x > $p; done; return; echo x > c; }; w a b`:    xIn("a", "b"),
		`w() { echo x > "a/$1"; }; export -f w`:                              xIn("a/*"),
		`set -eo pipefail -- f; echo x > $1`:                                 xIn("f"),
		`bash -c 'echo "$1" > "$2"' _ x f`:                                   xIn("f"),
		"bash -euo pipefail <<'E'\necho x > f\nE":                            xIn("f"),
		`sh -s -- f <<< 'echo x > $1'`:                                       xIn("f"),
		`echo 'echo x > f' > s.sh; bash -n s.sh`:                             {write("s.sh", "echo x > f\n")},
		`echo 'echo x > f' > s.sh; bash s.sh`:                                {write("s.sh", "echo x > f\n"), write("f", "x\n")},
		`trap 'rm f' EXIT`:                                                   {remove("f")},
		`echo x | nice -n 5 env A=1 tee f; command -v rm g`:                  xIn("f"),
	})
}

func TestShellVariables(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`a=(f "g h"); a+=(i); a[0]=e; for p in "${a[@]}"; do echo x > "$p"; done`:                 xIn("e", "g h", "i"),
		`declare -A m=([a/f.js]=x); m[g/h]=x; for p in "${!m[@]}"; do echo "${m[$p]}" > $p; done`: xIn("a/f.js", "g/h"),
		"mapfile -t a <<E\nf\nx\nE\necho ${a[1]} > ${a[0]}":                                       xIn("f"),
		`read -a a <<< 'f x'; echo ${a[1]} > $a`:                                                  xIn("f"),
		"while IFS=: read -r p t; do echo $t > $p; done <<E\nf:x\ng:x\nE":                         xIn("f", "g"),
		`printf -v t '%s\n' x; printf %s "$t" > f`:                                                xIn("f"),
		`p=f; p=g try; echo x > $p`:                                                               xIn("f"),
		`: "${d:=a}"; e=z; unset e; echo x > $d/${e:-f}`:                                          xIn("a/f"),
		`t=a; t+=b; (t+=c); t+=d; echo $t > f`:                                                    {write("f", "abd\n")},
		`p=f; echo "$((1/0))x" > "$p$((1/0))"`:                                                    xIn("f*"),
	})
}

func TestShellPaths(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`p=a/b.js; echo x > "$(dirname "$p")/$(basename $p .js).ts"`: xIn("a/b.ts"),
		`cd "$(realpath a)" && echo x > f`:                           xIn("a/f"),
		`echo x > "$(dirname "$PWD")/f"`:                             xIn("../f"),
		`pushd a; cd ../b/c; popd; echo x > f`:                       xIn("f"),
		`cd a; cd ..; cd -; echo x > f`:                              xIn("a/f"),
		`echo x > "a/$(date).js"`:                                    xIn("a/*.js"),
		`find . | while read p; do echo x >> "$p"; done`:             xIn(""),
		`cd a; try > "$LOG"; rm -r "$OUT"`:                           nil,
		`cd a; rm "./$OUT"`:                                          {remove("a/*")},
	})
}

func TestShellStreams(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`exec > f; echo x`:                   xIn("f"),
		`exec 3> f; echo x >&3; echo y`:      xIn("f"),
		`echo x >& f`:                        xIn("f"),
		`{ echo x >&2; } 2> f`:               xIn("f"),
		`cat <(echo x) > f`:                  xIn("f"),
		`echo x > >(tee f)`:                  xIn("f"),
		`echo x > t; echo "$(< t)" > f`:      xIn("t", "f"),
		`echo a > t; echo b >> t; cat t > f`: {write("t", "a\n"), write("t", "b\n"), write("f", "a\nb\n")},
		`echo a > t; echo x > t; cat t > f`:  {write("t", "a\n"), write("t", "x\n"), write("f", "x\n")},
		`echo x | grep -v x > f`:             {write("f", "")},
		`printf 'a\n%.2f %q\n' 1 b > f`:      {write("f", "a\n1 b\n")},
		"sed 's/^ //' > f <<E\n x\nE":        {write("f", " x\n")},
	})
}

func TestShellFileCommands(t *testing.T) {
	wantChanges(t, map[string][]Part{
		`cd a; rm -f b -- -c`:                       {remove("a/b"), remove("a/-c")},
		`rm -rf gen/`:                               {remove("gen"), remove("gen/*")},
		`git rm a; git rm --cached b; git log c`:    {remove("a")},
		`touch -d yesterday a; truncate -s 0 b`:     {write("a", ""), write("b", "")},
		`mv a.go b.go`:                              {write("b.go", ""), remove("a.go")},
		`cp a/b.go .; cp c d e; cp -t f g`:          {write("b.go", ""), write("e/c", ""), write("e/d", ""), write("f/g", "")},
		`cp a.go b`:                                 {write("b", ""), write("b/a.go", "")},
		`mkdir b; cp a.go b; cp -r c/. ~`:           {write("b/a.go", ""), write("/home/u/*", "")},
		`ln -sf ../a b.js; install -d c`:            {write("b.js", "")},
		`install -m 644 /dev/stdin f.js <<< x`:      xIn("f.js"),
		`t=$(mktemp); echo x > $t; mv $t f.js`:      append(xIn("/tmp/tmp.*1", "f.js"), remove("/tmp/tmp.*1")),
		`sed -i s/a/x/g f g`:                        xIn("f", "g"),
		`sed -i '' -e '/old/d' -e '2,$s|a\|b|x|' f`: xIn("f"),
		`sed -E --in-place=.bak 's/(a)/\1x&/' f`:    xIn("f"),
		`sed -i.e '/a/a\x' f`:                       xIn("f"),
		`sed -i 's/a/b\nc\/d/; 1i e' f`:             {write("f", "b\nc/d\ne\n")},
		`sed -i -f script f`:                        {write("f", "")},
		`perl -0pi -e 's/a/x/ if /b/' f`:            xIn("f"),
		`perl -i.bak -ne 'print unless /a/' f`:      {write("f", "")},
		`sed -n 1p f; sed s/a/b/ f; perl -Mstrict -ne print f; cat f; rm --help`: nil,
	})
}

func TestShellReadsPastWhatOnlyTheParserRejects(t *testing.T) {
	wantChanges(t, map[string][]Part{
		"echo \"${{ a.b }}\" > g\necho x > f":                         {write("g", "${{ a.b }}\n"), write("f", "x\n")},
		"cat > f <<'E' && node -e \"log(`${a.b}`)\"\nx\nE":            xIn("f"),
		`n=$((cd a; ls) | wc -l); ((cd a && ls) || true); echo x > f`: xIn("f"),
		"t=x; cat > f <<E\n$t\nE\ncat > g <<E\nit`s << $t\nE":         {write("f", "x\n"), write("g", "it`s << x\n")},
	})
	for _, unread := range []string{"echo x > g", "rm g"} {
		parts, err := Parse("bash", []byte(object(t, "command", "echo x > f\nfi\n"+unread)))
		if !errors.Is(err, ErrSyntax) || !slices.Contains(parts, write("f", "x\n")) {
			t.Errorf("%s: got %v, %v", unread, parts, err)
		}
	}
}

func numbered(format string, count int) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, format, i)
	}
	return all.String()
}

func TestLongCommandsAreReadToTheirEnd(t *testing.T) {
	for name, command := range map[string]string{
		"idle loops": "for i in {1..1000}; do for j in {1..1000}; do n=$((i*j)); m=$(try); echo $n; done; done; echo x > f",
		"a chain":    "{ " + numbered("echo %030d && ", 2000) + "echo x; } > f",
		"appends":    numbered("t+=%0100d\n", 5000) + "echo ${t}x > f",
		"an array":   numbered("t+=(%d)\n", 2000) + `echo "${t[@]}" x > f`,
		"options":    numbered("try && t+=%d\n", 200) + "try && t+=x; echo $t > f",
		"switches":   numbered("if try; then v%[1]d=x; else v%[1]d=y; fi\n", 1000) + "echo " + numbered("$v%d", 1000) + " > f",
		"files":      numbered("try && echo y > g%d\n", 2000) + "echo x > f",
		"lines":      "while read t; do echo $t >> f; done <<E\n" + numbered("%050d\n", 2000) + "x\nE",
	} {
		parts, err := shellChanges(command, "")
		if !slices.ContainsFunc(parts, func(p Part) bool { return p.Path == "f" && strings.HasSuffix(p.Text, "x\n") }) {
			t.Errorf("%s: the last write is missing, error %v", name, err)
		}
	}
}

func TestLimits(t *testing.T) {
	for name, c := range map[string]struct {
		command string
		want    error
	}{
		"size":      {strings.Repeat("a", MaxBytes), ErrTooLarge},
		"doubling":  {"a=x;" + strings.Repeat("a=$a$a;", 60), ErrTooComplex},
		"recursion": {`a='eval "$a"'; eval "$a"`, ErrTooComplex},
		"files":     {"touch {0..100000}", ErrTooManyParts},
		"loops":     {strings.Repeat("for i in {1..999}; do ", 4) + "echo" + strings.Repeat("; done", 4) + " > f", ErrTooComplex},
	} {
		if _, err := Parse("bash", []byte(object(t, "command", c.command))); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzShell(f *testing.F) {
	for _, seed := range []string{
		"cat <<E | tee f\n$a\nE\nfor i in a; do printf '%s' $(echo b) > $i; done; bash -c 'echo -e \\x'",
		`w() { local -A m=([a]=1); m[b]+=2; a[1]=x; shift; return; }; w "$@" || exit; exec 3>f >&3; set -- a`,
		`if cd a; then pushd b; else popd; fi; case $(pwd) in *) sed -i 's/a/b/' f;& a) mv f g;; esac`,
		"while IFS=: read -rd '' a b; do cp $a ${b:=c}; break; done < <(echo ${a.b} `) & trap 'rm -r f' 0",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, command string) {
		parts, _ := shellChanges(command, "")
		total := 0
		for _, part := range parts {
			total += len(part.Text)
			if !part.ChangesFile() || part.Effect == Removes && part.Text != "" {
				t.Errorf("%+v from %q", part, command)
			}
		}
		if total > MaxBytes {
			t.Errorf("%d bytes from %q", total, command)
		}
	})
}
