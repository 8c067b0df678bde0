#pragma once

#include "app/lab/figure_view.h"

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace hexwright {

// The rounded ground of a card.
void paintCardGround(QWidget& card);

// One titled table of a report, perhaps under a chart.
class ReportCard final : public QWidget {
    Q_OBJECT
public:
    explicit ReportCard(const TilePainter& painter);

    // The table points into `source`. `caption` goes under its picture.
    void present(FigureTable table, std::shared_ptr<const void> source, const QString& caption,
                 const PictureFolders& folders);
    // Above the table. A picture leaves out what is only a control.
    void addChart(QWidget* chart);
    void addControl(QWidget* control);

    [[nodiscard]] FigureView& view() const { return *view_; }
    // At twice the screen's size, with what was measured and the report's limits under it.
    [[nodiscard]] QImage picture();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
    QLabel* title_;
    QLabel* help_;
    QWidget* controls_;
    FigureView* view_;
    QString caption_;
};

} // namespace hexwright
