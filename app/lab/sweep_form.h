#pragma once

#include "engine/lab/sweep.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace hexwright {

// Which value of which tile to try, and from what to what.
class SweepForm final : public QWidget {
    Q_OBJECT
public:
    SweepForm();

    void offer(const Army& army);
    // Nothing if the army has no tiles.
    [[nodiscard]] std::optional<Sweep> sweep() const;

signals:
    void changed();

private:
    [[nodiscard]] const Tile* tile() const;
    void offerKnobs();
    void offerRange();

    Army army_;
    QComboBox* tile_;
    QComboBox* knob_;
    QSpinBox* least_;
    QSpinBox* most_;
    QString rangeOf_; // the range is the user's until the tile, the knob or its setting changes
};

} // namespace hexwright
