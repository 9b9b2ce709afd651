#include "app/command_line.h"
#include "app/os.h"

#include <SDL.h> /* for its main on Windows */

int main(int argc, char *argv[]) {
    os_survive_file_limits();
    return (int)run_command_line(argc > 0 ? argv + 1 : argv);
}
