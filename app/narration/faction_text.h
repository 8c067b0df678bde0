#pragma once

#include "engine/pack/pack.h"

#include <QCoreApplication>

namespace hexwright {

class FactionText {
    Q_DECLARE_TR_FUNCTIONS(FactionText)
public:
    // What the faction is made of, and what only it can do.
    static QString introduction(const Pack& faction);
    // What the pack decides, or cannot confirm, where the published rules are silent. A line each.
    static QStringList rulings(const Pack& pack);
};

} // namespace hexwright
