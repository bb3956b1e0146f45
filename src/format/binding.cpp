#include "format/binding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/palette.h"

namespace hero {
namespace {

constexpr double kLongestSeconds = 60;
/// By `Driver`.
constexpr double kUsualSeconds[kDriverCount] = {1.2, 0.5, 0.25, 0.4, 0.4, 0.25, 0.5, 0.5, 0.15};

/// Removes and returns what comes before the first `word`, which is dropped.
std::optional<Text> takeUntilWord(Text& text, Text word) {
  for (Text rest = text, each; !(each = takeWord(rest)).empty();) {
    if (!equalsIgnoringCase(each, word)) continue;
    const Text before = trim(text.substr(0, each.data() - text.data()));
    text = trim(rest);
    return before;
  }
  return std::nullopt;
}

std::optional<Drive> readDrive(Text name, Text times) {
  const int index = indexIn(kDriverNames, name);
  if (index < 0) return std::nullopt;
  Drive drive{static_cast<Driver>(index), kUsualSeconds[index]};
  // Only a driver that switches has a moment to wait from.
  const int most = drive.driver <= Driver::Press ? 2 : 1;
  for (int count = 0; !trim(times).empty(); ++count) {
    double& seconds = count == 0 ? drive.seconds : drive.delay;
    if (count == most || !parseNumber(takeWord(times), seconds) || seconds < 0 || seconds > kLongestSeconds) {
      return std::nullopt;
    }
  }
  return drive;
}

/// How many letters must be added, dropped or changed.
size_t editsBetween(Text a, Text b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t changed = diagonal + (toLower(letter) != b[i - 1]);
      diagonal = row[i];
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

Text nearestDriver(Text name) {
  // What people call them elsewhere.
  constexpr std::pair<Text, Text> kOtherWords[] = {
      {"load", "enter"},  {"view", "enter"},  {"click", "press"},       {"tap", "press"},        {"mouseover", "hover"},
      {"focus", "hover"}, {"audio", "sound"}, {"mouse-x", "pointer-x"}, {"mouse-y", "pointer-y"}};
  Text nearest = "hover";
  size_t fewest = editsBetween(name, nearest);
  const auto consider = [&](Text word, Text driver) {
    const size_t edits = editsBetween(name, word);
    if (!name.empty() && edits < fewest) nearest = driver;
    fewest = std::min(fewest, edits);
  };
  for (Text rest = kDriverNames, each; !(each = takeUntil(rest, '|')).empty();) consider(each, each);
  for (const auto& [word, driver] : kOtherWords) consider(word, driver);
  return nearest;
}

}  // namespace

Value between(Kind kind, const Value& from, const Value& to, double share) {
  if (share == 0 || share == 1 || from == to) return share == 0 ? from : to;
  Value value;
  for (size_t i = 0; i < value.size(); ++i) {
    value[i] = from[i] + (to[i] - from[i]) * share;
    if (kind == Kind::Int) value[i] = std::floor(value[i] + 0.5);
  }
  if (kind != Kind::Color) return value;
  const glm::vec3 color =
      between(glm::vec3(from[0], from[1], from[2]), glm::vec3(to[0], to[1], to[2]), static_cast<float>(share));
  return {color.r, color.g, color.b, value[3]};
}

Value Binding::at(double share) const { return between(kind, from, to, share); }

Hash Binding::mixInto(Hash hash) const {
  const Value times{static_cast<double>(drive.driver), drive.seconds, drive.delay};
  return mix(mix(mix(hash, bytesOf(from)), bytesOf(to)), bytesOf(times));
}

std::optional<WrittenBinding> splitBinding(Text text) {
  text = trim(text);
  if (std::ranges::none_of(text, isSpace)) return std::nullopt;
  const std::optional<Text> from = takeUntilWord(text, "to");
  const std::optional<Text> to = takeUntilWord(text, "on");
  if (!from && !to) return std::nullopt;
  WrittenBinding written{from.value_or(Text()), to.value_or(Text()), to ? takeWord(text) : Text(), {}};
  if (!written.from.empty() && !written.to.empty()) written.drive = readDrive(written.driver, text);
  return written;
}

std::string acceptedBinding(const WrittenBinding& written, Text ends) {
  return join({"\"A to B on DRIVER\", where each end is ", ends,
               ". A time of up to 60s, such as 0.8s, may follow, and for enter, hover and press a delay too, but no "
               "easing. The nearest driver is ",
               nearestDriver(written.driver)});
}

}  // namespace hero
