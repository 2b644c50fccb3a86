#pragma once

#include <array>

#include "life/rules/circuit.hpp"

namespace vida::life {

/// Gates that tell which of Hensel's 51 letters a cell's neighbours form.
struct LetterCircuit {
    /// Its `output` is not set.
    Circuit circuit;
    /// Of each signal, for every block.
    std::vector<BlockSet> values;
    /// Two blocks that agree in all of these have the same letter.
    std::array<Circuit::Signal, 8> outputs;
    /// One block for each way in which the centre and the outputs can be: 104 in all.
    std::vector<Block> examples;
};

const LetterCircuit& letterCircuit();

}  // namespace vida::life
