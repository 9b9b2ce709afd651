/* Setting lines of text with stb_truetype, and with the browser's help where that falls short. */
#ifndef PLATFORM_WEB_TEXT_H
#define PLATFORM_WEB_TEXT_H

#include "gui/paint/font.h"

extern const text_renderer web_text;

#endif
