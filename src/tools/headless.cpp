#include "tools/headless.h"

#include <EGL/eglext.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/scene_text.h"
#include "dialects/dialects.h"

namespace hero {
namespace {

Picture upsideDown(const Picture& picture) {
  Picture flipped = picture;
  const std::ptrdiff_t row = std::ptrdiff_t{4} * picture.size.x;
  for (int y = 0; y < picture.size.y; ++y) {
    std::copy_n(picture.pixels.begin() + y * row, row, flipped.pixels.end() - (y + 1) * row);
  }
  return flipped;
}

void premultiply(Picture& picture) {
  for (size_t i = 0; i < picture.pixels.size(); ++i) {
    if (i % 4 < 3) picture.pixels[i] = (picture.pixels[i] * picture.pixels[i | 3] + 127) / 255;
  }
}

/// Each new pixel is the mean of the old ones that it covers.
Picture shrunk(const Picture& picture, glm::ivec2 size) {
  Picture small{size, {}};
  for (int index = 0; index < size.x * size.y; ++index) {
    const glm::ivec2 cell(index % size.x, index / size.x);
    const glm::ivec2 first = cell * picture.size / size;
    const glm::ivec2 span = (cell + 1) * picture.size / size - first;
    glm::ivec4 sum(span.x * span.y / 2);
    for (int i = 0; i < span.x * span.y; ++i) sum += picture.at(first.x + i % span.x, first.y + i / span.x);
    for (int channel = 0; channel < 4; ++channel) small.pixels.push_back(sum[channel] / (span.x * span.y));
  }
  return small;
}

/// A browser puts every user's text through the converter. Here only an earlier version needs it.
std::string inPresentFormat(const std::string& scene) {
  return headingOf(scene).version == "1" ? convertDialects(scene, {}).text : scene;
}

Text glText(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

glm::ivec4 Picture::at(int x, int y) const {
  const std::uint8_t* pixel = &pixels.at(size_t{4} * (y * size.x + x));
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

EglCanvas::EglCanvas() {
  const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  EGLDeviceEXT devices[16];
  EGLint count = 0;
  if (queryDevices != nullptr) queryDevices(std::size(devices), devices, &count);
  for (int i = 0; i < count; ++i) {
    if (open(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr))) return;
  }
  throw std::runtime_error(
      "No EGL device offers GLES3. Install Mesa (on Debian: apt-get install libegl-mesa0 libgl1-mesa-dri).");
}

bool EglCanvas::open(EGLDisplay display) {
  constexpr EGLint kConfig[] = {EGL_SURFACE_TYPE,
                                EGL_PBUFFER_BIT,
                                EGL_RENDERABLE_TYPE,
                                EGL_OPENGL_ES3_BIT,
                                EGL_BUFFER_SIZE,
                                32,
                                EGL_ALPHA_SIZE,
                                8,
                                EGL_NONE};
  constexpr EGLint kContext[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLint configs = 0;
  display_ = display;
  if (!eglInitialize(display, nullptr, nullptr) || !eglChooseConfig(display, kConfig, &config_, 1, &configs))
    return false;
  if (configs > 0) context_ = eglCreateContext(display, config_, EGL_NO_CONTEXT, kContext);
  if (context_ != EGL_NO_CONTEXT) resize({1, 1}, Gamut::Srgb);
  return context_ != EGL_NO_CONTEXT;
}

EglCanvas::~EglCanvas() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroySurface(display_, surface_);
  eglDestroyContext(display_, context_);
}

void EglCanvas::replaceContext() {
  eglDestroyContext(display_, context_);
  open(display_);
}

void EglCanvas::resize(glm::ivec2 size, Gamut /*gamut*/) {
  const EGLint attributes[] = {EGL_WIDTH, size.x, EGL_HEIGHT, size.y, EGL_NONE};
  size_ = size;
  EGLSurface old = std::exchange(surface_, eglCreatePbufferSurface(display_, config_, attributes));
  eglMakeCurrent(display_, surface_, surface_, context_);
  if (old != EGL_NO_SURFACE) eglDestroySurface(display_, old);
}

Capabilities EglCanvas::capabilities() const {
  const auto has = [](Text extension) { return contains(glText(GL_EXTENSIONS), extension); };
  GLint maxSide = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxSide);
  return {.maxSide = 1.0 * maxSide,
          .halfTargets = 1.0 * has("GL_EXT_color_buffer_float"),
          .floatTargets = 1.0 * has("GL_EXT_color_buffer_float"),
          .floatFilter = 1.0 * has("GL_OES_texture_float_linear"),
          .floatBlend = 1.0 * has("GL_EXT_float_blend")};
}

std::string EglCanvas::rendererName() const { return std::string(glText(GL_RENDERER)); }

Picture EglCanvas::read(glm::ivec2 corner, glm::ivec2 size) const {
  Picture picture{size, std::vector<std::uint8_t>(size_t{4} * size.x * size.y)};
  glReadPixels(corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
  return upsideDown(picture);
}

HeadlessHero::HeadlessHero(Stage& stage, EglCanvas& canvas, const ModuleTexts& modules, glm::ivec2 size,
                           Text attributeList)
    : TextPage(attributeList), view(*this, stage.library), stage_(stage), canvas_(canvas) {
  serve(view.settings, modules);
  view.settings.textBox = TextBox();
  stage.add(view);
  resize(size);
}

HeadlessHero::~HeadlessHero() { stage_.remove(view); }

void HeadlessHero::load(const std::string& scene) {
  view.settings.expectScene(kTag, !scene.empty());
  if (!scene.empty()) supply(kTag, ModuleKind::Scene, {}, inPresentFormat(scene));
  configure();
}

void HeadlessHero::configure(bool seeks) {
  push();
  std::vector<SlideFacts> slides;
  for (int id = 1; images.contains("image#" + std::to_string(id)); ++id) slides.push_back({1.0 * id});
  view.settings.listSlides(kTag, slides);
  view.configure(seeks);
}

void HeadlessHero::resize(glm::vec2 size, double devicePixelRatio) {
  placement.width = size.x;
  placement.height = size.y;
  placement.devicePixelRatio = devicePixelRatio;
  place();
}

const Picture& HeadlessHero::draw() {
  while (!stage_.flush(view)) {
  }
  return picture_;
}

unsigned HeadlessHero::openMedia(LayerId layer, Text /*module*/, Text name, Text source, const MediaOptions& options) {
  if (name == "shape" && source == "letters") return 0;
  const bool isTags = layer == kTag || texels.contains(name);
  std::string attribute = isTags ? std::string(name) : join({std::to_string(layer), "/", name});
  if (options.slide != 0) attribute += "#" + std::to_string(static_cast<SlideId>(options.slide));
  Hash contents = mix(0, bytesOf(options));
  if (const auto image = images.find(attribute); image != images.end()) {
    const auto& pixels = image->second.pixels;
    contents = mix(contents, std::hash<Text>()({reinterpret_cast<const char*>(pixels.data()), pixels.size()}));
    contents = mix(contents, bytesOf(image->second.size));
  } else if (!texels.contains(attribute)) {
    return 0;
  }
  const auto isSame = [&](const Opened& each) { return each.attribute == attribute && each.contents == contents; };
  if (std::ranges::none_of(opened_, isSame)) opened_.push_back({attribute, options, contents});
  return 1 + (std::ranges::find_if(opened_, isSame) - opened_.begin());
}

Readiness HeadlessHero::sampleImage(LayerId layer, ImageSample& sample) {
  const auto image = images.find(layer == kTag ? "image" : std::to_string(layer) + "/image");
  if (image == images.end()) return Readiness::Failed;
  for (int index = 0; auto& texel : sample) {
    const glm::ivec2 place =
        glm::ivec2(index % kImageSampleSide, index / kImageSampleSide) * image->second.size / kImageSampleSide;
    const glm::ivec4 color = image->second.at(place.x, place.y);
    for (int channel = 0; channel < 4; ++channel) texel[channel] = color[channel];
    ++index;
  }
  return Readiness::Ready;
}

MediaState HeadlessHero::mediaState(unsigned media) {
  const Opened& opened = opened_.at(media - 1);
  const auto made = texels.find(opened.attribute);
  const bool isMade = made != texels.end();
  const glm::dvec2 size = isMade ? made->second.size : images.at(opened.attribute).size;
  Hash picture = opened.contents;
  for (size_t i = 0; isMade && i < made->second.values.size(); ++i)
    picture = mix(picture, bytesOf(made->second.values[i]));
  // A double holds 53 bits.
  return {.picture = static_cast<double>(picture >> 11),
          .width = size.x,
          .height = size.y,
          .scalable = 1.0 * !isMade,
          .bass = levels.x,
          .middle = levels.y,
          .treble = levels.z};
}

bool HeadlessHero::uploadMedia(unsigned media, glm::ivec2 size, Gamut /*gamut*/) {
  const Opened& opened = opened_.at(media - 1);
  if (const auto made = texels.find(opened.attribute); made != texels.end()) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, size.x, size.y, 0, GL_RGBA, GL_FLOAT, made->second.values.data());
    return true;
  }
  Picture rows = images.at(opened.attribute);
  if (opened.options.premultiplies != 0) premultiply(rows);
  if (rows.size != size) rows = shrunk(rows, size);
  if (opened.options.flips != 0) rows = upsideDown(rows);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, rows.pixels.data());
  return true;
}

void HeadlessHero::present(glm::ivec2 corner, glm::ivec2 size, bool) {
  if (readsBack) picture_ = canvas_.read(corner, size);
}

}  // namespace hero
