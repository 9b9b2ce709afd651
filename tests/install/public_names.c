/* Every public name of release 0.1.0, as a program written against it may use it. Most of the
 * checks are made by compiling and linking this. Add to it, but change nothing. */
#include <chalkline/format.h>
#include <chalkline/geom.h>
#include <chalkline/rules.h>
#include <chalkline/sim.h>
#include <chalkline/vec.h>
#include <chalkline/version.h>
#include <chalkline/world.h>

#define SAME_TYPE(a, b) __builtin_types_compatible_p(a, b)
#define FIELD_POINTER(type, field) __typeof__(&((type *)0)->field)

#define TYPE(released, name) _Static_assert(SAME_TYPE(released, name), #name)
#define VALUE(name, value) _Static_assert((name) == (value), #name)

/* A struct may grow at its end, but each released field keeps its type and its place. */
#define FIELD(name, field)                                                                         \
    _Static_assert(                                                                                \
        offsetof(name, field) == offsetof(struct released_##name, field) &&                        \
            SAME_TYPE(FIELD_POINTER(name, field), FIELD_POINTER(struct released_##name, field)),   \
        #name "." #field)

/* The store is volatile, so the linker must find the function. */
typedef void (*any_function)(void);
#define FUNCTION(result, name, ...)                                                                \
    _Static_assert(SAME_TYPE(__typeof__(name), result(__VA_ARGS__)), #name);                       \
    *linked = (any_function)(name)

#if !defined(CHALK_VERSION_MAJOR) || !defined(CHALK_VERSION_MINOR) || !defined(CHALK_VERSION_PATCH)
#error "the version is missing"
#endif

/* ---- vec.h ---- */

struct released_chalk_vec {
    double x, y;
};
TYPE(struct chalk_vec, chalk_vec);
FIELD(chalk_vec, x);
FIELD(chalk_vec, y);

/* ---- geom.h ---- */

struct released_chalk_segment {
    chalk_vec start, end;
};
TYPE(struct chalk_segment, chalk_segment);
FIELD(chalk_segment, start);
FIELD(chalk_segment, end);

struct released_chalk_circle {
    chalk_vec centre;
    double radius;
};
TYPE(struct chalk_circle, chalk_circle);
FIELD(chalk_circle, centre);
FIELD(chalk_circle, radius);

struct released_chalk_path {
    chalk_vec position, velocity, acceleration;
};
TYPE(struct chalk_path, chalk_path);
FIELD(chalk_path, position);
FIELD(chalk_path, velocity);
FIELD(chalk_path, acceleration);

struct released_chalk_quadratic {
    double a, b, c;
};
TYPE(struct chalk_quadratic, chalk_quadratic);
FIELD(chalk_quadratic, a);
FIELD(chalk_quadratic, b);
FIELD(chalk_quadratic, c);

struct released_chalk_roots {
    int count;
    double t[2];
};
TYPE(struct chalk_roots, chalk_roots);
FIELD(chalk_roots, count);
FIELD(chalk_roots, t);

struct released_chalk_bases {
    double a, b;
};
TYPE(struct chalk_bases, chalk_bases);
FIELD(chalk_bases, a);
FIELD(chalk_bases, b);

struct released_chalk_crossing {
    bool parallel;
    bool within;
    double s, t;
};
TYPE(struct chalk_crossing, chalk_crossing);
FIELD(chalk_crossing, parallel);
FIELD(chalk_crossing, within);
FIELD(chalk_crossing, s);
FIELD(chalk_crossing, t);

struct released_chalk_triangle {
    chalk_vec corners[3];
};
TYPE(struct chalk_triangle, chalk_triangle);
FIELD(chalk_triangle, corners);

/* ---- world.h ---- */

struct released_chalk_spin {
    double x, y, z;
};
TYPE(struct chalk_spin, chalk_spin);
FIELD(chalk_spin, x);
FIELD(chalk_spin, y);
FIELD(chalk_spin, z);

struct released_chalk_ball {
    chalk_vec position, velocity;
    chalk_spin spin;
    double radius, mass;
    bool pocketed;
};
TYPE(struct chalk_ball, chalk_ball);
FIELD(chalk_ball, position);
FIELD(chalk_ball, velocity);
FIELD(chalk_ball, spin);
FIELD(chalk_ball, radius);
FIELD(chalk_ball, mass);
FIELD(chalk_ball, pocketed);

struct released_chalk_cloth {
    double slide, roll;
    double spin_decay;
};
TYPE(struct chalk_cloth, chalk_cloth);
FIELD(chalk_cloth, slide);
FIELD(chalk_cloth, roll);
FIELD(chalk_cloth, spin_decay);

struct released_chalk_ball_contact {
    double restitution;
    double friction, slow_friction, friction_decay;
    double stiffness;
};
TYPE(struct chalk_ball_contact, chalk_ball_contact);
FIELD(chalk_ball_contact, restitution);
FIELD(chalk_ball_contact, friction);
FIELD(chalk_ball_contact, slow_friction);
FIELD(chalk_ball_contact, friction_decay);
FIELD(chalk_ball_contact, stiffness);

struct released_chalk_edge_contact {
    double restitution;
    double friction;
    double nose;
};
TYPE(struct chalk_edge_contact, chalk_edge_contact);
FIELD(chalk_edge_contact, restitution);
FIELD(chalk_edge_contact, friction);
FIELD(chalk_edge_contact, nose);

struct released_chalk_world {
    const chalk_segment *edges;
    const chalk_circle *posts;
    const chalk_circle *pockets;
    size_t edge_count, post_count, pocket_count;
    bool has_cloth;
    chalk_cloth cloth;
    chalk_vec gravity;
    chalk_ball_contact ball_contact;
    chalk_edge_contact edge_contact;
};
TYPE(struct chalk_world, chalk_world);
FIELD(chalk_world, edges);
FIELD(chalk_world, posts);
FIELD(chalk_world, pockets);
FIELD(chalk_world, edge_count);
FIELD(chalk_world, post_count);
FIELD(chalk_world, pocket_count);
FIELD(chalk_world, has_cloth);
FIELD(chalk_world, cloth);
FIELD(chalk_world, gravity);
FIELD(chalk_world, ball_contact);
FIELD(chalk_world, edge_contact);

struct released_chalk_table {
    const char *name;
    double length, width;
    double cushion_depth;
    double ball_radius, ball_mass;
    chalk_world world;
    const char *const *pocket_names;
};
TYPE(struct chalk_table, chalk_table);
FIELD(chalk_table, name);
FIELD(chalk_table, length);
FIELD(chalk_table, width);
FIELD(chalk_table, cushion_depth);
FIELD(chalk_table, ball_radius);
FIELD(chalk_table, ball_mass);
FIELD(chalk_table, world);
FIELD(chalk_table, pocket_names);

struct released_chalk_stroke {
    double angle;
    double speed;
    chalk_vec tip;
    double elevation;
};
TYPE(struct chalk_stroke, chalk_stroke);
FIELD(chalk_stroke, angle);
FIELD(chalk_stroke, speed);
FIELD(chalk_stroke, tip);
FIELD(chalk_stroke, elevation);

/* ---- sim.h ---- */

TYPE(enum chalk_phase, chalk_phase);
VALUE(CHALK_STILL, 0);
VALUE(CHALK_SPINNING, 1);
VALUE(CHALK_ROLLING, 2);
VALUE(CHALK_SLIDING, 3);
VALUE(CHALK_FREE, 4);
VALUE(CHALK_POCKETED, 5);
VALUE(CHALK_SUPPORTED, 6);

struct released_chalk_leg {
    double time;
    chalk_path path;
    chalk_spin spin;
    uint32_t ball;
    chalk_phase phase;
};
TYPE(struct chalk_leg, chalk_leg);
FIELD(chalk_leg, time);
FIELD(chalk_leg, path);
FIELD(chalk_leg, spin);
FIELD(chalk_leg, ball);
FIELD(chalk_leg, phase);

TYPE(enum chalk_event_kind, chalk_event_kind);
VALUE(CHALK_EVENT_START, 0);
VALUE(CHALK_EVENT_BALL, 1);
VALUE(CHALK_EVENT_CLUSTER, 2);
VALUE(CHALK_EVENT_EDGE, 3);
VALUE(CHALK_EVENT_POCKET, 4);
VALUE(CHALK_EVENT_PHASE, 5);
VALUE(CHALK_EVENT_HALT, 6);

struct released_chalk_event {
    double time;
    chalk_event_kind kind;
    uint32_t first_leg, leg_count;
    uint32_t target;
};
TYPE(struct chalk_event, chalk_event);
FIELD(chalk_event, time);
FIELD(chalk_event, kind);
FIELD(chalk_event, first_leg);
FIELD(chalk_event, leg_count);
FIELD(chalk_event, target);

TYPE(enum chalk_status, chalk_status);
VALUE(CHALK_RUNNING, 0);
VALUE(CHALK_AT_REST, 1);
VALUE(CHALK_DURATION_REACHED, 2);
VALUE(CHALK_MAX_EVENTS_REACHED, 3);
VALUE(CHALK_OUT_OF_MEMORY, 4);

struct released_chalk_trace {
    const chalk_event *events;
    const chalk_leg *legs;
    size_t event_count, leg_count;
    chalk_status status;
    double time;
};
TYPE(struct chalk_trace, chalk_trace);
FIELD(chalk_trace, events);
FIELD(chalk_trace, legs);
FIELD(chalk_trace, event_count);
FIELD(chalk_trace, leg_count);
FIELD(chalk_trace, status);
FIELD(chalk_trace, time);

struct released_chalk_limits {
    double duration;
    size_t max_events;
};
TYPE(struct chalk_limits, chalk_limits);
FIELD(chalk_limits, duration);
FIELD(chalk_limits, max_events);

TYPE(struct chalk_sim, chalk_sim);

/* ---- rules.h ---- */

VALUE(CHALK_SEATS, 2);
VALUE(CHALK_MAX_BALLS, 22);
VALUE(CHALK_MAX_CHOICES, 4);
VALUE(CHALK_REASON_SIZE, 224);

VALUE(CHALK_CUE_BALL, 0);

TYPE(enum chalk_seat, chalk_seat);
VALUE(CHALK_FIRST_SEAT, 0);
VALUE(CHALK_SECOND_SEAT, 1);
VALUE(CHALK_NOBODY, 2);

TYPE(enum chalk_in_hand, chalk_in_hand);
VALUE(CHALK_NOT_IN_HAND, 0);
VALUE(CHALK_IN_HAND_ANYWHERE, 1);
VALUE(CHALK_IN_HAND_BEHIND_LINE, 2);
VALUE(CHALK_IN_HAND_IN_D, 3);

TYPE(enum chalk_ball_group, chalk_ball_group);
VALUE(CHALK_NO_GROUP, 0);
VALUE(CHALK_SOLIDS, 1);
VALUE(CHALK_STRIPES, 2);

TYPE(enum chalk_choice, chalk_choice);
VALUE(CHALK_CHOICE_ACCEPT, 0);
VALUE(CHALK_CHOICE_SPOT, 1);
VALUE(CHALK_CHOICE_REBREAK, 2);
VALUE(CHALK_CHOICE_OPPONENT_REBREAKS, 3);
VALUE(CHALK_CHOICE_HAND_BACK, 4);
VALUE(CHALK_CHOICE_FREE_BALL, 5);
VALUE(CHALK_CHOICE_REPLACE, 6);

TYPE(enum chalk_foul, chalk_foul);
VALUE(CHALK_NO_FOUL, 0);
VALUE(CHALK_FOUL_SCRATCH, 1);
VALUE(CHALK_FOUL_NO_CONTACT, 2);
VALUE(CHALK_FOUL_WRONG_BALL, 3);
VALUE(CHALK_FOUL_NO_RAIL, 4);
VALUE(CHALK_FOUL_ILLEGAL_BREAK, 5);
VALUE(CHALK_FOUL_BEHIND_LINE, 6);
VALUE(CHALK_FOUL_TIME, 7);
VALUE(CHALK_FOUL_WRONG_POT, 8);
VALUE(CHALK_FOUL_PUSH, 9);
VALUE(CHALK_FOUL_FREE_BALL_SNOOKER, 10);

struct released_chalk_layout {
    chalk_vec balls[CHALK_MAX_BALLS];
    chalk_ball_set on_table;
    chalk_in_hand in_hand;
    bool is_break, is_on_colour, has_free_ball;
};
TYPE(struct chalk_layout, chalk_layout);
FIELD(chalk_layout, balls);
FIELD(chalk_layout, on_table);
FIELD(chalk_layout, in_hand);
FIELD(chalk_layout, is_break);
FIELD(chalk_layout, is_on_colour);
FIELD(chalk_layout, has_free_ball);

struct released_chalk_position {
    chalk_vec balls[CHALK_MAX_BALLS];
    chalk_ball_set on_table;
    chalk_seat turn;
    chalk_seat winner;
    bool is_break;
    chalk_in_hand in_hand;
    chalk_ball_group groups[CHALK_SEATS];
    int fouls[CHALK_SEATS];
    int scores[CHALK_SEATS];
    int run;
    bool may_push_out;
    bool is_on_colour;
    bool has_free_ball;
    int choice_count;
    chalk_choice choices[CHALK_MAX_CHOICES];
    chalk_layout before_miss;
};
TYPE(struct chalk_position, chalk_position);
FIELD(chalk_position, balls);
FIELD(chalk_position, on_table);
FIELD(chalk_position, turn);
FIELD(chalk_position, winner);
FIELD(chalk_position, is_break);
FIELD(chalk_position, in_hand);
FIELD(chalk_position, groups);
FIELD(chalk_position, fouls);
FIELD(chalk_position, scores);
FIELD(chalk_position, run);
FIELD(chalk_position, may_push_out);
FIELD(chalk_position, is_on_colour);
FIELD(chalk_position, has_free_ball);
FIELD(chalk_position, choice_count);
FIELD(chalk_position, choices);
FIELD(chalk_position, before_miss);

TYPE(enum chalk_call_kind, chalk_call_kind);
VALUE(CHALK_CALL_NOTHING, 0);
VALUE(CHALK_CALL_POT, 1);
VALUE(CHALK_CALL_SAFETY, 2);
VALUE(CHALK_CALL_PUSH_OUT, 3);
VALUE(CHALK_CALL_BALL, 4);

struct released_chalk_call {
    chalk_call_kind kind;
    int ball;
    int pocket;
};
TYPE(struct chalk_call, chalk_call);
FIELD(chalk_call, kind);
FIELD(chalk_call, ball);
FIELD(chalk_call, pocket);

struct released_chalk_calling {
    chalk_call_kind kind;
    chalk_ball_set balls;
    chalk_call_kind instead;
};
TYPE(struct chalk_calling, chalk_calling);
FIELD(chalk_calling, kind);
FIELD(chalk_calling, balls);
FIELD(chalk_calling, instead);

struct released_chalk_shot {
    chalk_vec from;
    chalk_stroke stroke;
    chalk_call call;
};
TYPE(struct chalk_shot, chalk_shot);
FIELD(chalk_shot, from);
FIELD(chalk_shot, stroke);
FIELD(chalk_shot, call);

struct released_chalk_evidence {
    chalk_ball_set balls;
    double time;
    double span;
};
TYPE(struct chalk_evidence, chalk_evidence);
FIELD(chalk_evidence, balls);
FIELD(chalk_evidence, time);
FIELD(chalk_evidence, span);

struct released_chalk_ruling {
    chalk_foul foul;
    char reason[CHALK_REASON_SIZE];
    chalk_evidence evidence;
};
TYPE(struct chalk_ruling, chalk_ruling);
FIELD(chalk_ruling, foul);
FIELD(chalk_ruling, reason);
FIELD(chalk_ruling, evidence);

struct released_chalk_verdict {
    chalk_position next;
    chalk_ruling ruling;
};
TYPE(struct chalk_verdict, chalk_verdict);
FIELD(chalk_verdict, next);
FIELD(chalk_verdict, ruling);

TYPE(uint32_t, chalk_ball_set);
TYPE(struct chalk_game, chalk_game);

/* ---- format.h ---- */

VALUE(CHALK_SCENE_VERSION, 1);
VALUE(CHALK_SCENE_MAX_BYTES, 16 * 1024 * 1024);
VALUE(CHALK_SCENE_MAX_BALLS, 1000);
VALUE(CHALK_SCENE_MAX_SHAPES, 20000);

struct released_chalk_error {
    char text[320];
};
TYPE(struct chalk_error, chalk_error);
FIELD(chalk_error, text);

struct released_chalk_scene {
    const chalk_table *table;
    chalk_world world;
    size_t ball_count;
    chalk_ball *balls;
    char **ids;
    bool has_shot;
    size_t shot_ball;
    chalk_stroke shot;
    chalk_limits limits;
};
TYPE(struct chalk_scene, chalk_scene);
FIELD(chalk_scene, table);
FIELD(chalk_scene, world);
FIELD(chalk_scene, ball_count);
FIELD(chalk_scene, balls);
FIELD(chalk_scene, ids);
FIELD(chalk_scene, has_shot);
FIELD(chalk_scene, shot_ball);
FIELD(chalk_scene, shot);
FIELD(chalk_scene, limits);

struct released_chalk_writer {
    bool (*write)(void *context, const char *text, size_t size);
    void *context;
};
TYPE(struct chalk_writer, chalk_writer);
FIELD(chalk_writer, write);
FIELD(chalk_writer, context);

static void link_vec(volatile any_function *linked) {
    FUNCTION(chalk_vec, chalk_xy, double, double);
    FUNCTION(chalk_vec, chalk_add, chalk_vec, chalk_vec);
    FUNCTION(chalk_vec, chalk_sub, chalk_vec, chalk_vec);
    FUNCTION(chalk_vec, chalk_scale, chalk_vec, double);
    FUNCTION(chalk_vec, chalk_add_scaled, chalk_vec, double, chalk_vec);
    FUNCTION(chalk_vec, chalk_left, chalk_vec);
    FUNCTION(double, chalk_dot, chalk_vec, chalk_vec);
    FUNCTION(double, chalk_det, chalk_vec, chalk_vec);
    FUNCTION(double, chalk_length, chalk_vec);
    FUNCTION(double, chalk_distance, chalk_vec, chalk_vec);
    FUNCTION(chalk_vec, chalk_unit, chalk_vec);
    FUNCTION(double, chalk_base, chalk_vec, chalk_vec);
    FUNCTION(double, chalk_height, chalk_vec, chalk_vec);
}

static void link_geom(volatile any_function *linked) {
    FUNCTION(chalk_vec, chalk_direction, double);
    FUNCTION(chalk_path, chalk_path_after, chalk_path, double);
    FUNCTION(chalk_roots, chalk_solve, chalk_quadratic);
    FUNCTION(chalk_quadratic, chalk_edge_equation, chalk_path, chalk_vec, double);
    FUNCTION(chalk_roots, chalk_edge_times, chalk_vec, chalk_vec, chalk_vec, double);
    FUNCTION(chalk_vec, chalk_deflect, chalk_vec, chalk_vec, double);
    FUNCTION(chalk_quadratic, chalk_circles_equation, chalk_vec, chalk_vec, double);
    FUNCTION(chalk_roots, chalk_circles_times, chalk_vec, chalk_vec, double);
    FUNCTION(chalk_bases, chalk_exchange, chalk_bases, double, double, double);
    FUNCTION(chalk_vec, chalk_segment_at, chalk_segment, double);
    FUNCTION(chalk_vec, chalk_segment_nearest, chalk_segment, chalk_vec);
    FUNCTION(chalk_crossing, chalk_segments_cross, chalk_segment, chalk_segment);
    FUNCTION(bool, chalk_convex_contains, const chalk_vec *, size_t, chalk_vec);
    FUNCTION(size_t, chalk_region_split, chalk_vec *, size_t, chalk_triangle *);
    FUNCTION(bool, chalk_region_contains, const chalk_triangle *, size_t, chalk_vec);
}

static void link_world(volatile any_function *linked) {
    FUNCTION(chalk_world, chalk_world_default, void);
    FUNCTION(chalk_ball, chalk_ball_default, void);
    FUNCTION(const chalk_table *, chalk_table_at, size_t);
    FUNCTION(const chalk_table *, chalk_table_named, const char *);
    FUNCTION(bool, chalk_tip_is_valid, chalk_vec);
    FUNCTION(void, chalk_strike, chalk_ball *, chalk_stroke);
}

static void link_sim(volatile any_function *linked) {
    FUNCTION(chalk_leg, chalk_leg_at, const chalk_leg *, double, double, double);
    FUNCTION(chalk_limits, chalk_limits_default, void);
    FUNCTION(chalk_sim *, chalk_sim_create, const chalk_world *);
    FUNCTION(void, chalk_sim_destroy, chalk_sim *);
    FUNCTION(void, chalk_sim_start, chalk_sim *, const chalk_ball *, size_t, chalk_limits);
    FUNCTION(chalk_trace, chalk_sim_advance, chalk_sim *, double);
    FUNCTION(chalk_leg, chalk_sim_ball_at, const chalk_sim *, size_t, double);
    FUNCTION(const char *, chalk_phase_name, chalk_phase);
    FUNCTION(const char *, chalk_event_name, chalk_event_kind);
    FUNCTION(const char *, chalk_status_name, chalk_status);
}

static void link_rules(volatile any_function *linked) {
    FUNCTION(chalk_ball_set, chalk_only_ball, int);
    FUNCTION(bool, chalk_has_ball, chalk_ball_set, int);
    FUNCTION(chalk_seat, chalk_other_seat, chalk_seat);
    FUNCTION(const chalk_game *, chalk_game_at, size_t);
    FUNCTION(const chalk_game *, chalk_game_named, const char *);
    FUNCTION(const char *, chalk_game_name, const chalk_game *);
    FUNCTION(const chalk_table *, chalk_game_table, const chalk_game *);
    FUNCTION(int, chalk_game_ball_count, const chalk_game *);
    FUNCTION(chalk_ball_set, chalk_targets, const chalk_game *, const chalk_position *);
    FUNCTION(chalk_calling, chalk_calling_for, const chalk_game *, const chalk_position *);
    FUNCTION(int, chalk_cue_ball, const chalk_game *, const chalk_position *);
    FUNCTION(chalk_position, chalk_rack, const chalk_game *, chalk_seat, uint64_t);
    FUNCTION(const char *, chalk_shot_fault, const chalk_game *, const chalk_position *,
             const chalk_shot *);
    FUNCTION(void, chalk_shot_start, const chalk_game *, const chalk_position *, const chalk_shot *,
             chalk_sim *);
    FUNCTION(chalk_verdict, chalk_judge, const chalk_game *, const chalk_position *, chalk_call,
             const chalk_trace *);
    FUNCTION(chalk_verdict, chalk_choose, const chalk_game *, const chalk_position *, chalk_choice,
             uint64_t);
}

static void link_format(volatile any_function *linked) {
    FUNCTION(chalk_scene *, chalk_scene_read, const void *, size_t, chalk_error *);
    FUNCTION(void, chalk_scene_destroy, chalk_scene *);
    FUNCTION(void, chalk_scene_launch, const chalk_scene *, chalk_ball *);
    FUNCTION(bool, chalk_write_trace, const chalk_scene *, chalk_sim *, chalk_writer);
    FUNCTION(bool, chalk_write_event_table, const chalk_scene *, chalk_sim *, chalk_writer);
}

int main(void) {
    volatile any_function linked = NULL;
    link_vec(&linked);
    link_geom(&linked);
    link_world(&linked);
    link_sim(&linked);
    link_rules(&linked);
    link_format(&linked);
    const double macros[][2] = {{CHALK_G, 9.81},
                                {CHALK_MAX_TIP_OFFSET, 0.5},
                                {CHALK_MIN_CUE_M_PER_S, 0.05},
                                {CHALK_MAX_CUE_M_PER_S, 9.0},
                                {CHALK_MAX_ELEVATION_DEGREES, 80.0}};
    for (size_t i = 0; i < sizeof macros / sizeof macros[0]; i++) {
        if (macros[i][0] != macros[i][1]) {
            return 1;
        }
    }
    return 0;
}
