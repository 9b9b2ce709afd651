file(GLOB audit_sources CONFIGURE_DEPENDS audit/*.c)
add_library(audit STATIC ${audit_sources})
target_include_directories(audit PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(audit PUBLIC chalk_rules)

add_executable(shot_hash tools/shot_hash.c)
target_link_libraries(shot_hash PRIVATE audit)
add_test(NAME physics.hash COMMAND shot_hash)
if(CHALK_ENGINE_ONLY)
    return()
endif()

add_executable(audit_shots tools/audit_shots.c)
target_link_libraries(audit_shots PRIVATE audit chalk_format)
add_test(NAME physics.audit COMMAND audit_shots 5000)
add_test(NAME physics.audit_gravity COMMAND audit_shots 150 1000000000)

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
    message(STATUS "cmocka was not found, so most tests are left out")
    return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC audit chalk_app PkgConfig::CMOCKA)

# Each MODULE/test_NAME.c is one program, and the test MODULE.NAME.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */test_*.c)
foreach(source IN LISTS programs)
    string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name "${source}")
    string(REPLACE "." "_" target "test_${name}")
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

# These run the real program.
find_program(BASH bash)
if(BASH)
    foreach(name bots commands windows)
        add_test(NAME app.${name} COMMAND "${BASH}" "${CMAKE_CURRENT_SOURCE_DIR}/app/${name}.sh"
                                          $<TARGET_FILE:chalkline>)
        set_tests_properties(app.${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endforeach()
endif()
