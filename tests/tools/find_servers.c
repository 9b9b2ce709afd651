/* Prints the address of each server that answers on the local networks within two seconds. */
#include "app/os.h"
#include "net/beacon.h"

int main(void) {
    net_finder finder = {0};
    for (const double end = os_now() + 2; os_now() < end; SDL_Delay(20)) {
        net_finder_step(&finder, os_now());
    }
    for (size_t i = 0; i < finder.found.count; i++) {
        puts(finder.found.servers[i].address);
    }
    net_finder_stop(&finder);
    return 0;
}
