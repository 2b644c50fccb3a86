#include "life/engines/gpu/gate_order.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace vida::life::gpu {
namespace {

std::vector<int> readersOf(const std::vector<Statement>& statements) {
    std::vector<int> readers(statements.size());
    for (const Statement& statement : statements)
        for (const int operand : statement.operands) ++readers[operand];
    return readers;
}

constexpr int kNotReady = std::numeric_limits<int>::max();

/// Removes and returns the first of those that cost the least.
template <class Cost>
int takeCheapest(std::vector<int>& left, const Cost& costOf) {
    auto best = left.begin();
    int least = kNotReady;
    for (auto each = left.begin(); each != left.end(); ++each) {
        if (const int cost = costOf(*each); cost < least) {
            least = cost;
            best = each;
        }
    }
    const int taken = *best;
    left.erase(best);
    return taken;
}

/// From the last statement to the first, each time the one that asks for the fewest new values.
std::vector<int> orderFromTheEnd(const std::vector<Statement>& statements) {
    std::vector<int> readers = readersOf(statements);
    std::vector<bool> held;
    for (const Statement& statement : statements) held.push_back(statement.isOutput);
    std::vector<int> left(statements.size());
    std::iota(left.rbegin(), left.rend(), 0);
    std::vector<int> order(statements.size());
    for (auto place = order.rbegin(); place != order.rend(); ++place) {
        *place = takeCheapest(left, [&](int each) {
            if (readers[each] > 0) return kNotReady;
            return static_cast<int>(std::ranges::count_if(
                statements[each].operands, [&](int operand) { return !held[operand]; }));
        });
        for (const int operand : statements[*place].operands) {
            held[operand] = true;
            --readers[operand];
        }
    }
    return order;
}

}  // namespace

/// That order again from the start, bringing forward whatever is the last to read a value.
std::vector<int> orderForFewRegisters(const std::vector<Statement>& statements) {
    std::vector<int> readers = readersOf(statements);
    std::vector<bool> done(statements.size());
    std::vector<int> left = orderFromTheEnd(statements);
    std::vector<int> order(statements.size());
    for (int& next : order) {
        next = takeCheapest(left, [&](int each) {
            int freed = 0;
            for (const int operand : statements[each].operands) {
                if (!done[operand]) return kNotReady;
                freed += readers[operand] == 1 && !statements[operand].isOutput ? 1 : 0;
            }
            return -freed;
        });
        done[next] = true;
        for (const int operand : statements[next].operands) --readers[operand];
    }
    return order;
}

int mostValuesAtOnce(const std::vector<Statement>& statements, const std::vector<int>& order) {
    std::vector<int> readers = readersOf(statements);
    int held = 0;
    int most = 0;
    for (const int each : order) {
        for (const int operand : statements[each].operands)
            if (--readers[operand] == 0 && !statements[operand].isOutput) --held;
        most = std::max(most, ++held);
    }
    return most;
}

}  // namespace vida::life::gpu
