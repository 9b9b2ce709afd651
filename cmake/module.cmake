# chalk_module(PATH [HOT] [FLAT] [PUBLIC_HEADERS h...] [USES target...]) makes src/PATH into the library
# chalk_PATH, with _ for /. Neither src/ nor include/ is on the include path: a module sees only stubs that
# forward to its own headers and to those of the modules it uses, so a wrong include fails.
# A FLAT module leaves out its subfolders, which are modules of their own.
# Only HOT modules are optimised at link time, which is slow.
function(chalk_module path)
    string(REPLACE "/" "_" name ${path})
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT;FLAT" "" "PUBLIC_HEADERS;USES")
    set(folder "${PROJECT_SOURCE_DIR}/src")
    set(stubs "${PROJECT_BINARY_DIR}/headers/${name}")
    set(glob GLOB_RECURSE)
    if(arg_FLAT)
        set(glob GLOB)
    endif()
    file(${glob} sources CONFIGURE_DEPENDS "${folder}/${path}/*.c")
    file(${glob} headers CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/${path}/*.h")
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT "${stubs}/${header}" CONTENT "#include \"${folder}/${header}\"\n")
    endforeach()
    foreach(header IN LISTS arg_PUBLIC_HEADERS)
        file(CONFIGURE OUTPUT "${stubs}/chalkline/${header}"
             CONTENT "#include \"${PROJECT_SOURCE_DIR}/include/chalkline/${header}\"\n")
    endforeach()
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(chalk_${name} STATIC ${sources})
    target_include_directories(chalk_${name} PUBLIC "${stubs}")
    target_link_libraries(chalk_${name} PUBLIC ${arg_USES})
    if(NOT arg_HOT)
        set_target_properties(chalk_${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
    endif()
endfunction()

# chalk_choose_source(PATH STEM WAY) keeps STEM_WAY.c of a module's files STEM_*.c, which each do one job
# in the way of one platform.
function(chalk_choose_source path stem way)
    string(REPLACE "/" "_" name ${path})
    get_target_property(sources chalk_${name} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/${stem}_[a-z]*\\.c$")
    list(APPEND sources "${PROJECT_SOURCE_DIR}/src/${path}/${stem}_${way}.c")
    set_target_properties(chalk_${name} PROPERTIES SOURCES "${sources}")
endfunction()

# chalk_embed(TARGET SYMBOL FILE) builds a file into a target as SYMBOL[] and SYMBOL_size.
function(chalk_embed target symbol file)
    set(source "${PROJECT_BINARY_DIR}/embedded/${symbol}.c")
    set(script "${PROJECT_SOURCE_DIR}/cmake/embed_file.cmake")
    add_custom_command(OUTPUT "${source}" DEPENDS "${file}" "${script}"
                       COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" -DSYMBOL=${symbol} "-DOUTPUT=${source}"
                               -P "${script}" VERBATIM)
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE "${source}")
endfunction()

# chalk_embed_faces(PATH [FILTER]) builds CHALK_REGULAR_FACES and CHALK_BOLD_FACES into a module, and lists
# them for it in face_list.inc. FILTER(VARIABLE NAME WEIGHT) may put another file in the variable first.
function(chalk_embed_faces path)
    string(REPLACE "/" "_" name ${path})
    set(face_list "")
    set(count 0)
    foreach(weight REGULAR BOLD)
        foreach(face IN LISTS CHALK_${weight}_FACES)
            math(EXPR count "${count} + 1")
            if(ARGN)
                cmake_language(CALL ${ARGN} face face_${count} ${weight})
            endif()
            chalk_embed(chalk_${name} face_${count} "${face}")
            string(APPEND face_list "FACE(face_${count}, FONT_${weight})\n")
        endforeach()
    endforeach()
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/headers/${name}/face_list.inc" CONTENT "${face_list}")
endfunction()

# compile_library(NAME INCLUDE_FOLDERS SOURCE...) builds somebody else's library. It gets the name that
# pkg-config's would have, so each module is described once.
function(compile_library name headers)
    string(TOLOWER ${name} library)
    add_library(${library} STATIC ${ARGN})
    target_include_directories(${library} SYSTEM PUBLIC ${headers})
    target_compile_options(${library} PRIVATE -w)
    set_target_properties(${library} PROPERTIES C_EXTENSIONS ON INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
    add_library(PkgConfig::${name} ALIAS ${library})
endfunction()

# chalk_shrink_wasm(TARGET) runs binaryen on a WebAssembly program. It may take the lowest 1 KB of memory
# to be unused, since that is the far end of the stack. The linker leaves in the list of features, so
# that binaryen uses no others. A second -Oz finds more to remove.
function(chalk_shrink_wasm target)
    target_link_options(${target} PRIVATE LINKER:--strip-debug)
    add_custom_command(TARGET ${target} POST_BUILD
                       COMMAND "${CHALK_WASM_OPT}" -Oz -Oz --low-memory-unused
                               --one-caller-inline-max-function-size=0 --strip-producers
                               $<TARGET_FILE:${target}> -o $<TARGET_FILE:${target}> VERBATIM)
endfunction()
