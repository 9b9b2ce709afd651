#include "server/password_hash.h"

#include <sodium.h>

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a hash fits");

void password_job_run(void *data) {
    password_job *job = data;
    const char *password = (const char *)job->password.bytes;
    if (job->hash[0]) {
        job->has_succeeded = crypto_pwhash_str_verify(job->hash, password, DIGEST_BYTES) == 0;
    } else {
        job->has_succeeded =
            crypto_pwhash_str(job->hash, password, DIGEST_BYTES, crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE) == 0;
    }
    atomic_store(&job->is_done, true);
}
