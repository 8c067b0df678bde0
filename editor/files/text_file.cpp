#include "editor/files/text_file.h"

#include "editor/files/file_access.h"
#include "editor/files/system.h"
#include "engine/pack/limits.h"

namespace hexwright {
namespace {

SourcePosition endOf(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    return {static_cast<int>(text.count('\n')) + 1, static_cast<int>(text.size() - text.lastIndexOf('\n'))};
}

std::string withLettersBlanked(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        if (static_cast<unsigned char>(byte) >= 0x80) {
            text += "\xEF\xBF\xBD";
        } else if (byte >= ' ' || byte == '\t' || byte == '\n' || byte == '\r') {
            text += byte;
        }
    }
    return text;
}

} // namespace

Inputs Inputs::assuming(const QString& encoding) {
    return {[encoding](const QString&, std::string_view) { return encoding; }};
}

bool isEncoding(const QString& name) {
    return decodedBySystem({}, name).whole;
}

std::optional<std::string> decodeAs(std::string_view bytes, const QString& encoding, Problems& problems) {
    auto [text, whole] = decodedBySystem(bytes, encoding);
    if (const qsizetype zero = text.indexOf(QChar(0)); !whole || zero >= 0) {
        problems.push_back({Fault::NotInEncoding, {encoding.toStdString()}, endOf(text.left(zero))});
        return std::nullopt;
    }
    return text.remove(0, text.startsWith(QChar::ByteOrderMark) ? 1 : 0).toStdString();
}

std::optional<std::string> decodeText(std::string_view bytes, Problems& problems, Inputs* inputs, const QString& file) {
    if (bytes.size() > limits::fileBytes) {
        problems.push_back({Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}, {1, 1}});
        return std::nullopt;
    }
    for (const auto& [mark, encoding] :
         {std::pair("\xEF\xBB\xBF", "UTF-8"), std::pair("\xFF\xFE", "UTF-16LE"), std::pair("\xFE\xFF", "UTF-16BE")}) {
        if (bytes.starts_with(mark)) {
            return decodeAs(bytes, encoding, problems);
        }
    }
    Problems found;
    if (auto text = decodeAs(bytes, "UTF-8", found)) {
        return text;
    }
    if (inputs != nullptr) {
        if (const QString named = inputs->encodingOf ? inputs->encodingOf(file, bytes) : QString(); !named.isEmpty()) {
            inputs->encoding = named;
            return decodeAs(bytes, named, problems);
        }
        inputs->undecoded = true;
        if (inputs->blanksUnknownLetters) {
            return withLettersBlanked(bytes);
        }
    }
    problems.push_back({Fault::NotUtf8, {}, found.front().at});
    return std::nullopt;
}

std::optional<std::string> readText(const QString& path, Problems& problems, Inputs* inputs) {
    if (inputs != nullptr) {
        inputs->paths << path;
    }
    const auto bytes = readFile(path, problems, limits::fileBytes);
    return bytes ? decodeText(*bytes, problems, inputs, path) : std::nullopt;
}

std::string composed(const std::string& utf8) {
    return QString::fromStdString(utf8).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace hexwright
