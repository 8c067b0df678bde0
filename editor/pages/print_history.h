#pragma once

#include "editor/pages/page.h"

// What is in a pack's box: how each tile and marker looked when it was last printed, and in how many copies. It is
// kept with the pack's history.
namespace hexwright {

// Lowers the job's copies to those that are new, or look different, and lists what they make needless.
void keepOnlyChanges(PrintJob& job);

// `added` says that these copies come on top of those in the box, as they do after keepOnlyChanges.
void recordPrint(const PrintJob& job, bool added);

// None if there is nothing to take out.
std::vector<Page> takeOutPages(const PackOrder& order, const PrintOptions& options);
QString takeOutHeading(const PackOrder& order);

// Said when keepOnlyChanges leaves nothing.
QString nothingChanged(const PrintJob& job);

} // namespace hexwright
