/* What libFuzzer calls, and a way for it to start from real traffic. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input's first two bytes say where the rest is laid over a real message, by exclusive or. */
static inline void overlay(uint8_t *bytes, size_t size, const uint8_t *patch, size_t patch_size) {
    for (size_t i = 2; i < patch_size && size > 0; i++) {
        bytes[(((size_t)patch[0] << 8 | patch[1]) + i) % size] ^= patch[i];
    }
}

#endif
