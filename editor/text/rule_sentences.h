#pragma once

#include "editor/text/telling.h"

namespace hexwright {

// The whole rule, as one or two sentences. `before` is the rule that was told just before it, if any.
QString ruleSentences(const Definitions& definitions, const Term& rule, const Cast& cast, const Term* before);

} // namespace hexwright
