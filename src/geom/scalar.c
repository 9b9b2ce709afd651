#include "geom/scalar.h"

#include <chalkline/geom.h>

/* Taylor series reach the last bit after this many terms, for angles up to 45°. */
enum {
    SERIES_TERMS = 9
};

static chalk_vec small_direction(double radians) {
    const double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    for (int n = 2 * SERIES_TERMS; n > 0; n -= 2) {
        cosine = 1 - cosine * square / (n * (n - 1));
        sine = 1 - sine * square / (n * (n + 1));
    }
    return (chalk_vec){cosine, sine * radians};
}

chalk_vec chalk_direction(double degrees) {
    if (!isfinite(degrees)) {
        return (chalk_vec){NAN, NAN};
    }
    /* fmod and rint are exact, so right angles come out exactly. */
    const double turn = fmod(degrees, 360);
    const double quarters = rint(turn / 90);
    chalk_vec direction = small_direction((turn - 90 * quarters) * CHALK_RADIANS_PER_DEGREE);
    for (int left = ((int)quarters + 4) % 4; left > 0; left--) {
        direction = chalk_left(direction);
    }
    return direction;
}

double chalk_decay(double x) {
    /* e^x = (e^(x/16))^16, and the series converges quickly for x/16. */
    const double y = x / 16;
    double growth =
        1 + y * (1 + y * (1. / 2 + y * (1. / 6 + y * (1. / 24 + y * (1. / 120 + y / 720)))));
    for (int i = 0; i < 4; i++) {
        growth *= growth;
    }
    return 1 / growth;
}

double chalk_fifth_root(double x) {
    /* 1/5 = 3/16 + 3/256 + 3/4096 + …, and a 16th root is four square roots. */
    double root = 1;
    for (int i = 0; i < 10; i++) {
        x = sqrt(sqrt(sqrt(sqrt(x))));
        root *= x * x * x;
    }
    return root;
}
