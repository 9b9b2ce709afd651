/* Finds the balls that stand in a tight group. */
#include "physics/engine.h"

static uint32_t join(chalk_sim *sim, uint32_t ball) {
    chalk_slot *slot = &sim->slots[ball];
    if (slot->group_position == 0) {
        sim->group.balls[sim->group.count++] = ball;
        slot->group_position = (uint32_t)sim->group.count;
    }
    return slot->group_position - 1;
}

/* Links the member at `place` to its neighbours, except the earlier members, which have done so. */
static void link_neighbours(chalk_sim *sim, uint32_t place, double reach) {
    chalk_group *group = &sim->group;
    const chalk_slot *slot = &sim->slots[group->balls[place]];
    const chalk_vec centre = chalk_path_now(sim, slot).position;
    const chalk_box around = chalk_box_around(centre, slot->body.radius + reach);
    const chalk_cells cells = chalk_grid_cells(&sim->grid, &around);

    for (uint32_t first = 0; first < sim->ball_count; first += CHALK_GROUP_SIZE) {
        uint64_t candidates = chalk_group_query(&sim->index[first / CHALK_GROUP_SIZE], cells);
        while (candidates) {
            const uint32_t ball = first + chalk_take_lowest(&candidates);
            const chalk_slot *other = &sim->slots[ball];
            const bool is_done = other->group_position != 0 && other->group_position <= place + 1;
            if (is_done || !chalk_boxes_meet(&around, &other->swept)) {
                continue;
            }
            const chalk_vec apart = chalk_sub(chalk_path_now(sim, other).position, centre);
            const double gap = chalk_length(apart) - (slot->body.radius + other->body.radius);
            if (gap > reach) {
                continue;
            }
            const uint32_t other_place = join(sim, ball);
            if (group->link_count < group->link_capacity) {
                group->links[group->link_count++] =
                    (chalk_link){place, other_place, chalk_unit(apart), gap};
            }
        }
    }
}

bool chalk_group_gather(chalk_sim *sim, double reach) {
    chalk_group *group = &sim->group;
    group->link_count = 0;
    for (uint32_t place = 0; place < group->count; place++) {
        sim->slots[group->balls[place]].group_position = place + 1;
    }
    for (uint32_t place = 0; place < group->count; place++) {
        link_neighbours(sim, place, reach);
    }
    for (uint32_t place = 0; place < group->count; place++) {
        sim->slots[group->balls[place]].group_position = 0;
    }
    return group->link_count < group->link_capacity;
}
