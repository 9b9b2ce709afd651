#include "platform/sdl/built_in_site.h"

extern const web_site embedded_site; /* from cmake/web_site.cmake */

const web_site *built_in_site(void) {
    return &embedded_site;
}
