#include "editor/pictures/safe_svg.h"

#include "editor/pictures/picture_file.h"

#include <QHash>
#include <QXmlStreamReader>

namespace hexwright {
namespace {

constexpr int svgNesting = 64;

// The elements in document order: each one's descendants are those before its `end`.
struct SvgOutline {
    struct Element {
        QString uses;
        std::size_t end = 0;
    };
    std::vector<Element> elements;
    QMultiHash<QString, std::size_t> ids;

    // Spends one of `budget` for each element that drawing this one visits.
    bool affordable(std::size_t index, int depth, int& budget) const {
        for (std::size_t i = index; i < elements[index].end; ++i) {
            if (--budget < 0 || depth > svgNesting) {
                return false;
            }
            for (const std::size_t used : ids.values(elements[i].uses)) {
                if (!affordable(used, depth + 1, budget)) {
                    return false;
                }
            }
        }
        return true;
    }
};

// A reference that stays in the file: to an element, or to an embedded PNG or JPEG. Otherwise empty.
QString innerReference(QStringView element, const QString& target) {
    if (element != u"image") {
        return target.startsWith('#') ? target : QString();
    }
    const QByteArray bytes = QByteArray::fromBase64(target.section("base64,", 1).toLatin1());
    const QByteArray format = rasterFormatOf(bytes);
    return target.startsWith("data:") && !format.isEmpty() ? "data:image/" + format + ";base64," + bytes.toBase64()
                                                           : QByteArray();
}

void copyElement(const QXmlStreamReader& reader, QXmlStreamWriter& writer, SvgOutline& outline, SafeSvg& svg) {
    static const QStringList undrawn{"clipPath", "mask", "filter", "pattern"};
    svg.lostEffects = svg.lostEffects || undrawn.contains(reader.name());
    writer.writeStartElement(reader.name().toString());
    if (outline.elements.empty()) {
        writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    SvgOutline::Element element;
    bool referred = false;
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        const QString value = attribute.value().toString();
        if (attribute.name() == u"href" && !std::exchange(referred, true)) {
            const QString target = innerReference(reader.name(), value.trimmed());
            svg.lostFiles = svg.lostFiles || (target.isEmpty() && reader.name() != u"a");
            if (!target.isEmpty()) {
                writer.writeAttribute("xlink:href", target);
                element.uses = target.startsWith('#') ? target.mid(1) : QString();
            }
        } else if (attribute.name() != u"href" && attribute.prefix().isEmpty()) {
            writer.writeAttribute(attribute.name().toString(), value);
            if (attribute.name() == u"id" && !value.isEmpty()) {
                outline.ids.insert(value, outline.elements.size());
            }
        }
    }
    outline.elements.push_back(element);
}

} // namespace

std::optional<SafeSvg> safeSvg(const QByteArray& source) {
    if (source.size() > limits::svgBytes) {
        return std::nullopt;
    }
    SafeSvg svg;
    SvgOutline outline;
    std::vector<std::size_t> open;
    QXmlStreamReader reader(source);
    QXmlStreamWriter writer(&svg.bytes);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            if ((open.empty() && reader.name() != u"svg") || open.size() == svgNesting) {
                return std::nullopt;
            }
            open.push_back(outline.elements.size());
            copyElement(reader, writer, outline, svg);
        } else if (reader.isEndElement()) {
            outline.elements[open.back()].end = outline.elements.size();
            open.pop_back();
            writer.writeEndElement();
        } else if (reader.isCharacters() && !open.empty()) {
            writer.writeCharacters(reader.text().toString());
        } else if (reader.isProcessingInstruction()) {
            svg.lostFiles = svg.lostFiles || reader.processingInstructionTarget() == u"xml-stylesheet";
        }
        if (svg.bytes.size() > 2 * limits::svgBytes) { // entities can multiply it
            return std::nullopt;
        }
    }
    int budget = limits::svgElements;
    if (reader.hasError() || outline.elements.empty() || !outline.affordable(0, 0, budget)) {
        return std::nullopt;
    }
    return svg;
}

QByteArray rasterFormatOf(const QByteArray& start) {
    return start.startsWith("\x89PNG") ? "png" : start.startsWith("\xff\xd8\xff") ? "jpeg" : "";
}

} // namespace hexwright
