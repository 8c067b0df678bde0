#pragma once

#include "editor/pages/print_plan.h"

#include <QAbstractScrollArea>
#include <QCache>
#include <QTimer>

#include <set>

namespace hexwright {

// A plan's pages, one under another. Only those in view are painted.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit PagePreview(QWidget* parent = nullptr);

    void setPlan(PrintPlan plan);
    [[nodiscard]] const PrintPlan& plan() const { return plan_; }

    // At 1 a whole page is in view.
    void setZoom(double zoom);
    [[nodiscard]] double zoom() const { return zoom_; }
    static constexpr double mostZoom = 4;

    // Scrolls to the first page of that kind, if there is one.
    void reveal(Page::Kind kind);

signals:
    void zoomChanged(double zoom);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void arrange();
    QImage imageOf(std::size_t page);
    [[nodiscard]] QString labelOf(std::size_t page) const;

    PrintPlan plan_;
    std::unique_ptr<Press> press_;
    double zoom_ = 1;
    std::vector<QRect> places_;
    QCache<std::size_t, QImage> images_;
    std::set<std::size_t> unfinished_; // pages that wait for photos
    QTimer catchingUp_;
};

} // namespace hexwright
