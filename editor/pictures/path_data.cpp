#include "editor/pictures/path_data.h"

#include <QTransform>

#include <charconv>
#include <cmath>
#include <numbers>

namespace hexwright {
namespace {

struct EllipticArc {
    QPointF radii;
    double tilt = 0;
    bool large = false;
    bool clockwise = false;
};

void appendArc(QPainterPath& path, const EllipticArc& arc, QPointF to) {
    if (arc.radii.x() == 0 || arc.radii.y() == 0 || path.currentPosition() == to) {
        path.lineTo(to);
        return;
    }
    // The arc is worked out where its ellipse is a circle.
    const QTransform fromCircle = QTransform().rotate(arc.tilt).scale(std::abs(arc.radii.x()), std::abs(arc.radii.y()));
    const QPointF start = fromCircle.inverted().map(path.currentPosition());
    const QPointF half = (fromCircle.inverted().map(to) - start) / 2;
    const double halfChord = std::hypot(half.x(), half.y());
    const double radius = std::max(1.0, halfChord);
    const double rise = std::sqrt(radius * radius - halfChord * halfChord) * (arc.large == arc.clockwise ? -1 : 1);
    const QPointF centre = start + half + QPointF(-half.y(), half.x()) * (rise / halfChord);
    const double lesser = 2 * std::asin(halfChord / radius);
    const double sweep = (arc.large ? 2 * std::numbers::pi - lesser : lesser) * (arc.clockwise ? 1 : -1);
    const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (std::numbers::pi / 2))));
    const double step = sweep / pieces;
    const double handle = 4.0 / 3 * std::tan(step / 4);
    const double first = std::atan2(start.y() - centre.y(), start.x() - centre.x());
    const auto point = [&](int piece, double along) {
        const QPointF ray(std::cos(first + piece * step), std::sin(first + piece * step));
        return fromCircle.map(centre + (ray + QPointF(-ray.y(), ray.x()) * along) * radius);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        path.cubicTo(point(piece, handle), point(piece + 1, -handle), point(piece + 1, 0));
    }
}

class PathReader {
public:
    explicit PathReader(std::string_view data) : rest_(data) {}

    QPainterPath read() {
        char command = 0;
        for (skipGaps(); !rest_.empty() && !failed_; skipGaps()) {
            if (rest_.front() >= 'A') {
                command = rest_.front();
                rest_.remove_prefix(1);
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            } else if (command == 'Z' || command == 'z') {
                break;
            }
            origin_ = command >= 'a' ? path_.currentPosition() : QPointF();
            follow(static_cast<char>(command >= 'a' ? command - ('a' - 'A') : command));
        }
        return path_;
    }

private:
    void follow(char command) {
        const QPointF here = path_.currentPosition();
        const bool smooth = (command == 'S' && (previous_ == 'C' || previous_ == 'S')) ||
                            (command == 'T' && (previous_ == 'Q' || previous_ == 'T'));
        const QPointF mirrored = smooth ? here * 2 - control_ : here;
        previous_ = command;
        switch (command) {
        case 'M': path_.moveTo(point()); break;
        case 'L': path_.lineTo(point()); break;
        case 'H': path_.lineTo(origin_.x() + number(), here.y()); break;
        case 'V': path_.lineTo(here.x(), origin_.y() + number()); break;
        case 'C':
        case 'S': {
            const QPointF first = command == 'C' ? point() : mirrored;
            control_ = point();
            path_.cubicTo(first, control_, point());
            break;
        }
        case 'Q':
        case 'T':
            control_ = command == 'Q' ? point() : mirrored;
            path_.quadTo(control_, point());
            break;
        case 'A': {
            const EllipticArc arc{pair(), number(), flag(), flag()};
            appendArc(path_, arc, point());
            break;
        }
        case 'Z': path_.closeSubpath(); break;
        default: failed_ = true;
        }
    }

    void skipGaps() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" ,\n"))); }

    double number() {
        skipGaps();
        double value = 0;
        const auto result = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        failed_ = failed_ || result.ec != std::errc();
        rest_.remove_prefix(static_cast<std::size_t>(result.ptr - rest_.data()));
        return value;
    }

    // One digit, which may touch the next number.
    bool flag() {
        skipGaps();
        const bool set = rest_.starts_with('1');
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        return set;
    }

    QPointF pair() { return QPointF{number(), number()}; }
    QPointF point() { return origin_ + pair(); }

    std::string_view rest_;
    QPainterPath path_;
    QPointF origin_;
    QPointF control_;
    char previous_ = 0;
    bool failed_ = false;
};

} // namespace

QPainterPath parsePathData(std::string_view data) {
    return PathReader(data).read();
}

} // namespace hexwright
