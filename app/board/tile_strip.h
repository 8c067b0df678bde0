#pragma once

#include "app/board/sides.h"

#include <QWidget>

namespace hexwright {

class TileButton;

// Tiles as buttons, as large as the room allows: a hand, a pile, a palette.
class TileStrip final : public QWidget {
    Q_OBJECT
public:
    struct Item {
        TileId tile{};
        int count = 1; // shown if it is not 1
        bool selected = false;
        bool dimmed = false;
        bool discardable = false;
        bool spare = false; // no part of the hand: it comes last, and is smaller
        QString key;        // that picks it
    };

    // With `fixed`, tiles are `largest` wide and the strip is as high as they need.
    TileStrip(int largest, bool fixed);

    void setItems(const std::shared_ptr<const Sides>& sides, const std::vector<Item>& items);
    static std::vector<Item> each(std::span<const TileId> tiles);
    // Each kind once, with its count.
    static std::vector<Item> counted(std::span<const TileId> tiles);
    // Tiles can then be reached with Tab and dragged.
    void setPickable() { pickable_ = true; }
    // A fixed strip then makes its tiles smaller, so that three or four share a row.
    void setCompact() { compact_ = true; }

    // The names are for that reader, and not for the whole table.
    void setReader(const Audience& reader) { reader_ = reader; }
    [[nodiscard]] const std::optional<Audience>& reader() const { return reader_; }

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void pointed(hexwright::TileId tile);
    void picked(hexwright::TileId tile, int index);
    void discarded(hexwright::TileId tile);
    void dragged(QPoint global);
    void dropped();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    [[nodiscard]] int fixedSize(int width) const;

    std::optional<Audience> reader_;
    int largest_;
    bool fixed_;
    bool pickable_ = false;
    bool compact_ = false;
    int count_ = 0;
    int spares_ = 0;
    QList<TileButton*> buttons_;
};

} // namespace hexwright
