#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "life/formats/script_words.hpp"

namespace vida::life {

/// Reads the commands of a LifeViewer script that add cells. Each function is called after its
/// command's word has been taken, and tells whether the values were good.
class PasteReader {
public:
    /// The words must outlive it.
    PasteReader(ScriptWords& words, int states) : words_{words}, states_{states} {}

    /// RLE name cells [X Y] [turn]
    bool readNamedCells();
    /// PASTET generation [gap…], or PASTET EVERY interval [first [last]]
    bool readTimes();
    /// PASTEMODE name or number
    bool readMode();
    /// PASTEDELTA X Y
    bool readShift();
    /// PASTE name[[generations]] or cells, then [X Y] [turn]
    std::optional<ScriptedPaste> readPaste();

private:
    std::optional<Cells> readRuns();
    /// Takes the position and the turn that may follow some cells.
    Cells placed(const Cells& cells);
    /// Counts the memory that a script makes vida hold, which names could otherwise multiply.
    bool afford(double bytes);

    ScriptWords& words_;
    int states_;
    std::map<std::string, Cells, std::less<>> named_;
    /// The times, mode and shift of the pastes that follow.
    ScriptedPaste settings_;
    bool timesKnown_ = true;
    bool modeKnown_ = true;
    double bytes_ = 0;
};

}  // namespace vida::life
