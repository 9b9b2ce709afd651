/* Immediate-mode text and widgets. A screen is one function that both draws and reacts. It runs
 * once for each input event, in order, and once more with none to be shown. */
#ifndef GUI_GUI_H
#define GUI_GUI_H

#include "gui/access.h"
#include "gui/keys.h"
#include "gui/layout.h"
#include "gui/overlay.h"
#include "gui/paint/font.h"
#include "gui/theme.h"
#include "text/language.h"

typedef enum input_kind {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_OTHER_PRESS, /* the right or middle button */
    INPUT_CANCEL, /* the press is over, and must do nothing more: a second finger has come down */
    INPUT_WHEEL,
    INPUT_PINCH, /* two fingers, with the pointer between them */
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_COMPOSE, /* the text is what an input method has so far, and is not yet typed */
    INPUT_PASTE,   /* the text is the clipboard's */
    INPUT_EDIT,  /* the text is all that the focused field now holds, from the platform's own editor
                  */
    INPUT_BACK,  /* a browser's Back */
    INPUT_LEAVE, /* the pointer has left the window */
    INPUT_FOCUS_CHANGE,
    INPUT_DROP,  /* a file, whose path is the text */
    INPUT_CLOSE, /* the user is closing the window */
    INPUT_ACCESS /* from a screen reader */
} input_kind;

typedef struct input_event {
    input_kind kind;
    key_code key;
    bool shift, control, is_repeat;
    bool gave_focus; /* this press is the one that focused the window */
    bool is_touch;   /* by a finger, which cannot hover */
    bool is_back;    /* this Esc is a browser's Back */
    double wheel;    /* notches, up; a touchpad gives fractions */
    double spread;   /* of a pinch: how many times further apart the fingers are than before */
    chalk_vec slide; /* and how far they have moved together, in points */
    const char *text;
    uint32_t target; /* the id of the item that a screen reader acts on */
    access_action action;
} input_event;

#define NO_INPUT ((input_event){.kind = INPUT_NONE})

/* In points. Screens are laid out for the first size, and are scaled up beyond it. They rearrange
 * down to a phone's, and text is not enlarged past what leaves the second. */
enum {
    FULL_WIDTH = 1280,
    FULL_HEIGHT = 780,
    COMPACT_WIDTH = 720,
    COMPACT_HEIGHT = 540
};

enum {
    FIELD_MAX_BYTES = 256,
    ANNOUNCEMENT_SIZE = 512
};

/* The field that has the keyboard, for a platform that must raise one or lay its own editor there.
 */
typedef struct focused_field {
    bool exists;
    bool is_selected; /* all of it, so that typing replaces it */
    rect area;
    char caption[FIELD_MAX_BYTES], text[FIELD_MAX_BYTES];
} focused_field;

/* What a screen reader should say when it changes. */
typedef enum announcement {
    ANNOUNCE_PROMPT,
    ANNOUNCE_NEWS,
    ANNOUNCE_TOAST,
    ANNOUNCE_CHAT,
    ANNOUNCEMENTS
} announcement;

/* What a finger's press has turned out to be. A mouse's stays a tap. */
typedef enum finger_gesture {
    GESTURE_TAP,
    GESTURE_ACROSS,
    GESTURE_UPRIGHT,
    GESTURE_SPENT /* on scrolling, or cancelled: it clicks and drags nothing */
} finger_gesture;

/* The longest pause between the taps of a double. */
#define DOUBLE_TAP_S 0.4

typedef struct chosen_control {
    bool exists;
    bool is_shown; /* in the last frame */
    bool is_gone;  /* with its screen or dialog, whatever looks like it now */
    rect area;
    uint32_t name; /* a hash */
} chosen_control;

/* See tap_guard.h. */
typedef struct tap_guard {
    chalk_vec pressed_pixel;
    double repeats_until;
    chosen_control chosen;           /* by the first tap of a run */
    bool is_repeat;                  /* this press follows that one */
    bool is_hidden;                  /* and the screen is not told of it */
    bool is_spoiled;                 /* its release is to be a cancel */
    uint32_t dialogs, shown_dialogs; /* hashes, of this pass and of the last frame */
} tap_guard;

/* See scroll.h. Starts as all zeros. */
typedef struct scroller {
    double offset;
    double hidden; /* how much of the content does not fit */
    int first_slot, followed_focus;
    rect outer_clip;
    bool is_held;
    double finger_y;
    double speed; /* points a second */
    double timed_at, timed_offset;
} scroller;

/* How much space a dialog's content took. */
typedef struct dialog_measures {
    double spill; /* below the height that was asked for */
    double buttons_width;
    int button_count;
} dialog_measures;

/* A dialog is laid out by what the frame before has measured. */
typedef struct dialog_state {
    bool is_open, was_open; /* in this pass, and in the one before */
    double lowest;          /* the bottom of the text and widgets so far */
    bool is_unfinished;
    bool keeps_top;
    chalk_vec asked;
    rect frame, window, content;
    scroller scroller;
    dialog_measures known, found;
} dialog_state;

/* Is told what each frame shows, so that a program can read a screen and find its controls. */
typedef struct gui_observer {
    void (*target)(void *self, rect area, rect clip);
    void (*text)(void *self, rect area, rect clip, const char *text, bool is_shortened);
    void *self;
} gui_observer;

typedef struct pointer_state {
    chalk_vec at;
    bool is_pressed;
    chalk_vec pressed_at;
    bool press_gave_focus;
    bool is_touch;      /* it was last a finger */
    bool suits_fingers; /* follows that between presses, so that nothing moves under one */
    finger_gesture gesture;
    chalk_vec near_miss; /* from a finger's press to the nearest small target */
    tap_guard guard;
} pointer_state;

/* Which widget has the keyboard. They are numbered as they are drawn. */
typedef struct focus_state {
    bool is_navigable; /* Tab and the arrows move among the widgets drawn now */
    int slot, count;
    rect area;
    rect opener; /* where the keyboard opened a dialog; it gets the focus back from that */
} focus_state;

/* The text field that has the focus. */
typedef struct editor_state {
    bool is_active;  /* a finger has asked for the keyboard */
    bool skips_text; /* the key that opened the field must not be typed into it */
    bool is_all_selected;
    int slot;          /* of the field that the caret is in */
    size_t caret_tail; /* bytes after the caret */
    char composition[FIELD_MAX_BYTES];
    focused_field field; /* each pass leaves it for the platform */
} editor_state;

/* What a screen and the owner of its window tell each other. */
typedef struct gui_window {
    double density;      /* pixels to each of the platform's units */
    key_namer *name_key; /* may be NULL */
    bool is_full_screen, is_help_open;
    bool reduces_motion, system_reduces_motion;
    int zoom_steps, wanted_zoom; /* the text size, and the steps to change it by */
    const theme *paper_theme;    /* for pages that are read, such as the lab's */
    bool wants_other_paper;
    double footer_height; /* that a page leaves for an enclosing screen's bar */
    char announcements[ANNOUNCEMENTS][ANNOUNCEMENT_SIZE];
} gui_window;

struct gui {
    canvas canvas;
    font_cache *fonts;
    struct toast *toast;
    const gui_observer *observer; /* may be NULL */
    double (*clock)(void);        /* of `now`, for gui_is_late; may be NULL */
    gui_window window;

    /* This pass. */
    double now;
    input_event input; /* whoever acts on it calls gui_consume */
    const theme *theme;
    double usual_scale; /* before any gui_rescale */
    rect clip;          /* what is drawn now can be seen and pressed only here */
    bool is_frame;      /* it has no input, and will be shown */
    bool is_inert;      /* widgets are drawn, but a dialog has the input */
    bool is_busy;       /* it has work that the next frame should go on with */

    pointer_state pointer;
    focus_state focus;
    editor_state editor;
    dialog_state dialog;
    overlay_layout overlays;
    access_state access;
};

/* Whether this pass has taken so long that work which can wait should be left to the next frame. */
bool gui_is_late(const gui *g);

/* Its canvas has no size yet, and is for the caller to free. Windows may share a toast. */
gui gui_create(font_cache *fonts, struct toast *toast);

void gui_begin(gui *g, double scale, const theme *t, double now, input_event input);
void gui_end(gui *g);

key_name gui_key_name(const gui *g, key_code key);

/* Copies a text, with each key in braces, such as {W} or {.}, as the user's keyboard has it. */
void gui_spell_keys(const gui *g, const char *text, char *out, size_t size);

/* A phone that is upright, and one on its side. */
bool gui_is_narrow(const gui *g);
bool gui_is_short(const gui *g);

static inline bool gui_is_small(const gui *g) {
    return gui_is_narrow(g) || gui_is_short(g);
}

/* Whether to lay out for a finger and no keyboard. */
static inline bool gui_is_for_fingers(const gui *g) {
    return g->pointer.suits_fingers || gui_is_small(g);
}

/* The height of something to be pressed: what suits a mouse, or enough for a finger. */
double gui_target_height(const gui *g, double for_mouse);

/* Changes the size of a point until a dialog opens, or the pass ends. */
void gui_rescale(gui *g, double scale);

/* Keeps drawing and pressing inside an area too. Returns the clip to set again afterwards. */
rect gui_narrow_clip(gui *g, rect area);
void gui_set_clip(gui *g, rect clip);

/* Starts the picture again on that theme's background. */
void gui_use_theme(gui *g, const theme *t);

static inline void gui_consume(gui *g) {
    g->input = NO_INPUT;
}

void gui_announce(gui *g, announcement kind, const char *text);

/* Whether this key was just pressed, not held; if so the event is used up. */
bool gui_take_key(gui *g, key_code key);

/* The same, but a key that is held down counts again and again. */
bool gui_take_held_key(gui *g, key_code key);

/* Whether a browser's Back was just pressed. It is Esc to whoever does not ask. */
bool gui_take_back(gui *g);

/* The direction of an arrow key, with y up; or zero. */
chalk_vec gui_take_arrow(gui *g);

/* +1 for a plus key, −1 for a minus key, else 0. */
int input_sign(const input_event *input);

/* Whether a mouse is over this area, or a finger rests on it. */
bool gui_is_pointed_at(const gui *g, rect area);

/* Whether the pointer went down and has just come up in this area. A finger may just miss it. The
 * rest of a double tap counts only on the control that its first tap chose. */
bool gui_click(gui *g, rect area);

/* The same, for a control that its name tells from another in the same place. */
bool gui_click_named(gui *g, rect area, const char *name);

/* Whether a finger has just come up from this area without having moved. Nothing is used up. */
bool gui_is_tapped(const gui *g, rect area);

/* For a form or a dialog that is about to be shown. */
static inline void gui_focus_first(gui *g) {
    g->pointer.guard.chosen.is_gone = true;
    g->focus.slot = g->editor.slot = 0;
    g->editor.caret_tail = 0;
    g->editor.is_all_selected = false;
    g->editor.is_active = false;
}

/* The same, where typing in the first field is the whole point: a phone raises its keyboard. */
static inline void gui_edit_first(gui *g) {
    gui_focus_first(g);
    g->editor.is_active = true;
}

/* Whether the pointer is being pressed or dragged, having gone down in this area. */
bool gui_drag(gui *g, rect area);

typedef enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} text_align;

typedef struct text_style {
    double size;
    colour ink;
    font_weight weight;
    text_align align;
} text_style;

double gui_text_width(gui *g, const char *text, text_style style);

/* A line, centred in the area's height. If too long it shrinks a little, or wraps where there is
 * space, or else ends in "…". */
void gui_text(gui *g, rect area, const char *text, text_style style);

/* The same, for a screen reader to find among the headings. */
void gui_heading(gui *g, rect area, const char *text, text_style style);

/* Lines wrapped to the area's width, from its top. Returns their height. */
double gui_paragraph(gui *g, rect area, const char *text, text_style style);
double gui_paragraph_height(gui *g, double width, const char *text, text_style style);

/* Gives a widget its place in the keyboard's order, and returns whether it has the focus. */
bool gui_focusable(gui *g, rect area);

typedef struct button {
    const char *label;
    const char *detail; /* a second, smaller line; or NULL */
    key_code shortcut;  /* shown before the label; or 0 */
    bool is_accented;
    const char
        *spoken; /* for a screen reader, if the label is a sign or says too little; or NULL */
} button;

double gui_button_width(gui *g, button b);

/* Returns whether it was just chosen. */
bool gui_button(gui *g, rect area, button b);

/* The same with nothing drawn on it, for the caller to fill, between gui_mute and gui_unmute. */
bool gui_button_face(gui *g, rect area, button b);

/* A button whose accent shows that something is on. */
bool gui_toggle(gui *g, rect area, button b);

/* The same as gui_button, but it is greyed and does nothing unless that is possible. */
bool gui_button_if(gui *g, rect area, button b, bool is_possible);

/* Takes its space from the top of a field. */
void gui_caption(gui *g, rect *area, const char *caption);

/* A value under a caption. Returns −1 or +1 if its neighbour is wanted, else 0. */
int gui_picker(gui *g, rect area, const char *caption, const char *value);

/* An editable line under a caption. Returns whether Enter was pressed in it. */
bool gui_field(gui *g, rect area, const char *caption, char *text, size_t size);

/* Dims everything so far, gives the input to what follows, and returns a centred panel. Content may
 * run past its bottom: the panel then grows, and scrolls once it fills the screen. With a height
 * of 0 it fits its content. */
rect gui_dialog(gui *g, double width, double height);
rect gui_titled_dialog(gui *g, double width, double height, const char *heading);

/* The same, but on a phone it is only as tall as its content, to leave space for the keyboard. */
rect gui_snug_dialog(gui *g, double width, double height);

/* The tallest dialog that does not scroll. */
double gui_dialog_max_height(const gui *g);

/* Ends the dialog, if there is one. The end of a pass must call it, and so must whatever is drawn
 * over a dialog. */
void gui_dialog_end(gui *g);

/* From now on it grows and shrinks downward, so that a control stays under the pointer. */
void gui_dialog_keep_top(gui *g);

/* These take their space from the top of a dialog, and wrap. */
void gui_dialog_heading(gui *g, rect *area, const char *text);
void gui_dialog_text(gui *g, rect *area, const char *text, text_style style);
void gui_dialog_body(gui *g, rect *area, const char *text, colour ink);

/* The row for its buttons: at the bottom, or after the content if that has left no space. */
rect gui_dialog_row(gui *g, rect *area);

/* Takes its space from the left of that row. In a narrow dialog they share the row, or stack. */
bool gui_dialog_button(gui *g, rect *row, button b);
bool gui_dialog_cancel(gui *g, rect *row, const char *label); /* Esc presses it too */

/* A bare ×, outside the keyboard's order. */
bool gui_close_button(gui *g, rect area);

#endif
