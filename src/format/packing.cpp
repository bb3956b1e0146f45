#include "format/packing.h"

namespace hero {
namespace {

class FieldReader {
 public:
  explicit FieldReader(Text packed) : rest_(packed) {}

  template <typename Field>
  void operator()(Field& field) {
    if constexpr (TextField<Field>) {
      field = takeUntil(rest_, kTextEnd);
    } else if constexpr (WholeField<Field>) {
      field = static_cast<Field>(takeWhole());
    } else {
      forEachField(field, *this);
    }
  }

  void operator()(double& number) {
    number = 0;
    parseNumber(takeUntil(rest_, kNumberEnd), number);
  }

  template <typename Item>
  void operator()(std::vector<Item>& list) {
    list = std::vector<Item>(takeWhole());
    for (Item& item : list) (*this)(item);
  }

 private:
  std::uint64_t takeWhole() {
    Text digits = takeUntil(rest_, kNumberEnd);
    const bool isNegative = consume(digits, "-");
    std::uint64_t number = 0;
    for (const char digit : digits) number = 10 * number + (digit - '0');
    return isNegative ? -number : number;
  }

  Text rest_;
};

}  // namespace

void unpackModule(Text packed, Module& module) {
  FieldReader read(packed);
  read(module);
  for (Pass& pass : module.passes) pass.common = module.passes[0].common;
}

}  // namespace hero
