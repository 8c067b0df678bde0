#include "editor/rule_sheet/sheet_setter.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace hexwright {
namespace {

using ItemKind = SheetItem::Kind;

struct SheetScale {
    double text = 3;
    double tile = 24; // the least width of a tile's cell
    bool narrow = false;
    bool packed = true; // a group of tiles starts in any row that has room
    double airiness = 1;
};

// A strip of a column, which no page break enters. Its items are placed from its own top left corner.
struct Strip {
    std::vector<SheetItem> items;
    double height = 0;
    double gapAfter = 0;
    bool holdsNext = false;
};

double heightOf(std::span<const Strip> strips) {
    return std::accumulate(strips.begin(), strips.end(), strips.empty() ? 0 : -strips.back().gapAfter,
                           [](double sum, const Strip& strip) { return sum + strip.height + strip.gapAfter; });
}

// How many of them go into that height, with no break where one holds on to the next.
std::size_t fittingOf(std::span<const Strip> strips, double room) {
    std::size_t fitting = 0;
    for (std::size_t i = 0; i < strips.size() && (room -= strips[i].height) >= 0; ++i) {
        room -= strips[i].gapAfter;
        fitting = strips[i].holdsNext ? fitting : i + 1;
    }
    return fitting;
}

class SheetSetter {
public:
    SheetSetter(const RuleSheet& sheet, const SheetFaces& faces, const QRectF& area, SheetScale scale, bool onePage)
        : sheet_(sheet), faces_(faces), area_(area), scale_(scale), onePage_(onePage), size_(scale.text),
          small_(std::max(eightPoints, scale.text * 0.86)), leading_(scale.narrow     ? 1.16
                                                                     : scale.text < 3 ? 1.2
                                                                                      : 1.28),
          air_((scale.narrow ? 1 : (scale.text - 2.2) * 2.1) * scale.airiness), y_(area.top()),
          floor_(area.bottom() - small_ * 1.5) {}

    // Nothing if it was to be one page and is not.
    std::vector<SheetPage> set(bool trimmed = false) {
        const double tall = std::min(area_.width() / 6, scale_.narrow ? 17 : size_ * 7.4);
        place({{{ItemKind::Banner, {0, 0, area_.width(), tall}, {}, std::max(eightPoints, tall * 0.125)}},
               tall,
               air_ + 1},
              0);
        pour(paragraphsOf(sheet_.story, SheetFace::Italic, size_, ItemKind::Text), 1);
        const std::span sections(sheet_.sections);
        for (std::size_t i = 0; i < sections.size() && !overflows();) {
            std::size_t end = i;
            while (end < sections.size() && sections[end].kind == SheetSection::Kind::Tiles) {
                ++end;
            }
            if (end > i) {
                addTiles(sections.subspan(i, end - i));
            } else {
                addEntries(sections[i].title, sections[i].entries, sections[i].kind == SheetSection::Kind::Points);
            }
            i = std::max(end, i + 1);
        }
        const std::vector<Strip> credits = paragraphsOf(sheet_.credits, SheetFace::Narrow, small_, ItemKind::QuietText);
        y_ = trimmed ? y_ : std::max(y_, floor_ - heightOf(credits) - 0.01);
        pour(credits, 1);
        const QString notice = faces_[SheetFace::Narrow].elided(sheet_.notice, small_, area_.width());
        for (SheetPage& page : pages_) {
            page.items.push_back(words(ItemKind::QuietText, notice,
                                       {area_.left(), trimmed ? y_ : floor_ + small_ * 0.3}, small_,
                                       SheetFace::Narrow));
        }
        return overflows() ? std::vector<SheetPage>() : pages_;
    }

private:
    [[nodiscard]] bool overflows() const { return onePage_ && pages_.size() > 1; }

    [[nodiscard]] SheetItem words(ItemKind kind, const QString& text, QPointF corner, double size,
                                  SheetFace face) const {
        return {kind, {corner, QSizeF(faces_[face].width(text, size), size * 1.15)}, text, size, face};
    }

    [[nodiscard]] std::vector<Strip> linesOf(const QString& text, SheetFace face, double size, ItemKind kind,
                                             double left, double width, double indent = 0) const {
        std::vector<Strip> strips;
        // No line ends in a number or a word of one letter, as Polish typesetting asks.
        static const QRegularExpression loose(R"((?<!\S)(\d{1,2}|[aiouwzAIOUWZ]) )");
        for (QString line :
             faces_[face].wrapped(QString(text).replace(loose, QString("\\1") + QChar::Nbsp), size, width, indent)) {
            line.replace(QChar::Nbsp, ' ');
            strips.push_back(
                {{words(kind, line, {left + (strips.empty() ? indent : 0), 0}, size, face)}, size * leading_});
        }
        return strips;
    }

    [[nodiscard]] std::vector<Strip> paragraphsOf(const QStringList& texts, SheetFace face, double size,
                                                  ItemKind kind) const {
        std::vector<Strip> strips = linesOf(texts.join('\n'), face, size, kind, 0, area_.width());
        if (!strips.empty() && kind == ItemKind::Text) {
            strips.back().gapAfter = air_;
        }
        return strips;
    }

    // The name in bold, and the text running on from it, beside an icon.
    [[nodiscard]] std::vector<Strip> stripsOf(const SheetEntry& entry, double width, bool bulleted) const {
        const bool pictured = entry.ability != nullptr || entry.marker != nullptr || entry.tile != nullptr;
        const double icon = size_ * leading_ * 1.85;
        const double left = pictured ? icon + size_ * 0.55 : bulleted ? size_ * 1.2 : 0;
        const SheetFace bold = scale_.narrow ? SheetFace::NarrowBold : SheetFace::Bold;
        std::vector<Strip> strips = linesOf(entry.name, bold, size_, ItemKind::Heading, left, width - left);
        const double indent = strips.empty() ? 0 : strips.back().items.back().box.width() + size_ * 0.55;
        std::vector<Strip> text = linesOf(entry.text, scale_.narrow ? SheetFace::Narrow : SheetFace::Regular, size_,
                                          ItemKind::Text, left, width - left, indent);
        if (!strips.empty() && !text.empty()) {
            strips.back().items.push_back(text.front().items.front());
            text.erase(text.begin());
        }
        strips.insert(strips.end(), text.begin(), text.end());
        strips.resize(std::max<std::size_t>(1, strips.size()));
        if (pictured) {
            if (strips.size() == 1) {
                for (SheetItem& item : strips.front().items) {
                    item.box.translate(0, (icon - size_ * 1.15) / 2);
                }
                strips.front().height = icon;
            }
            strips.front().items.push_back({.kind = ItemKind::Picture, .box = {0, 0, icon, icon}, .shown = entry});
        } else if (bulleted) {
            strips.front().items.push_back({ItemKind::Bullet, {0, size_ * 0.3, size_ * 0.6, size_ * 0.6}});
        }
        constexpr std::size_t mostKeptWhole = 7;
        for (std::size_t i = 0; i + 1 < strips.size(); ++i) {
            strips[i].holdsNext = strips.size() <= mostKeptWhole || i == 0 || i + 2 == strips.size();
        }
        strips.back().gapAfter = air_ * 0.7;
        return strips;
    }

    [[nodiscard]] double headingHeight() const { return size_ * 1.5 + air_ * 0.55; }

    void addHeading(Strip& strip, const QString& title, double left, double width) const {
        const double size = size_ * 1.2;
        const SheetItem heading =
            words(ItemKind::Heading, faces_[SheetFace::NarrowBold].elided(title.toUpper(), size, width), {left, 0},
                  size, SheetFace::NarrowBold);
        const double start = heading.box.right() + size_ * 0.5;
        strip.items.push_back(heading);
        if (start < left + width) {
            strip.items.push_back({ItemKind::Line, {start, size * 0.52, left + width - start, 0.3}});
        }
    }

    void addEntries(const QString& title, const std::vector<SheetEntry>& entries, bool bulleted) {
        const int columns = area_.width() > 130 && entries.size() > 1 ? 2 : 1;
        std::vector<Strip> strips;
        for (const SheetEntry& entry : entries) {
            std::ranges::move(stripsOf(entry, columnWidth(columns), bulleted), std::back_inserter(strips));
        }
        if (!title.isEmpty()) {
            if (fittingOf(strips, floor_ - y_ - headingHeight()) == 0) {
                turnPage();
            }
            Strip heading{.height = headingHeight()};
            addHeading(heading, title, 0, area_.width());
            place(heading, 0);
        }
        pour(strips, columns);
        y_ += air_ * 0.6;
    }

    // A tile with a few words stands over them, and one with more beside them.
    [[nodiscard]] Strip cellOf(const SheetEntry& entry, double pitch, int span) const {
        const double wide = pitch * (entry.tile != nullptr ? 0.93 : 0.55);
        const QRectF picture((pitch - wide) / 2, 0, wide, pitch * 0.93 * apothem);
        Strip cell{.height = picture.height()};
        cell.items.push_back({.kind = ItemKind::Picture, .box = picture, .shown = entry});
        const SheetItem count =
            words(ItemKind::Count, entry.copies(), {}, std::max(small_, pitch * 0.135), SheetFace::NarrowBold);
        cell.items.push_back(count);
        cell.items.back().box = {pitch * 0.8, picture.bottom() - count.size * 0.75, count.box.width(),
                                 count.size * 0.75};
        const double left = span > 1 ? pitch + 1.5 : 0;
        const double width = span * pitch - left - (span > 1 ? 2 : 0.4);
        double y = span > 1 ? 0 : picture.bottom() + 0.5;
        for (const auto& [text, face, kind] : {std::tuple(entry.name, SheetFace::NarrowBold, ItemKind::Text),
                                               std::tuple(entry.text, SheetFace::Narrow, ItemKind::QuietText)}) {
            for (Strip& line : linesOf(text, face, small_, kind, left, width)) {
                SheetItem& item = line.items.front();
                item.box.translate(span > 1 ? 0 : (pitch - item.box.width()) / 2, y);
                cell.items.push_back(item);
                y += small_ * 1.15;
            }
        }
        cell.height = std::max(cell.height, y);
        return cell;
    }

    [[nodiscard]] int spanOf(const SheetEntry& entry, double pitch, int columns) const {
        const double length = faces_[SheetFace::Narrow].width(entry.text, small_) / pitch;
        const QStringList parts = QString(entry.name + ' ' + entry.text).simplified().split(' ');
        const bool breaks = std::ranges::any_of(parts, [&](const QString& word) {
            return faces_[entry.name.contains(word) ? SheetFace::NarrowBold : SheetFace::Narrow].width(word, small_) >
                   pitch - 0.4;
        });
        return std::min(columns, length > 9 ? 4 : length > 2.4 || breaks ? 3 : 1);
    }

    // The groups share rows, each under its own stretch of the heading.
    void addTiles(std::span<const SheetSection> groups) {
        constexpr qsizetype longestNote = 400;
        const int columns = std::max(2, static_cast<int>(area_.width() / scale_.tile));
        const double pitch = area_.width() / columns;
        std::vector<SheetEntry> longNotes;
        Strip heading;
        Strip row;
        int column = 0;
        const auto endRow = [&] {
            if (!heading.items.empty() && heading.items.back().kind == ItemKind::Line) {
                heading.items.back().box.setRight(area_.width());
            }
            heading.holdsNext = true;
            row.gapAfter = air_ * 0.9;
            pour({heading.height > 0 ? heading : Strip{.holdsNext = true}, row}, 1);
            heading = row = {};
            column = 0;
        };
        for (const SheetSection& group : groups) {
            const auto cells = static_cast<int>(group.entries.size());
            const auto rowsFor = [&](int taken) { return (taken + columns - 1) / columns; };
            if (column > 0 && rowsFor(column + cells) == 1 + rowsFor(cells) && !scale_.packed) {
                endRow();
            }
            int first = column;
            QString title = group.title;
            const auto endStretch = [&] {
                if (column > first) {
                    // A group that runs on is named again, if another one starts in the same row.
                    addHeading(heading, group.title, first * pitch,
                               (column - first) * pitch - (column < columns ? 2 : 0));
                    heading.height = std::exchange(title, {}).isEmpty() ? heading.height : headingHeight();
                }
                first = 0;
            };
            for (SheetEntry entry : group.entries) {
                if (entry.text.size() + entry.name.size() > longestNote) {
                    longNotes.push_back(entry);
                    entry.name.truncate(longestNote / 4);
                    entry.text.clear();
                }
                const int span = spanOf(entry, pitch, columns);
                const bool cramped = column + 1 == columns &&
                                     faces_[SheetFace::NarrowBold].width(title.toUpper(), size_ * 1.2) > pitch &&
                                     column == first;
                if (column + span > columns || cramped) {
                    endStretch();
                    endRow();
                }
                if (overflows()) {
                    return;
                }
                Strip cell = cellOf(entry, pitch, span);
                for (SheetItem& item : cell.items) {
                    row.items.emplace_back(std::move(item)).box.translate(column * pitch, 0);
                }
                row.height = std::max(row.height, cell.height);
                column += span;
            }
            // A title may be wider than a lone tile.
            if (faces_[SheetFace::NarrowBold].width(title.toUpper(), size_ * 1.2) > (column - first) * pitch - 2) {
                column = std::min(columns, column + 1);
            }
            endStretch();
        }
        endRow();
        y_ += air_ * 0.3;
        if (!longNotes.empty()) {
            addEntries({}, longNotes, false);
        }
    }

    static constexpr double gutter = 5;
    [[nodiscard]] double columnWidth(int columns) const { return (area_.width() + gutter) / columns - gutter; }

    void place(const Strip& strip, double left) {
        for (const SheetItem& item : strip.items) {
            pages_.back().items.emplace_back(item).box.translate(area_.left() + left, y_);
        }
        y_ += strip.height + strip.gapAfter;
    }

    void turnPage() {
        pages_.emplace_back();
        y_ = area_.top();
    }

    // On their last page two columns end about level.
    void pour(const std::vector<Strip>& strips, int columns) {
        for (std::span<const Strip> left(strips); !left.empty() && !overflows();) {
            const double top = y_;
            double room = floor_ - top;
            double level = heightOf(left) / 2;
            while (columns == 2 && level < room) {
                room = heightOf(left.subspan(fittingOf(left, level))) <= level ? level : room;
                level += 0.5;
            }
            double bottom = top;
            for (int column = 0; column < columns && !left.empty(); ++column) {
                const std::size_t taken = std::max<std::size_t>(fittingOf(left, room), top == area_.top() ? 1 : 0);
                y_ = top;
                for (const Strip& strip : left.first(taken)) {
                    place(strip, column * (columnWidth(columns) + gutter));
                }
                left = left.subspan(taken);
                bottom = std::max(bottom, y_);
            }
            y_ = bottom;
            if (!left.empty()) {
                turnPage();
            }
        }
    }

    const RuleSheet& sheet_;
    const SheetFaces& faces_;
    QRectF area_;
    SheetScale scale_;
    bool onePage_;
    double size_;
    double small_;
    double leading_;
    double air_; // between things
    double y_;
    double floor_;
    std::vector<SheetPage> pages_{1};
};

} // namespace

std::vector<SheetPage> setRuleSheet(const RuleSheet& sheet, const QRectF& area) {
    constexpr std::array<SheetScale, 12> scales{{{3.7, 37},
                                                 {3.7, 31},
                                                 {3.5, 31},
                                                 {3.5, 27},
                                                 {3.2, 27},
                                                 {3.2, 24},
                                                 {3, 24},
                                                 {3, 21},
                                                 {eightPoints, 21},
                                                 {3, 21, true},
                                                 {eightPoints, 21, true},
                                                 {eightPoints, 19, true}}};
    const SheetFaces faces(Medium::Page);
    for (SheetScale scale : scales) {
        std::vector<SheetPage> pages = SheetSetter(sheet, faces, area, scale, true).set();
        if (pages.empty()) {
            continue;
        }
        // What room is left goes to parting the groups, and then to air.
        for (const auto& [packed, airiness] :
             {std::pair(false, 1.6), {false, 1.3}, {false, 1.0}, {true, 1.6}, {true, 1.3}}) {
            scale.packed = packed;
            scale.airiness = airiness;
            if (std::vector<SheetPage> looser = SheetSetter(sheet, faces, area, scale, true).set(); !looser.empty()) {
                return looser;
            }
        }
        return pages;
    }
    return SheetSetter(sheet, faces, area, {}, false).set();
}

SheetPage setOverview(const RuleSheet& sheet, QPointF corner, double width) {
    constexpr double endless = 1e6;
    const SheetFaces faces(Medium::Page);
    return SheetSetter(sheet, faces, {corner, QSizeF(width, endless)}, {4.2, 37, false, false}, false)
        .set(true)
        .front();
}

} // namespace hexwright
