// The functions that a browser calls. scripts/build/boundary.ts writes their types from this file.
// A text or a record travels in the room that `hero_room` has made for it.
#include <emscripten/emscripten.h>

#include <cstring>

#include "api/browser.h"

namespace {

using namespace hero;

BrowserCanvas canvas;
[[clang::no_destroy]] Stage stage(canvas);
[[clang::no_destroy]] std::string room;

template <typename Record>
Record takeRecord() {
  Record record;
  std::memcpy(&record, room.data(), sizeof record);
  return record;
}

template <typename Record>
std::vector<Record> takeRecords() {
  std::vector<Record> records(room.size() / sizeof(Record));
  std::memcpy(records.data(), room.data(), room.size());
  return records;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* hero_room(size_t bytes) {
  room.resize(bytes);
  return room.data();
}

/// Takes `Capabilities`.
EMSCRIPTEN_KEEPALIVE void hero_attach() { stage.attach(takeRecord<Capabilities>()); }

EMSCRIPTEN_KEEPALIVE void hero_detach() { stage.detach(); }

EMSCRIPTEN_KEEPALIVE bool hero_frame(double now) { return stage.frame(now); }

EMSCRIPTEN_KEEPALIVE bool hero_wants_frames() { return stage.wantsFrames(); }

EMSCRIPTEN_KEEPALIVE BrowserElement* hero_create() {
  auto* hero = new BrowserElement(stage.library);
  stage.add(hero->view);
  return hero;
}

EMSCRIPTEN_KEEPALIVE void hero_destroy(BrowserElement* hero) {
  stage.remove(hero->view);
  delete hero;
}

/// Takes a name and then, if the page says anything, its text.
EMSCRIPTEN_KEEPALIVE void hero_say(BrowserElement* hero, LayerId layer, Origin origin, size_t nameBytes, bool isGiven) {
  const Text both = room;
  const std::optional<Text> text = isGiven ? std::optional(both.substr(nameBytes)) : std::nullopt;
  hero->view.settings.facts(layer).set(origin, both.substr(0, nameBytes), text);
}

EMSCRIPTEN_KEEPALIVE void hero_forget_colors(BrowserElement* hero, LayerId layer) {
  hero->view.settings.facts(layer).forgetColors();
}

/// Takes a `TextBox`.
EMSCRIPTEN_KEEPALIVE void hero_measure_text(BrowserElement* hero) {
  hero->view.settings.textBox = takeRecord<TextBox>();
}

/// Takes a `LayerPlacement` for each layer.
EMSCRIPTEN_KEEPALIVE void hero_place_layers(BrowserElement* hero) {
  hero->view.settings.placeLayers(takeRecords<LayerPlacement>());
}

/// Takes a `SlideFacts` for each slide.
EMSCRIPTEN_KEEPALIVE void hero_list_slides(BrowserElement* hero, LayerId layer) {
  hero->view.settings.listSlides(layer, takeRecords<SlideFacts>());
}

EMSCRIPTEN_KEEPALIVE void hero_step_slides(BrowserElement* hero, LayerId layer, int slides) {
  hero->view.stepSlides(layer, slides);
}

EMSCRIPTEN_KEEPALIVE const SlideStatus* hero_slides(BrowserElement* hero, LayerId layer) {
  static SlideStatus status;
  status = hero->view.slideStatus(layer);
  return &status;
}

EMSCRIPTEN_KEEPALIVE void hero_expect_scene(BrowserElement* hero, LayerId layer, bool named) {
  hero->view.settings.expectScene(layer, named);
}

/// Takes a module's name and then its packed text. A user's scene has no name.
EMSCRIPTEN_KEEPALIVE void hero_supply(BrowserElement* hero, LayerId layer, ModuleKind kind, size_t nameBytes) {
  // Taken out of the room, so that a large text does not stay there.
  const std::string both = std::exchange(room, {});
  hero->view.settings.supply(layer, kind, Text(both).substr(0, nameBytes), both.substr(nameBytes));
}

EMSCRIPTEN_KEEPALIVE bool hero_configure(BrowserElement* hero, bool seeks) { return hero->view.configure(seeks); }

/// Takes a `Placement`.
EMSCRIPTEN_KEEPALIVE void hero_place(BrowserElement* hero) { stage.place(hero->view, takeRecord<Placement>()); }

EMSCRIPTEN_KEEPALIVE bool hero_point(BrowserElement* hero, PointerAction action, float x, float yFromTop) {
  return hero->view.point(action, {x, 1 - yFromTop});
}

EMSCRIPTEN_KEEPALIVE void hero_scroll(BrowserElement* hero, double progress, double screens) {
  hero->view.scroll(progress, screens);
}

EMSCRIPTEN_KEEPALIVE void hero_focus(BrowserElement* hero, Focus focus, float x, float yFromTop) {
  hero->view.focus(focus, {x, 1 - yFromTop});
}

EMSCRIPTEN_KEEPALIVE void hero_invalidate(BrowserElement* hero) { hero->view.invalidate(); }

EMSCRIPTEN_KEEPALIVE void hero_seek(BrowserElement* hero, double seconds) { hero->view.seek(seconds); }

EMSCRIPTEN_KEEPALIVE void hero_step(BrowserElement* hero, double seconds) { hero->view.advance(seconds); }

EMSCRIPTEN_KEEPALIVE bool hero_flush(BrowserElement* hero) { return stage.flush(hero->view); }

EMSCRIPTEN_KEEPALIVE Readiness hero_snapshot(BrowserElement* hero, int width, int height, double time) {
  return stage.snapshot(hero->view, {width, height}, time);
}

/// Takes any number of `Query`, and gives as many answers.
EMSCRIPTEN_KEEPALIVE const Located* hero_locate(BrowserElement* hero) {
  [[clang::no_destroy]] static std::vector<Located> places;
  places = stage.locate(hero->view, takeRecords<Query>());
  return places.data();
}

EMSCRIPTEN_KEEPALIVE void hero_describe(BrowserElement* hero, LayerId layer) {
  hero->view.settings.describe(layer, hero->view.activity().drivers, *hero);
}

EMSCRIPTEN_KEEPALIVE const ClockStatus* hero_clock(BrowserElement* hero, LayerId layer) {
  static ClockStatus status;
  status = hero->view.clockStatus(layer);
  return &status;
}

EMSCRIPTEN_KEEPALIVE const Status* hero_status(BrowserElement* hero) {
  static Status status;
  status = hero->view.status();
  return &status;
}
}
