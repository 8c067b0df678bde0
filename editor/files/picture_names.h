#pragma once

#include <QStringList>

#include <string>

namespace hexwright {

// The names that a pack's picture may have in its folder or zip: as the pack writes it, and then as Windows allows it.
QStringList spellingsOfPicture(const std::string& file);

} // namespace hexwright
