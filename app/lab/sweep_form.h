#pragma once

#include "engine/lab/sweep.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace hexwright {

// Which value of which tile, ability or marker to try, and from what to what.
class SweepForm final : public QWidget {
    Q_OBJECT
public:
    SweepForm();

    void offer(const Army& army);
    // Nothing if the army has nothing to try.
    [[nodiscard]] std::optional<Sweep> sweep() const;

signals:
    void changed();

private:
    [[nodiscard]] const Dial* dial() const;
    void offerKnobs();
    void offerRange();

    Army army_;
    std::vector<Dial> dials_;
    QComboBox* part_;
    QComboBox* knob_;
    QSpinBox* least_;
    QSpinBox* most_;
    QString rangeOf_; // the range is the user's until the dial or its setting changes
};

} // namespace hexwright
