//go:build !linux && !darwin

package scaffold

import "errors"

func exchange(int, string, string) error { return errors.ErrUnsupported }
