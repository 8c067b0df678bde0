#pragma once

#include "engine/lab/findings.h"

#include <QWidget>

namespace hexwright {

// The win rate against a value. A click chooses the nearest value.
class SweepChart final : public QWidget {
    Q_OBJECT
public:
    SweepChart();

    void present(const Findings& findings, int chosenSetting);

signals:
    void chosen(int setting);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Point {
        int setting = 0;
        QString label;
        Estimate rate;
    };

    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QPointF placeOf(int point, double rate) const;
    void paintScale(QPainter& painter) const;

    std::vector<Point> points_;
    int chosen_ = 0;
    double even_ = 0.5;
    int lowest_ = 0; // of the scale, in per cent
    int highest_ = 100;
};

} // namespace hexwright
