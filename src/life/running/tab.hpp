#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

#include "life/running/status.hpp"
#include "life/session/documents.hpp"
#include "life/session/editor.hpp"
#include "life/session/forecaster.hpp"
#include "life/session/outcome_watch.hpp"
#include "life/session/recovery.hpp"
#include "life/session/rule_document.hpp"
#include "life/session/session.hpp"

namespace vida::life {

/// One open pattern: its session, with its own undo, timeline, file and copy of unsaved drawing.
struct Tab {
    /// The resources and the notices must outlive it.
    Tab(TabId given, World world, const EngineResources& resources,
        const std::filesystem::path& recoveryFolder, simulation::Notices& notices)
        : id{given},
          session{std::move(world), resources, notices},
          editor{session, notices},
          documents{session, notices},
          ruleDocument{session, notices},
          recovery{recoveryFolder, session, ruleDocument, notices},
          watch{session, notices},
          forecaster{session, editor} {}

    /// A session's revision or world number, made unlike those of any other tab.
    [[nodiscard]] std::uint64_t distinct(std::uint64_t number) const { return (id << 44) + number; }

    TabId id;
    Session session;
    Editor editor;
    Documents documents;
    RuleDocument ruleDocument;
    Recovery recovery;
    OutcomeWatch watch;
    Forecaster forecaster;
    /// The last of Documents::openings that was seen, and where the cells were then.
    std::uint64_t openings = 0;
    Extent opened;
};

}  // namespace vida::life
