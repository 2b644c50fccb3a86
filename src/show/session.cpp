#include "show/session.hpp"

#include <algorithm>
#include <utility>

#include "base/shielded.hpp"

namespace vida::show {

Session::Session(Playlist playlist, life::EngineResources resources, const SessionOptions& options)
    : resources_{std::move(resources)},
      options_{options},
      player_{std::move(playlist), resources_} {
    player_.setPresented(options.presented);
}

bool Session::apply(const Command& command) {
    if (const auto* resize = std::get_if<SetPictureSize>(&command))
        options_.pictureSize = resize->size;
    else if (const auto* thrift = std::get_if<SetFrugal>(&command))
        player_.setFrugal(thrift->frugal);
    else if (const auto* pause = std::get_if<SetPaused>(&command))
        player_.setPaused(pause->paused);
    else if (const auto* jump = std::get_if<GoTo>(&command))
        player_.goTo(jump->number);
    else if (std::holds_alternative<GoOn>(command))
        player_.goOn();
    else
        player_.goBack();
    now_.paused = player_.paused();
    return true;
}

double Session::idleSeconds() const {
    return shown_ && !now_.over && !now_.failure ? 0 : HUGE_VAL;
}

void Session::advance(double elapsedSeconds, const Stop& stop) {
    waitedSeconds_ += elapsedSeconds;
    if (idleSeconds() > 0) return;
    shown_ = false;
    const auto start = Clock::now();
    const double seconds = std::min(std::exchange(waitedSeconds_, 0), options_.longestFrameSeconds);
    if (const Status played = shielded([&] { return playFrame(seconds, stop); }); !played)
        now_.failure = played.error();
    now_.workSeconds = secondsSince(start);
}

Status Session::makePicture() {
    if (const OtherWorld* other = player_.otherWorld()) {
        now_.picture = nullptr;
        now_.nested = nullptr;
        now_.otherPicture = other->picture(player_.partOfStep());
        return {};
    }
    now_.otherPicture.reset();
    VIDA_TRY(now_.picture, pictureMaker_.make(*player_.world().engine, player_.pictureRequest()));
    VIDA_TRY(now_.nested, player_.nestedPicture());
    return {};
}

Status Session::playFrame(double seconds, const Stop& stop) {
    VIDA_TRY(const bool playing, player_.advance(seconds, options_.pictureSize, stop));
    now_.over = !playing;
    if (!playing) return {};

    if (options_.makesPictures) VIDA_CHECK(makePicture());
    const Scene& scene = player_.scene();
    ++now_.frame;
    now_.scenesOpened = player_.scenesOpened();
    now_.sceneNumber = player_.playlist().number();
    now_.progress = player_.progress();
    now_.waiting = player_.waiting();
    now_.pastEnd = player_.pastEnd();
    now_.otherKind = scene.otherWorld ? scene.otherWorld->kind : "";
    now_.camera = player_.camera();
    now_.dive = player_.dive();
    now_.style = {.theme = view::findTheme(scene.theme).value_or(&view::themes().front()),
                  .grid = scene.grid,
                  .colouring = player_.pictureRequest().colouring,
                  .glow = scene.glow,
                  .tiled = scene.tiled,
                  .scaleBar = scene.scaleBar};
    now_.ownTheme = scene.ownTheme;
    if (scene.ownTheme) now_.style.theme = scene.ownTheme.get();
    now_.textColour = scene.textColour.value_or(now_.style.theme->alive);
    now_.logo = scene.logo;
    now_.labels = player_.labels();
    now_.caption = player_.caption();
    if (scene.translated) {
        for (std::string* words : {&now_.caption.title, &now_.caption.note})
            if (!words->empty()) *words = tr(*words);
        for (ShownLabel& label : now_.labels)
            if (!label.text.empty()) label.text = tr(label.text);
    }
    now_.captionOpacity = player_.captionOpacity();
    now_.brightness = player_.brightness();
    return {};
}

}  // namespace vida::show
