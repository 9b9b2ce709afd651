/* Everything that a desktop hands to sessions and screens. */
#ifndef PLATFORM_SDL_SERVICES_H
#define PLATFORM_SDL_SERVICES_H

#include "session/services.h"

services desktop_services(void);

#endif
