#pragma once

#include <vector>

namespace vida::life::gpu {

/// A line of straight code, which works out one value.
struct Statement {
    /// The earlier statements whose values it reads, each once.
    std::vector<int> operands;
    /// Whether its value is still needed after the last statement.
    bool isOutput = false;
};

/// The indices of the statements, in an order that holds few values at once. Drivers keep much of
/// the source's order, and spill what does not fit in their registers.
std::vector<int> orderForFewRegisters(const std::vector<Statement>& statements);

/// The most values that have been worked out and are still needed, at any point of that order.
int mostValuesAtOnce(const std::vector<Statement>& statements, const std::vector<int>& order);

}  // namespace vida::life::gpu
