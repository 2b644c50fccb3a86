#include <string>
#include <vector>

#include "cli/subcommand.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    vida::platform::prepareProcess();
    return vida::cli::runProgram(std::vector<std::string>{argv + 1, argv + argc});
}
