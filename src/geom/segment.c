#include "geom/scalar.h"

#include <chalkline/geom.h>

chalk_vec chalk_segment_at(chalk_segment segment, double s) {
    return chalk_add_scaled(segment.start, s, chalk_sub(segment.end, segment.start));
}

chalk_vec chalk_segment_nearest(chalk_segment segment, chalk_vec p) {
    const chalk_vec e = chalk_sub(segment.end, segment.start);
    if (chalk_dot(e, e) == 0) {
        return segment.start;
    }
    const double s = chalk_dot(chalk_sub(p, segment.start), e) / chalk_dot(e, e);
    return chalk_segment_at(segment, chalk_clamp(s, 0, 1));
}

chalk_crossing chalk_segments_cross(chalk_segment a, chalk_segment b) {
    const chalk_vec along_a = chalk_sub(a.end, a.start);
    const chalk_vec along_b = chalk_sub(b.end, b.start);
    const chalk_vec c = chalk_sub(b.start, a.start);
    const double area = chalk_det(along_b, along_a);
    if (area == 0) {
        return (chalk_crossing){.parallel = true};
    }
    const double s = chalk_det(along_b, c) / area; /* (b∘c) / (b∘a) */
    const double t = chalk_det(along_a, c) / area; /* (a∘c) / (b∘a) */
    return (chalk_crossing){.within = s >= 0 && s <= 1 && t >= 0 && t <= 1, .s = s, .t = t};
}
