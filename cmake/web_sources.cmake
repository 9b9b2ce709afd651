# The sources of the libraries that are compiled into the browser client: from the system's own
# mirror where it has apt, and otherwise from their makers, with a pinned hash.
set(CHALK_WEB_SOURCES "${PROJECT_BINARY_DIR}/sources" CACHE PATH
    "Holds the folders jansson, libsodium and qr-code-generator; those that it lacks are fetched")

set(jansson_url https://github.com/akheron/jansson/archive/refs/tags/v2.14.tar.gz)
set(jansson_sha256 c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b)
set(libsodium_url https://github.com/jedisct1/libsodium/archive/refs/tags/1.0.18.tar.gz)
set(libsodium_sha256 d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
set(qr-code-generator_url https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz)
set(qr-code-generator_sha256 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
set(patience_seconds 10)

# deb-src is usually off, so apt gets a list and a state of its own, made from the system's.
function(fetch_with_apt folder)
    find_program(CHALK_APT_GET apt-get)
    if(NOT CHALK_APT_GET)
        return()
    endif()
    file(MAKE_DIRECTORY "${folder}/lists/partial" "${folder}/parts")
    file(GLOB lists /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources)
    foreach(list IN LISTS lists)
        file(READ "${list}" text)
        # Other makers' repositories have none of these sources.
        if(list STREQUAL "/etc/apt/sources.list" OR text MATCHES "[/.-](debian|ubuntu)[/ \n.-]")
            string(REGEX REPLACE "\ndeb-src[^\n]*" "" text "\n${text}")
            string(REGEX REPLACE "\ndeb[ \t]" "\ndeb-src " text "${text}")
            string(REGEX REPLACE "\nTypes:[^\n]*" "\nTypes: deb-src" text "${text}")
            get_filename_component(name "${list}" NAME)
            file(WRITE "${folder}/parts/${name}" "${text}")
        endif()
    endforeach()
    # The system's hooks would update the system's own caches.
    file(WRITE "${folder}/apt.conf"
         "#clear APT::Update;\nDir::Etc::SourceList \"/dev/null\";\nDir::Etc::SourceParts \"${folder}/parts\";\n"
         "Dir::State::Lists \"${folder}/lists\";\nDir::Cache \"${folder}\";\n"
         "Acquire::Retries 0;\nAcquire::http::Timeout ${patience_seconds};\n")
    set(apt "${CHALK_APT_GET}" -qq -c "${folder}/apt.conf")
    execute_process(COMMAND ${apt} update)
    execute_process(COMMAND ${apt} source --tar-only --download-only ${ARGN} WORKING_DIRECTORY "${folder}")
endfunction()

function(fetch_from_maker folder name)
    set(archive "${folder}/${name}_pinned.orig.tar.gz")
    file(DOWNLOAD "${${name}_url}" "${archive}" INACTIVITY_TIMEOUT ${patience_seconds} TIMEOUT 60
         STATUS status)
    file(SHA256 "${archive}" sha256)
    if(NOT sha256 STREQUAL "${${name}_sha256}")
        message(STATUS "${${name}_url} did not give the pinned file: ${status}")
        file(REMOVE "${archive}")
    endif()
endfunction()

function(list_absent_sources result)
    set(absent "")
    foreach(name jansson libsodium qr-code-generator)
        if(NOT IS_DIRECTORY "${CHALK_WEB_SOURCES}/${name}")
            list(APPEND absent ${name})
        endif()
    endforeach()
    set(${result} ${absent} PARENT_SCOPE)
endfunction()

# A library's folder appears only once it is whole.
function(unpack_sources folder)
    foreach(name IN LISTS ARGN)
        file(GLOB archive "${folder}/${name}_*.orig.tar.[gx]z" "${folder}/${name}_*.orig.tar.bz2")
        if(archive)
            file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${folder}/${name}")
            file(GLOB top "${folder}/${name}/*")
            file(RENAME "${top}" "${CHALK_WEB_SOURCES}/${name}")
        endif()
    endforeach()
endfunction()

# Sets `result` to the libraries whose sources could not be had.
function(fetch_web_sources result)
    list_absent_sources(absent)
    if(absent)
        message(STATUS "Fetching sources for the browser client: ${absent}")
        set(folder "${CHALK_WEB_SOURCES}/fetching")
        file(REMOVE_RECURSE "${folder}")
        fetch_with_apt("${folder}" ${absent})
        unpack_sources("${folder}" ${absent})
        list_absent_sources(absent)
        foreach(name IN LISTS absent)
            fetch_from_maker("${folder}" ${name})
        endforeach()
        unpack_sources("${folder}" ${absent})
        file(REMOVE_RECURSE "${folder}")
        list_absent_sources(absent)
    endif()
    set(${result} ${absent} PARENT_SCOPE)
endfunction()
