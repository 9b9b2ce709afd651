/* The lab's shelf of scenes, on disk. */
#ifndef APP_SCENE_FILES_H
#define APP_SCENE_FILES_H

#include "lab/shelf.h"

/* With NULL, the folder is "scenes" in the user's data folder.  */
void scene_files_open(scene_shelf *shelf, const char *folder);

#endif
