/* The sandbox's run as a download, where there is no command line to hand it out. */
#ifndef SCREENS_LAB_SANDBOX_EXPORT_H
#define SCREENS_LAB_SANDBOX_EXPORT_H

#include "screens/lab/sandbox_files.h"

typedef enum export_format {
    EXPORT_CSV,
    EXPORT_SVG
} export_format;

/* The file is named after the scene. */
bool sandbox_export(const sandbox_files *f, export_format format, chalk_error *error);

#endif
