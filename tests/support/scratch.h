/* A desktop's services, with empty data and settings folders of their own. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "session/services.h"

services scratch_open(void);

/* Removes the folders, and everything in them. */
void scratch_close(const services *with);

#endif
