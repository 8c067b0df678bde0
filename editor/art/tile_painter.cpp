#include "editor/art/tile_painter.h"

#include "editor/art/studio.h"
#include "editor/pictures/photo_loader.h"
#include "editor/text/language.h"

#include <QDataStream>
#include <QIODevice>
#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

// While it lives, painting on a widget does not wait for photos: the widget is painted again once they arrive.
class Unhindered {
public:
    Unhindered(const QPainter& painter, PictureStore& pictures)
        : pictures_(pictures), widget_(dynamic_cast<QObject*>(painter.device())), waited_(pictures.waits()),
          standIns_(pictures.standIns()) {
        widget_ = widget_ != nullptr && widget_->isWidgetType() ? widget_ : nullptr;
        pictures.setWaiting(waited_ && widget_ == nullptr);
    }
    Unhindered(const Unhindered&) = delete;
    Unhindered& operator=(const Unhindered&) = delete;
    ~Unhindered() {
        pictures_.setWaiting(waited_);
        if (widget_ != nullptr && !complete()) { // by name, since this library has no Qt Widgets
            QObject::connect(&PhotoLoader::instance(), SIGNAL(arrived()), widget_, SLOT(update()),
                             Qt::UniqueConnection);
        }
    }

    [[nodiscard]] bool complete() const { return pictures_.standIns() == standIns_; }

private:
    PictureStore& pictures_;
    QObject* widget_;
    bool waited_;
    unsigned standIns_;
};

// An easel whose painter is in tile units while it lives.
class TileEasel : public Easel {
public:
    TileEasel(QPainter& target, Studio& tools, const PackArt& art, const Placement& at, const TileLook& look = {})
        : Easel(target, tools, art.pack, art.folder, inksOf(art.pack, tools.style, look.color)),
          unhindered_(target, tools.pictures) {
        target.save();
        target.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
        target.setTransform(at.transform(), true);
    }
    TileEasel(const TileEasel&) = delete;
    TileEasel& operator=(const TileEasel&) = delete;
    ~TileEasel() { painter.restore(); }

private:
    Unhindered unhindered_;
};

QStringList versionsOf(const Text& name, const std::string& id, const TileLook& look) {
    QStringList versions{name.empty() ? QString::fromStdString(id) : localized(name).simplified()};
    if (look.alsoIn && !name.empty()) {
        const LanguageScope scope(*look.alsoIn);
        versions << localized(name).simplified();
    }
    versions.removeDuplicates();
    return versions;
}

QString shownName(const Pack& pack, const Tile& tile, const TileLook& look) {
    return dressOf(pack.style).names == TileStyle::Names::None ? QString()
                                                               : versionsOf(tile.name, tile.id, look).join('\n');
}

// All that a face's layout follows from.
QByteArray layoutKey(const PackArt& art, const Tile& tile, Direction facing, const TileLook& look) {
    const Pack& pack = art.pack;
    QByteArray key;
    QDataStream out(&key, QIODevice::WriteOnly);
    const auto list = [&](const std::vector<Mention>& abilities) {
        for (const Mention& ability : abilities) {
            out << ability.id.c_str();
        }
        out << -1;
    };
    out << dressOf(pack.style).font << fieldSizeOf(pack.style) << pictureStamp(art.folder, pack.style.font.file);
    out << shownName(pack, tile, look) << pack.isProvisional(tile) << facing << tile.type << tile.health
        << tile.toughness << tile.action.id.c_str() << tile.emblem.empty() << tile.picture.file.empty()
        << QList(tile.initiative.begin(), tile.initiative.end());
    for (const EdgeMarks& edge : tile.edges) {
        out << edge.melee << edge.ranged << edge.piercing << edge.armor << edge.net << edge.link;
        list(edge.abilities);
    }
    for (const Effects* effects : {&tile.grants, &tile.inflicts}) {
        out << effects->melee << effects->ranged << effects->initiative << effects->toughness;
        list(effects->abilities);
    }
    list(tile.abilities);
    for (const auto& [part, place] : tile.layout) {
        out << part.c_str() << place.x << place.y;
    }
    return key;
}

// The same for its pixels.
QByteArray faceKey(const PackArt& art, const Tile& tile, Direction facing, const TileLook& look, int radius) {
    QByteArray key = layoutKey(art, tile, facing, look);
    QDataStream out(&key, QIODevice::Append);
    const auto icon = [&](const std::string& name) {
        out << name.c_str() << (name.find('.') == std::string::npos ? QString() : pictureStamp(art.folder, name));
    };
    const Picture& picture = tile.picture;
    out << radius << look.color << art.pack.color.c_str() << pictureStamp(art.folder, picture.file) << picture.offset.x
        << picture.offset.y << picture.zoom << picture.turn << picture.wholeFace;
    const TileStyle& style = art.pack.style;
    const Dress dress = dressOf(style);
    out << hubColorOf(art.pack, tile) << wearVariant(tile) << localized(tile.name) << dress.frame << dress.ground
        << dress.names << dress.pictures << dress.emblems << style.groundColor.c_str() << style.frameColor.c_str();
    icon(style.frame.file);
    icon(style.ground.file);
    icon(emblemOf(art.pack, tile));
    for (const Mention& mention : tile.mentions()) {
        if (const Definition* ability = art.pack.definitions.ability(mention.id)) {
            icon(ability->icon);
            out << nameOf(*ability);
        }
    }
    return key;
}

FaceLayout layoutOf(Studio& studio, const PackArt& art, const Tile& tile, Direction facing, const TileLook& look = {}) {
    const QByteArray key = layoutKey(art, tile, facing, look);
    if (const FaceLayout* kept = studio.layouts.object(key)) {
        return *kept;
    }
    FaceLayout layout = layOutFace(tile, shownName(art.pack, tile, look), art.pack.isProvisional(tile), facing,
                                   studio.namesIn(art.pack.style, art.folder), fieldSizeOf(art.pack.style));
    studio.layouts.insert(key, new FaceLayout(layout));
    return layout;
}

void paintAsVectors(QPainter& painter, Studio& studio, const PackArt& art, const Tile& tile, const Placement& tilted,
                    Direction facing, const TileLook& look) {
    const TileEasel easel(painter, studio, art, tilted, look);
    paintFace(easel, tile, layoutOf(studio, art, tile, facing, look), facing, tilted.turn);
    if (easel.inks.outline) {
        easel.polygon(hexagon({}, 0.994), Qt::NoBrush, easel.inks.line, 0.01);
    }
}

QImage blankImage(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

Circle circleIn(const QRectF& area) {
    return {area.center(), std::min(area.width(), area.height()) / 2};
}

// The rim is the pack's colour on every marker, so that one bleed serves them all.
void paintCounter(const Easel& easel, const QColor& face) {
    easel.circle({{}, 1}, easel.inks.rim, easel.inks.outline ? easel.inks.line : QColor(),
                 easel.inks.outline ? 0.02 : 0);
    easel.circle({{}, 0.88}, face, easel.inks.ring, 0.06);
}

} // namespace

TilePainter::TilePainter(InkStyle style, Medium medium) : studio_(std::make_unique<Studio>(style, medium)) {}
TilePainter::~TilePainter() = default;

void TilePainter::paintTile(QPainter& painter, const PackArt& art, const Tile& tile, const Placement& at,
                            const TileLook& look) const {
    const double steps = std::round(at.turn / 60);
    const auto facing = static_cast<Direction>((static_cast<int>(std::fmod(steps, sideCount)) + sideCount) % sideCount);
    const double tilt = at.turn - steps * 60;
    const QTransform toDevice = painter.deviceTransform();
    const double radius = at.radius * toDevice.m11();
    const bool atRest = std::abs(tilt) < 0.01 && toDevice.type() <= QTransform::TxScale &&
                        qFuzzyCompare(toDevice.m11(), toDevice.m22());
    if (studio_->medium != Medium::Screen || !atRest || radius < 2 || radius > 300) {
        paintAsVectors(painter, *studio_, art, tile, {at.centre, at.radius, tilt}, facing, look);
        return;
    }
    // A tile at rest on a screen is painted once, and then copied onto whole pixels.
    constexpr double sizesPerPixel = 2;
    const int size = qRound(radius * sizesPerPixel);
    const QByteArray key = faceKey(art, tile, facing, look, size);
    const QImage* kept = studio_->faces.object(key);
    QImage image = kept != nullptr ? *kept : QImage();
    if (kept == nullptr) {
        const Unhindered unhindered(painter, studio_->pictures);
        const QPoint middle(static_cast<int>(radius) + 2, static_cast<int>(radius * apothem) + 2);
        image = blankImage(2 * middle.x(), 2 * middle.y());
        QPainter own(&image);
        paintAsVectors(own, *studio_, art, tile, {middle, size / sizesPerPixel}, facing, look);
        own.end();
        if (unhindered.complete()) {
            studio_->faces.insert(key, new QImage(image), image.sizeInBytes() / 1024 + 1);
        }
    }
    const QPoint corner = toDevice.map(at.centre).toPoint() - QPoint(image.width() / 2, image.height() / 2);
    painter.drawImage(toDevice.inverted().mapRect(QRectF(corner, image.size())), image);
}

void TilePainter::neverWait() {
    studio_->pictures.setWaiting(false);
}

unsigned TilePainter::standIns() const {
    return studio_->pictures.standIns();
}

void TilePainter::paintBack(QPainter& painter, const PackArt& art, const Placement& at, const TileLook& look) const {
    paintTileBack(TileEasel(painter, *studio_, art, at, look),
                  versionsOf(art.pack.name, art.pack.id, look).join(" · "));
}

std::pair<QPointF, QColor> TilePainter::paintBanner(QPainter& painter, const PackArt& art, const QRectF& area,
                                                    const QString& title, bool titleAlone) const {
    const Placement band{area.center(), area.height() / 2};
    const double half = area.width() / area.height();
    const TileEasel easel(painter, *studio_, art, band);
    paintBand(easel, 2 * half);
    const QColor color = easel.inks.light ? easel.inks.onPlate : easel.inks.paper;
    const double left = 2.15 - half;
    const double room = half - 0.4 - left;
    easel.icon(art.pack.emblem, title, {{1.15 - half, 0}, 0.76}, easel.inks.light ? easel.inks.onGround : color);
    const double size = std::clamp(room / easel.names().width(title, 1.01), 0.5, 0.98);
    easel.names().paint(painter, easel.names().elided(title, size, room), {left, titleAlone ? size * 0.355 : 0.17},
                        size, color);
    return {band.transform().map(QPointF(left + 0.03, 0.62)), color};
}

void TilePainter::paintBlank(QPainter& painter, const PackArt& art, const Placement& at) const {
    const TileEasel easel(painter, *studio_, art, at);
    easel.polygon(hexagon(), easel.inks.rim);
    easel.polygon(hexagon({}, easel.inks.outline ? 0.994 : 0.93), Qt::white, easel.inks.line, 0.01);
}

void TilePainter::paintBleed(QPainter& painter, const PackArt& art, const Tile* tile, const Placement& at,
                             double width) const {
    const TileEasel easel(painter, *studio_, art, {at.centre, at.radius * (1 + width / apothem), at.turn});
    easel.polygon(hexagon(), easel.inks.rim);
    // A picture that reaches the edge has no more to show, so a larger copy stands behind it.
    if (tile != nullptr && !tile->picture.wholeFace) {
        if (!easel.inks.outline) {
            studio_->pictures.paint(painter, art.folder, {art.pack.style.frame.file}, hexagon());
        }
    } else {
        studio_->pictures.paint(painter, art.folder, tile != nullptr ? tile->picture : art.pack.back.picture,
                                hexagon());
    }
}

QColor TilePainter::rimColor(const Pack& pack) const {
    return inksOf(pack, studio_->style).rim;
}

void TilePainter::paintMarker(QPainter& painter, const PackArt& art, StandardMarker kind, const Placement& at,
                              int number, const TileLook& look) const {
    const TileEasel easel(painter, *studio_, art, at, look);
    const Inks& inks = easel.inks;
    switch (kind) {
    case StandardMarker::Wound:
        paintCounter(easel, inks.harm);
        if (number > 1) {
            easel.text(QString::number(number), {{}, 0.66}, inks.onHarm);
        } else {
            easel.symbol("wound", {{0, -0.03}, 0.6}, inks.onHarm);
        }
        break;
    case StandardMarker::Net: {
        paintCounter(easel, inks.plate);
        QPolygonF round;
        for (int degrees = 5; degrees < 360; degrees += 15) {
            round << QTransform().rotate(degrees).map(QPointF(0.85, 0));
        }
        paintMesh(easel, round, 0.46, inks.onPlate);
        break;
    }
    case StandardMarker::Owner:
        paintCounter(easel, inks.ground);
        easel.icon(art.pack.emblem, localized(art.pack.name), {{}, 0.72}, inks.onGround);
        break;
    }
}

void TilePainter::paintMarker(QPainter& painter, const PackArt& art, const Definition& marker, const Placement& at,
                              const TileLook& look) const {
    const TileEasel easel(painter, *studio_, art, at, look);
    paintCounter(easel, easel.inks.ground);
    easel.circle({{}, 0.7}, easel.inks.paper);
    easel.icon(marker.icon, nameOf(marker), {{}, 0.6}, easel.inks.onPaper);
}

void TilePainter::paintIcon(QPainter& painter, const PackArt& art, const Definition& definition, const QRectF& area,
                            const QColor& color) const {
    TileEasel(painter, *studio_, art, {}).icon(definition.icon, nameOf(definition), circleIn(area), color);
}

bool TilePainter::paintSymbol(QPainter& painter, std::string_view name, const QRectF& area, const QColor& color) const {
    const Pack none;
    Circle place = circleIn(area);
    place.radius *= studio_->symbol(name).reach; // it may fill the square
    return TileEasel(painter, *studio_, none, {}).symbol(name, place, color);
}

QImage TilePainter::tileImage(const PackArt& art, const Tile& tile, int width, const TileLook& look) const {
    QImage image = blankImage(width, qRound(width * apothem));
    QPainter painter(&image);
    paintAsVectors(painter, *studio_, art, tile, {QRectF(image.rect()).center(), width / 2.0}, Direction::North, look);
    return image;
}

std::vector<TileHandle> TilePainter::handles(const PackArt& art, const Tile& tile) const {
    std::vector<TileHandle> found;
    if (tile.picture.wholeFace) {
        return found;
    }
    const FaceLayout layout = layoutOf(*studio_, art, tile, Direction::North);
    if (layout.hub <= 0) {
        if (tile.picture.file.empty()) {
            found.push_back({"emblem", layout.emblem.box()});
        }
        if (!layout.name.lines.isEmpty()) {
            found.push_back({"name", layout.name.box});
        }
    }
    for (const Disc& disc : layout.discs) {
        // Further discs of one key follow the first wherever it goes.
        if (disc.kind != Disc::Kind::More && disc.kind != Disc::Kind::Provisional && disc.kind != Disc::Kind::Health) {
            found.push_back({disc.key, disc.place.box()});
        }
    }
    return found;
}

std::vector<Circle> TilePainter::discs(const PackArt& art, const Tile& tile, Direction facing) const {
    std::vector<Circle> places;
    if (!tile.picture.wholeFace) {
        std::ranges::transform(layoutOf(*studio_, art, tile, facing).discs, std::back_inserter(places), &Disc::place);
    }
    return places;
}

} // namespace hexwright
