#include "life/session/recovery.hpp"

#include <glad/gl.h>

#include "editor_fixture.hpp"
#include "support/graphics.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

/// A window's share of the model.
struct KeptDesk : Desk {
    explicit KeptDesk(const std::filesystem::path& folder) : recovery{folder, session, notices} {}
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
        Desk desk{"P30,30", "B36/S23"};
        life::Recovery recovery{folder.path(), desk.session, desk.notices};
        desk.put("oo", {3, 4});
        drawn = desk.everything();
        desk.send(simulation::StepOnce{});
        REQUIRE(desk.engine().population() == 0);
        recovery.flush();
    }
    Desk desk;
    life::Recovery recovery{folder.path(), desk.session, desk.notices};
    REQUIRE(recovery.offers().size() == 1);
    const std::filesystem::path copy = recovery.offers().front();
    recovery.restore(desk.documents);
    CHECK(desk.everything() == drawn);
    CHECK_FALSE(desk.documents.savesInPlace());
    recovery.flush();
    CHECK(std::filesystem::exists(copy));
    REQUIRE(desk.documents.save(folder.file("mine.rle")));
    recovery.flush();
    CHECK_FALSE(std::filesystem::exists(copy));
}

TEST_CASE("a field that was only filled and run leaves nothing to recover") {
    const ScratchFolder folder;
    Desk desk;
    life::Recovery recovery{folder.path(), desk.session, desk.notices};
    desk.send(life::FillRandom{});
    desk.send(simulation::StepOnce{});
    recovery.flush();
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a drawing is offered only once its window has gone") {
    const ScratchFolder folder;
    std::optional<KeptDesk> first{folder.path()};
    first->draw();
    CHECK(KeptDesk{folder.path()}.recovery.offers().empty());
    first.reset();
    CHECK(KeptDesk{folder.path()}.recovery.offers().size() == 1);
    CHECK(folder.names().size() == 1);
}

TEST_CASE("a drawing that one window has restored is not another's to discard") {
    const ScratchFolder folder;
    KeptDesk{folder.path()}.draw();
    KeptDesk first{folder.path()};
    KeptDesk second{folder.path()};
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
        KeptDesk desk{obstacle};
        desk.draw();
        CHECK_THAT(desk.said(), contains("will not be kept") && contains("Not a directory"));
        desk.recovery.flush();
        CHECK(desk.said().empty());
        std::filesystem::remove(obstacle);
        desk.recovery.flush();
    }
    CHECK(KeptDesk{obstacle}.recovery.offers().size() == 1);
}

TEST_CASE("a damaged copy is reported, and left where it is") {
    const ScratchFolder folder;
    folder.write("drawing-1.rle", "x = 3, y = 1\n3?!");
    KeptDesk desk{folder.path()};
    desk.recovery.restore(desk.documents);
    CHECK_THAT(desk.said(), contains("drawing-1.rle:2:"));
    CHECK(folder.names() == std::vector<std::string>{"drawing-1.rle"});
}

TEST_CASE("cells read from a device that was reset do not replace the copy") {
    const ScratchFolder folder;
    const Graphics graphics;
    KeptDesk desk{folder.path()};
    desk.resources.device = [&]() -> Result<gl::Device*> { return &graphics.device(); };
    desk.send(life::SetEngine{"fragment"});
    desk.draw();
    const std::string copy = std::ranges::max(folder.names());
    const std::string drawn = folder.read(copy);
    REQUIRE_THAT(drawn, contains("3o!"));

    desk.send(life::EraseRegion{desk.box()});
    const auto real =
        std::exchange(glad_glGetError, []() -> GLenum { return 0x0507; });  // Context lost.
    desk.recovery.flush();
    glad_glGetError = real;
    CHECK_THAT(desk.said(), contains("device was reset"));
    CHECK(folder.read(copy) == drawn);
}

}  // namespace vida::test
