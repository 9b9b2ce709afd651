/* Reading a public URL. */
#include "support/check.h"

#include "net/proxy.h"

TEST(an_origin_is_written_as_rfc_6454_has_it) {
    static const char *const cases[][3] = {
        {"https://pool.example", "https://pool.example", "/"},
        {"HTTPS://Pool.Example:443/", "https://pool.example", "/"},
        {"http://pool.example:443/Club", "http://pool.example:443", "/Club/"},
        {"http://203.0.113.7:080/a/b/", "http://203.0.113.7", "/a/b/"},
        {"https://[2001:DB8::1]:8443", "https://[2001:db8::1]:8443", "/"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        public_url url;
        assert_null(public_url_read(cases[i][0], &url));
        assert_string_equal(url.origin, cases[i][1]);
        assert_string_equal(url.path, cases[i][2]);
    }
}

TEST(a_bad_url_says_why) {
    static const char *const cases[][2] = {{"", "must start with"},
                                           {"pool.example", "must start with"},
                                           {"wss://pool.example", "must start with"},
                                           {"https://", "name a host"},
                                           {"https://a b/", "name a host"},
                                           {"https://[::1", "name a host"},
                                           {"https://zoë.example", "ASCII"},
                                           {"https://a:0", "port"},
                                           {"https://a:65536/", "port"},
                                           {"https://me:word@a/", "user name"},
                                           {"https://a/#lobby", "? or #"},
                                           {"https://a?b", "? or #"},
                                           {"https://a/b\r\nc", "in its path"},
                                           {"https://a//b", "//"},
                                           {"https://a/b/..", "/../"}};
    public_url url;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_contains(public_url_read(cases[i][0], &url), cases[i][1]);
    }
    char longest[PUBLIC_URL_SIZE] = "https://";
    memset(longest + 8, 'a', 254 - 8);
    assert_null(public_url_read(longest, &url));
    assert_string_equal(url.origin, longest);
    longest[254] = 'a';
    assert_contains(public_url_read(longest, &url), "longer than 254");
}

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_origin_is_written_as_rfc_6454_has_it),
        cmocka_unit_test(a_bad_url_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
