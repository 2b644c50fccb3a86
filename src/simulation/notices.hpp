#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/result.hpp"

namespace vida::simulation {

struct Notice {
    enum class Kind { Information, Success, Problem };
    Kind kind;
    std::string text;
};

/// Messages on their way to the user: a corner of the window, or standard error.
class Notices {
public:
    void add(Notice notice) { waiting_.push_back(std::move(notice)); }
    void inform(std::string text) {
        waiting_.push_back({Notice::Kind::Information, std::move(text)});
    }
    void succeed(std::string text) { waiting_.push_back({Notice::Kind::Success, std::move(text)}); }
    void complain(std::string text) {
        waiting_.push_back({Notice::Kind::Problem, std::move(text)});
    }

    /// Complains of the result's error, if it has one. Returns whether all was well.
    template <class T>
    bool check(const Result<T>& result) {
        if (!result) complain(result.error().message);
        return result.has_value();
    }

    std::vector<Notice> take() { return std::exchange(waiting_, {}); }

    /// What the notices on show were about has gone, such as a pattern that another has replaced.
    /// Those that are still waiting are about what took its place, and stay.
    void withdrawShown() { withdrawn_ = true; }
    bool takeWithdrawal() { return std::exchange(withdrawn_, false); }

private:
    std::vector<Notice> waiting_;
    bool withdrawn_ = false;
};

}  // namespace vida::simulation
