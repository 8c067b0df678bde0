#pragma once

#include "engine/pack/pack.h"

#include <QString>

namespace hexwright::test {

// A definition that a case shows at work.
struct Example {
    std::shared_ptr<const Pack> pack;
    const Definition* definition = nullptr;
    bool isMarker = false;
};

// The one that says least besides the word; null if none uses it.
const Example* exampleOf(Word word, const std::vector<Example>& examples);

// docs/ability-reference.md
QString referencePage(const std::vector<Example>& examples);

} // namespace hexwright::test
