# cmake -DINPUT=... -DSYMBOL=... -DOUTPUT=... -P embed_file.cmake
# Writes a C file that holds the file INPUT.
include("${CMAKE_CURRENT_LIST_DIR}/c_string.cmake")

read_as_c_string(bytes "${INPUT}")
file(WRITE "${OUTPUT}" "const unsigned char ${SYMBOL}[] = ${bytes};\n"
                       "const int ${SYMBOL}_size = (int)sizeof ${SYMBOL} - 1;\n")
