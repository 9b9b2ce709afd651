/* The library's types as new JSON values; NULL if memory runs out. */
#ifndef FORMAT_TO_JSON_H
#define FORMAT_TO_JSON_H

#include "geom/curve.h"

#include <chalkline/format.h>

#include <jansson.h>

json_t *chalk_vec_json(chalk_vec v);
json_t *chalk_stroke_json(const char *ball_id, chalk_stroke stroke);
json_t *chalk_leg_json(const char *ball_id, const chalk_leg *leg);

/* With its curves written out as edges, or as curves. */
json_t *chalk_scene_json(const chalk_scene *scene);
json_t *chalk_scene_json_with_curves(const chalk_scene *scene);

extern const char *const chalk_curve_names[];

static inline const char *chalk_curve_origin_key(chalk_curve_kind kind) {
    return kind == CHALK_CURVE_ARC ? "centre" : "cusp";
}

/* These take over their arguments, and return NULL if any of them is NULL. */
json_t *chalk_json_append(json_t *list, json_t *item);
json_t *chalk_json_set(json_t *object, const char *key, json_t *value);

#endif
