#include "cli/command_line.h"
#include "platform/posix/system.h"

int main(int argc, char *argv[]) {
    os_survive_file_limits();
    return (int)run_command_line(argc > 0 ? argv + 1 : argv);
}
