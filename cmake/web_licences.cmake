# Writes the notices that go with every copy of the browser client.
function(write_web_licences output)
    file(READ "${PROJECT_SOURCE_DIR}/LICENSE" chalkline)
    file(READ "${CHALK_WEB_SOURCES}/jansson/LICENSE" jansson)
    file(READ "${CHALK_WEB_SOURCES}/libsodium/LICENSE" libsodium)
    file(READ "${CHALK_WEB_SOURCES}/qr-code-generator/c/qrcodegen.h" header)
    string(REGEX MATCH "^[^#]*\\*/\n" qrcodegen "${header}")
    file(READ "${CHALK_STB_TRUETYPE}" header)
    string(REGEX MATCH "This software is available under 2 licenses[^*]*" stb_truetype "${header}")

    find_file(CHALK_WASI_LICENCE NAMES wasi-libc/copyright wasi-libc/LICENSE-MIT
              PATHS /usr/share/doc /usr/share/licenses)
    set(wasi-libc "Its licences are at https://github.com/WebAssembly/wasi-libc\n")
    if(CHALK_WASI_LICENCE)
        file(READ "${CHALK_WASI_LICENCE}" wasi-libc)
    endif()
    set(DejaVu "Its licence is at https://dejavu-fonts.github.io/License.html\n")
    if(CHALK_FONT_LICENCE)
        file(READ "${CHALK_FONT_LICENCE}" DejaVu)
    endif()

    set(text "The licences of chalkline's browser client, and of what is built into it.\n")
    foreach(name chalkline jansson libsodium qrcodegen stb_truetype wasi-libc DejaVu)
        string(APPEND text "\n\n======== ${name} ========\n\n${${name}}")
    endforeach()
    # An unchanged file keeps its date.
    file(WRITE "${output}.new" "${text}")
    configure_file("${output}.new" "${output}" COPYONLY)
endfunction()
