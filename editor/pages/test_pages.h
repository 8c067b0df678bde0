#pragma once

#include "editor/pages/page.h"

// Pages that are printed once, to learn a figure that all later prints use.
namespace hexwright {

// Outlines in steps of half a millimetre, to lay a bought tile on. None if they do not fit the paper.
std::vector<Page> fitTestPages(const PrintOptions& options);

// Crosses on a front and scales on its back, which show how far the printer shifts the back.
std::vector<Page> registrationPages(const PrintOptions& options);

} // namespace hexwright
