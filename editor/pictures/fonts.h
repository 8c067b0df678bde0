#pragma once

#include <QFont>

// The fonts that are built in, so that Polish letters show and print on any system. They need the application object.
namespace hexwright {

// Roboto, at the application's size.
QFont textFont();

// Roboto Condensed in bold, as on the tiles.
QFont displayFont();

} // namespace hexwright
