/* What a page hands to the app. */
#ifndef PLATFORM_WEB_SERVICES_H
#define PLATFORM_WEB_SERVICES_H

#include "session/services.h"

services web_services(const char *page, bool has_server);

#endif
