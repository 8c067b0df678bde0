#pragma once

#include "editor/pictures/picture_fault.h"

#include <QByteArray>

namespace hexwright {

struct SafeSvg {
    QByteArray bytes; // empty if there is a fault
    PictureFault fault;
};

// QSvgRenderer opens any local file that a drawing names, follows `use` without limit, and leaves out in silence what
// it does not know. This writes the drawing again so that Qt draws it right, or refuses it.
SafeSvg safeSvg(const QByteArray& source);

} // namespace hexwright
