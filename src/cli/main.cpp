#include <string>
#include <vector>

#include "base/system/system.hpp"
#include "cli/subcommand.hpp"

int main(int argc, char** argv) {
    vida::prepareProcess();
    return vida::cli::runProgram(std::vector<std::string>{argv + 1, argv + argc});
}
