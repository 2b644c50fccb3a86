#include "life/engines/simd/woven/register_allocation.hpp"

#include <algorithm>
#include <climits>
#include <optional>

namespace vida::life::simd {
namespace {

class RegisterAllocator {
public:
    RegisterAllocator(const std::vector<Operation>& operations, const RowLayout& layout,
                      int registers)
        : program_{layout}, values_(operations.size()), holders_(registers, kNone) {
        const auto needed = [&](int step) {
            return operations[step].op == Op::Copy || !values_[step].uses.empty();
        };
        for (int step = static_cast<int>(operations.size()) - 1; step >= 0; --step)
            if (needed(step))
                for (const int in : operations[step].in) values_[in].uses.push_back(step);
        for (int step = 0; step < std::ssize(operations); ++step) {
            const Operation& operation = operations[step];
            if (operation.op == Op::Copy && operation.in.empty())
                values_[step].memory = Operand{Place::Source, operation.vector};
        }
        for (int step = 0; step < std::ssize(operations); ++step) {
            const Operation& operation = operations[step];
            if (!needed(step)) continue;
            if (operation.op != Op::Copy)
                compute(step, operation);
            else if (!operation.in.empty())
                store(operation.in.front(), operation.vector);
        }
    }

    [[nodiscard]] const RowProgram& program() const { return program_; }

private:
    using Op = Instruction::Op;
    using Place = Operand::Place;
    static constexpr int kNone = -1;

    struct Value {
        /// The steps that have yet to read it, the soonest last.
        std::vector<int> uses;
        int inRegister = kNone;
        std::optional<Operand> memory;
    };

    void copy(Operand to, Operand from) {
        program_.instructions.push_back({Op::Copy, 0, to, {from}});
    }

    [[nodiscard]] Operand placeOf(int value) const {
        const Value& each = values_[value];
        return each.inRegister != kNone ? Operand{Place::Register, each.inRegister} : *each.memory;
    }

    Operand spillPlace() {
        if (freeSpills_.empty()) return {Place::Spill, program_.spills++};
        const int index = freeSpills_.back();
        freeSpills_.pop_back();
        return {Place::Spill, index};
    }

    /// An empty register, made by evicting any value but those to `keep`.
    int emptyRegister(const std::vector<int>& keep) {
        const auto wait = [&](int value) {
            if (value == kNone) return INT_MAX;
            return std::ranges::find(keep, value) != keep.end() ? 0 : values_[value].uses.back();
        };
        const auto holder = std::ranges::max_element(holders_, {}, wait);
        if (*holder != kNone) {
            Value& evicted = values_[*holder];
            if (!evicted.memory) copy(*(evicted.memory = spillPlace()), placeOf(*holder));
            evicted.inRegister = *holder = kNone;
        }
        return static_cast<int>(holder - holders_.begin());
    }

    void assign(int value, int index) {
        values_[value].inRegister = index;
        holders_[index] = value;
    }

    void load(int value, const std::vector<int>& keep) {
        if (values_[value].inRegister != kNone) return;
        assign(value, emptyRegister(keep));
        copy(placeOf(value), *values_[value].memory);
    }

    /// Notes a read, and frees whatever the value had if that was the last.
    void use(int value) {
        Value& used = values_[value];
        used.uses.pop_back();
        if (!used.uses.empty()) return;
        if (used.inRegister != kNone) holders_[used.inRegister] = kNone;
        if (used.memory && used.memory->place == Place::Spill)
            freeSpills_.push_back(used.memory->index);
    }

    void store(int value, int vector) {
        load(value, {});
        // The target may be the first row of the source, so what is still wanted of that must go.
        for (int other = 0; other < std::ssize(values_); ++other) {
            std::optional<Operand>& memory = values_[other].memory;
            if (!memory || memory->place != Place::Source || memory->index != vector ||
                values_[other].uses.empty())
                continue;
            load(other, {value});
            memory.reset();
        }
        copy({Place::Target, vector}, placeOf(value));
        use(value);
    }

    [[nodiscard]] bool lastUse(int value, int step) const {
        return values_[value].uses.front() == step;
    }

    /// A gate overwrites its first input, which is best one that is finished with. The last input
    /// of any gate can be read from memory.
    [[nodiscard]] Operation arranged(Operation operation, int step) const {
        std::vector<int>& in = operation.in;
        const auto inMemory = [this](int value) { return values_[value].inRegister == kNone; };
        if (operation.op == Op::And || operation.op == Op::Or || operation.op == Op::Xor) {
            if (inMemory(in[0]) && !inMemory(in[1])) std::swap(in[0], in[1]);
        } else if (operation.op == Op::Gate) {
            const auto rank = [&](int place) {
                return inMemory(in[place]) ? 2 : lastUse(in[place], step) ? 0 : 1;
            };
            std::array order{0, 1, 2};
            std::ranges::stable_sort(order, {}, rank);
            std::array<GateTable, 3> moved{};
            moved[order[0]] = kInputA;
            moved[order[1]] = kInputB;
            moved[order[2]] = kInputC;
            operation.constant = applyTable(operation.constant, moved[0], moved[1], moved[2]);
            in = {in[order[0]], in[order[1]], in[order[2]]};
        }
        return operation;
    }

    void compute(int step, const Operation& given) {
        const Operation operation = arranged(given, step);
        const std::vector<int>& in = operation.in;
        const bool readsMemory = operation.op >= Op::And && operation.op <= Op::Gate;
        for (std::size_t i = 0; i < in.size(); ++i) {
            const bool worthARegister =
                !lastUse(in[i], step) && std::ranges::count(holders_, kNone) > 1;
            if (i + 1 < in.size() || !readsMemory || worthARegister) load(in[i], in);
        }
        Instruction instruction{operation.op, operation.constant};
        for (std::size_t i = 0; i < in.size(); ++i) instruction.in[i] = placeOf(in[i]);

        // The register is found before any spill is freed, which an eviction would overwrite.
        const auto finished = std::ranges::find_if(in, [&](int value) {
            return lastUse(value, step) && values_[value].inRegister != kNone &&
                   (operation.op != Op::Gate || value == in[0]);
        });
        instruction.to.index =
            finished != in.end() ? values_[*finished].inRegister : emptyRegister(in);
        if (operation.op == Op::Gate && finished == in.end()) {
            copy(instruction.to, instruction.in[0]);
            instruction.in[0] = instruction.to;
        }
        for (const int value : in) use(value);
        assign(step, instruction.to.index);
        program_.instructions.push_back(instruction);
    }

    RowProgram program_;
    std::vector<Value> values_;
    /// The value in each register.
    std::vector<int> holders_;
    std::vector<int> freeSpills_;
};

}  // namespace

RowProgram allocateRegisters(const std::vector<Operation>& operations, const RowLayout& layout,
                             int registers) {
    return RegisterAllocator{operations, layout, registers}.program();
}

}  // namespace vida::life::simd
