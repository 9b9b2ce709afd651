# cmake -DINPUT=... -DSYMBOL=... -DOUTPUT=... -P embed_file.cmake
# Writes a file as a string in C, which compiles far faster than a list of numbers.
execute_process(COMMAND od -An -v -to1 "${INPUT}"
                COMMAND sed "s/ *$//; s/  */\\\\/g; s/.*/\"&\"/"
                OUTPUT_VARIABLE lines RESULTS_VARIABLE results)
if(NOT results STREQUAL "0;0")
    message(FATAL_ERROR "od and sed could not turn ${INPUT} into C: ${results}")
endif()
file(WRITE "${OUTPUT}" "const unsigned char ${SYMBOL}[] = \"\"\n${lines};\n"
                       "const int ${SYMBOL}_size = (int)sizeof ${SYMBOL} - 1;\n")
