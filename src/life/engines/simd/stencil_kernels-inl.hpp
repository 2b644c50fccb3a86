// The kernel of a StencilPlan. Part of range_kernels-inl.hpp.

/// For each byte of cells, a lane for each of the eight.
template <class T>
alignas(64) constexpr auto kByteCells = [] {
    std::array<std::array<T, 8>, 256> cells{};
    for (unsigned byte = 0; byte < cells.size(); ++byte)
        for (unsigned cell = 0; cell < 8; ++cell) cells[byte][cell] = byte >> cell & 1;
    return cells;
}();

/// As RangeCounter, and its sums too overflow freely.
template <class T>
class StencilCounter {
public:
    StencilCounter(const RangeProgram& program, Coord width, Scratch<T>& scratch)
        : program_{program},
          plan_{*program.stencil},
          width_{width},
          margin_{ceilDiv(program.range + 1, kPad) * kPad},
          ringRows_{2 * program.range + 3 + kLag},
          pitch_{width + 2 * margin_ + kPad} {
        const Coord tables = std::ssize(plan_.tables) + 1;
        counts_ = scratch.take(width + kPad + pitch_ + tables * ringRows_ * pitch_);
        zeros_ = counts_ + width + kPad;
        tables_ = zeros_ + pitch_;
        std::fill_n(zeros_, pitch_, T{0});
        // Sums of sums must start from rows that agree with each other.
        for (int table = 0; table < tables; ++table)
            for (const Coord age : {0, 1}) std::fill_n(row(table, age), pitch_, T{0});
    }

    /// Takes in row `y`, of which `word` is the first to be counted.
    void addRow(const RangeInput& from, Coord y, Coord word) {
        newest_ = newest_ + 1 == ringRows_ ? 0 : newest_ + 1;
        const Coord length = width_ + 2 * margin_;
        const auto bytesOf = [&](const ConstBitmap& bitmap, int plane) {
            return reinterpret_cast<const std::uint8_t*>(bitmap.row(y, plane) + word) - margin_ / 8;
        };
        T* first = row(0, 0);
        const std::uint8_t* alive = bytesOf(from.alive, 0);
        if (plan_.startsFromRowSums) {
            addRowSums(alive, length / 8, zeros_, first);
        } else if (plan_.stateWeights.empty()) {
            for (Coord i = 0; i < length / 8; ++i)
                std::memcpy(first + 8 * i, kByteCells<T>[alive[i]].data(), 8 * sizeof(T));
        } else {
            weighStates(bytesOf(from.cells, 0), from.cells, length / 8, first);
        }

        const Tag d;
        for (int table = 1; table <= std::ssize(plan_.tables); ++table) {
            const StencilPlan::LineSums& line = plan_.tables[table - 1];
            const T* source = row(line.source, 0);
            const T* above = row(table, line.dy) - line.dx;
            T* sums = row(table, 0);
            for (Coord x = 0; x < length; x += kCountLanes)
                hn::Store(hn::Add(hn::Load(d, source + x), hn::LoadU(d, above + x)), d, sums + x);
        }
    }

    /// Steps row `y`, which lies `range + kLag` above the newest.
    void step(Coord y, const Word* alive, Word* next) {
        const Coord words = width_ / kWordBits;
        addUp(plan_.sums.front());
        for (Coord word = 0; word < words; ++word)
            next[word] = livesOf(program_, counts_ + word * kWordBits, alive[word]);
        if (plan_.sums.size() == 1) return;

        // A word starts on an even column.
        const Word upsideDown = Word{0x5555'5555'5555'5555} << ((y & 1) == 0 ? 1 : 0);
        addUp(plan_.sums.back());
        for (Coord word = 0; word < words; ++word) {
            const Word lives = livesOf(program_, counts_ + word * kWordBits, alive[word]);
            next[word] = (next[word] & ~upsideDown) | (lives & upsideDown);
        }
    }

private:
    using Tag = CountTag<T>;
    static constexpr Coord kCountLanes = hn::MaxLanes(Tag{});
    /// Keeps rows aligned, and gives a sloping line somewhere to start.
    static constexpr Coord kPad = 32;
    /// The vectors that share one reading of a tap's address.
    static constexpr Coord kVectors = std::min<Coord>(4, kWordBits / kCountLanes);

    [[nodiscard]] HWY_INLINE T* row(int table, Coord age) const {
        const Coord slot = newest_ >= age ? newest_ - age : newest_ - age + ringRows_;
        return tables_ + (table * ringRows_ + slot) * pitch_;
    }

    /// `bytes` are in the first plane of `cells`.
    void weighStates(const std::uint8_t* bytes, const ConstBitmap& cells, Coord count,
                     T* values) const {
        const std::uint8_t* weights = plan_.stateWeights.data();
        for (Coord i = 0; i < count; ++i) {
            Word states = 0;  // A byte each.
            for (int plane = 0; plane < cells.planes; ++plane) {
                const std::uint8_t byte = bytes[plane * cells.planeWords * 8 + i];
                states |= std::bit_cast<Word>(kByteCells<std::uint8_t>[byte]) << plane;
            }
            for (Coord cell = 0; cell < 8; ++cell, states >>= 8)
                values[8 * i + cell] = weights[states & 0xff];
        }
    }

    void addUp(const std::vector<StencilPlan::Group>& groups) {
        taps_.clear();
        for (const StencilPlan::Group& group : groups)
            for (const StencilPlan::Tap& tap : group.taps)
                taps_.push_back(row(tap.table, kLag + program_.range - tap.dy) + margin_ + tap.dx);

        const Tag d;
        T* counts = counts_;
        for (Coord x = 0, width = width_; x < width; x += kVectors * kCountLanes) {
            hn::Vec<Tag> total[kVectors];
#pragma GCC unroll 4
            for (auto& each : total) each = hn::Set(d, static_cast<T>(plan_.base));
            const T* const* tap = taps_.data();
            for (const StencilPlan::Group& group : groups) {
                addGroup(group, tap, x, total);
                tap += group.taps.size();
            }
#pragma GCC unroll 4
            for (Coord i = 0; i < kVectors; ++i)
                hn::Store(total[i], d, counts + x + i * kCountLanes);
        }
    }

    static HWY_INLINE void addGroup(const StencilPlan::Group& group, const T* const* taps, Coord x,
                                    hn::Vec<Tag>* total) {
        const Tag d;
        hn::Vec<Tag> sum[kVectors];
#pragma GCC unroll 4
        for (auto& each : sum) each = hn::Zero(d);
        for (std::size_t tap = 0; tap < group.added; ++tap) {
#pragma GCC unroll 4
            for (Coord i = 0; i < kVectors; ++i)
                sum[i] = hn::Add(sum[i], hn::LoadU(d, taps[tap] + x + i * kCountLanes));
        }
        for (std::size_t tap = group.added; tap < group.taps.size(); ++tap) {
#pragma GCC unroll 4
            for (Coord i = 0; i < kVectors; ++i)
                sum[i] = hn::Sub(sum[i], hn::LoadU(d, taps[tap] + x + i * kCountLanes));
        }
#pragma GCC unroll 4
        for (Coord i = 0; i < kVectors; ++i) {
            // Bytes cannot be multiplied, so a plan that multiplies is given wider lanes.
            if constexpr (sizeof(T) > 1)
                sum[i] = hn::Mul(sum[i], hn::Set(d, static_cast<T>(group.weight)));
            total[i] = hn::Add(total[i], sum[i]);
        }
    }

    const RangeProgram& program_;
    const StencilPlan& plan_;
    Coord width_;
    Coord margin_;
    Coord ringRows_;
    Coord pitch_;
    Coord newest_ = 0;
    T* counts_ = nullptr;
    T* zeros_ = nullptr;
    T* tables_ = nullptr;
    std::vector<const T*> taps_;
};
