#include "editor/pictures/svg_tree.h"

#include "editor/pictures/missing_letters.h"

#include <QRectF>
#include <QRegularExpression>
#include <QSet>

// Qt 6.4 draws SVG Tiny 1.2. The same is asked of every Qt, so that a pack looks the same on every system.
namespace hexwright {
namespace {

using SvgProperties = QList<std::pair<QString, QString>>;

SvgProperties declarationsIn(const QString& css) {
    static const QRegularExpression declaration(R"((?<![\w-])([\w-]++)\s*+:([^;{}]*+)(?=[;}]|$))");
    SvgProperties found;
    for (const QRegularExpressionMatch& match : declaration.globalMatch(css)) {
        found.emplace_back(match.captured(1), match.captured(2).trimmed());
    }
    return found;
}

QList<double> numbersIn(const QString& text) {
    static const QRegularExpression gap("[\\s,]+");
    QList<double> numbers;
    for (QString part : text.split(gap, Qt::SkipEmptyParts)) {
        numbers << part.remove("px").toDouble();
    }
    return numbers;
}

bool isBlank(const SvgNode& node) {
    return node.name.isEmpty() && node.text.trimmed().isEmpty();
}

QString ownProperty(const SvgNode& node, const QString& name) {
    QString value = node.attributes[name];
    for (const auto& declaration : declarationsIn(node.attributes["style"])) {
        value = declaration.first == name ? declaration.second : value;
    }
    return value;
}

bool isTranslucent(const QString& opacity) {
    return !opacity.isEmpty() && opacity.toDouble() > 0 && opacity.toDouble() < 0.99;
}

int shapesIn(const SvgNode& node) {
    int shapes = node.name == "g" || node.name.isEmpty() ? 0 : 1;
    for (const SvgNode& child : node.name == "g" ? std::span(node.children) : std::span<const SvgNode>()) {
        shapes += shapesIn(child);
    }
    return shapes;
}

// Qt stretches the viewBox over a page of another shape, where it should be centred on it.
void widenViewBox(SvgNode& root) {
    static const QRegularExpression sameUnits(R"(^([\d.]+)([a-z]*) ([\d.]+)\2$)");
    const QRegularExpressionMatch page =
        sameUnits.match(root.attributes.value("width") + ' ' + root.attributes.value("height"));
    const QSizeF shape(page.captured(1).toDouble(), page.captured(3).toDouble());
    const QList<double> box = numbersIn(root.attributes.value("viewBox"));
    if (box.size() == 4 && !shape.isEmpty() && root.attributes.value("preserveAspectRatio") != "none") {
        const QSizeF size = shape.scaled(box[2], box[3], Qt::KeepAspectRatioByExpanding);
        root.attributes["viewBox"] = QString("%1 %2 %3 %4")
                                         .arg(box[0] + (box[2] - size.width()) / 2)
                                         .arg(box[1] + (box[3] - size.height()) / 2)
                                         .arg(size.width())
                                         .arg(size.height());
    }
}

class QtAdapter {
public:
    explicit QtAdapter(const SvgNode& root) {
        const QList<double> box = numbersIn(root.attributes["viewBox"]);
        canvas_ = box.size() == 4 ? QRectF(box[0], box[1], box[2], box[3]) : rectOf(root);
        survey(root);
    }

    // `moved` says that the node's coordinates may not be the root's.
    void adaptChildren(SvgNode& parent, bool moved) {
        // These are drawn only through a property, which is refused where it stands.
        static const QStringList unseen{"clipPath", "mask",  "filter", "pattern", "marker",
                                        "metadata", "title", "desc",   "script"};
        std::erase_if(parent.children, [this](const SvgNode& child) {
            return (ownProperty(child, "display") == "none" && !servesOthers(child)) || unseen.contains(child.name) ||
                   child.attributes.contains("requiredExtensions") || (child.name == "flowRoot" && !holdsText(child));
        });
        for (SvgNode& child : parent.children) {
            if (!child.name.isEmpty() && refused_.isEmpty()) {
                adapt(child, moved || child.attributes.contains("transform") || child.name == "defs" ||
                                 child.name == "symbol");
            }
        }
    }

    void checkProperties(const SvgNode& node, bool moved) {
        for (auto attribute = node.attributes.begin(); attribute != node.attributes.end(); ++attribute) {
            checkProperty(attribute.key(), *attribute, moved);
        }
        const bool sheet = node.name == "style" && !node.children.empty();
        const QString css = sheet ? node.children.front().text : node.attributes["style"];
        for (const auto& [name, value] : declarationsIn(css)) {
            checkProperty(name, value, moved || sheet);
            refuseIf(name == "transform" && value != "none", "style: transform");
        }
        refuseIf(css.contains("@import"), "@import");
        refuseIf(css.contains("@font-face"), "@font-face");
    }

    [[nodiscard]] const QString& refused() const { return refused_; }

private:
    static bool holdsText(const SvgNode& node) {
        return !node.text.trimmed().isEmpty() || std::ranges::any_of(node.children, holdsText);
    }

    [[nodiscard]] bool servesOthers(const SvgNode& node) const {
        return node.name.endsWith("Gradient") || node.name == "style" || used_.contains(node.attributes["id"]) ||
               std::ranges::any_of(node.children, [this](const SvgNode& child) { return servesOthers(child); });
    }

    static QRectF rectOf(const SvgNode& node) {
        const auto length = [&](const char* name) { return numbersIn(node.attributes[name]).value(0); };
        return {length("x"), length("y"), length("width"), length("height")};
    }

    void refuseIf(bool wrong, const QString& what) { refused_ = wrong && refused_.isEmpty() ? what : refused_; }

    void noteTranslucentClasses(const QString& css) {
        for (const QString& rule : css.split('}')) {
            if (isTranslucent(ownProperty({.attributes = {{"style", rule.section('{', 1)}}}, "opacity"))) {
                for (const QString& selector : rule.section('{', 0, 0).split(',')) {
                    translucentClasses_.insert(selector.section('.', -1).trimmed());
                }
            }
        }
    }

    // Qt fades each shape by itself, so that they show through one another.
    [[nodiscard]] bool fadesTogether(const SvgNode& node) const {
        const auto fades = [this](const QString& name) {
            return !name.isEmpty() && translucentClasses_.contains(name);
        };
        return (isTranslucent(ownProperty(node, "opacity")) ||
                std::ranges::any_of(node.attributes["class"].split(' '), fades)) &&
               shapesIn(node) > 1;
    }

    void survey(const SvgNode& node) {
        const QString reference = "url(#" + node.attributes["id"] + ')';
        if (node.name == "pattern") {
            patterns_.insert(reference);
        } else if (node.name == "use") {
            used_.insert(node.attributes["href"].mid(1));
        } else if (node.name == "style" && !node.children.empty()) {
            noteTranslucentClasses(node.children.front().text);
        } else if (node.name == "clipPath" && node.attributes.size() == 1 + node.attributes.count("clipPathUnits") &&
                   node.attributes["clipPathUnits"] != "objectBoundingBox") {
            // Many programs clip the whole drawing to its own edges, which changes nothing.
            const auto coversAll = [&](const SvgNode& shape) {
                const auto has = [&](const char* name) { return shape.attributes.contains(name); };
                return shape.name == "rect" && !has("transform") && !has("rx") && !has("ry") &&
                       rectOf(shape).contains(canvas_);
            };
            if (std::ranges::any_of(node.children, coversAll)) {
                idleClips_.insert(reference);
            }
        }
        for (const SvgNode& child : node.children) {
            survey(child);
        }
    }

    void checkProperty(const QString& name, QString value, bool moved) {
        static const QStringList effects{
            "clip-path",         "mask",           "filter",           "marker",         "marker-start",
            "marker-mid",        "marker-end",     "mix-blend-mode",   "letter-spacing", "word-spacing",
            "dominant-baseline", "baseline-shift", "transform-origin", "text-transform", "textLength",
            "alignment-baseline"};
        static const QRegularExpression idle(
            R"(^(none|normal|auto|inherit|baseline|alphabetic|(0(\.0*)?(px|em)?\s*)*)$)");
        static const QRegularExpression newerColor(
            R"(^(rgba|hsla?|hwb|(ok)?l(ab|ch)|color|var)\(|^#(\w{4}|\w{8})$|^rgb\([^,]*$)");
        value.remove('"').remove('\'');
        if (effects.contains(name)) {
            refuseIf(!idle.match(value).hasMatch() && (moved || !idleClips_.contains(value)), name);
        } else if (name == "fill" || name == "stroke" || name == "stop-color" || name == "color") {
            refuseIf(patterns_.contains(value.section(' ', 0, 0)), "<pattern>");
            refuseIf(newerColor.match(value).hasMatch(), name + ": " + value.left(30));
        } else if (name == "paint-order") {
            refuseIf(value.contains("stroke") && value.contains("fill")
                         ? value.indexOf("stroke") < value.indexOf("fill")
                         : value.contains("stroke"),
                     name);
        }
    }

    // Qt takes "50%" for 50.
    void resolvePercentages(SvgNode& shape) const {
        static const QStringList across{"x", "cx", "x1", "x2", "rx", "width"};
        static const QStringList down{"y", "cy", "y1", "y2", "ry", "height"};
        for (auto attribute = shape.attributes.begin(); attribute != shape.attributes.end(); ++attribute) {
            const double whole = across.contains(attribute.key()) ? canvas_.width()
                                 : down.contains(attribute.key()) ? canvas_.height()
                                 : attribute.key() == "r" ? std::hypot(canvas_.width(), canvas_.height()) / std::sqrt(2)
                                                          : 0;
            if (whole > 0 && attribute->endsWith('%')) {
                *attribute = QString::number(attribute->chopped(1).toDouble() * whole / 100);
            }
        }
    }

    // Qt runs spans on whatever place they name, so lines that each have a place become texts of their own.
    static void splitLines(SvgNode& text) {
        const auto isLine = [](const SvgNode& child) {
            return isBlank(child) ||
                   (child.name == "tspan" && child.attributes.contains("x") && child.attributes.contains("y"));
        };
        if (std::ranges::all_of(text.children, isLine)) {
            std::erase_if(text.children, isBlank);
            text.name = "g";
            for (SvgNode& line : text.children) {
                line.name = "text";
            }
        }
    }

    void checkLettering(const SvgNode& node) {
        for (const SvgNode& child : node.children) {
            const QString missing = missingLetters(child.text);
            refuseIf(!missing.isEmpty(), missing);
        }
        for (const QString name : {"x", "y", "dx", "dy", "rotate"}) {
            const QList<double> values = numbersIn(node.attributes[name]);
            const bool place = name.size() == 1;
            const bool idle = !place && (values.isEmpty() || node.attributes[name] == "0");
            refuseIf(!idle && values.size() > (place && node.name == "text" ? 1 : 0),
                     '<' + node.name + ' ' + name + '>');
        }
    }

    void adapt(SvgNode& node, bool moved) {
        static const QStringList shapes{"rect", "circle", "ellipse", "line", "image", "text", "tspan", "use"};
        static const QStringList undrawn{"svg",      "foreignObject", "textPath", "tref",
                                         "flowRoot", "meshgradient",  "hatch"};
        refuseIf(undrawn.contains(node.name), '<' + node.name + '>');
        if (node.name == "symbol" && !used_.contains(node.attributes.value("id"))) {
            node = {};
            return;
        }
        checkProperties(node, moved);
        if (shapes.contains(node.name)) {
            resolvePercentages(node);
        }
        if (node.name == "text") {
            splitLines(node);
        }
        if (node.name == "text" || node.name == "tspan") {
            checkLettering(node);
        }
        adaptChildren(node, moved);
        refuseIf(fadesTogether(node), "<g opacity>");
        if (node.name == "a") {
            node.name = "g";
            node.attributes.remove("href");
        } else if (node.name == "symbol") {
            refuseIf(node.attributes.contains("viewBox"), "<symbol viewBox>");
            node.name = "g";
            SvgNode hidden{"defs"};
            hidden.children.push_back(std::move(node));
            node = std::move(hidden);
        }
    }

    QRectF canvas_;
    QSet<QString> patterns_;
    QSet<QString> idleClips_;
    QSet<QString> used_;
    QSet<QString> translucentClasses_;
    QString refused_;
};

} // namespace

PictureFault adaptToQt(SvgNode& root) {
    QtAdapter adapter(root);
    adapter.checkProperties(root, false);
    adapter.adaptChildren(root, false);
    widenViewBox(root);
    return adapter.refused().isEmpty() ? PictureFault()
                                       : PictureFault{PictureFault::Kind::SvgUndrawable, adapter.refused()};
}

} // namespace hexwright
