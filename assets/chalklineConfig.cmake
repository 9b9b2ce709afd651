# Provides the target chalkline::chalkline.
include(CMakeFindDependencyMacro)
find_dependency(Iconv)
find_dependency(PkgConfig)
pkg_check_modules(CHALKLINE_JANSSON REQUIRED QUIET IMPORTED_TARGET jansson)
include("${CMAKE_CURRENT_LIST_DIR}/chalklineTargets.cmake")
