include(module.cmake)

chalk_module(text)
chalk_module(geom HOT PUBLIC_HEADERS vec.h geom.h version.h USES $<$<BOOL:${UNIX}>:m>)
chalk_module(physics HOT PUBLIC_HEADERS world.h sim.h USES chalk_geom)
chalk_module(rules HOT PUBLIC_HEADERS rules.h USES chalk_physics)
if(CHALK_ENGINE_ONLY)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
# SDL.h would bring in the processor's intrinsics, which take longer to read than any file here.
set_property(TARGET PkgConfig::SDL2 APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS SDL_DISABLE_IMMINTRIN_H
             SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)
pkg_check_modules(SDL2_NET REQUIRED IMPORTED_TARGET GLOBAL SDL2_net)
pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf>=2.0.18)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET GLOBAL libpng>=1.6.22)

chalk_module(format PUBLIC_HEADERS format.h USES chalk_rules chalk_text PkgConfig::JANSSON Iconv::Iconv)
chalk_module(bot HOT USES chalk_rules)
chalk_module(protocol USES chalk_format)
chalk_module(server USES chalk_protocol PkgConfig::SODIUM)
chalk_module(lab USES chalk_format)
chalk_module(sound USES chalk_geom)
chalk_module(play USES chalk_protocol chalk_bot)
chalk_module(client USES chalk_play)
chalk_module(net FLAT USES chalk_protocol)
chalk_module(store USES chalk_server chalk_play chalk_net)
chalk_module(session USES chalk_client chalk_store)
chalk_module(gui USES chalk_geom chalk_text)
chalk_module(screens USES chalk_session chalk_gui chalk_lab chalk_sound)

chalk_module(net/sdl USES chalk_net PkgConfig::SDL2 PkgConfig::SDL2_NET $<$<BOOL:${WIN32}>:ws2_32>)
chalk_module(platform/posix USES chalk_store)
chalk_module(platform/sdl USES chalk_screens chalk_net_sdl chalk_platform_posix PkgConfig::SDL2_TTF)
chalk_module(cli USES chalk_platform_sdl PkgConfig::PNG)

# Without it, characters that DejaVu Sans lacks are drawn as boxes.
pkg_check_modules(FONTCONFIG IMPORTED_TARGET GLOBAL fontconfig)
if(FONTCONFIG_FOUND)
    target_link_libraries(chalk_platform_sdl PRIVATE PkgConfig::FONTCONFIG)
    target_compile_definitions(chalk_platform_sdl PRIVATE CHALK_HAS_FONTCONFIG)
endif()

set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
                 $ENV{WINDIR}/Fonts)
set(font_subfolders truetype/dejavu truetype dejavu dejavu-sans-fonts TTF share/fonts/TTF)
find_file(CHALK_FONT DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_file(CHALK_BOLD_FONT DejaVuSans-Bold.ttf PATHS ${font_folders}
          PATH_SUFFIXES ${font_subfolders})
if(NOT CHALK_FONT OR NOT CHALK_BOLD_FONT)
    message(FATAL_ERROR "DejaVu Sans was not found. Install the DejaVu fonts, or point "
                        "CHALK_FONT and CHALK_BOLD_FONT at the two .ttf files.")
endif()
chalk_embed(chalk_platform_sdl regular_font_file "${CHALK_FONT}")
chalk_embed(chalk_platform_sdl bold_font_file "${CHALK_BOLD_FONT}")

add_executable(chalkline cli/main.c)
target_link_libraries(chalkline PRIVATE chalk_cli)
set_target_properties(chalkline PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(NOT CHALK_SANITIZE AND NOT CHALK_FUZZ)
    include(install.cmake)
endif()
