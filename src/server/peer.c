#include "server/peer.h"

bool allowance_take(allowance *a, double per_second, double burst, double now) {
    a->used = fmax(a->used - per_second * (now - a->as_of), 0);
    a->as_of = now;
    if (a->used + 1 > burst) {
        return false;
    }
    a->used++;
    return true;
}

void peer_tell(peer *p, message_type type, bool may_retry, const char *format, ...) {
    message m = {.type = type, .notice = {.may_retry = may_retry}};
    va_list values;
    va_start(values, format);
    chalk_text_vformat(m.notice.text, sizeof m.notice.text, format, values);
    va_end(values);
    if (!p->is_refused) {
        channel_post(&p->channel, &m);
    }
    if (type == MESSAGE_REFUSED) {
        p->is_refused = true;
    }
}
