module dshgo/dsh-rules

go 1.26.0

require dshgo/pkg v0.0.0

require (
	github.com/dlclark/regexp2/v2 v2.13.3 // indirect
	github.com/hashicorp/golang-lru/v2 v2.0.7 // indirect
	github.com/mattn/go-pointer v0.0.1 // indirect
	github.com/tree-sitter/go-tree-sitter v0.25.0 // indirect
	github.com/tree-sitter/tree-sitter-go v0.23.4 // indirect
	github.com/tree-sitter/tree-sitter-python v0.23.6 // indirect
	github.com/tree-sitter/tree-sitter-rust v0.24.2 // indirect
	github.com/tree-sitter/tree-sitter-typescript v0.23.2 // indirect
	golang.org/x/mod v0.44.0 // indirect
	mvdan.cc/sh/v3 v3.15.0 // indirect
)

replace dshgo/pkg => ../pkg
