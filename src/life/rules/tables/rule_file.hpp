#pragma once

// A rule in Golly's .rule format, which docs/rules.md describes.

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "life/rules/rule.hpp"
#include "life/rules/tables/state_table.hpp"

namespace vida::life {

/// Pictures of the states from 1 up, all of one size.
struct StateIcons {
    /// 7, 15 or 31.
    int side = 0;
    /// If so, a pixel's level blends from state 0's colour (black) to the cell's own (white).
    /// Otherwise pixels are drawn as they are, but black shows state 0's colour.
    bool grey = true;
    /// 0xRRGGBB, row by row: `side` rows for state 1, then for state 2, up to the last state.
    std::vector<std::uint32_t> pixels;
};

struct RuleFile {
    std::string name;
    /// The whole file, with LF line ends. Von Neumann's rules are defined by code, and theirs has
    /// only their looks.
    std::string text;
    /// The sections of colours, names and icons that it takes from other files.
    std::string borrowed;
    /// Where it was read from, if that is a file of its own that can be read again.
    std::filesystem::path path;
    /// Whether its name is enough for any vida to find it. An edited copy is not built in.
    bool builtIn = false;

    /// Nothing if the rule was given as a tree.
    std::optional<StateTable> table;
    StateTree tree;
    /// 0xRRGGBB for each state.
    std::vector<std::uint32_t> colours;
    /// For each state; empty where the file gives none.
    std::vector<std::string> names;
    /// Those sizes that the file gives, smallest first.
    std::vector<StateIcons> icons;
    /// Whether it has all the rotations and reflections of the square.
    bool isotropic = false;
    /// For each state, whether a lone cell of it changes, as a signal does and a wire does not. If
    /// none would, it is true of every state but 0.
    std::vector<bool> active;
};

struct RuleOrigin {
    std::filesystem::path path;
    bool builtIn = false;
    /// Other rule files, whose colours, names and icons serve where the rule has none of its own.
    std::vector<std::string> shared;
};

/// Reads the text of a .rule file, or the bare body of a .table or .tree file, which takes its name
/// from `source`. An error starts with `source`, the line and the column: "Wire.rule:12:5: ...".
Result<Rule> readRuleText(std::string_view bytes, std::string_view source,
                          const RuleOrigin& origin = {});
/// Whether a rule file has neither a table nor a tree.
bool onlyDecorates(std::string_view bytes);
/// A .rule file that needs no other.
std::string standaloneText(const RuleFile& file);

/// The rule after its text was edited, here or on disk. It keeps its path and what it borrowed.
Result<Rule> withText(const RuleFile& file, std::string_view text);

/// The rule with `count` rows of its table from `first` on replaced by `rows`, which changes,
/// inserts or deletes rows. The rest of the text stays as it is, and so do the name and the path.
/// The `line` of each of `rows` is ignored.
Result<Rule> withRowsReplaced(const RuleFile& file, std::size_t first, std::size_t count,
                              std::span<const TableRow> rows);

}  // namespace vida::life
