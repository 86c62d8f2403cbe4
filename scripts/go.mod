module dshgo/scripts

go 1.26.0

require dshgo/pkg v0.0.0

replace dshgo/pkg => ../pkg
