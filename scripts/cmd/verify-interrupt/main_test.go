package main

import "testing"

// verify checks each claim that it prints.
func TestVerify(t *testing.T) { verify(t, t.Output()) }
