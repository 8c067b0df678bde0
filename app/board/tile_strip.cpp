#include "app/board/tile_strip.h"

#include "app/board/signs.h"
#include "editor/pictures/fonts.h"
#include "editor/text/entry_text.h"
#include "editor/widgets/basics.h"

#include <QAbstractButton>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace hexwright {

class TileButton final : public QAbstractButton {
public:
    TileButton(TileStrip* strip, int index, bool pickable) : QAbstractButton(strip), strip_(strip), index_(index) {
        setObjectName("tile" + QString::number(index));
        setFocusPolicy(pickable ? Qt::TabFocus : Qt::NoFocus);
        setCursor(pickable ? Qt::OpenHandCursor : Qt::ArrowCursor);
        connect(this, &QAbstractButton::pressed, strip, [this] { emit strip_->picked(item_.tile, index_); });
    }

    void present(const std::shared_ptr<const Sides>& sides, const TileStrip::Item& item) {
        sides_ = sides;
        item_ = item;
        const LanguageScope scope(reader().first());
        setAccessibleName(sides->name(item.tile) + (item.count == 1 ? "" : " ×" + QString::number(item.count)));
        const Pack& pack = *sides->rules()[item.tile].pack;
        setToolTip(item.spare ? plainToolTip(accessibleName() + '\n' + entryRule(pack.enters, pack.ofTable))
                              : QString());
        if (item.discardable && discard_ == nullptr) {
            discard_ = makeToolButton("discard" + QString::number(index_), Icon::Cancel,
                                      [] { return TileStrip::tr("Discard"); });
            discard_->setParent(this);
            discard_->setAutoRaise(false);
            discard_->setCursor(Qt::ArrowCursor);
            discard_->setIconSize({14, 14});
            connect(discard_, &QAbstractButton::clicked, strip_, [this] { emit strip_->discarded(item_.tile); });
            resizeEvent(nullptr);
        }
        if (discard_ != nullptr) {
            discard_->setVisible(item.discardable);
            discard_->setToolTip(reader().inLines([] { return TileStrip::tr("Discard"); }));
        }
        update();
    }

    // The focus passes through the spare buttons as they are hidden, when their tiles may be of another game.
    void retire() { item_.tile = TileId::None; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool card = sides_->rules()[item_.tile].entry == Entry::Card;
        // A spare is too small for the name on its face to be read, so that is written under it.
        const int caption = item_.spare && width() >= 48 ? 13 : 0;
        const Placement at{QRectF(rect()).center() - QPointF(0, caption / 2.0),
                           width() * (card ? 0.39 : 0.465) - caption * (card ? 0.25 : 0.4)};
        if (card) {
            const bool marked = item_.selected || hasFocus();
            painter.setPen(QPen(item_.selected ? palette().highlight()
                                : marked       ? palette().text()
                                               : palette().mid(),
                                marked ? 3 : 1));
            painter.setBrush(palette().base());
            painter.drawRoundedRect(QRectF(rect()).adjusted(2, 1.5, -2, -1.5), 4, 4);
        } else if (item_.selected || hasFocus()) {
            painter.fillPath(hexOutline(at.centre, at.radius + width() * 0.035),
                             item_.selected ? palette().highlight() : palette().text());
        }
        painter.setOpacity(item_.dimmed ? 0.4 : 1);
        sides_->paintTile(painter, item_.tile, at, reader());
        const LanguageScope scope(reader().first());
        painter.setOpacity(1);
        if (caption > 0) {
            QFont small = displayFont();
            small.setPixelSize(caption - 2);
            small.setBold(false);
            painter.setFont(small);
            painter.setPen((item_.dimmed ? palette().placeholderText() : palette().text()).color());
            painter.drawText(rect().adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                             painter.fontMetrics().elidedText(sides_->name(item_.tile), Qt::ElideRight, width() - 6));
        }
        if (item_.count != 1) {
            paintChip(painter, *sides_, {width() - 9.0, height() - 9.0}, 16, QString::number(item_.count), ink::paper);
        }
        painter.setFont(font());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(3, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, item_.key);
    }
    void resizeEvent(QResizeEvent* /*event*/) override {
        if (discard_ != nullptr) {
            const int size = std::clamp(width() / 4, 18, 24);
            discard_->setGeometry(width() - size, 0, size, size);
        }
    }
    void enterEvent(QEnterEvent* /*event*/) override { point(); }
    void focusInEvent(QFocusEvent* event) override {
        QAbstractButton::focusInEvent(event);
        point();
    }
    // The base class would press the button again each time a drag came back over it.
    void mouseMoveEvent(QMouseEvent* event) override {
        if (focusPolicy() == Qt::NoFocus || (!dragging_ && rect().contains(event->pos()))) {
            return;
        }
        if (!std::exchange(dragging_, true)) {
            setCursor(QCursor(grab().scaledToWidth(std::min(64, width()), Qt::SmoothTransformation)));
        }
        emit strip_->dragged(event->globalPosition().toPoint());
    }
    void mouseReleaseEvent(QMouseEvent* event) override {
        QAbstractButton::mouseReleaseEvent(event);
        event->accept();
        if (std::exchange(dragging_, false)) {
            setCursor(Qt::OpenHandCursor);
            emit strip_->dropped();
        }
    }

private:
    [[nodiscard]] Audience reader() const { return strip_->reader().value_or(sides_->audience()); }

    void point() {
        if (item_.tile != TileId::None) {
            emit strip_->pointed(item_.tile);
        }
    }

    TileStrip* strip_;
    int index_;
    std::shared_ptr<const Sides> sides_;
    TileStrip::Item item_;
    QToolButton* discard_ = nullptr;
    bool dragging_ = false;
};

namespace {

int tileHeightFor(int width) {
    return qRound(width * 0.9);
}

} // namespace

TileStrip::TileStrip(int largest, bool fixed) : largest_(largest), fixed_(fixed) {
    QSizePolicy policy(QSizePolicy::Preferred, fixed ? QSizePolicy::Preferred : QSizePolicy::Expanding);
    policy.setHeightForWidth(fixed);
    setSizePolicy(policy);
}

std::vector<TileStrip::Item> TileStrip::each(std::span<const TileId> tiles) {
    std::vector<Item> items;
    std::ranges::transform(tiles, std::back_inserter(items), [](TileId tile) { return Item{tile}; });
    return items;
}

std::vector<TileStrip::Item> TileStrip::counted(std::span<const TileId> tiles) {
    std::map<TileId, int> counts;
    for (const TileId tile : tiles) {
        ++counts[tile];
    }
    std::vector<Item> items;
    items.reserve(counts.size());
    for (const auto& kind : counts) {
        items.push_back({kind.first, kind.second});
    }
    return items;
}

void TileStrip::setItems(const std::shared_ptr<const Sides>& sides, const std::vector<Item>& items) {
    const int before = std::exchange(count_, static_cast<int>(items.size()));
    const int sparesBefore = std::exchange(spares_, static_cast<int>(std::ranges::count(items, true, &Item::spare)));
    while (buttons_.size() < count_) {
        buttons_ << new TileButton(this, static_cast<int>(buttons_.size()), pickable_);
    }
    for (int i = 0; i < buttons_.size(); ++i) {
        if (i < count_) {
            buttons_[i]->present(sides, items[i]);
        } else {
            buttons_[i]->retire();
        }
    }
    for (int i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setVisible(i < count_);
    }
    if (before != count_ || sparesBefore != spares_) {
        updateGeometry();
        arrange();
    }
}

int TileStrip::fixedSize(int width) const {
    return compact_ ? std::clamp(width / (count_ > 3 ? 4 : 3), largest_ * 5 / 8, largest_) : largest_;
}

int TileStrip::heightForWidth(int width) const {
    const int columns = std::max(1, width / fixedSize(width));
    return fixed_ ? (count_ + columns - 1) / columns * tileHeightFor(fixedSize(width)) : -1;
}

QSize TileStrip::sizeHint() const {
    return {largest_, count_ > 0 ? tileHeightFor(largest_) : 0};
}

void TileStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TileStrip::arrange() {
    constexpr int smallest = 16;
    int size = fixed_ ? fixedSize(width()) : std::max(smallest, std::min(largest_, width()));
    const int held = count_ - spares_;
    const int gap = spares_ > 0 ? 14 : 0;
    const auto spareSize = [&] { return std::max(smallest, std::min(size, width() / 2)); };
    const auto columns = [&](int each) { return std::max(1, width() / each); };
    const auto heightOf = [&](int count, int each) {
        return (count + columns(each) - 1) / columns(each) * tileHeightFor(each);
    };
    const auto whole = [&] { return heightOf(held, size) + gap + heightOf(spares_, spareSize()); };
    while (!fixed_ && size > smallest && whole() > height()) {
        --size;
    }
    const auto lay = [&](int first, int count, int each, int top) {
        for (int i = 0; i < count; ++i) {
            buttons_[first + i]->setGeometry(i % columns(each) * each, top + i / columns(each) * tileHeightFor(each),
                                             each, tileHeightFor(each));
        }
    };
    // The spares keep to the bottom, so that they stay put while the hand changes.
    const int below = heightOf(spares_, spareSize());
    lay(0, held, size, fixed_ ? 0 : (height() - whole()) / 2);
    lay(held, spares_, spareSize(), height() - below);
}

} // namespace hexwright
