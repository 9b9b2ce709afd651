# The library chalk_site: the browser client as data, or the reason why this build has none.
include("${CMAKE_CURRENT_LIST_DIR}/web_tools.cmake")

if(CHALK_WEB)
    find_web_tools(web_missing)
else()
    set(web_missing "it was built with CHALK_WEB=OFF")
endif()

set(site_source "${PROJECT_BINARY_DIR}/embedded/site.c")
if(web_missing)
    set(sentence "This copy of chalkline has no browser client: ${web_missing}.")
    message(STATUS "${sentence}") # ./run repeats it
    file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/web" "${PROJECT_BINARY_DIR}/web.stamp")
    set(site_source "${PROJECT_BINARY_DIR}/embedded/no_site.c")
    file(CONFIGURE OUTPUT "${site_source}"
         CONTENT "#include \"net/site.h\"\nconst web_site embedded_site = {.missing = \"${sentence}\"};\n")
else()
    include("${CMAKE_CURRENT_LIST_DIR}/web_client.cmake")
    set(script "${CMAKE_CURRENT_LIST_DIR}/embed_site.cmake")
    add_custom_command(OUTPUT "${site_source}" DEPENDS web "${web_folder}.stamp" "${script}"
                       COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${web_folder}" "-DOUTPUT=${site_source}"
                               -P "${script}" VERBATIM)
endif()

add_library(chalk_site STATIC "${site_source}")
target_include_directories(chalk_site PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(chalk_site PRIVATE -Wno-overlength-strings)
set_target_properties(chalk_site PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
