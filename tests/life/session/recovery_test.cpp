#include "life/session/recovery.hpp"

#include <glad/gl.h>

#include "editor_fixture.hpp"
#include "support/graphics.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

/// A window's share of the model.
struct RecoveryFixture : EditorFixture {
    explicit RecoveryFixture(const std::filesystem::path& folder)
        : recovery{folder, session, ruleDocument, notices} {}
    void draw() {
        put(kGliderRows, {0, 0});
        recovery.flush();
    }

    life::Recovery recovery;
};

}  // namespace

TEST_CASE("unsaved drawing comes back as it was drawn, until it is saved") {
    const ScratchFolder folder;
    std::string drawn;
    {
        EditorFixture fixture{"P30,30", "B36/S23"};
        life::Recovery recovery{folder.path(), fixture.session, fixture.ruleDocument,
                                fixture.notices};
        fixture.put("oo", {3, 4});
        drawn = fixture.everything();
        fixture.send(simulation::StepOnce{});
        REQUIRE(fixture.engine().population() == 0);
        recovery.flush();
    }
    EditorFixture fixture;
    life::Recovery recovery{folder.path(), fixture.session, fixture.ruleDocument, fixture.notices};
    REQUIRE(recovery.offers().size() == 1);
    const std::filesystem::path copy = recovery.offers().front();
    recovery.restore(fixture.documents);
    CHECK(fixture.everything() == drawn);
    CHECK_FALSE(fixture.documents.savesInPlace());
    recovery.flush();
    CHECK(std::filesystem::exists(copy));
    REQUIRE(fixture.documents.save(folder.file("mine.rle")));
    recovery.flush();
    CHECK_FALSE(std::filesystem::exists(copy));
}

TEST_CASE("a field that was only filled and run leaves nothing to recover") {
    const ScratchFolder folder;
    EditorFixture fixture;
    life::Recovery recovery{folder.path(), fixture.session, fixture.ruleDocument, fixture.notices};
    fixture.send(life::FillRandom{});
    fixture.send(simulation::StepOnce{});
    recovery.flush();
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a drawing is offered only once its window has gone") {
    const ScratchFolder folder;
    std::optional<RecoveryFixture> first{folder.path()};
    first->draw();
    CHECK(RecoveryFixture{folder.path()}.recovery.offers().empty());
    first.reset();
    CHECK(RecoveryFixture{folder.path()}.recovery.offers().size() == 1);
    CHECK(folder.names().size() == 1);
}

TEST_CASE("a drawing that one window has restored is not another's to discard") {
    const ScratchFolder folder;
    RecoveryFixture{folder.path()}.draw();
    RecoveryFixture first{folder.path()};
    RecoveryFixture second{folder.path()};
    const std::filesystem::path copy = second.recovery.offers().at(0);
    first.recovery.restore(first.documents);
    second.recovery.discard();
    CHECK_THAT(second.said(), contains("open in another window"));
    CHECK(std::filesystem::exists(copy));
}

TEST_CASE("a copy that could not be written is reported once, and tried again at the end") {
    const ScratchFolder folder;
    const std::string obstacle = folder.write("recovery", "");
    {
        RecoveryFixture fixture{obstacle};
        fixture.draw();
        CHECK_THAT(fixture.said(), contains("will not be kept") && contains("Not a directory"));
        fixture.recovery.flush();
        CHECK(fixture.said().empty());
        std::filesystem::remove(obstacle);
        fixture.recovery.flush();
    }
    CHECK(RecoveryFixture{obstacle}.recovery.offers().size() == 1);
}

TEST_CASE("a damaged copy is reported, and left where it is") {
    const ScratchFolder folder;
    folder.write("drawing-1.rle", "x = 3, y = 1\n3?!");
    RecoveryFixture fixture{folder.path()};
    fixture.recovery.restore(fixture.documents);
    CHECK_THAT(fixture.said(), contains("drawing-1.rle:2:"));
    CHECK(folder.names() == std::vector<std::string>{"drawing-1.rle"});
}

TEST_CASE("cells read from a device that was reset do not replace the copy") {
    const ScratchFolder folder;
    const Graphics graphics;
    RecoveryFixture fixture{folder.path()};
    fixture.resources.device = [&]() -> Result<gl::Device*> { return &graphics.device(); };
    fixture.send(life::SetEngine{"fragment"});
    fixture.draw();
    const std::string copy = std::ranges::max(folder.names());
    const std::string drawn = folder.read(copy);
    REQUIRE_THAT(drawn, contains("3o!"));

    fixture.send(life::EraseRegion{fixture.box()});
    const auto real =
        std::exchange(glad_glGetError, []() -> GLenum { return 0x0507; });  // Context lost.
    fixture.recovery.flush();
    glad_glGetError = real;
    CHECK_THAT(fixture.said(), contains("device was reset"));
    CHECK(folder.read(copy) == drawn);
}

}  // namespace vida::test
