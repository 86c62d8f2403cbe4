package structural

/*
void ts_set_allocator(void *malloc, void *calloc, void *realloc, void *free);
*/
import "C"

import "sync"

var allocatorOnce sync.Once

// useSystemAllocator undoes the binding's setup, which sends each of the parser's allocations
// from C through Go and back to the same malloc.
func useSystemAllocator() {
	allocatorOnce.Do(func() { C.ts_set_allocator(nil, nil, nil, nil) })
}
