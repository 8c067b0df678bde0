#include "editor/art/face_layout.h"

#include <cmath>

namespace hexwright {
namespace {

constexpr double largestHub = 0.6;
constexpr double largestEmblem = 0.58;
constexpr std::size_t mostSigns = 6;

void addSigns(std::vector<Sign>& signs, const Effects& effects, bool inflicted) {
    for (const auto& [glyph, amount] : {std::pair{"melee", effects.melee},
                                        {"ranged", effects.ranged},
                                        {"initiative", effects.initiative},
                                        {"toughness", effects.toughness}}) {
        if (amount != 0) {
            signs.push_back({glyph, {}, amount, inflicted});
        }
    }
    for (const Mention& ability : effects.abilities) {
        signs.push_back({{}, ability.id, 0, inflicted});
    }
}

// The words on `count` lines of about one length. Nothing if there are too few words.
QStringList balancedLines(const QString& name, int count, const Lettering& lettering) {
    const QStringList words = QString(name).replace('-', "-\n").replace(' ', " \n").split('\n', Qt::SkipEmptyParts);
    const double whole = lettering.width(name, 1);
    QStringList lines{QString()};
    double done = 0;
    for (const QString& word : words) {
        const double wide = lettering.width(word, 1);
        if (!lines.back().isEmpty() && lines.size() < count &&
            done + wide / 2 > whole * static_cast<double>(lines.size()) / count) {
            lines << QString();
        }
        lines.back() += word;
        done += wide;
    }
    for (QString& line : lines) {
        line = line.trimmed();
    }
    return lines.size() == count ? lines : QStringList();
}

// Ways to set a name, the most legible first, each centred on (0, 0). The last is cut short and fits almost anywhere.
std::vector<NameBlock> nameSettings(const QString& name, double largest, const Lettering& lettering) {
    std::vector<NameBlock> settings;
    const auto add = [&](const QStringList& lines, double firstSize, int sizes) {
        double widest = 0;
        for (const QString& line : lines) {
            widest = std::max(widest, lettering.width(line, 1));
        }
        for (int step = 0; step < sizes && !lines.isEmpty(); ++step) {
            const double size = firstSize * std::pow(0.92, step);
            QRectF box(0, 0, (widest + 0.6) * size,
                       (static_cast<double>(lines.size()) * NameBlock::leading + 0.2) * size);
            box.moveCenter({});
            settings.push_back({lines, size, box});
        }
    };
    const QStringList versions = name.split('\n');
    for (const int count : {1, 2, 3}) {
        QStringList lines;
        for (const QString& version : versions) {
            const QStringList broken = balancedLines(version, count, lettering);
            lines << (broken.isEmpty() && versions.size() > 1 ? QStringList(version) : broken);
        }
        add(lines, largest * (lines.size() == 1 ? 1 : 0.85), 12);
    }
    const auto worth = [](const NameBlock& block) { return block.size * std::pow(0.86, block.lines.size()); };
    std::ranges::stable_sort(settings, std::greater(), worth);
    add({lettering.elided(versions.front(), 1, 7)}, 0.08, 30);
    return settings;
}

// Stacks emblem, signs and name inside the hub.
void fillHub(FaceLayout& layout, const Tile& tile, const QString& name, const Lettering& lettering) {
    const bool hq = tile.type == TileType::Hq;
    const bool signsLead = tile.type == TileType::Module && !layout.signs.empty();
    const double radius = layout.hub * (hq ? 0.9 : 0.93);
    const auto halfChord = [&](double y) { return std::sqrt(std::max(0.0, radius * radius - y * y)); };
    double floor = radius * (hq ? 0.56 : 0.38);
    // The padding at a name's corners is blank, and may pass under the hub's ring.
    const auto inside = [&](const NameBlock& setting, double top) {
        return setting.box.right() - setting.size * 0.25 <= halfChord(top + setting.box.height() - setting.size * 0.2);
    };
    const auto setName = [&](double top) {
        for (const NameBlock& setting : nameSettings(name, radius * 0.29, lettering)) {
            if (inside(setting, top)) {
                while (top < radius * 0.5 && inside(setting, top + 0.02)) {
                    top += 0.01;
                }
                if (setting.size > layout.name.size * 1.1) {
                    layout.name = setting;
                    layout.name.box.moveTop(floor = top);
                }
                return;
            }
        }
    };
    if (name.isEmpty()) {
        floor = radius * (layout.signs.empty() ? 1 : 0.72);
    } else {
        setName(floor);
        if (layout.name.size < 0.095) { // too small to read, so it takes some of the emblem's room
            setName(radius * 0.24);
        }
    }

    floor -= 0.005;
    if (!layout.signs.empty()) {
        constexpr double gap = 0.1;
        const auto breadth = [](const Sign& sign) { return sign.amount != 0 ? 1.75 : sign.inflicted ? 1.2 : 1.0; };
        double total = -gap;
        for (const Sign& sign : layout.signs) {
            total += breadth(sign) + gap;
        }
        const double height = std::min(radius * (signsLead ? 0.62 : 0.42), 2 * halfChord(floor * 0.7) / total);
        double x = -total * height / 2;
        for (Sign& sign : layout.signs) {
            sign.box = {x, floor - height, breadth(sign) * height, height};
            x = sign.box.right() + gap * height;
        }
        floor -= height + 0.012;
    }
    layout.emblem = {{0, (floor - radius) / 2}, (floor + radius) / 2 * 0.96};
}

void placeName(FaceLayout& layout, const QString& name, std::optional<QPointF> dragged, const FreeSpace& space,
               const Lettering& lettering) {
    const std::vector<NameBlock> settings = nameSettings(name, lettering.inCapitals() ? 0.155 : 0.185, lettering);
    const auto tryAt = [&](const NameBlock& setting, QPointF centre) {
        if (!space.fits(setting.box.translated(centre))) {
            return false;
        }
        layout.name = {setting.lines, setting.size, setting.box.translated(centre)};
        return true;
    };
    const auto tryRows = [&](const NameBlock& setting, std::initializer_list<double> rows, double highest) {
        return std::ranges::any_of(rows, [&](double y) {
            return y + setting.box.top() > highest && tryAt(setting, {0, y});
        });
    };
    for (const NameBlock& setting : settings) {
        if (dragged) {
            // Near enough to follow the pointer; beyond that, smaller letters are the lesser change.
            if (std::ranges::any_of(searchSteps().first(127),
                                    [&](QPointF step) { return tryAt(setting, *dragged + step); })) {
                return;
            }
            continue;
        }
        // Rather than become too small to read in print, it takes some of the emblem's room.
        if (tryRows(setting, {0.53, 0.57, 0.49, 0.45, 0.41, 0.37, 0.33}, 0.17) ||
            (setting.size < (lettering.inCapitals() ? 0.12 : 0.135) &&
             tryRows(setting, {0.33, 0.29, 0.25, 0.21, 0.17, 0.13}, 0.03))) {
            return;
        }
    }
    for (const NameBlock& setting : settings) {
        if (setting.size < 0.1 &&
            nearestPlace(dragged.value_or(QPointF(0, 0.3)), [&](QPointF centre) { return tryAt(setting, centre); })) {
            return;
        }
    }
}

// Discs are placed on the upright tile and turn with it, as printed ones do.
void placeAmongMarks(FaceLayout& layout, const Tile& tile, bool hasHub) {
    FreeSpace upright;
    for (const EdgeShape& mark : layout.marks) {
        upright.take(outlineOnTable(mark, Direction::North));
    }
    placeDiscs(layout.discs, tile, upright, hasHub ? 0.52 : 0.42, !hasHub);
}

// Marks make way for initiative, as long as they stay large enough to read.
void placeMarksAndDiscs(FaceLayout& layout, const Tile& tile, bool hasHub) {
    FaceLayout sparing = layout;
    layout.marks = edgeShapes(tile);
    placeAmongMarks(layout, tile, hasHub);
    const double atHome = initiativeAtHome(layout.discs);
    if (tile.initiative.empty() || atHome > 0.12 || tile.layout.contains("initiative")) {
        return;
    }
    sparing.marks = edgeShapes(tile, true);
    placeAmongMarks(sparing, tile, hasHub);
    const auto legible = [](const EdgeShape& now, const EdgeShape& usual) {
        return now.box.width() >= usual.box.width() * 0.7;
    };
    if (initiativeAtHome(sparing.discs) > atHome && std::ranges::equal(sparing.marks, layout.marks, legible)) {
        layout = std::move(sparing);
    }
}

// A style's frame, or the border that tells an implant, a foundation or an instant. Marks and discs may lie on it.
void takeFrame(FreeSpace& space, double inside) {
    const QPolygonF outer = hexagon();
    const QPolygonF inner = hexagon({}, inside);
    for (int i = 0; i < sideCount; ++i) {
        const int next = (i + 1) % sideCount;
        space.take(QList{outer[i], outer[next], inner[next], inner[i]});
    }
}

// The largest free circle, as long as it is not far from where it is wanted.
Circle roomForEmblem(const FreeSpace& space, QPointF wanted, double pull, double largest) {
    Circle best;
    double bestWorth = -5;
    const std::span<const QPointF> steps = searchSteps();
    for (std::size_t i = 0; i < steps.size(); i += i < 19 ? 1 : 3) {
        const double cost = pull * std::hypot(steps[i].x(), steps[i].y());
        if (largest - cost <= bestWorth || (cost > pull * 0.3 && best.radius > 0.15)) {
            break;
        }
        const double room = std::min(largest, space.roomAt(wanted + steps[i]));
        const double worth = room - cost - 0.3 * std::abs(steps[i].x()) - 4 * std::max(0.0, 0.2 - room);
        if (room > 0 && worth > bestWorth) {
            best = {wanted + steps[i], room};
            bestWorth = worth;
        }
    }
    return best;
}

} // namespace

QPolygonF outlineOnTable(const EdgeShape& mark, Direction facing) {
    return QTransform().rotate(degreesOf(directionOf(mark.edge, facing))).map(mark.outline());
}

FaceLayout layOutFace(const Tile& tile, const QString& name, bool provisional, Direction facing,
                      const Lettering& lettering, double field) {
    FaceLayout layout;
    addSigns(layout.signs, tile.grants, false);
    addSigns(layout.signs, tile.inflicts, true);
    std::vector<Mention> badges = tile.abilities;
    if (layout.signs.empty() && tile.type == TileType::Module) {
        std::ranges::transform(badges, std::back_inserter(layout.signs),
                               [](const Mention& ability) { return Sign{.ability = ability.id}; });
        badges.clear();
    }
    while (layout.signs.size() > mostSigns && layout.signs.back().amount == 0) {
        badges.push_back({layout.signs.back().ability});
        layout.signs.pop_back();
    }
    if (tile.type == TileType::Foundation && tile.emblem.empty() && !badges.empty()) {
        badges.erase(badges.begin()); // its icon serves as the emblem
    }
    if (tile.type == TileType::Implant && !tile.emblem.empty() && !tile.action.id.empty()) {
        badges.insert(badges.begin(), tile.action);
    }
    const bool hasHub = tile.type == TileType::Hq || tile.type == TileType::Module || !layout.signs.empty() ||
                        std::ranges::any_of(tile.edges, &EdgeMarks::link);

    layout.discs = discsOf(tile, badges, provisional);
    placeMarksAndDiscs(layout, tile, hasHub);
    FreeSpace space;
    for (const EdgeShape& mark : layout.marks) {
        if (mark.kind != EdgeShape::Kind::Link) {
            space.take(outlineOnTable(mark, facing));
        }
    }
    const QTransform toTable = QTransform().rotate(degreesOf(facing));
    for (Disc& disc : layout.discs) {
        disc.place.centre = toTable.map(disc.place.centre);
        space.take(disc.place);
    }

    QStringList versions = name.split('\n').mid(0, 2);
    for (QString& version : versions) {
        version = version.simplified().left(120);
    }
    const QString shown = versions.join('\n');
    if (hasHub) {
        layout.hub = std::min(tile.picture.file.empty() ? largestHub : 0.44, space.roomAt({}));
        fillHub(layout, tile, shown, lettering);
        return layout;
    }
    const auto dragged = [&](const char* key) {
        const std::optional<QPointF> place = draggedPlace(tile, key);
        return place ? std::optional(toTable.map(*place)) : std::nullopt;
    };
    if (tile.type > TileType::Module) {
        takeFrame(space, 0.8 * std::min(1.0, field / plainField));
    } else if (field < plainField) {
        takeFrame(space, field + 0.02);
    }
    if (!shown.isEmpty()) {
        placeName(layout, shown, dragged("name"), space, lettering);
    }
    if (const QRectF box = layout.name.box; !box.isEmpty()) {
        space.take(QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
    }
    const std::optional<QPointF> emblem = dragged("emblem");
    layout.emblem = roomForEmblem(space, emblem.value_or(QPointF(0, -0.1)), emblem ? 1.5 : 0.35, largestEmblem);
    return layout;
}

} // namespace hexwright
