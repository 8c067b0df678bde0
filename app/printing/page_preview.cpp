#include "app/printing/page_preview.h"

#include "editor/pictures/photo_loader.h"
#include "editor/widgets/basics.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace hexwright {
namespace {

constexpr int previewPadding = 18;
constexpr int labelHeight = 28;
constexpr int keptPages = 4;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent), images_(keptPages) {
    setObjectName("printPreview");
    setFrameShape(NoFrame);
    // A bar that came and went would change the room for the pages, and so the need for the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
    onLanguage(this, [this] { setAccessibleName(tr("Print preview")); });
    // Painting a page again for every photo would leave no time for the user.
    catchingUp_.setSingleShot(true);
    catchingUp_.setInterval(250);
    connect(&PhotoLoader::instance(), &PhotoLoader::arrived, this, [this] {
        if (!unfinished_.empty() && !catchingUp_.isActive()) {
            catchingUp_.start();
        }
    });
    connect(&catchingUp_, &QTimer::timeout, this, [this] {
        for (const std::size_t page : std::exchange(unfinished_, {})) {
            images_.remove(page);
        }
        viewport()->update();
    });
}

void PagePreview::setPlan(PrintPlan plan) {
    plan_ = std::move(plan);
    if (!press_ || press_->style != plan_.job->options.style) {
        press_ = std::make_unique<Press>(plan_.job->options.style, Medium::Page);
        press_->tiles.neverWait();
    }
    arrange();
}

void PagePreview::setZoom(double zoom) {
    const double before = std::exchange(zoom_, std::clamp(zoom, 1.0, mostZoom));
    if (before == zoom_) {
        return;
    }
    const QPointF half = QRectF(viewport()->rect()).center();
    const QPointF middle = QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) + half;
    setHorizontalScrollBarPolicy(zoom_ > 1 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    arrange();
    const QPoint corner = (middle * zoom_ / before - half).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
    emit zoomChanged(zoom_);
}

void PagePreview::reveal(Page::Kind kind) {
    if (const auto page = std::ranges::find(plan_.pages, kind, &Page::kind); page != plan_.pages.end()) {
        verticalScrollBar()->setValue(places_[page - plan_.pages.begin()].top() - labelHeight);
    }
}

void PagePreview::arrange() {
    QSizeF largest(1, 1);
    for (const Page& page : plan_.pages) {
        largest = largest.expandedTo(page.size);
    }
    const QSize view = viewport()->size();
    const double scale =
        zoom_ * std::max(0.1, std::min((view.width() - 2 * previewPadding) / largest.width(),
                                       (view.height() - previewPadding - labelHeight) / largest.height()));
    const int width = std::max(view.width(), static_cast<int>(largest.width() * scale) + 2 * previewPadding - 1);
    places_.clear();
    int y = 0;
    for (const Page& page : plan_.pages) {
        const QSize size = (page.size * scale).toSize().expandedTo({1, 1});
        places_.emplace_back(QPoint((width - size.width()) / 2, y + labelHeight), size);
        y += labelHeight + size.height() + previewPadding;
    }
    for (QRect& place : places_) {
        place.translate(0, std::max(0, view.height() - y) / 2);
    }
    horizontalScrollBar()->setRange(0, width - view.width());
    horizontalScrollBar()->setPageStep(view.width());
    verticalScrollBar()->setRange(0, std::max(0, y - view.height()));
    verticalScrollBar()->setPageStep(view.height());
    images_.clear();
    viewport()->update();
}

QImage PagePreview::imageOf(std::size_t page) {
    if (const QImage* kept = images_.object(page)) {
        return *kept;
    }
    QImage image(places_[page].size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const double scale = image.width() / plan_.pages[page].size.width();
    painter.scale(scale, scale);
    const unsigned standIns = press_->tiles.standIns();
    plan_.paint(painter, *press_, page);
    if (press_->tiles.standIns() != standIns) {
        unfinished_.insert(page);
    }
    painter.end();
    images_.insert(page, new QImage(image));
    return image;
}

QString PagePreview::labelOf(std::size_t page) const {
    const auto kind = [&] {
        switch (plan_.pages[page].kind) {
        case Page::Kind::Fronts: return tr("faces");
        case Page::Kind::Backs: return tr("backs");
        case Page::Kind::PlayingCards: return tr("cards");
        case Page::Kind::Card: return tr("rule sheet");
        case Page::Kind::Board: return tr("board");
        case Page::Kind::FitTest: return tr("fit test");
        case Page::Kind::Registration: return tr("registration test");
        case Page::Kind::TakeOut: return tr("what to take out");
        case Page::Kind::Blank: break;
        }
        return tr("left blank");
    };
    return tr("Page %1 of %2: %3").arg(page + 1).arg(plan_.pages.size()).arg(kind());
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const QRect view = viewport()->rect();
    painter.fillRect(view, palette().base());
    painter.setPen(palette().placeholderText().color());
    if (plan_.pages.empty()) {
        painter.setFont(scaledFont(font(), 1.2));
        painter.drawText(view.adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, plan_.refusal);
    }
    for (std::size_t page = 0; page < places_.size(); ++page) {
        const QRect place = places_[page].translated(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
        if (place.adjusted(0, -labelHeight, 0, 0).intersects(view)) {
            painter.drawText(place.left(), place.top() - 7, labelOf(page));
            painter.fillRect(place.adjusted(-1, -1, 2, 3), QColor(0, 0, 0, 60));
            painter.drawImage(place, imageOf(page));
        }
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PagePreview::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        setZoom(zoom_ * std::pow(1.0015, event->angleDelta().y()));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace hexwright
