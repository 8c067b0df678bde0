#pragma once

#include <QFont>

#include <optional>

// The fonts that are built in, so that Polish letters show and print on any system. They need the application object.
namespace hexwright {

// Roboto, at the application's size.
QFont textFont();

// Roboto Condensed in bold, as on the tiles.
QFont displayFont();

// Roboto Slab in bold.
QFont slabFont();

namespace limits {
constexpr qint64 fontBytes = qint64{20} << 20U;
} // namespace limits

bool hasFontSuffix(const QString& path);

// A designer's TrueType or OpenType file, which is read once for each version of it. Nothing if it is refused.
std::optional<QFont> fontIn(const QString& path);
// Why it is, in the current language. Empty if it is not.
QString fontRefusal(const QString& path);

} // namespace hexwright
