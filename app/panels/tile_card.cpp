#include "app/panels/tile_card.h"

#include "app/narration/faction_text.h"
#include "app/narration/unit_text.h"
#include "app/reference/rules_book.h"
#include "editor/text/pack_words.h"
#include "editor/widgets/theme.h"

#include <QEvent>
#include <QRegularExpression>

namespace hexwright {
namespace {

constexpr int pictureWidth = 104;

QString paragraph(const QString& text, const QColor& color = {}) {
    QString html = text.toHtmlEscaped();
    // An ability's name leads its paragraph.
    static const QRegularExpression title(R"(^([^0-9.:]+:)(?= \p{Lu}))");
    if (!color.isValid()) {
        html.replace(title, "<b>\\1</b>");
    }
    return text.isEmpty()
               ? text
               : "<p style='margin:4px 0;" + (color.isValid() ? "color:" + color.name() : "") + "'>" + html + "</p>";
}

} // namespace

TileCard::TileCard() {
    setObjectName("card");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (url.scheme() != "prose") {
            emit ruleRequested(url.fragment());
            return;
        }
        prose_ = prose_ == Prose::Worded ? Prose::Generated : Prose::Worded;
        compose();
    });
    compose();
}

void TileCard::setOptions(const TableOptions& options) {
    options_ = options;
    compose();
}

void TileCard::showTile(const std::shared_ptr<const Sides>& sides, TileId tile) {
    sides_ = sides;
    tile_ = tile;
    cell_ = Cell::None;
    compose();
}

bool TileCard::showCell(const std::shared_ptr<const Sides>& sides, const State& state, Cell cell,
                        const std::optional<Forecast>& forecast) {
    const Board& board = state.board;
    const bool marked =
        cell != Cell::None && std::ranges::find(board.markers, cell, &Marker::cell) != board.markers.end();
    if (!(board.occupied | board.grounded).has(cell) && !marked) {
        return false;
    }
    sides_ = sides;
    tile_ = board.occupied.has(cell)   ? board.units[cell].tile
            : board.grounded.has(cell) ? board.foundations[cell].tile
                                       : TileId::None;
    cell_ = cell;
    state_ = state;
    forecast_ = forecast;
    compose();
    return true;
}

void TileCard::showNothing() {
    showTile(nullptr, TileId::None);
}

QString TileCard::mainRule() const {
    return tile_ == TileId::None ? QString()
                                 : rulesAbout(*sides_->rules()[tile_].pack, *sides_->rules()[tile_].tile).value(0);
}

void TileCard::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        compose();
    }
}

QString TileCard::body(Prose prose) const {
    const Rulebook& rules = sides_->rules();
    QString html;
    if (cell_ != Cell::None && state_.board.occupied.has(cell_)) {
        for (const QString& line : UnitText::standing(*sides_, state_, cell_)) {
            html += paragraph(line, palette().highlight().color());
        }
        html += paragraph(forecast_ ? UnitText::fate(*forecast_, cell_) : QString(), dangerColor(palette()));
    }
    std::map<const Definition*, const Pack*> markers;
    if (tile_ != TileId::None) {
        const TileRules& kind = rules[tile_];
        const Tile& front = *rules[kind.front].tile;
        const bool standsForPack = kind.type == TileType::Hq || kind.entry > Entry::Substitution;
        for (const QString& text : tileRules(*kind.pack, kind.front == tile_ ? front : front.turnedOver(), prose) +
                                       (standsForPack ? packRules(*kind.pack, prose) : QStringList())) {
            html += paragraph(text);
        }
        for (const QString& text :
             kind.pack->kind == PackKind::AddOn ? FactionText::rulings(*kind.pack) : QStringList()) {
            html += paragraph(text, palette().placeholderText().color());
        }
        for (const Definition* marker : markersOf(*kind.pack, *kind.tile)) {
            markers[marker] = kind.pack;
        }
    }
    if (cell_ != Cell::None && (state_.board.occupied & state_.board.grounded).has(cell_)) {
        const TileRules& ground = rules[state_.board.foundations[cell_].tile];
        html += paragraph(localized(ground.tile->name) + ": " + tileRules(*ground.pack, *ground.tile, prose).join(' '));
    }
    for (const Marker& marker : state_.board.markers) {
        if (cell_ != Cell::None && marker.cell == cell_ && rules[marker.kind].lastingStep == nullptr) {
            markers[rules[marker.kind].definition] = rules[marker.kind].pack;
        }
    }
    for (const auto& marker : markers) {
        html += paragraph(tr("Marker “%1”").arg(nameOf(*marker.first)) + ": " +
                          markerRules(marker.second->definitions, *marker.first, prose));
    }
    return html;
}

void TileCard::compose() {
    setAccessibleName(tr("The tile pointed at"));
    const QString quiet = palette().placeholderText().color().name();
    QString html;
    if (!sides_) {
        html = paragraph(tr("Point at a tile to read its rules."), palette().placeholderText().color());
    } else if (tile_ != TileId::None) {
        const TileRules& kind = sides_->rules()[tile_];
        const QStringList names = options_.versionsOf([this] { return sides_->name(tile_).toHtmlEscaped(); });
        html = QString("<table cellspacing='0'><tr><td><img src='tile:%1' width='%2'></td><td valign='middle' "
                       "style='padding-left:10px'>"
                       "<span style='font-size:large;font-weight:600'>%3</span><br><span "
                       "style='color:%4'>%5<br>%6</span></td></tr></table>")
                   .arg(QString::number(indexOf(tile_)), QString::number(pictureWidth), names.join("<br>"), quiet,
                        (kind.entry == Entry::Card ? tr("Card") : typeName(kind.type)) + " ×" +
                            QString::number(sides_->rules()[kind.front].tile->count),
                        localized(kind.pack->name).toHtmlEscaped());
    }
    if (sides_) {
        html += options_.versionsOf([this] { return body(prose_); }).join("<hr>");
        if (body(Prose::Worded) != body(Prose::Generated)) {
            html += "<p style='margin:4px 0'><a href='prose:'>" +
                    (prose_ == Prose::Worded ? tr("Show the rule as the program plays it")
                                             : tr("Show the designer's wording"))
                        .toHtmlEscaped() +
                    "</a></p>";
        }
    }
    if (tile_ != TileId::None) {
        QStringList links;
        for (const QString& id : rulesAbout(*sides_->rules()[tile_].pack, *sides_->rules()[tile_].tile)) {
            links << "<a href='#" + id + "'>" + ruleTitle(id).toHtmlEscaped() + "</a>";
        }
        html += "<p style='margin-top:6px;color:" + quiet + "'>" + tr("Rules (F1):") + " " + links.join(" · ") + "</p>";
    }
    // An edit can change a tile's picture and none of its words.
    const QString key = html + QString::number(reinterpret_cast<quintptr>(sides_.get()));
    if (std::exchange(html_, key) != key) {
        document()->clear();
        if (tile_ != TileId::None) {
            const TileRules& kind = sides_->rules()[tile_];
            const int width = qRound(pictureWidth * devicePixelRatioF());
            document()->addResource(
                QTextDocument::ImageResource, QUrl("tile:" + QString::number(indexOf(tile_))),
                sides_->painter().tileImage(sides_->art(*kind.pack), *kind.tile, width, sides_->look(tile_)));
        }
        setHtml(html);
    }
}

} // namespace hexwright
