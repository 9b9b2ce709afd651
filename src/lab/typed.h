/* Numbers as people type them: 1.5, −2, 1/3, 2e-3, (3, 4), or with decimal commas 1,5; 2,5. */
#ifndef LAB_TYPED_H
#define LAB_TYPED_H

#include <stdbool.h>

/* Reads exactly `count` finite numbers. */
bool typed_numbers(const char *text, double *numbers, int count);

#endif
