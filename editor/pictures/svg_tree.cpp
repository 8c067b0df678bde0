#include "editor/pictures/svg_tree.h"

#include "editor/pictures/picture_file.h"

#include <QXmlStreamReader>

namespace hexwright {
namespace {

constexpr QStringView svgNamespace = u"http://www.w3.org/2000/svg";

// Returns how many letters it holds.
qsizetype readElement(const QXmlStreamReader& reader, SvgNode& node) {
    node.name = reader.name().toString();
    qsizetype letters = 0;
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        if (attribute.prefix().isEmpty() || attribute.name() == u"href") {
            node.attributes.insert(attribute.name().toString(), attribute.value().trimmed().toString());
            letters += attribute.value().size();
        }
    }
    return letters;
}

void writeNode(QXmlStreamWriter& writer, const SvgNode& node, bool root) {
    if (node.name.isEmpty()) {
        writer.writeCharacters(node.text);
        return;
    }
    writer.writeStartElement(node.name);
    if (root) {
        writer.writeAttribute("xmlns", svgNamespace.toString());
        writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    }
    for (auto attribute = node.attributes.begin(); attribute != node.attributes.end(); ++attribute) {
        writer.writeAttribute(attribute.key() == "href" ? "xlink:href" : attribute.key(), *attribute);
    }
    for (const SvgNode& child : node.children) {
        writeNode(writer, child, false);
    }
    writer.writeEndElement();
}

} // namespace

PictureFault parseSvg(const QByteArray& source, SvgNode& root) {
    using Kind = PictureFault::Kind;
    QXmlStreamReader reader(source);
    std::vector<SvgNode*> open;
    qsizetype letters = 0; // entities can multiply them
    int elements = 0;
    bool namesFiles = false;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement() && open.empty()) {
            if (reader.name() != u"svg") {
                break;
            }
            letters += readElement(reader, *open.emplace_back(&root));
            if (source.size() > limits::svgBytes) {
                return {Kind::FileTooLarge};
            }
        } else if (reader.isStartElement() && !reader.namespaceUri().isEmpty() &&
                   reader.namespaceUri() != svgNamespace) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            ++elements;
            letters += readElement(reader, *open.emplace_back(&open.back()->children.emplace_back()));
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters() && !open.empty()) {
            letters += reader.text().size() + 1;
            std::vector<SvgNode>& children = open.back()->children;
            (children.empty() || !children.back().name.isEmpty() ? children.emplace_back() : children.back()).text +=
                reader.text();
        } else if (reader.isProcessingInstruction()) {
            namesFiles = namesFiles || reader.processingInstructionTarget() == u"xml-stylesheet";
        }
        if (open.size() > svgNesting || letters > 2 * limits::svgBytes || elements > limits::svgElements) {
            return {Kind::SvgTooComplex};
        }
    }
    if (root.name.isEmpty()) {
        return {source.contains("<svg") && reader.hasError() ? Kind::SvgSyntax : Kind::OtherFormat,
                QString::number(reader.lineNumber())};
    }
    return reader.hasError() ? PictureFault{Kind::SvgSyntax, QString::number(reader.lineNumber())}
                             : PictureFault{namesFiles ? Kind::SvgNamesFiles : Kind::None};
}

QByteArray svgBytes(const SvgNode& root) {
    QByteArray bytes;
    QXmlStreamWriter writer(&bytes);
    writeNode(writer, root, true);
    return bytes;
}

} // namespace hexwright
