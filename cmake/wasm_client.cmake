# chalkline.wasm. The C source marks its own imports and exports.
chalk_module(platform/web FLAT USES chalk_screens PkgConfig::STB_TRUETYPE)

# Latin, Greek, Cyrillic, spaces, punctuation, scripts above and below the line, currencies, arrows
# and the commoner mathematical signs. The browser draws whatever is left out.
set(unicodes 20-7E,A0-17F,1A0-1B0,218-21B,2C6-2DD,370-3FF,400-45F,490-4FF,1EA0-1EF9
             2000-200A,2010-2027,202F-203A,2070-209C,20AC,2116,2122,2190-2195,2202-222B,2248,2260-2265,FFFD)
list(JOIN unicodes "," unicodes)

# So are all the characters that the program's own words use.
file(GLOB_RECURSE program_files "${PROJECT_SOURCE_DIR}/src/*.[ch]")
set(characters "${PROJECT_BINARY_DIR}/fonts/characters.txt")
add_custom_command(OUTPUT "${characters}.stamp" BYPRODUCTS "${characters}" DEPENDS ${program_files}
                   COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/src" "-DOUTPUT=${characters}"
                           -P "${CMAKE_CURRENT_LIST_DIR}/list_characters.cmake"
                   COMMAND "${CMAKE_COMMAND}" -E touch "${characters}.stamp" VERBATIM)
add_custom_target(characters DEPENDS "${characters}.stamp")
add_dependencies(chalk_platform_web characters)

function(subset_face variable name)
    if(CHALK_HB_SUBSET)
        set(subset "${PROJECT_BINARY_DIR}/fonts/${name}.ttf")
        add_custom_command(OUTPUT "${subset}" DEPENDS "${${variable}}" "${characters}"
                           COMMAND "${CHALK_HB_SUBSET}" "${${variable}}" "--text-file=${characters}"
                                   "--unicodes+=${unicodes}" --no-hinting --notdef-outline
                                   --layout-features=kern --drop-tables+=MATH,GSUB
                                   "--output-file=${subset}" VERBATIM)
        set(${variable} "${subset}" PARENT_SCOPE)
    endif()
endfunction()
chalk_embed_faces(platform/web subset_face)

# Nothing calls an export, so the whole archive is linked.
file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
add_executable(client "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
target_link_libraries(client PRIVATE -Wl,--whole-archive chalk_platform_web -Wl,--no-whole-archive)
target_link_options(client PRIVATE -mexec-model=reactor $<$<CONFIG:Release>:-Wl,--strip-all>)
set_target_properties(client PROPERTIES OUTPUT_NAME chalkline SUFFIX .wasm
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
