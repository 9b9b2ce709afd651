/* The presets. Lengths are in metres. */
#include <chalkline/world.h>

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define SQRT_HALF 0.70710678118654752

#define POOL_BALL_RADIUS 0.028575
#define POOL_BALL_MASS_KG 0.17

#define LENGTH 2.54
#define WIDTH 1.27
#define CUSHION_DEPTH 0.0508
#define POCKET_RADIUS 0.062

/* A mouth is measured between the noses' tips, and a shelf from the mouth to the drop. */
#define CORNER_MOUTH 0.116
#define CORNER_SHELF 0.041
#define CORNER_JAW_SLOPE 1.2799416321930787 /* cot 38°, for jaws at 142° to the cushion */
#define SIDE_MOUTH 0.1286
#define SIDE_SHELF 0.006
#define SIDE_JAW_SLOPE 0.24932800284318068 /* cot 76°, for jaws at 104° */

/* Along a rail: from the corner, or from the middle, to a jaw's tip and to its back. */
#define CORNER_TIP (CORNER_MOUTH * SQRT_HALF)
#define CORNER_BACK (CORNER_TIP - CUSHION_DEPTH * CORNER_JAW_SLOPE)
#define SIDE_TIP (SIDE_MOUTH / 2)
#define SIDE_BACK (SIDE_TIP - CUSHION_DEPTH * SIDE_JAW_SLOPE)

/* How far a pocket's centre lies outside the noses. Each jaw ends within its pocket's circle, so
 * no ball can get behind a cushion. */
#define CORNER_SETBACK ((CORNER_SHELF + POCKET_RADIUS - CORNER_MOUTH / 2) * SQRT_HALF)
#define SIDE_SETBACK (SIDE_SHELF + POCKET_RADIUS)

/* clang-format off */

/* Each cushion is three edges: a jaw, the nose and a jaw. */
#define LONG_CUSHION(corner_x, inward, nose_y, back_y)                                             \
    {{(corner_x) + (inward) * CORNER_BACK, back_y}, {(corner_x) + (inward) * CORNER_TIP, nose_y}}, \
    {{(corner_x) + (inward) * CORNER_TIP, nose_y}, {LENGTH / 2 - (inward) * SIDE_TIP, nose_y}},    \
    {{LENGTH / 2 - (inward) * SIDE_TIP, nose_y}, {LENGTH / 2 - (inward) * SIDE_BACK, back_y}}
#define SHORT_CUSHION(nose_x, back_x)                                                              \
    {{back_x, CORNER_BACK}, {nose_x, CORNER_TIP}},                                                 \
    {{nose_x, CORNER_TIP}, {nose_x, WIDTH - CORNER_TIP}},                                          \
    {{nose_x, WIDTH - CORNER_TIP}, {back_x, WIDTH - CORNER_BACK}}

static const chalk_segment pool_9ft_edges[] = {
    LONG_CUSHION(0, 1, 0, -CUSHION_DEPTH),
    LONG_CUSHION(LENGTH, -1, 0, -CUSHION_DEPTH),
    LONG_CUSHION(0, 1, WIDTH, WIDTH + CUSHION_DEPTH),
    LONG_CUSHION(LENGTH, -1, WIDTH, WIDTH + CUSHION_DEPTH),
    SHORT_CUSHION(0, -CUSHION_DEPTH),
    SHORT_CUSHION(LENGTH, LENGTH + CUSHION_DEPTH),
};

/* clang-format on */

static const chalk_circle pool_9ft_pockets[] = {
    {{-CORNER_SETBACK, WIDTH + CORNER_SETBACK}, POCKET_RADIUS},
    {{LENGTH / 2, WIDTH + SIDE_SETBACK}, POCKET_RADIUS},
    {{LENGTH + CORNER_SETBACK, WIDTH + CORNER_SETBACK}, POCKET_RADIUS},
    {{-CORNER_SETBACK, -CORNER_SETBACK}, POCKET_RADIUS},
    {{LENGTH / 2, -SIDE_SETBACK}, POCKET_RADIUS},
    {{LENGTH + CORNER_SETBACK, -CORNER_SETBACK}, POCKET_RADIUS},
};

static const char *const six_pocket_names[] = {"top-left",    "top",    "top-right",
                                               "bottom-left", "bottom", "bottom-right"};

static const chalk_table tables[] = {
    {
        .name = "pool-9ft",
        .length = LENGTH,
        .width = WIDTH,
        .cushion_depth = CUSHION_DEPTH,
        .ball_radius = POOL_BALL_RADIUS,
        .ball_mass = POOL_BALL_MASS_KG,
        .pocket_names = six_pocket_names,
        .world =
            {
                .edges = pool_9ft_edges,
                .edge_count = COUNT(pool_9ft_edges),
                .pockets = pool_9ft_pockets,
                .pocket_count = COUNT(pool_9ft_pockets),
                .has_cloth = true,
                .cloth = {.slide = 0.2, .roll = 0.01, .spin_decay = 10.9},
                /* The friction curve is Alciatore's fit to measured throw. */
                .ball_contact = {.restitution = 0.95,
                                 .friction = 0.00995,
                                 .slow_friction = 0.108,
                                 .friction_decay = 1.088,
                                 .stiffness = 1.2e9},
                .edge_contact = {.restitution = 0.9, .friction = 0.18, .nose = 0.27},
            },
    },
};

const chalk_table *chalk_table_at(size_t index) {
    return index < COUNT(tables) ? &tables[index] : NULL;
}

const chalk_table *chalk_table_named(const char *name) {
    for (size_t i = 0; i < COUNT(tables); i++) {
        if (strcmp(tables[i].name, name) == 0) {
            return &tables[i];
        }
    }
    return NULL;
}

chalk_world chalk_world_default(void) {
    return (chalk_world){.ball_contact = {.restitution = 1}, .edge_contact = {.restitution = 1}};
}

chalk_ball chalk_ball_default(void) {
    return (chalk_ball){.radius = POOL_BALL_RADIUS, .mass = POOL_BALL_MASS_KG};
}
