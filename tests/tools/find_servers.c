/* Prints the address of each server that answers on the local networks within two seconds. */
#include "net/sdl/sdl_network.h"
#include "platform/posix/system.h"

#include <stdio.h>

int main(void) {
    net_finder *finder = sdl_finder.open();
    if (!finder) {
        return 1;
    }
    found_servers found = {0};
    for (const double end = os_now() + 2; os_now() < end; os_sleep(0.02)) {
        sdl_finder.step(finder, os_now(), &found);
    }
    for (size_t i = 0; i < found.count; i++) {
        puts(found.servers[i].address);
    }
    sdl_finder.close(finder);
    return 0;
}
