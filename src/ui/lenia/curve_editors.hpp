#pragma once

// Plots of a Lenia rule, with handles to drag. Each is one item of the layout, as wide as the line,
// and returns whether it changed the rule.

#include <cstddef>

#include "lenia/model/rule.hpp"

namespace vida::ui {

/// A kernel's height against the distance. There is a handle on each ring and one at the radius.
class KernelEditor {
public:
    bool draw(lenia::Rule& rule, std::size_t kernel, float height);

private:
    /// In cells. The axis keeps still during a drag.
    double span_ = 1;
};

/// Growth against the kernel's average. The peak's handle is mu, and the foot's is sigma.
class GrowthEditor {
public:
    bool draw(lenia::Rule& rule, std::size_t kernel, float height);

private:
    double span_ = 1;
};

/// What SmoothLife aims an empty cell and a full one at, against the filling of the ring. The
/// handles are the ends of the two intervals.
bool drawSmoothLifeEditor(lenia::SmoothLife& rule, float height);

}  // namespace vida::ui
