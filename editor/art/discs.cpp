#include "editor/art/discs.h"

#include "editor/art/tile_shape.h"

#include <QLineF>

#include <cmath>

namespace hexwright {
namespace {

constexpr std::size_t mostBadges = 8;
constexpr int mostShields = 3;
constexpr double initiativeLeeway = 0.16;

// By the numbering of hexagon(). The lower two come last, since the name is there.
std::array<int, sideCount> cornersFor(Disc::Kind kind) {
    switch (kind) {
    case Disc::Kind::Initiative: return {5, 0, 1, 2, 4, 3};
    case Disc::Kind::Toughness:
    case Disc::Kind::Health: return {2, 1, 0, 5, 3, 4};
    default: return {1, 2, 0, 5, 3, 4};
    }
}

QPointF cornerPlace(int corner, double radius) {
    return hexagon()[corner] * (apothem - 0.045 - radius) / apothem;
}

template <typename Fits>
std::optional<QPointF> freeCorner(const Disc& disc, const Fits& fits) {
    const QPolygonF corners = hexagon();
    for (const double deepest : {0.03, 0.15}) {
        for (const int corner : cornersFor(disc.kind)) {
            for (int step = 0; step * 0.015 <= deepest; ++step) {
                if (const QPointF place = cornerPlace(corner, disc.place.radius) - corners[corner] * (step * 0.015);
                    fits(place)) {
                    return place;
                }
            }
        }
    }
    return nearestPlace(cornerPlace(cornersFor(disc.kind).front(), disc.place.radius), fits);
}

// Initiative's home is the left corner. It makes way for marks there by shifting and shrinking a little, and only if
// that is not enough goes on clockwise.
template <typename Fits>
std::optional<QPointF> initiativePlace(Disc& disc, const Fits& fits) {
    const double full = disc.place.radius;
    for (const int corner : cornersFor(disc.kind)) {
        for (const double shift : {0.1, initiativeLeeway}) {
            for (const double share : {1.0, 0.92, 0.84}) {
                disc.place.radius = full * share;
                const QPointF home = cornerPlace(corner, disc.place.radius);
                for (const QPointF step : searchSteps()) {
                    if (QPointF::dotProduct(step, step) > shift * shift) {
                        break;
                    }
                    if (fits(home + step)) {
                        return home + step;
                    }
                }
            }
        }
    }
    disc.place.radius = full;
    return freeCorner(disc, fits);
}

bool tryPlacing(std::vector<Disc>& discs, const Tile& tile, FreeSpace space, double core, bool coreYields) {
    const Disc* previous = nullptr;
    int following = 0;
    for (Disc& disc : discs) {
        const std::optional<QPointF> dragged = draggedPlace(tile, disc.key);
        following = previous != nullptr && previous->key == disc.key ? following + 1 : 0;
        const auto fits = [&](QPointF point) {
            // A third of one kind would rather crowd the emblem than leave the other two.
            const double least =
                coreYields && dragged ? 0 : core * (coreYields && following > 1 ? 0.6 : 1) + disc.place.radius;
            return QPointF::dotProduct(point, point) >= least * least && space.fits(Circle{point, disc.place.radius});
        };
        std::optional<QPointF> place;
        if (following > 0) {
            disc.place.radius = previous->place.radius;
            place = nearestPlace(previous->place.centre, fits);
        } else if (dragged) {
            place = nearestPlace(*dragged, fits);
        } else {
            place = disc.kind == Disc::Kind::Initiative ? initiativePlace(disc, fits) : freeCorner(disc, fits);
        }
        if (!place) {
            return false;
        }
        disc.place.centre = *place;
        space.take(disc.place);
        previous = &disc;
    }
    return true;
}

} // namespace

std::vector<Disc> discsOf(const Tile& tile, std::span<const Mention> abilities, bool provisional) {
    std::vector<Disc> discs;
    const auto add = [&](Disc::Kind kind, const std::string& key, int number, double radius) {
        discs.push_back({kind, key, number, {{}, radius}});
    };
    for (const int initiative : tile.initiative) {
        add(Disc::Kind::Initiative, "initiative", initiative, tile.initiative.size() > 2 ? 0.14 : 0.16);
    }
    for (int i = 0; i < (tile.toughness > mostShields ? 1 : tile.toughness); ++i) {
        add(Disc::Kind::Toughness, "toughness", tile.toughness > mostShields ? tile.toughness : 0, 0.135);
    }
    if (tile.type == TileType::Hq && tile.health != usualHealth) {
        add(Disc::Kind::Health, "health", tile.health, 0.15);
    }
    const std::size_t shown = abilities.size() > mostBadges ? mostBadges - 1 : abilities.size();
    for (const Mention& ability : abilities.first(shown)) {
        add(Disc::Kind::Ability, ability.id, 0, 0.15);
    }
    if (shown < abilities.size()) {
        add(Disc::Kind::More, {}, static_cast<int>(abilities.size() - shown), 0.15);
    }
    if (provisional) {
        add(Disc::Kind::Provisional, "provisional", 0, 0.125);
    }
    return discs;
}

void placeDiscs(std::vector<Disc>& discs, const Tile& tile, const FreeSpace& space, double core, bool coreYields) {
    std::stable_partition(discs.begin(), discs.end(), [&](const Disc& disc) { return tile.layout.contains(disc.key); });
    // The middle is always free of marks, so this ends once discs and core are small enough.
    for (std::vector<Disc> wanted = discs; !tryPlacing(discs, tile, space, core, coreYields); discs = wanted) {
        for (Disc& disc : wanted) {
            disc.place.radius *= 0.9;
        }
        core *= 0.94;
    }
}

double initiativeAtHome(const std::vector<Disc>& discs) {
    const auto first = std::ranges::find(discs, Disc::Kind::Initiative, &Disc::kind);
    if (first == discs.end()) {
        return 0;
    }
    const QLineF shift(cornerPlace(cornersFor(first->kind).front(), first->place.radius), first->place.centre);
    return shift.length() <= initiativeLeeway + 0.001 ? first->place.radius : 0;
}

std::optional<QPointF> draggedPlace(const Tile& tile, const std::string& key) {
    const auto found = tile.layout.find(key);
    if (found == tile.layout.end() || !std::isfinite(found->second.x) || !std::isfinite(found->second.y)) {
        return std::nullopt;
    }
    const QPointF place(found->second.x, found->second.y);
    return place / std::max(1.0, std::hypot(place.x(), place.y()));
}

} // namespace hexwright
