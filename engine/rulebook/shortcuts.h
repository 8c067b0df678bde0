#pragma once

#include "engine/rulebook/rulebook.h"

namespace hexwright {

// Notes what lets play skip work. No result depends on it: a rulebook plays the same with the shortcuts taken out.
void findShortcuts(Rulebook& rules);

} // namespace hexwright
