/* Starting the app in a page, and moving it on. */
#include "platform/web/host.h"
#include "platform/web/services.h"
#include "platform/web/window.h"

#include <jansson.h>
#include <sodium.h>

#include <stdlib.h>

HOST_IMPORT(log) void host_log(const char *line);
HOST_IMPORT(copy) bool host_copy(const char *text);
HOST_IMPORT(can_share) bool host_can_share(void);
HOST_IMPORT(share) bool host_share(const char *link);
HOST_IMPORT(download) void host_download(const char *name, const char *text);
HOST_IMPORT(pick_file) void host_pick_file(void);
HOST_IMPORT(play_clip)
void host_play_clip(const float *samples, int count, int samples_per_s, double delay_s,
                    double loudness, double pan);

static services page_services;
static app *page_app;

static uint64_t make_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

/* The clip is made here, and the browser mixes it. */
static void play(void *self, sound_note note) {
    static sound_clip clip;
    (void)self;
    synth_make(&clip, note);
    host_play_clip(clip.samples, clip.count, SOUND_SAMPLES_PER_S, note.delay_s, note.loudness,
                   note.pan);
}

/* To the browser's console. */
static CHALK_PRINTF(1, 2) void log_line(const char *format, ...) {
    char line[2 * NOTICE_SIZE];
    va_list values;
    va_start(values, format);
    chalk_text_vformat(line, sizeof line, format, values);
    va_end(values);
    host_log(line);
}

static services web_services(const char *page, const char *languages, bool has_server) {
    services s = {.storage = web_storage(),
                  .network = {.dial = &web_dial},
                  .now = host_now,
                  .seed = make_seed,
                  .copy = host_copy,
                  .share = host_can_share() ? host_share : NULL,
                  .pick_file = host_pick_file,
                  .download = host_download,
                  .has_page_server = has_server,
                  .languages = web_languages(languages),
                  .report = log_line,
                  .log_error = log_line};
    chalk_text_format(s.page, sizeof s.page, "%s", page);
    return s;
}

HOST_EXPORT(void *, allocate, (size_t size)) {
    void *block = malloc(size);
    if (!block) {
        abort();
    }
    return block;
}

HOST_EXPORT(void, release, (void *block)) {
    free(block);
}

/* `page` is its address, and `link` the fragment, of which only the language is taken for now. */
HOST_EXPORT(void, start,
            (const char *page, const char *link, const char *languages, bool has_server,
             bool has_touch_screen)) {
    json_object_seed((size_t)make_seed()); /* or it would use only the time */
    page_services = web_services(page, languages, has_server);
    page_app = app_create(&page_services, &web_text);
    if (!page_app) {
        abort();
    }
    page_app->context.speaker = (speaker){.play = play};
    gui *g = &page_app->windows[0].gui;
    g->pointer.is_touch = g->pointer.suits_fingers = has_touch_screen;
    window_open(page_app);
    destination d = {0};
    chalk_error error;
    if (destination_read(link, &d, &error)) {
        chalk_scene_destroy(d.scene);
    }
    const menu_launch launch = {.request.options = default_room_options(), .language = d.language};
    app_start(page_app, &launch, host_now());
}

HOST_EXPORT(void, step, (void)) {
    const char *warning = web_storage_take_warning();
    if (warning) {
        app_notify(page_app, warning);
    }
    window_step_frame();
}

HOST_EXPORT(void, set_reduced_motion, (bool prefers_less)) {
    page_services.prefers_less_motion = prefers_less;
}

HOST_EXPORT(void, open_link, (const char *link)) {
    app_open_link(page_app, link, host_now());
    window_step_frame();
}

HOST_EXPORT(void, link_shared, (const char *link)) {
    app_link_shared(page_app, link);
}

/* For a share sheet that has failed to open, which a browser reports only later. */
HOST_EXPORT(void, copy_link, (const char *link)) {
    if (host_copy(link)) {
        app_notify(page_app, _("The link is copied. Paste it into your chat."));
        app_link_shared(page_app, link);
    } else {
        app_notify(page_app, _("The link could not be copied."));
    }
}

HOST_EXPORT(void, go_back, (void)) {
    window_deliver_event((input_event){.kind = INPUT_BACK});
}

HOST_EXPORT(bool, has_unsaved_work, (void)) {
    return app_has_unsaved_work(page_app);
}

HOST_EXPORT(bool, can_restart, (void)) {
    return app_can_restart(page_app);
}

HOST_EXPORT(const char *, refused_link, (void)) {
    return app_refused_link(page_app);
}

HOST_EXPORT(void, announce_update, (void)) {
    app_notify(page_app, _("A new release is downloading. It will try that link again."));
}

HOST_EXPORT(void, suspend, (void)) {
    app_suspend(page_app);
}

/* One byte past the longest file that can be opened, which is enough to be refused. */
HOST_EXPORT(size_t, max_file_bytes, (void)) {
    return CHALK_RECORD_MAX_BYTES + 1;
}

/* Takes over the bytes. */
HOST_EXPORT(void, open_file, (const char *name, char *bytes, size_t size)) {
    const file_path path = web_storage_take_file(name, (blob){bytes, size});
    window_deliver_event((input_event){.kind = INPUT_DROP, .text = path.text});
}

HOST_EXPORT(void, refuse_file, (const char *name)) {
    char text[NOTICE_SIZE];
    chalk_text_format(text, sizeof text, _("This cannot be read as a file: %s"), name);
    app_notify(page_app, text);
}
