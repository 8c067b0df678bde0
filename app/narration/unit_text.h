#pragma once

#include "app/narration/names.h"
#include "app/session/forecast.h"

#include <QCoreApplication>

namespace hexwright {

// Why a unit on the board is as it is.
class UnitText {
    Q_DECLARE_TR_FUNCTIONS(UnitText)
public:
    // "Initiative 3 = 2 + 1 from Scout (b2)", and the like: one line a point.
    static QStringList standing(const Names& names, const State& state, Cell cell);
    // Empty if the battle would leave it alone.
    static QString fate(const Forecast& forecast, Cell cell);
};

} // namespace hexwright
