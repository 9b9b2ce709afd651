#include "platform/sdl/faces.h"

#include <stdlib.h>

#ifdef CHALK_HAS_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

/* The build lists the faces, in the order in which they are tried. */
#define FACE(file, weight)                                                                         \
    extern const unsigned char(file)[];                                                            \
    extern const int file##_size;
#include "face_list.inc"
#undef FACE

static const struct {
    const unsigned char *file;
    const int *size;
    font_weight weight;
} built_in[] = {
#define FACE(file, weight) {file, &file##_size, weight},
#include "face_list.inc"
#undef FACE
};

/* The built-in faces come first, and then the system's. */
enum {
    BUILT_IN_COUNT = sizeof built_in / sizeof built_in[0],
    MOST_FACES = BUILT_IN_COUNT + 10,
    MOST_MISSES = 64
};

struct face_set {
    TTF_Font *faces[MOST_FACES];
    int sizes[MOST_FACES];
    int count;
    uint32_t misses[MOST_MISSES]; /* characters that the system was asked for in vain */
    int miss_count;
};

static bool add_face(face_set *set, TTF_Font *face) {
    if (face) {
        /* Full hinting would bend the letters' shapes and spacing to the grid. */
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
        set->faces[set->count++] = face;
    }
    return face != NULL;
}

face_set *faces_open(void) {
    face_set *set = calloc(1, sizeof *set);
    if (!set || TTF_Init() != 0) {
        free(set);
        return NULL;
    }
    for (int i = 0; i < BUILT_IN_COUNT; i++) {
        SDL_RWops *file = SDL_RWFromConstMem(built_in[i].file, *built_in[i].size);
        if (!add_face(set, TTF_OpenFontRW(file, 1, 1))) {
            faces_close(set);
            return NULL;
        }
    }
    return set;
}

void faces_close(face_set *faces) {
    if (faces) {
        for (int i = 0; i < faces->count; i++) {
            TTF_CloseFont(faces->faces[i]);
        }
        TTF_Quit();
        free(faces);
    }
}

#ifdef CHALK_HAS_FONTCONFIG
/* The fonts, with the plainest that has the character first. It names no family or language, so the
 * order does not depend on the locale. */
static FcFontSet *sort_fonts(FcConfig *config, uint32_t character) {
    FcFontSet *fonts = NULL;
    FcCharSet *characters = FcCharSetCreate();
    FcPattern *wanted = FcNameParse((const FcChar8 *)":regular:roman:scalable=true:color=false");
    if (characters && wanted && FcCharSetAddChar(characters, character) &&
        FcPatternAddCharSet(wanted, FC_CHARSET, characters)) {
        FcResult result;
        fonts = FcFontSort(config, wanted, FcFalse, NULL, &result);
    }
    if (wanted) {
        FcPatternDestroy(wanted);
    }
    if (characters) {
        FcCharSetDestroy(characters);
    }
    return fonts;
}

/* The best font is only the nearest, and may lack the character. Text is drawn in one ink, so a
 * colour font is of no use. */
static TTF_Font *open_if_usable(const FcPattern *font, uint32_t character) {
    FcCharSet *characters = NULL;
    FcChar8 *path = NULL;
    FcBool has_colour = FcFalse;
    int index = 0;
    FcPatternGetBool(font, FC_COLOR, 0, &has_colour);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (has_colour || FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        !FcCharSetHasChar(characters, character) ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) {
        return NULL;
    }
    return TTF_OpenFontIndex((const char *)path, 1, index);
}

static TTF_Font *system_face(uint32_t character) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) {
        return NULL;
    }
    TTF_Font *face = NULL;
    FcFontSet *fonts = sort_fonts(config, character);
    if (fonts) {
        if (fonts->nfont > 0) {
            face = open_if_usable(fonts->fonts[0], character);
        }
        FcFontSetDestroy(fonts);
    }
    FcConfigDestroy(config);
    return face;
}
#else
static TTF_Font *system_face(uint32_t character) {
    (void)character;
    return NULL;
}
#endif

static int first_face_of(font_weight weight) {
    int index = 0;
    while (index < BUILT_IN_COUNT - 1 && built_in[index].weight != weight) {
        index++;
    }
    return index;
}

/* Asking is slow, and the characters come from strangers, so it is given up after so many misses.
 */
static int find_face(face_set *set, uint32_t character, font_weight weight) {
    for (int i = 0; i < BUILT_IN_COUNT; i++) {
        if (built_in[i].weight == weight && TTF_GlyphIsProvided32(set->faces[i], character)) {
            return i;
        }
    }
    for (int i = 0; i < set->count; i++) {
        if (TTF_GlyphIsProvided32(set->faces[i], character)) {
            return i;
        }
    }
    bool is_hopeless = set->count == MOST_FACES || set->miss_count == MOST_MISSES;
    for (int i = 0; i < set->miss_count; i++) {
        is_hopeless |= set->misses[i] == character;
    }
    if (!is_hopeless && add_face(set, system_face(character))) {
        return set->count - 1;
    }
    if (!is_hopeless) {
        set->misses[set->miss_count++] = character;
    }
    return first_face_of(weight);
}

TTF_Font *faces_for(face_set *faces, uint32_t character, int size, font_weight weight) {
    const int index = find_face(faces, character, weight);
    if (faces->sizes[index] != size) {
        TTF_SetFontSize(faces->faces[index], size);
        faces->sizes[index] = size;
    }
    return faces->faces[index];
}
