/* Seeds jansson's hash tables. Its own way opens /dev/urandom, which a browser lacks. */
#include <jansson.h>
#include <stdint.h>
#include <unistd.h>

volatile uint32_t hashtable_seed;

void json_object_seed(size_t seed) {
    uint32_t chosen = (uint32_t)seed;
    if (hashtable_seed != 0) {
        return;
    }
    if (chosen == 0) {
        getentropy(&chosen, sizeof chosen);
    }
    hashtable_seed = chosen | 1; /* 0 means unseeded */
}
