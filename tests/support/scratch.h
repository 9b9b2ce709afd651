/* Empty data and settings folders for one test program. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "app/os_files.h"

/* Points the user's folders at a new one under the working directory, and returns it. */
file_path scratch_open(void);
void scratch_close(const file_path *folder);

#endif
