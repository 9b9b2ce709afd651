/* The border between this module and the page's script. An import is declared where it is used, and
 * page/module.js lists the exports. Text crosses as UTF-8 with a terminator. */
#ifndef PLATFORM_WEB_HOST_H
#define PLATFORM_WEB_HOST_H

#include <stddef.h>

#define HOST_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

/* Begins the definition of a function that only the page calls. */
#define HOST_EXPORT(result, name, parameters)                                                      \
    __attribute__((export_name(#name))) result name parameters;                                    \
    result name parameters

/* Seconds since the page was opened. */
HOST_IMPORT(now) double host_now(void);

#endif
