#include "ecosystem/model/state_bytes.hpp"

#include <algorithm>
#include <type_traits>

#include "base/random.hpp"
#include "base/translation.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/descent.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/model/statistics.hpp"

namespace vida::ecosystem {
namespace {

template <class T, class Record>
concept Is = std::is_same_v<std::remove_const_t<T>, Record>;

/// The one list of what each record stores, for writing, reading and hashing. It is the file
/// format: a change here needs a new version of the save.
template <class Archive, class T>
void transfer(Archive& archive, T& value) {
    const auto each = [&](auto&... parts) { (transfer(archive, parts), ...); };
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        archive.number(value);
    } else if constexpr (Is<T, Square>) {
        each(value.x, value.y);
    } else if constexpr (Is<T, Allele>) {
        each(value.level, value.dominant);
    } else if constexpr (Is<T, Totals>) {
        each(value.births, value.deaths, value.cellTurns, value.initial, value.added, value.spent);
    } else if constexpr (Is<T, Cell>) {
        each(value.id, value.square, value.energy, value.facing, value.actions, value.motive,
             value.age, value.generation, value.parent, value.lineage, value.branch, value.genome,
             value.grudgeCount, value.grudges);
    } else if constexpr (Is<T, Ancestor>) {
        each(value.id, value.mate, value.dividedAt, value.genome, value.parent);
    } else if constexpr (Is<T, Lineage>) {
        each(value.parent, value.namedAt, value.traits);
    } else if constexpr (Is<T, LineageSize>) {
        each(value.lineage, value.cells);
    } else if constexpr (Is<T, Statistics>) {
        each(value.turn, value.population, value.food, value.reserves, value.totals,
             value.expressed, value.alleles, value.lineages);
    } else if constexpr (requires { std::tuple_size<std::remove_const_t<T>>::value; }) {
        for (auto& element : value) transfer(archive, element);
    } else {
        archive.list(value);
    }
}

template <class Archive, class... T>
void transferAll(Archive& archive, T&... values) {
    (transfer(archive, values), ...);
}

/// Hands `take` each number and its size in bytes.
template <class Take>
struct StateWriter {
    Take take;

    template <class T>
    void number(T value) {
        take(static_cast<std::uint64_t>(value), sizeof value);
    }
    template <class List>
    void list(const List& elements) {
        number(static_cast<std::uint32_t>(elements.size()));
        for (const auto& element : elements) transfer(*this, element);
    }
};

template <class Take>
StateWriter<Take> writingTo(Take take) {
    return {take};
}

/// Past the end it reads zeros, and remembers that it did.
struct StateReader {
    std::string_view bytes;
    bool overran = false;

    template <class T>
    void number(T& value) {
        std::uint64_t bits = 0;
        overran = overran || bytes.size() < sizeof value;
        if (!overran) {
            for (std::size_t at = 0; at < sizeof value; ++at)
                bits |= std::uint64_t{static_cast<unsigned char>(bytes[at])} << 8 * at;
            bytes.remove_prefix(sizeof value);
        }
        value = static_cast<T>(bits);
    }
    /// The list grows only as its bytes arrive, so a false count allocates nothing.
    template <class List>
    void list(List& elements) {
        std::uint32_t count = 0;
        number(count);
        for (; count > 0 && !overran; --count) {
            elements.push_back({});
            transfer(*this, elements.back());
        }
    }
};

/// A field of signals that has faded away is the same as none.
std::span<const std::uint16_t> signalsToStore(const State& state) {
    const auto levels = state.signals.levels();
    const bool any =
        std::any_of(levels.begin(), levels.end(), [](int level) { return level != 0; });
    return any ? levels : levels.first(0);
}

template <class Writer, class PlaceOf>
void writePresent(Writer& writer, const State& state, PlaceOf placeOf) {
    transferAll(writer, state.turn, state.nextId, state.totals);
    writer.number(static_cast<std::uint32_t>(state.cells.size()));
    for (Cell cell : state.cells) {
        cell.parent = placeOf(cell.parent);
        transfer(writer, cell);
    }
    writer.list(state.food.amounts());
    writer.list(signalsToStore(state));
}

bool isSound(const Traits& traits) {
    return std::all_of(kGenes.begin(), kGenes.end(),
                       [&](Gene gene) { return traits[gene] < levelCount(gene); });
}

bool isSound(const Genome& genome) {
    return std::all_of(kGenes.begin(), kGenes.end(), [&](Gene gene) {
        return std::max(genome[gene][0].level, genome[gene][1].level) < levelCount(gene);
    });
}

Status checkCell(const Cell& cell, const State& state) {
    const auto wrong = [&](std::string_view part) {
        return fail("cell {} has an impossible {}", cell.id, part);
    };
    if (cell.id == 0 || cell.id >= state.nextId) return wrong("id");
    if (!state.grid().contains(cell.square)) return wrong("square");
    if (cell.facing >= kDirections.size()) return wrong("facing");
    if (cell.energy < 0 || cell.energy > kMaxEnergy) return wrong("reserve");
    if (cell.motive > Motive::Signal) return wrong("motive");
    if (!isSound(cell.genome)) return wrong("genome");
    if (cell.grudgeCount > kMaxMemory) return wrong("memory");
    if (cell.parent != kNoAncestor && cell.parent >= state.genealogy.size()) return wrong("parent");
    if (cell.lineage >= state.lineages.size()) return wrong("lineage");
    return {};
}

Status checkPast(const State& state) {
    for (std::size_t place = 0; place < state.genealogy.size(); ++place) {
        const Ancestor& ancestor = state.genealogy[place];
        if (!isSound(ancestor.genome) ||
            (ancestor.parent != kNoAncestor && ancestor.parent >= place))
            return fail("ancestor {} is impossible", ancestor.id);
    }
    if (state.lineages.empty()) return fail("it has no lineages");
    for (std::size_t index = 0; index < state.lineages.size(); ++index) {
        const Lineage& lineage = state.lineages[index];
        if (!isSound(lineage.traits) || lineage.parent >= std::max<std::size_t>(index, 1))
            return fail("lineage {} is impossible", index);
    }
    if (state.history.empty() || state.history.size() > kMaxHistory || state.historyStep == 0 ||
        state.historyStep > state.turn + 1)
        return fail("its history has an impossible length or step");
    for (const Statistics& statistics : state.history)
        for (const LineageSize& size : statistics.lineages)
            if (size.lineage >= state.lineages.size())
                return fail("its history names an unknown lineage at turn {}", statistics.turn);
    return {};
}

Status checkTotals(const State& state) {
    // Far beyond any run, and far enough from the end of the type that nothing overflows.
    constexpr std::int64_t kLimit = std::int64_t{1} << 61;
    if (state.turn > kLimit >> 8 || state.nextId == 0 || state.nextId > kLimit)
        return fail("its turn or its count of cells is impossible");
    const Totals& totals = state.totals;
    if (std::min({totals.initial, totals.added, totals.spent}) < 0 ||
        std::max({totals.initial, totals.added, totals.spent}) > kLimit ||
        totals.initial + totals.added - totals.spent != heldEnergy(state))
        return fail("its energy ledger does not balance");
    return {};
}

Status layFields(State& state, std::span<const std::uint16_t> food,
                 std::span<const std::uint16_t> signals) {
    const Grid grid = state.grid();
    if (food.size() != grid.area() || (!signals.empty() && signals.size() != grid.area()))
        return fail("its food or signals do not fit a world of {}x{}", grid.width, grid.height);
    state.food = Food{grid};
    state.signals = Signals{grid};
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            const std::uint32_t index = grid.index({x, y});
            if (food[index] > kMaxFood) return fail("the square ({}, {}) has too much food", x, y);
            state.food.set({x, y}, food[index]);
            if (!signals.empty()) state.signals.release({x, y}, signals[index]);
        }
    }
    return {};
}

}  // namespace

std::string writeState(const State& state) {
    std::string bytes;
    auto writer = writingTo([&](std::uint64_t bits, std::size_t size) {
        for (; size > 0; --size, bits >>= 8) bytes.push_back(static_cast<char>(bits));
    });
    const PrunedGenealogy genealogy{state};
    writer.list(writeConfig(state.parameters));
    writePresent(writer, state, [&](std::uint32_t place) { return genealogy.placeOf(place); });
    transferAll(writer, genealogy.ancestors, state.lineages, state.historyStep, state.history);
    return bytes;
}

Result<State> readState(std::string_view bytes) {
    StateReader reader{bytes};
    State state{.lineages = {}};
    std::string config;
    std::vector<std::uint16_t> food;
    std::vector<std::uint16_t> signals;
    transferAll(reader, config, state.turn, state.nextId, state.totals, state.cells, food, signals,
                state.genealogy, state.lineages, state.historyStep, state.history);
    if (reader.overran) return fail("its contents end too soon");
    if (!reader.bytes.empty()) return fail("its contents run on too long");

    VIDA_TRY(state.parameters, readConfig(config, tr("its parameters")));
    VIDA_CHECK(validate(state.parameters));
    VIDA_CHECK(layFields(state, food, signals));
    VIDA_CHECK(checkPast(state));
    for (Cell& cell : state.cells) {
        VIDA_CHECK(checkCell(cell, state));
        cell.traits = express(cell.genome);
    }
    VIDA_CHECK(checkTotals(state));
    return state;
}

std::string stateHash(const State& state) {
    std::uint64_t hash = 0;
    auto writer =
        writingTo([&](std::uint64_t bits, std::size_t) { hash = mix64(hash + bits + 1); });
    // A place in the genealogy depends on when that was pruned.
    writePresent(writer, state, [](std::uint32_t) { return kNoAncestor; });
    return fmt::format("{:016x}", hash);
}

}  // namespace vida::ecosystem
