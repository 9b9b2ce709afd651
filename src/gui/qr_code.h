/* A QR code, for a phone's camera. */
#ifndef GUI_QR_CODE_H
#define GUI_QR_CODE_H

#include "gui/gui.h"

/* Black on white in any theme, with its margin, as large as whole pixels allow in the square.
 * Returns false, and draws nothing, if the text is too long for one that could be read. */
bool qr_code_draw(gui *g, rect square, const char *text);

#endif
