# cmake -DPAGE=... -DICON=... -DMODULE=... -DLICENCES=... -DOUTPUT=... -P write_page.cmake
# Gathers the files that a browser asks for in the folder OUTPUT.
cmake_minimum_required(VERSION 3.18)
include("${CMAKE_CURRENT_LIST_DIR}/join_scripts.cmake")

file(REMOVE_RECURSE "${OUTPUT}")
configure_file("${MODULE}" "${OUTPUT}/chalkline.wasm" COPYONLY)
configure_file("${ICON}" "${OUTPUT}/icon.svg" COPYONLY)
configure_file("${LICENCES}" "${OUTPUT}/licences.txt" COPYONLY)
join_scripts(script "${PAGE}" main.js)
file(WRITE "${OUTPUT}/chalkline.js" "${script}")
file(COPY "${PAGE}/index.html" "${PAGE}/chalkline.css" DESTINATION "${OUTPUT}")
