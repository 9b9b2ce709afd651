# The module net/web, with its libraries. Where some are absent it only tells browsers so, and
# `web_server_lacks` names their Debian packages.
chalk_module(net/web USES chalk_net PkgConfig::SODIUM)

pkg_check_modules(LIBMD IMPORTED_TARGET GLOBAL libmd)
pkg_check_modules(LLHTTP QUIET IMPORTED_TARGET GLOBAL libllhttp>=8.1)
find_path(CHALK_WSLAY_INCLUDE wslay/wslay.h)
find_library(CHALK_WSLAY_LIBRARY wslay)
if(NOT LLHTTP_FOUND) # Debian 12 has only its sources
    find_path(CHALK_LLHTTP_SOURCES llhttp.c PATHS /usr/share/llhttp)
    find_path(CHALK_LLHTTP_INCLUDE llhttp.h PATHS /usr/share/include/llhttp)
endif()

set(web_server_lacks "")
if(NOT CHALK_WSLAY_INCLUDE OR NOT EXISTS "${CHALK_WSLAY_LIBRARY}")
    list(APPEND web_server_lacks libwslay-dev)
endif()
if(NOT LLHTTP_FOUND AND NOT EXISTS "${CHALK_LLHTTP_SOURCES}/llhttp.c")
    list(APPEND web_server_lacks node-llhttp)
endif()
if(NOT LIBMD_FOUND)
    list(APPEND web_server_lacks libmd-dev)
endif()
list(JOIN web_server_lacks ", " web_server_lacks)
set(web_server_lacks "${web_server_lacks}" PARENT_SCOPE) # for the tests

get_target_property(sources chalk_net_web SOURCES)
if(web_server_lacks)
    list(FILTER sources EXCLUDE REGEX "/(http|websocket)_[a-z]*\\.c$")
    target_compile_definitions(chalk_net_web PRIVATE "CHALK_WEB_SERVER_LACKS=\"${web_server_lacks}\"")
else()
    list(FILTER sources EXCLUDE REGEX "/without_libraries\\.c$")
    # It is still compiled, so that it cannot go stale.
    add_library(web_server_stand_in OBJECT net/web/without_libraries.c)
    target_link_libraries(web_server_stand_in PRIVATE chalk_net_web)
    target_include_directories(chalk_net_web SYSTEM PRIVATE "${CHALK_WSLAY_INCLUDE}")
    target_link_libraries(chalk_net_web PRIVATE "${CHALK_WSLAY_LIBRARY}" PkgConfig::LIBMD PkgConfig::ZLIB)
    if(LLHTTP_FOUND)
        target_link_libraries(chalk_net_web PUBLIC PkgConfig::LLHTTP)
    else()
        add_library(llhttp STATIC "${CHALK_LLHTTP_SOURCES}/api.c" "${CHALK_LLHTTP_SOURCES}/http.c"
                                  "${CHALK_LLHTTP_SOURCES}/llhttp.c")
        target_include_directories(llhttp SYSTEM PUBLIC "${CHALK_LLHTTP_INCLUDE}")
        target_compile_options(llhttp PRIVATE -w)
        set_target_properties(llhttp PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
        target_link_libraries(chalk_net_web PUBLIC llhttp)
    endif()
endif()
set_target_properties(chalk_net_web PROPERTIES SOURCES "${sources}")
