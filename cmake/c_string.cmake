# Sets `result` to a file's bytes as a string in C, which compiles far faster than a list of numbers.
function(read_as_c_string result file)
    execute_process(COMMAND od -An -v -to1 "${file}"
                    COMMAND sed "s/ *$//; s/  */\\\\/g; s/.*/\"&\"/"
                    OUTPUT_VARIABLE lines RESULTS_VARIABLE statuses)
    if(NOT statuses STREQUAL "0;0")
        message(FATAL_ERROR "od and sed could not turn ${file} into C: ${statuses}")
    endif()
    set(${result} "\"\"\n${lines}" PARENT_SCOPE)
endfunction()
