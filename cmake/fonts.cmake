# The fonts that are built into the program, and their licences.
set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
                 $ENV{WINDIR}/Fonts)
set(font_subfolders truetype/dejavu truetype dejavu dejavu-sans-fonts TTF share/fonts/TTF
                    opentype/inter inter rsms-inter-fonts)
find_file(CHALK_FONT DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_file(CHALK_BOLD_FONT DejaVuSans-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
if(NOT CHALK_FONT OR NOT CHALK_BOLD_FONT)
    message(FATAL_ERROR "DejaVu Sans was not found. Install the DejaVu fonts, or point "
                        "CHALK_FONT and CHALK_BOLD_FONT at the two .ttf files.")
endif()
find_file(CHALK_FONT_LICENCE NAMES fonts-dejavu-core/copyright dejavu-sans-fonts/LICENSE ttf-dejavu/LICENSE
          PATHS /usr/share/doc /usr/share/licenses)
set(CHALK_REGULAR_FACES "${CHALK_FONT}")
set(CHALK_BOLD_FACES "${CHALK_BOLD_FONT}")

# Inter goes in front, which leaves DejaVu the signs that Inter lacks.
find_file(CHALK_INTER_FONT NAMES Inter-Regular.otf Inter-Regular.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_file(CHALK_INTER_BOLD_FONT NAMES Inter-Bold.otf Inter-Bold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
set(has_inter OFF)
if(CHALK_INTER_FONT AND CHALK_INTER_BOLD_FONT)
    set(has_inter ON)
    list(PREPEND CHALK_REGULAR_FACES "${CHALK_INTER_FONT}")
    list(PREPEND CHALK_BOLD_FACES "${CHALK_INTER_BOLD_FONT}")
    find_file(CHALK_INTER_LICENCE NAMES fonts-inter/copyright rsms-inter-fonts/LICENSE.txt
              PATHS /usr/share/doc /usr/share/licenses)
endif()
