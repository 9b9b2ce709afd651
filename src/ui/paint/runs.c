#include "ui/paint/runs.h"

#include "text/text.h"

#include <stdlib.h>

/* Those whose letters join, reorder or run from right to left. */
typedef struct {
    uint32_t first, last;
    const char *tag; /* ISO 15924 */
    bool is_right_to_left;
} script;

static const script *script_of(uint32_t character) {
    static const script scripts[] = {
        {0x0590, 0x05FF, "Hebr", true},  {0x0600, 0x065F, "Arab", true},
        {0x066A, 0x06EF, "Arab", true},  {0x0900, 0x097F, "Deva", false},
        {0x0980, 0x09FF, "Beng", false}, {0x0B80, 0x0BFF, "Taml", false},
        {0x0E00, 0x0E7F, "Thai", false}, {0, UINT32_MAX, "Zyyy", false},
    };
    const script *found = scripts;
    while (character < found->first || character > found->last) {
        found++;
    }
    return found;
}

static bool is_alike(const script *a, const script *b) {
    return SDL_strcmp(a->tag, b->tag) == 0;
}

/* Spaces between two words that run from right to left go with them. */
static const char *end_of_run(face_set *faces, const char *text, const script *kind,
                              const TTF_Font *face, int size, font_weight weight) {
    const char *end = text;
    while (*text) {
        const uint32_t character = chalk_utf8_next(&text);
        if (character == ' ' && kind->is_right_to_left) {
            continue;
        }
        if (!is_alike(script_of(character), kind) ||
            faces_for(faces, character, size, weight) != face) {
            break;
        }
        end = text;
    }
    return end;
}

SDL_Surface *set_next_run(face_set *faces, const char **text, int size, font_weight weight,
                          int *drop) {
    const char *start = *text;
    const uint32_t first = chalk_utf8_next(text);
    const script *kind = script_of(first);
    TTF_Font *face = faces_for(faces, first, size, weight);
    *text = end_of_run(faces, *text, kind, face, size, weight);
    *drop = TTF_FontAscent(faces_for(faces, ' ', size, weight)) - TTF_FontAscent(face);
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontDirection(face, kind->is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(face, kind->tag);
#endif
    char *piece = chalk_text_copy(start);
    if (!piece) {
        return NULL;
    }
    piece[*text - start] = '\0';
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(face, piece, (SDL_Color){255, 255, 255, 255},
                                                 (SDL_Color){0, 0, 0, 255});
    free(piece);
    return surface;
}
