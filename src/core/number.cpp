#include "core/number.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hero {
namespace {

double takeSign(Text& text) {
  if (consume(text, "-") || consume(text, "−")) return -1;
  consume(text, "+");
  return 1;
}

/// Appends the leading digits of `text` to `number`, and returns how many there were.
int takeDigits(Text& text, double& number) {
  int count = 0;
  for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1), ++count) {
    number = number * 10 + (text.front() - '0');
  }
  return count;
}

/// Zero for a suffix that means nothing here.
double suffixFactor(Text suffix, AngleUnit unit) {
  constexpr double kRadiansPerTurn = 2 * std::numbers::pi;
  constexpr double kPerTurn[] = {360, 360, 1, kRadiansPerTurn};
  if (suffix.empty() || indexIn("x|×|dppx|px|s|ms|hz|fps|:1", suffix) >= 0) return 1;
  const int angle = indexIn("deg|°|turn|rad", suffix);
  if (angle < 0 || unit == AngleUnit::None) return 0;
  return (unit == AngleUnit::Degrees ? 360 : kRadiansPerTurn) / kPerTurn[angle];
}

}  // namespace

double timesPowerOfTen(double number, double exponent) {
  // Not std::pow, whose tables a converter would have to carry.
  double power = 1;
  for (int done = 0; done < std::abs(exponent) && std::isfinite(power); ++done) power *= 10;
  // Dividing by an exact power rounds "0.3" as a compiler would.
  return exponent < 0 ? number / power : number * power;
}

bool parseNumber(Text text, double& number, AngleUnit unit) {
  text = trim(text);
  const double sign = takeSign(text);
  text = trim(text);
  double digits = 0;
  const int wholeDigits = takeDigits(text, digits);
  const bool hasWholePart = digits != 0;
  const bool hasComma = consume(text, ",");
  // CSS gives "0,5" back as "0, 5".
  if (hasComma) text = trim(text);
  const int decimals = hasComma || consume(text, ".") ? takeDigits(text, digits) : 0;
  const bool couldBeThousands = hasComma && hasWholePart && decimals == 3;
  if (wholeDigits + decimals == 0 || couldBeThousands) return false;

  double exponent = 0;
  if (consume(text, "e") || consume(text, "E")) {
    const double exponentSign = takeSign(text);
    if (takeDigits(text, exponent) == 0) return false;
    exponent *= exponentSign;
  }
  exponent -= decimals;
  text = trim(text);
  if (consume(text, "%")) exponent -= 2;
  if (equalsIgnoringCase(text, "ms")) exponent -= 3;
  const double factor = suffixFactor(text, unit);
  const double result = sign * factor * (digits == 0 ? 0 : timesPowerOfTen(digits, exponent));
  if (factor == 0 || std::isnan(result)) return false;
  number = result;
  return true;
}

bool parseSeconds(Text text, double& seconds) {
  const Text unit = trim(text.substr(std::min(text.find_last_of("0123456789.") + 1, text.size())));
  return (unit.empty() || indexIn("s|ms", unit) >= 0) && parseNumber(text, seconds);
}

}  // namespace hero
