#include "api/converter.h"
#include "dialects/dialects.h"
#include "parser/pack.h"

/// The first line holds the element's options. The result is packed for the engine.
hero::Conversion hero::convert(Text source) {
  const Text elementOptions = takeUntil(source, '\n');
  Conversion converted = convertDialects(source, elementOptions);
  if (converted.error) return converted;
  Conversion packed = packModule(converted.text);
  if (!packed.error) packed.notices.insert(packed.notices.begin(), converted.notices.begin(), converted.notices.end());
  return packed;
}
