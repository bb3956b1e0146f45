// Resolves all that the page says into one look, and asks for the modules that it needs.
#pragma once

#include <list>

#include "graph/layer_reader.h"

namespace hero {

/// `sources` has the tag first. `text` is nothing until the page has measured it, and `size` is the tag's, in CSS
/// pixels.
Look chooseLook(std::list<LayerSource>& sources, ModuleRequests& modules, const std::optional<TextBox>& text,
                glm::vec2 size);

}  // namespace hero
