#include "editor/pages/card_pages.h"

#include "editor/text/rules_text.h"

#include <QCoreApplication>
#include <QPainter>

namespace hexwright {
namespace {

constexpr double bannerHeight = 17;
constexpr double columnGap = 6;
constexpr double entryGap = 3;

struct CardLine {
    QString text;
    bool heading = false;
    bool second = false; // in the second language
    double size = 0;
    double height = 0;
    QPointF start;
};

// A tile, a marker, or the pack's own rule.
struct CardEntry {
    const Tile* tile = nullptr;
    const Definition* marker = nullptr;
    std::vector<CardLine> lines;
    QRectF picture;

    [[nodiscard]] double height() const {
        double sum = 0;
        for (const CardLine& line : lines) {
            sum += line.height;
        }
        return std::max(sum, picture.height());
    }
};

// Sets a card's text at one size, and pours it into columns.
class CardSetter {
public:
    CardSetter(const std::vector<Language>& languages, const Press& press, const QRectF& area, double size)
        : languages_(languages), press_(press), area_(area), size_(size),
          columns_(std::max(1, static_cast<int>(area.width() / 88))),
          columnWidth_((area.width() + columnGap) / columns_ - columnGap) {}

    std::vector<std::vector<CardEntry>> set(const Pack& pack) {
        std::vector<CardEntry> entries;
        const auto counted = [](const QString& name, int count) { return name + "  ×" + QString::number(count); };
        for (const Tile& tile : pack.tiles) {
            entries.push_back(entry({.tile = &tile}, columnWidth_, [&] {
                return QStringList(counted(nameOf(tile), tile.count)) + tileRules(pack, tile);
            }));
        }
        for (const Definition& marker : pack.definitions.markers) {
            entries.push_back(entry({.marker = &marker}, columnWidth_, [&] {
                const QString name = QCoreApplication::translate("CardPages", "Marker: %1").arg(nameOf(marker));
                return QStringList{counted(name, supplyOf(marker)), markerRules(pack.definitions, marker)};
            }));
        }
        pages_.assign(1, {});
        y_ = top_ = area_.top();
        floor_ = area_.bottom();
        const int columns = std::exchange(columns_, 1);
        pour(entry({}, area_.width(), [&] { return QStringList(QString()) + packRules(pack); }));
        columns_ = columns;
        top_ = y_;
        double left = 0;
        for (const CardEntry& one : entries) {
            left += one.height() + entryGap;
        }
        for (const CardEntry& one : entries) {
            // On the last page the columns end about level.
            const double share = (left + y_ - top_) / (columns_ - column_);
            if (column_ + 1 < columns_ && y_ > top_ && y_ - top_ + one.height() / 2 > share) {
                nextColumn();
            }
            pour(one);
            left -= one.height() + entryGap;
        }
        return pages_;
    }

private:
    // `words` gives the heading and then the paragraphs, in whatever language is current.
    CardEntry entry(CardEntry made, double width, const std::function<QStringList()>& words) const {
        if (made.tile != nullptr || made.marker != nullptr) {
            const double wide = std::min(size_ * 7.5, width / 3);
            made.picture = {0, 0, wide, wide * (made.tile != nullptr ? apothem : 0.55)};
        }
        const double indent = made.picture.isEmpty() ? 0 : made.picture.width() + 2.5;
        for (const Language language : languages_) {
            const LanguageScope scope(language);
            const QStringList parts = words();
            const bool second = language != languages_.front();
            const auto add = [&](const QString& text, bool heading) {
                const double size = size_ * (heading ? (second ? 1.1 : 1.3) : 1);
                for (const QString& line :
                     (heading ? press_.heading : press_.text).wrapped(text, size, width - indent)) {
                    made.lines.push_back({line, heading, second, size, size * 1.27, {indent, 0}});
                }
            };
            if (second && !made.lines.empty()) {
                made.lines.back().height += size_ / 3;
            }
            add(parts.front(), true);
            add(parts.mid(1).join('\n'), false);
        }
        return made;
    }

    // An entry stays in one piece unless it is taller than a column.
    void pour(const CardEntry& whole) {
        while (y_ + whole.height() > floor_ && y_ > area_.top() && whole.height() <= area_.height()) {
            nextColumn();
        }
        if (y_ + whole.picture.height() > floor_) {
            nextColumn();
        }
        pages_.back().push_back({whole.tile, whole.marker, {}, whole.picture.translated(x(), y_)});
        for (CardLine line : whole.lines) {
            if (y_ + line.height > floor_) {
                nextColumn();
                pages_.back().emplace_back();
            }
            line.start += QPointF(x(), y_ + line.size);
            pages_.back().back().lines.push_back(line);
            y_ += line.height;
        }
        y_ = std::max(y_, pages_.back().back().picture.bottom()) + entryGap;
    }

    void nextColumn() {
        if (++column_ == columns_) {
            column_ = 0;
            top_ = area_.top();
            pages_.emplace_back();
        }
        y_ = top_;
    }

    [[nodiscard]] double x() const { return area_.left() + column_ * (columnWidth_ + columnGap); }

    const std::vector<Language>& languages_;
    const Press& press_;
    QRectF area_;
    double size_;
    int columns_;
    double columnWidth_;
    std::vector<std::vector<CardEntry>> pages_;
    int column_ = 0;
    double top_ = 0;
    double floor_ = 0;
    double y_ = 0;
};

void paintBanner(QPainter& painter, const Press& press, const PackFile& file, const std::vector<Language>& languages,
                 const QRectF& box) {
    const Pack& pack = *file.pack;
    const Inks inks(QColor(pack.color.c_str()), press.style);
    painter.setPen(inks.outline ? QPen(inks.line, 0.2) : QPen(Qt::NoPen));
    painter.setBrush(inks.rim);
    painter.drawRoundedRect(box, 2, 2);
    const double half = box.height() / 2;
    press.tiles.paintMarker(painter, file, StandardMarker::Owner, {box.topLeft() + QPointF(half + 1, half), half - 1});
    QStringList names;
    QStringList facts;
    for (const Language language : languages) {
        const LanguageScope scope(language);
        names << nameOf(pack);
        facts << (pack.kind == PackKind::Faction
                      ? QCoreApplication::translate("CardPages", "Faction of %n tile(s)", nullptr, pack.tileCount())
                      : QCoreApplication::translate("CardPages", "Add-on of %n tile(s)", nullptr, pack.tileCount()));
    }
    names.removeDuplicates();
    for (const std::string& fact : {pack.version, pack.author, pack.license}) {
        facts << QString::fromStdString(fact).simplified();
    }
    facts.removeAll(QString());
    const double left = box.left() + box.height() + 3;
    const double room = box.right() - left - 3;
    press.heading.paint(painter, press.heading.elided(names.join(" / "), 8, room), {left, box.top() + 9}, 8,
                        inks.onPlate);
    press.text.paint(painter, press.text.elided(facts.join("  ·  "), 3, room), {left, box.top() + 14}, 3, inks.onPlate);
}

void paintEntry(QPainter& painter, const Press& press, const PackFile& file, const CardEntry& entry) {
    if (entry.tile != nullptr) {
        press.tiles.paintTile(painter, file, *entry.tile, Placement::filling(entry.picture));
    } else if (entry.marker != nullptr) {
        press.tiles.paintMarker(painter, file, *entry.marker, {entry.picture.center(), entry.picture.height() / 2});
    }
    for (const CardLine& line : entry.lines) {
        (line.heading ? press.heading : press.text)
            .paint(painter, line.text, line.start, line.size, line.second ? QColor(0x55, 0x55, 0x55) : Qt::black);
    }
}

} // namespace

std::vector<Page> cardPages(const PackFile& file, const std::vector<Language>& languages, const PrintOptions& options) {
    const PageFrame frame(options, false);
    const QRectF inside = frame.area.adjusted(3, 3, -3, -1);
    const QRectF body = inside.adjusted(0, bannerHeight + 3, 0, 0);
    const Press measure(options.style, Medium::Page);
    // Smaller print, down to 7 pt, is worth it only where it saves a page of a short card.
    auto set = CardSetter(languages, measure, body, 3).set(*file.pack);
    for (const double size : {2.7, 2.45}) {
        if (set.size() > 1 && set.size() <= 3) {
            auto smaller = CardSetter(languages, measure, body, size).set(*file.pack);
            if (smaller.size() < set.size()) {
                set = std::move(smaller);
            }
        }
    }
    std::vector<Page> pages;
    for (const std::vector<CardEntry>& entries : set) {
        const auto paint = [=](QPainter& painter, const Press& press) {
            const LanguageScope scope(languages.front());
            paintBanner(painter, press, file, languages, {inside.topLeft(), QSizeF(inside.width(), bannerHeight)});
            for (const CardEntry& entry : entries) {
                paintEntry(painter, press, file, entry);
            }
            paintFooter(painter, press, frame.footer(), captionOf(*file.pack));
        };
        pages.push_back({Page::Kind::Card, frame.size, {}, {}, paint});
    }
    return pages;
}

} // namespace hexwright
