#pragma once

#include <QByteArray>

namespace hexwright {

// Makes a PDF that Qt wrote ask viewers to print it at its true size, which QPdfWriter cannot.
void askForTrueSize(QByteArray& pdf);

} // namespace hexwright
