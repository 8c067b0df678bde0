#pragma once

#include "editor/document/make_up.h"
#include "editor/forms/workbench.h"

#include <QWidget>

namespace hexwright {

// The pack's make-up as bars, with a dot for each built-in faction and the range that they span.
class MakeUpChart : public QWidget {
    Q_OBJECT
public:
    explicit MakeUpChart(const Workbench& bench);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    using Measure = std::function<double(const MakeUp&)>;

    void paintRow(QPainter& painter, const QRectF& row, const QString& label, const Measure& measure, bool percent);
    void paintInitiative(QPainter& painter, const QRectF& area);
    void paintDot(QPainter& painter, QPointF at, const QString& tip);

    Workbench bench_;
    MakeUp own_;
    std::vector<std::pair<QString, MakeUp>> builtIn_;
    std::vector<std::pair<QPointF, QString>> dots_;
};

} // namespace hexwright
