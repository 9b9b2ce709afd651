# The fonts that are built into the program, and their licence.
set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
                 $ENV{WINDIR}/Fonts)
set(font_subfolders truetype/dejavu truetype dejavu dejavu-sans-fonts TTF share/fonts/TTF)
find_file(CHALK_FONT DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_file(CHALK_BOLD_FONT DejaVuSans-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
if(NOT CHALK_FONT OR NOT CHALK_BOLD_FONT)
    message(FATAL_ERROR "DejaVu Sans was not found. Install the DejaVu fonts, or point "
                        "CHALK_FONT and CHALK_BOLD_FONT at the two .ttf files.")
endif()
find_file(CHALK_FONT_LICENCE NAMES fonts-dejavu-core/copyright dejavu-sans-fonts/LICENSE ttf-dejavu/LICENSE
          PATHS /usr/share/doc /usr/share/licenses)
