#include "lenia/engines/plan.hpp"

#include <algorithm>

namespace vida::lenia {

Plan::Plan(const Rule& from) : rule{from}, skipsEmptySpace{staysEmpty(from)} {
    // Times the faintest cell, a smaller weight would give a denormal number, which is slow.
    constexpr double kLightestWeight = 1e-20;
    for (const Stencil& stencil : stencilsOf(rule)) {
        Term term{.source = stencil.source, .reach = stencil.reach};
        for (int y = 0; y <= stencil.reach + 1; ++y) {
            int length = 0;
            for (int x = 0; x <= stencil.reach; ++x) {
                const bool counts = stencil.at(x, y) >= kLightestWeight;
                term.weights.push_back(counts ? static_cast<float>(stencil.at(x, y)) : 0);
                if (counts) length = x + 1;
            }
            term.lengths.push_back(length);
        }
        if (!rule.smoothLife) {
            const Kernel& kernel = rule.kernels[terms.size()];
            term.target = kernel.target;
            term.mu = static_cast<float>(kernel.mu);
            term.sigma = static_cast<float>(kernel.sigma);
            term.share = static_cast<float>(stepShare(rule, kernel));
        }
        reach = std::max(reach, term.reach);
        terms.push_back(std::move(term));
    }
}

}  // namespace vida::lenia
